"""Tables of text: CSV and its relatives."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.data import idx
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import Options, Report, check_size
from digitpad.data.stream import opened
from digitpad.data.table_cells import parse_cells
from digitpad.data.table_label import chosen_label, evident_label, likely_label
from digitpad.data.table_layout import Layout, Line, find_layout, is_number

_HEAD_LINES = 100
_MAX_LINE = 4_000_000  # characters
_NOT_BLANK = re.compile(r'[^\s,;|"\x1a]')


def accepts(path: Path) -> bool:
    return not path.is_dir()


def read(path: Path, options: Options, report: Report) -> Reading:
    choice, share = options.label_column, 0.0

    def note_progress(done: float) -> None:
        nonlocal share
        share = done
        report(done)

    with _lines(path, note_progress) as lines:
        head = list(islice(lines, _HEAD_LINES))
        check_size(1, max((text.count(",") for _, text in head), default=0), 1)
        layout = find_layout(head, options)
        label = evident_label(layout) if choice is None else chosen_label(layout, choice)
        _keep_only_label_as_text(layout, label)
        body = (line for line in chain(head, lines) if line[0] >= layout.first_line)
        values, labels = parse_cells(body, layout, lambda: share)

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
                'not UTF-8 text, nor another format that digitpad reads; save a spreadsheet as "CSV UTF-8"'
            ) from None


def _keep_only_label_as_text(layout: Layout, label: int | None) -> None:
    if label in layout.ids:
        layout.text.append(label)
    if stray := [column for column in layout.text if column != label]:
        raise DigitpadError(f"{layout.describe(stray[0])} holds text, but only the label may")
