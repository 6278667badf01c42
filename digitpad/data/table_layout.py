"""Working out a table's layout from its first lines: separator, header, and what each column is."""

import csv
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from digitpad.base.errors import DigitpadError
from digitpad.data.assemble import picture_side
from digitpad.data.dataset import Options

Line = tuple[int, str]  # its number in the file, and its text

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")
_MISSING = {"", "nan", "na", "n/a", "null", "none", "?", "-", "inf", "#n/a"}
_ID_NAMES = {"id", "index", "idx", "imageid", "rowid", "row", "rownames", "unnamed0", "no", "sampleid"}
_NOTE_NAMES = {"remark", "remarks", "note", "notes", "comment", "comments", "description", "filename", "备注"}


@dataclass
class Layout:
    separator: str | None  # None for runs of spaces
    width: int
    first_line: int  # the number of the first line of data
    names: list[str]  # one for each column; empty without a header
    numeric: list[int] = field(default_factory=list)  # columns, counted from 0
    text: list[int] = field(default_factory=list)
    ids: list[int] = field(default_factory=list)  # row numbers, row names and remarks teach nothing
    notes: int = 0  # further columns of remarks, which most rows leave empty
    decimal_comma: bool = False
    class_names: dict[int, str] = field(default_factory=dict)

    def describe(self, column: int) -> str:
        name = self.names[column] if self.names else ""
        return f"column {column + 1}" + (f" ({name})" if name else "")


def split(text: str, separator: str | None) -> list[str]:
    """A line's cells, without the empty ones that spreadsheets leave at its end."""
    line = text.strip() if separator is None else text
    cells = [
        cell.strip() for cell in next(csv.reader([line], delimiter=separator or " ", skipinitialspace=True))
    ]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def plain(name: str) -> str:
    """A column's name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", name.casefold())


def find_layout(head: list[Line], options: Options) -> Layout:
    if not head:
        raise DigitpadError("the file is empty")
    if head[0][1].lstrip().lower().startswith(("<!doctype", "<html", "<?xml", "<head", "<body")):
        raise DigitpadError("this is a web page, not data; the download probably failed")
    separator = max((",", ";", "\t", "|", None), key=lambda each: _numbers_in(head[-3:], each))
    rows = [(number, split(text, separator)) for number, text in head]
    widths = Counter(len(cells) for _, cells in rows)
    width = max(widths, key=lambda each: (widths[each], each))
    if not _numbers_in(head, separator):
        raise DigitpadError("found no rows of numbers; is it a table?")

    class_names: dict[int, str] = {}
    while len(rows) > 1 and _is_preamble(rows[0][1], rows[1][1], width):
        cells = rows.pop(0)[1]
        if _is_scikit_learn_line(cells, width):
            class_names = dict(enumerate(cells[2:]))

    (line, first), body = rows[0], [cells for _, cells in rows[1:] if len(cells) == width]
    has_header = _is_header(line, first, body, width) if options.header is None else options.header
    if has_header and len(rows) == 1:
        raise DigitpadError("the table has a header but no rows")
    names = ([""] * (width - len(first)) + first)[:width] if has_header else []  # R leaves out the first name
    sample = body if has_header or len(first) != width else [first, *body]
    layout = Layout(separator, width, line + has_header, names, class_names=class_names)
    layout.notes = has_header * sum(plain(name) in _NOTE_NAMES for name in first[width:])
    _sort_columns(layout, sample)
    if not layout.numeric:
        raise DigitpadError("found no columns of numbers")
    layout.decimal_comma = _has_decimal_commas(
        [cells[column] for cells in sample for column in layout.numeric]
    )
    return layout


def _numbers_in(lines: list[Line], separator: str | None) -> tuple[float, ...]:
    """How well a separator fits: the share of cells that it leaves as numbers. Empty if none."""
    cells = [cell for _, text in lines for cell in split(text, separator) if cell]
    numbers = sum(map(is_number, cells))
    # "5,1;3,5" splits on either, but only the wrong one leaves cells with the other inside.
    muddled = any(re.search(r"\d[;\t]", cell) for cell in cells)
    return (not muddled, len(cells) > len(lines), numbers) if numbers else ()


def _is_scikit_learn_line(cells: list[str], width: int) -> bool:
    """Its files start with the number of rows, the number of features, and the class names."""
    is_count = len(cells) > 3 and is_number(cells[0]) and re.fullmatch(rf"{width - 1}(\.0*)?", cells[1])
    return bool(is_count) and not any(map(is_number, cells[2:]))


def _is_preamble(cells: list[str], following: list[str], width: int) -> bool:
    """A title or a note above the table. A short row of numbers is damage, and is never skipped."""
    if _is_scikit_learn_line(cells, width):
        return True
    filled = [cell for cell in cells if cell]
    if _mostly_numbers(filled) and len(filled) > 2:
        return False
    has_text = not all(map(is_number, filled))
    is_header_next = len(following) >= width - 1 and not any(map(is_number, following))
    return has_text and (is_header_next or len(filled) < max(width - 1, min(width, 2)))


def _mostly_numbers(cells: list[str] | tuple[str, ...]) -> bool:
    known = [cell for cell in cells if cell.casefold() not in _MISSING]
    return 2 * sum(map(is_number, known)) >= len(known)


def _is_header(line: int, first: list[str], body: list[list[str]], width: int) -> bool:
    if not body or len(first) != width:
        return not _mostly_numbers(first) or (len(first) > 8 and _counts_up(first))
    columns = list(zip(*body))
    numeric = [cell for cell, column in zip(first, columns) if _mostly_numbers(column) and any(column)]
    words = [cell for cell in numeric if not is_number(cell) and cell.casefold() not in _MISSING]
    if 2 * len(words) > len(numeric):
        return True
    if any(cell in column for cell, column in zip(first, columns) if cell and not _mostly_numbers(column)):
        return False  # its label is one that other rows have too
    unsure = f"line {line} could be a header or data; say which with --header or --no-header"
    if _counts_up(first):
        has_words = not all(map(is_number, first))
        if width < 8 and not has_words and all(cell.isdigit() for cells in body for cell in cells):
            raise DigitpadError(unsure)
        return True
    if words:
        raise DigitpadError(
            f"line {line}, column {first.index(words[0]) + 1}: {words[0]!r} is not a number; {unsure}"
        )
    return False


def _counts_up(cells: list[str] | tuple[str, ...]) -> bool:
    """Like 0, 1, 2, ..., which is how pandas names columns and rows. A label may stand at either end."""
    numbers = [float(cell.replace(",", ".")) for cell in cells if is_number(cell)]
    if len(numbers) > 8 and numbers[-1] == 0:  # features and labels were joined, and each counts from 0
        numbers.pop()
    elif len(numbers) > 8 and numbers[0] == numbers[1] == 0:
        numbers.pop(0)
    is_run = len(numbers) >= max(3, len(cells) - 3) and all(b - a == 1 for a, b in pairwise(numbers))
    return is_run and numbers[0].is_integer()


def _sort_columns(layout: Layout, sample: list[list[str]]) -> None:
    columns = list(zip(*sample)) or [("0",)] * layout.width
    leftmost = next((index for index, cells in enumerate(columns) if any(cells)), 0)
    for index, cells in enumerate(columns):
        name = plain(layout.names[index]) if layout.names else None
        is_first, is_numeric = index == leftmost, _mostly_numbers(cells)
        is_distinct = len(set(cells)) == len(cells)
        # Ten rows labelled 0 to 9 count up as well, so only a longer run is taken for row numbers.
        counts = _counts_up(cells) and (len(cells) > 10 or picture_side(layout.width - 2) is not None)
        names_rows = (
            is_first and is_distinct and (name == "" or counts or (not is_numeric and len(cells) > 30))
        )
        is_id = name in _ID_NAMES and (is_first or is_distinct)
        if (
            is_id
            or names_rows
            or (name in _NOTE_NAMES and not (is_numeric and all(cells)))
            or not (name or any(cells))
        ):
            layout.ids.append(index)
        else:
            (layout.numeric if is_numeric else layout.text).append(index)


def _has_decimal_commas(cells: list[str]) -> bool:
    with_comma = [cell for cell in cells if "," in cell and is_number(cell)]
    if with_comma and all(re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", cell) for cell in with_comma):
        raise DigitpadError(
            f"the comma in {with_comma[0]!r} could mark decimals or thousands; save the table "
            "with decimal points and no thousands separators"
        )
    return bool(with_comma)
