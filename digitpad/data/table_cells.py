"""Turning a table's lines into numbers: quickly where they are regular, and carefully where not."""

import math
import re
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import check_size
from digitpad.data.table_layout import Layout, Line, is_number, split

_CHUNK_CELLS = 100_000  # NumPy holds the GIL while it parses, so a chunk must be over in a few ms
_MAX_LABEL = 200
_LARGEST = 1e30  # leaves room for arithmetic in float32
_ROW_TAG = re.compile(r"^[A-Za-z]+:\s*")  # a word that marks a row, as in "test: 5.1,3.5,..."


def parse_cells(
    lines: Iterator[Line], layout: Layout, share_read: Callable[[], float]
) -> tuple[Array, Array | None]:
    """The numeric columns, (rows, columns), and the text column if there is one."""
    chunks: list[Array] = []
    texts: list[str] = []
    rows = 0
    while chunk := list(islice(lines, _CHUNK_CELLS // layout.width + 1)):
        try:
            values, labels = _parse_quickly(chunk, layout)
        except ValueError:
            values, labels = _parse_carefully(chunk, layout)
        chunks.append(_compact(values))
        texts += labels
        rows += len(chunk)
        # Judge the whole file by what has been read, so that one too large is refused at once.
        check_size(max(rows, int(round(0.8 * rows / share_read(), -4))), layout.width, chunks[-1].itemsize)
    return np.concatenate(chunks), np.array(texts) if layout.text else None


def _parse_quickly(chunk: list[Line], layout: Layout) -> tuple[Array, list[str]]:
    """Raises ValueError on anything irregular."""
    lines, separator = [text for _, text in chunk], layout.separator
    if separator and not layout.text and (pixels := _parse_bytes(lines, separator, layout.width)) is not None:
        return pixels[:, layout.numeric] if layout.ids else pixels, []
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

    values = load(numbers, np.float64, columns)
    labels = [cell.strip() for cell in load(lines, object, layout.text)[:, 0]] if layout.text else []
    is_clean = all(label and '"' not in label and len(label) <= _MAX_LABEL for label in labels)
    if values.shape != (len(lines), len(layout.numeric)) or not (
        is_clean and np.abs(values).max() < _LARGEST
    ):
        raise ValueError
    return values, labels


def _parse_bytes(lines: list[str], separator: str, width: int) -> Array | None:
    """Rows of whole numbers up to 255, as in MNIST's tables, quicker than loadtxt reads them; else None."""
    text = np.frombuffer(("\n\n\n" + "".join(lines)).encode(), np.uint8)
    digits = text - ord("0")
    is_digit = digits < 10
    ends = np.flatnonzero(~is_digit[3:])  # of each cell; so text[ends + 2] is its last character
    if len(ends) != len(lines) * width:
        return None
    marks = text[3:].take(ends).reshape(-1, width)
    is_regular = (marks[:, :-1] == ord(separator)).all() and (marks[:, -1] == ord("\n")).all()
    has_empty_cell = not (is_digit[2:-1] | is_digit[3:]).all()
    has_long_cell = (is_digit[:-3] & is_digit[1:-2] & is_digit[2:-1] & is_digit[3:]).any()
    if not is_regular or has_empty_cell or has_long_cell:
        return None
    digits *= is_digit
    hundreds, tens, ones = digits[:-2] * is_digit[1:-1], digits[1:-1], digits[2:]
    values: Array = (hundreds * np.uint16(100) + (tens * 10 + ones)).take(ends)
    return values.astype(np.uint8).reshape(-1, width) if values.max() < 256 else None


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
