"""Tables of text: CSV and its relatives."""

import csv
import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path

import numpy as np

from digitpad.arrays import Array
from digitpad.data import idx
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import Options, Report, check_size
from digitpad.data.stream import opened
from digitpad.data.table_label import chosen_label, evident_label, likely_label
from digitpad.data.table_layout import Layout, Line, find_layout, is_number, split
from digitpad.errors import DigitpadError

_HEAD_LINES = 100
_CHUNK_CELLS = 100_000  # NumPy holds the GIL while it parses, so a chunk must be over in a few ms
_MAX_LINE = 4_000_000  # characters
_MAX_LABEL = 200
_LARGEST = 1e30  # leaves room for arithmetic in float32
_ROW_TAG = re.compile(r"^[A-Za-z]+:\s*")  # a word that marks a row, as in "test: 5.1,3.5,..."
_NOT_BLANK = re.compile(r'[^\s,;|"\x1a]')


def accepts(path: Path) -> bool:
    return not path.is_dir()


def read(path: Path, options: Options, report: Report) -> Reading:
    choice = options.label_column
    with _lines(path, report) as lines:
        head = list(islice(lines, _HEAD_LINES))
        check_size(1, max((text.count(",") for _, text in head), default=0), 1)
        layout = find_layout(head, options)
        label = evident_label(layout) if choice is None else chosen_label(layout, choice)
        _keep_only_label_as_text(layout, label)
        body = (line for line in chain(head, lines) if line[0] >= layout.first_line)
        values, labels = _parse(body, layout)

        beside = None if label is not None or choice else _labels_beside(path)
        if label is None and not (choice or options.labels or beside):
            label = likely_label(layout, values, options.features)

    if label in layout.numeric:
        place = layout.numeric.index(label)
        values, labels = np.delete(values, place, axis=1), values[:, place].copy()
    source = "" if label is None else layout.describe(label)
    if beside:
        labels, source = read_labels(beside, len(values)), beside.name
    names = (
        tuple(layout.names[column] for column in layout.numeric if column != label) if layout.names else ()
    )
    return Reading([Part(values, labels)], source, names, bool(layout.names), layout.class_names)


def read_labels(path: Path, rows: int) -> Array:
    """A file of just labels: IDX, a column of them (perhaps after an Id), or one long line."""
    if idx.accepts(path):
        return idx.read_array(path)
    with _lines(path, lambda share: None) as lines:
        table = [re.findall(r'[^,;\t"\r\n]+', text) for _, text in islice(lines, rows + 10)]
        labels = [cell.strip() for cell in (table[0] if len(table) == 1 else [cells[-1] for cells in table])]
        if len(labels) == rows + 1 and (
            labels[0] == "0" or not (is_number(labels[0]) or labels[0] in labels[1:])
        ):
            del labels[0]  # a header; pandas names a lone column 0
        if len(labels) != rows or (len(table) > 1 and len(table[-1]) > 2):
            raise DigitpadError(f"expected one label for each of {rows:,} rows")
    return np.array(labels)


def _labels_beside(path: Path) -> Path | None:
    """x_features.csv goes with x_labels.csv, and X_train.csv with y_train.csv."""
    for pattern, word in (
        (r"features|images|inputs|data(?![a-z])", "labels"),
        (r"(?<![a-z])x(?![a-z])", "y"),
    ):
        for spelling in (word, word.capitalize(), word.upper()):
            name = re.sub(pattern, spelling, path.name, count=1, flags=re.IGNORECASE)
            if name != path.name and path.with_name(name).is_file():
                return path.with_name(name)
    return None


@contextmanager
def _lines(path: Path, report: Report) -> Iterator[Iterator[Line]]:
    """The lines that are not blank, with their numbers."""

    def numbered(text: io.TextIOWrapper) -> Iterator[Line]:
        for number, line in enumerate(iter(lambda: text.readline(_MAX_LINE), ""), start=1):
            if len(line) == _MAX_LINE:
                raise DigitpadError(f"line {number} is over the limit of {_MAX_LINE:,} characters")
            if _NOT_BLANK.search(line):
                yield number, line

    with opened(path, report) as file:
        try:
            yield numbered(io.TextIOWrapper(file, encoding="utf-8-sig"))  # type: ignore[arg-type]
        except (UnicodeDecodeError, csv.Error):
            raise DigitpadError(
                'not a table in UTF-8 text; from a spreadsheet, save it as "CSV UTF-8"'
            ) from None


def _keep_only_label_as_text(layout: Layout, label: int | None) -> None:
    if label in layout.ids:
        layout.text.append(label)
    if stray := [column for column in layout.text if column != label]:
        raise DigitpadError(f"{layout.describe(stray[0])} holds text, but only the label may")


def _parse(lines: Iterator[Line], layout: Layout) -> tuple[Array, Array | None]:
    """The numeric columns, (rows, columns), and the text column if there is one."""
    chunks: list[Array] = []
    texts: list[str] = []
    rows = 0
    while chunk := list(islice(lines, _CHUNK_CELLS // layout.width + 1)):
        try:
            values, labels = _parse_quickly(chunk, layout, whole=not chunks or chunks[-1].dtype == np.uint8)
        except ValueError:
            values, labels = _parse_carefully(chunk, layout)
        chunks.append(_compact(values))
        texts += labels
        rows += len(chunk)
        check_size(rows, layout.width, chunks[-1].itemsize)
    return np.concatenate(chunks), np.array(texts) if layout.text else None


def _parse_quickly(chunk: list[Line], layout: Layout, whole: bool) -> tuple[Array, list[str]]:
    """Raises ValueError on anything irregular."""
    lines, separator = [text for _, text in chunk], layout.separator
    if len(layout.numeric) == layout.width:
        columns = None  # NumPy then checks by itself that all lines are as long as each other
    elif separator and all(line.count(separator) == layout.width - 1 for line in lines):
        columns = layout.numeric
    else:
        raise ValueError
    if layout.decimal_comma and separator != ",":
        if any("." in line for line in lines):
            raise ValueError
        numbers = [line.replace(",", ".") for line in lines]
    else:
        numbers = lines

    def load(source: list[str], dtype: type, columns: list[int] | None) -> Array:
        return np.loadtxt(
            source, dtype, comments=None, delimiter=separator, usecols=columns, quotechar='"', ndmin=2
        )

    values = None
    if whole:
        with suppress(ValueError):
            values = load(numbers, np.uint8, columns)  # pixels parse twice as fast as floats do
    if values is None:
        values = load(numbers, np.float64, columns)
    labels = [cell.strip() for cell in load(lines, object, layout.text)[:, 0]] if layout.text else []
    is_clean = all(label and '"' not in label and len(label) <= _MAX_LABEL for label in labels)
    if values.shape != (len(lines), len(layout.numeric)) or not (
        is_clean and np.abs(values).max() < _LARGEST
    ):
        raise ValueError
    return values, labels


def _parse_carefully(chunk: list[Line], layout: Layout) -> tuple[Array, list[str]]:
    """A cell at a time, so that a bad one can be named."""
    values, labels = np.empty((len(chunk), len(layout.numeric))), []
    for row, (number, text) in enumerate(chunk):
        cells = split(text, layout.separator)
        if set(range(len(cells), layout.width)) <= set(layout.ids):
            cells += [""] * (layout.width - len(cells))
        if not layout.width <= len(cells) <= layout.width + layout.notes:
            column = min(len(cells), layout.width) + 1
            raise DigitpadError(
                f"line {number}, column {column}: expected {layout.width} cells, found {len(cells)}"
            )
        for place, column in enumerate(layout.numeric):
            values[row, place] = _number(cells[column], column, layout.decimal_comma)
            if not abs(values[row, place]) < _LARGEST:
                problem = (
                    f"{cells[column][:40]!r} is not a usable number" if cells[column] else "the cell is empty"
                )
                raise DigitpadError(f"line {number}, {layout.describe(column)}: {problem}")
        for column in layout.text:
            if not 0 < len(cells[column]) <= _MAX_LABEL:
                raise DigitpadError(
                    f"line {number}, {layout.describe(column)}: the label is empty or too long"
                )
            labels.append(cells[column])
    return values, labels


def _number(cell: str, column: int, decimal_comma: bool) -> float:
    """NaN if the cell is not a number in this table's style."""
    if column == 0:
        cell = _ROW_TAG.sub("", cell)
    could_be_thousands = re.search(r"\.\d{3}$", cell) if decimal_comma else "," in cell
    return float(cell.replace(",", ".")) if is_number(cell) and not could_be_thousands else math.nan


def _compact(values: Array) -> Array:
    """Pixels as bytes, wide tables as float32, and narrow ones exactly as they were written."""
    if values.dtype == np.uint8 or values.shape[1] < 64:
        return values
    if values.min() >= 0 and values.max() <= 255 and (values == np.rint(values)).all():
        return values.astype(np.uint8)
    return values.astype(np.float32)
