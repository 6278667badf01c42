"""A table's layout, from its first lines: the separator, any title, the header, and what is numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from digitpad.base.errors import DigitpadError
from digitpad.base.words import Note, tr
from digitpad.data.dataset import Options, check_size
from digitpad.data.tables.numbers import decimal_marks, is_gap, is_number
from digitpad.data.tables.text import Record, records

SEPARATORS = (",", ";", "\t", "|", " ")
FEW = 10  # a column of no more values than this may mix numbers and words, as in 1, 2, 3+
_TOTAL = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt|average|avg|mean|合计|总计|平均)\W*", re.IGNORECASE
)
_ROW_TAG = re.compile(r"^[A-Za-z]+:\s*(?=[-\d.])")  # a word that marks a row, as in "test: 5.1,3.5,..."


@dataclass
class Layout:
    separator: str
    width: int
    first_line: int  # the number of the first line of data
    names: list[str]  # one for each column; none without a header
    sample: list[tuple[str, ...]] = field(default_factory=list)  # each column's first cells
    points: dict[int, str] = field(default_factory=dict)  # each column of numbers, with its decimal mark
    titles: int = 0  # rows above the table
    class_names: dict[int, str] = field(default_factory=dict)

    def title(self, column: int) -> str:
        return (self.names[column] if self.names else "") or f"column {column + 1}"

    def describe(self, column: int) -> Note:
        name = self.names[column] if self.names else ""
        return Note(tr("column {0} ({1})") if name else tr("column {0}"), (column + 1, name))

    def is_blank(self, column: int) -> bool:
        return not (any(self.sample[column]) or (self.names and self.names[column]))

    def is_footer(self, cells: list[str]) -> bool:
        """Whether one of the last rows is a total, or a remark under the table."""
        place, first = next((place, cell.strip()) for place, cell in enumerate(cells) if cell.strip())
        is_alone = self.width > 2 and not any(cell.strip() for cell in cells[place + 1 :])
        is_a_value = place < self.width and self.sample[place].count(cells[place]) > 1
        return not (is_number(first) or is_a_value) and (is_alone or _TOTAL.fullmatch(first) is not None)


def untagged(cell: str) -> str:
    return _ROW_TAG.sub("", cell)


def find_layout(head: list[str], options: Options) -> Layout:
    text = "".join(head[:50]).lstrip()
    if not text:
        raise DigitpadError(tr("the file is empty"))
    if text.lower().startswith(("<!doctype", "<html", "<?xml", "<head", "<body")):
        raise DigitpadError(tr("this is a web page, not data; the download probably failed"))
    check_size(1, max(line.count(",") for line in head), 1)
    separator = max(SEPARATORS, key=lambda each: _fit(head, each))
    rows = [(line, _trimmed(cells)) for line, cells in _whole_records(head, separator)]
    if not rows:
        raise DigitpadError(tr("the file is empty"))
    width, count = _usual_width(rows), len(rows)
    class_names: dict[int, str] = {}
    while len(rows) > 1 and _is_preamble(rows[0][1], rows[1][1], width):
        cells = rows.pop(0)[1]
        if _is_scikit_learn_line(cells, width):
            class_names = dict(enumerate(cells[2:]))

    (line, first), body = rows[0], [cells + [""] * (width - len(cells)) for _, cells in rows[1:]]
    has_header = _is_header(line, first, body, width) if options.header is None else options.header
    if has_header and not body:
        raise DigitpadError(tr("the table has a header but no rows"))
    # The last columns may be empty in most rows. And R leaves out the name of its first.
    width = max(width, len(first)) if has_header else width
    names = [""] * (width - len(first)) + [" ".join(name.split()) for name in first] if has_header else []
    sample = [
        cells + [""] * (width - len(cells)) for _, cells in rows[has_header:] if cells != first or not names
    ]
    layout = Layout(separator, width, rows[has_header][0], names, list(zip(*sample))[:width])
    layout.titles, layout.class_names = count - len(rows) - bool(class_names), class_names
    layout.sample = list(zip(*sample[:-3], *(cells for cells in sample[-3:] if not layout.is_footer(cells))))[
        :width
    ]
    if not layout.sample:
        raise DigitpadError(tr("found no rows of values; is it a table?"))
    layout.sample[0] = tuple(map(untagged, layout.sample[0]))
    numeric: dict[int, Sequence[str]] = {
        place: cells for place, cells in enumerate(layout.sample) if _holds_numbers(cells)
    }
    layout.points = decimal_marks(numeric, separator, {"point": ".", "comma": ","}.get(options.decimal or ""))
    return layout


def counts_up(cells: Sequence[str]) -> bool:
    """Like 0, 1, 2, ..., which is how pandas names columns. A label may stand at either end."""
    numbers = [float(cell) for cell in cells if re.fullmatch(r"\d+(\.0*)?(e[-+]\d+)?", cell)]
    if len(numbers) > 8 and numbers[-1] == 0:  # features and labels were joined, and each counts from 0
        numbers.pop()
    elif len(numbers) > 8 and numbers[0] == numbers[1] == 0:
        numbers.pop(0)
    return len(numbers) >= max(3, len(cells) - 3) and all(b - a == 1 for a, b in pairwise(numbers))


def _whole_records(head: list[str], separator: str) -> list[Record]:
    """The head may end within a quoted cell."""
    try:
        return records(head, separator, 1, len(head))
    except DigitpadError:
        return records(head, separator, 1, max(len(head) // 2, 1))


def _fit(head: list[str], separator: str) -> tuple[float, ...]:
    """The right separator leaves as many cells in each row, and as many of them numbers as can be."""
    try:
        rows = [cells for _, cells in records(head, separator, 1, 30 if len(head[-1]) < 1000 else 6)][-8:]
    except DigitpadError:  # with this separator, a quotation mark is out of place
        rows = [line.split(separator) for line in head[-8:] if separator != " " and '"' not in line]
    cells = [cell for row in rows for cell in row]
    width, count = max(Counter(map(len, rows)).items(), key=lambda each: each[::-1], default=(0, 0))
    # "5,1;3,5" splits on either, but only the wrong one leaves the other inside its cells.
    is_muddled = sum(bool(re.search(r"[;\t]|\d,\S", cell)) and not is_number(cell) for cell in cells) >= len(
        rows
    )
    return width > 1, separator in ";\t|" or not is_muddled, count > len(rows) / 2, separator != " ", width


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while not cells[-1]:
        cells.pop()
    return cells


def _usual_width(rows: list[Record]) -> int:
    """The greatest that many rows have: gaps at the end make some look shorter."""
    widths = Counter(len(cells) for _, cells in rows)
    return max(
        width
        for width, count in widths.items()
        if count >= max(widths.values()) / 4 and (count > 1 or len(rows) < 5 or len(widths) == len(rows))
    )


def _is_scikit_learn_line(cells: list[str], width: int) -> bool:
    """Its files start with the number of rows, the number of features, and the class names."""
    is_count = len(cells) > 3 and is_number(cells[0]) and re.fullmatch(rf"{width - 1}(\.0*)?", cells[1])
    return bool(is_count) and not any(map(is_number, cells[2:]))


def _is_preamble(cells: list[str], following: list[str], width: int) -> bool:
    """A title or a note above the table. A short row of numbers is damage, and is never skipped."""
    if _is_scikit_learn_line(cells, width):
        return True
    filled = [cell for cell in cells if cell]
    numbers = sum(map(is_number, filled))
    if numbers == len(filled) or (len(filled) > 2 and 2 * numbers >= len(filled)):
        return False
    is_header_next = len(following) >= width and not any(map(is_number, following))
    return len(filled) < max(width - 1, min(width, 2)) or (is_header_next and len(filled) < len(following))


def _holds_numbers(cells: Sequence[str]) -> bool:
    """A stray word among numbers is a mistake, to be reported with its line. Many are categories."""
    counts = Counter(cells)
    words = sum(count for cell, count in counts.items() if not (is_number(cell) or is_gap(cell)))
    known = sum(count for cell, count in counts.items() if not is_gap(cell))
    return (known > 0 and words <= (0.1 * known if len(counts) > FEW else known > 2)) or not any(cells)


def _is_header(line: int, first: list[str], body: list[list[str]], width: int) -> bool:
    if not body or len(first) < width - 1:
        return 2 * sum(map(is_number, first)) < len(first) or (len(first) > 8 and counts_up(first))
    columns = list(zip(*body[:200]))
    is_short = len(first) < width and not any(map(is_number, first))
    kinds = [(cell, column, _holds_numbers(column)) for cell, column in zip([""] * is_short + first, columns)]
    numeric = [untagged(cell) for cell, column, is_numeric in kinds if is_numeric and any(column) and cell]
    words = [cell for cell in numeric if not (is_number(cell) or is_gap(cell))]
    if 2 * len(words) > len(numeric):
        return True
    repeats = [cell in column for cell, column, is_numeric in kinds if cell and not is_numeric]
    if not numeric:  # all is text, so names are known only by never coming again
        return 2 * sum(repeats) < len(repeats)
    unsure = Note(tr("line {0} could be a header or data; say which with --header or --no-header"), (line,))
    if counts_up(first) and not any(repeats):
        if (
            width < 8
            and all(map(is_number, first))
            and all(cell.isdigit() for cells in body for cell in cells)
        ):
            raise DigitpadError(unsure.template, line)
        return True
    if words and not any(repeats):
        raise DigitpadError(
            tr("line {0}, column {1}: {2!r} is not a number; {3}"),
            line,
            first.index(words[0]) + 1,
            words[0],
            unsure,
        )
    return False
