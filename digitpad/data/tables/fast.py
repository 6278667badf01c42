"""Parsing lines that are all regular, far quicker than a cell at a time."""

from collections.abc import Sequence

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.tables.layout import Layout

LARGEST = 1e30  # leaves room for arithmetic in float32


def parse_quickly(lines: list[str], layout: Layout) -> tuple[Array, list[Sequence[str]]] | None:
    """The numbers as (rows, columns), and each column of text; or None if anything is irregular."""
    numeric, separator = list(layout.points), layout.separator
    text = [column for column in range(layout.width) if column not in layout.points]
    if not text and (pixels := _parse_bytes(lines, separator, layout.width)) is not None:
        return pixels, []
    if not numeric or "," in layout.points.values() or any(line.count('"') % 2 for line in lines):
        return None
    if text and not all(line.count(separator) == layout.width - 1 for line in lines):
        return None  # with no text, NumPy checks by itself that all lines are as long as each other

    def load(dtype: type, columns: list[int] | None) -> Array:
        delimiter = None if separator == " " else separator
        return np.loadtxt(lines, dtype, None, delimiter, usecols=columns, quotechar='"', ndmin=2)

    try:
        values = load(np.float64, numeric if text else None) if lines[0].strip() else np.empty(0)
    except ValueError:
        return None
    if values.shape != (len(lines), len(numeric)) or (np.abs(values) >= LARGEST).any():
        return None
    return values, load(object, text).T.tolist() if text else []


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
