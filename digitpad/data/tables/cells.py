"""Turning a table's lines into columns: of numbers, or of codes that stand for words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.dataset import check_size
from digitpad.data.names import GAPS, folded, is_remarks
from digitpad.data.tables.fast import LARGEST, parse_quickly
from digitpad.data.tables.layout import Layout, untagged
from digitpad.data.tables.numbers import number
from digitpad.data.tables.text import Record, records

_CHUNK_CELLS = 100_000  # NumPy holds the GIL while it parses, so a chunk must be over in a few ms
_MAX_WORD = 200  # characters of a cell that are kept


@dataclass
class Table:
    layout: Layout
    numbers: Array  # (rows, columns of numbers), with NaN for a gap
    codes: dict[int, Array]  # for each column of text: (rows,) places among its cells...
    cells: dict[int, list[str]]  # ...as they were spelled
    passed_over: list[int]  # lines that were totals, remarks or the header again

    def __len__(self) -> int:
        return len(self.numbers)

    def column(self, place: int, keep_case: bool = False) -> tuple[Array, tuple[str, ...]]:
        """Its numbers; or, for text, each row's place among its words and those words. A gap is NaN."""
        if place not in self.codes:
            return self.numbers[:, list(self.layout.points).index(place)], ()
        spellings = [cell.strip()[:_MAX_WORD] for cell in self.cells[place]]
        keys = [word if keep_case and len(word) == 1 else folded(word) for word in spellings]
        counts, words = np.bincount(self.codes[place], minlength=len(keys)), dict[str, str]()
        for index in np.argsort(-counts, kind="stable").tolist():  # the commonest spelling stands for all
            if counts[index] and spellings[index].casefold() not in GAPS:
                words.setdefault(keys[index], spellings[index])
        places = {key: float(index) for index, key in enumerate(sorted(words))}
        recoded = np.array([places.get(key, np.nan) for key in keys])
        return recoded[self.codes[place]], tuple(words[key] for key in places)


def parse_cells(lines: Iterator[str], layout: Layout, share_read: Callable[[], float]) -> Table:
    """`lines` begin at the first line of data."""
    text = [column for column in range(layout.width) if column not in layout.points]
    seen: list[dict[str, int]] = [{} for _ in text]
    codes: list[list[Array]] = [[] for _ in text]
    chunks, passed_over = list[Array](), list[int]()
    numbered, rows, size = enumerate(lines, layout.first_line), 0, _CHUNK_CELLS // layout.width + 4
    ahead = list(islice(numbered, 3))
    while ahead:
        chunk, ahead = ahead + list(islice(numbered, size)), list(islice(numbered, 3))
        some = [line for _, line in chunk]
        parsed = parse_quickly(some, layout) if ahead or not text else None  # totals come at the end
        if parsed is None:
            onward = iter(ahead)
            found = records(
                chain(some, (line for _, line in chain(onward, numbered))),
                layout.separator,
                chunk[0][0],
                len(some),
            )
            ahead = list(islice(chain(onward, numbered), 3))
            parsed = _parse_carefully(_data(found, layout, not ahead, passed_over), layout)
        chunks.append(_compact(parsed[0]))
        for known, column, cells in zip(seen, codes, parsed[1]):
            column.append(np.array([known.setdefault(cell, len(known)) for cell in cells], np.int32))
        rows += len(chunks[-1])
        # Judge the whole file by what has been read, so that one too large is refused at once.
        check_size(max(rows, int(round(0.8 * rows / share_read(), -4))), layout.width, chunks[-1].itemsize)
    if not rows:
        raise DigitpadError(tr("found no rows of values; is it a table?"))
    coded = {column: np.concatenate(each) for column, each in zip(text, codes)}
    return Table(layout, np.concatenate(chunks), coded, dict(zip(text, map(list, seen))), passed_over)


def _data(found: list[Record], layout: Layout, is_last: bool, passed_over: list[int]) -> list[Record]:
    """The records that are data, each with just one cell for each column."""
    data, width = [], layout.width
    # A row may stop short of remarks, and of columns that are mostly empty.
    filled = [place for place, cells in enumerate(layout.sample) if 2 * cells.count("") < len(cells)]
    needed = max((place + 1 for place in filled if not is_remarks(layout.title(place))), default=0)
    for index, (line, cells) in enumerate(found, start=-len(found)):
        if (is_last and index >= -3 and layout.is_footer(cells)) or cells[:width] == layout.names:
            passed_over.append(line)
            continue
        if len(cells) != width:
            if len(cells) < needed or "".join(cells[width:]).strip():
                raise DigitpadError(tr("line {0}: expected {1} cells, found {2}"), line, width, len(cells))
            cells = (cells + [""] * width)[:width]
        data.append((line, cells))
    return data


def _parse_carefully(data: list[Record], layout: Layout) -> tuple[Array, list[Sequence[str]]]:
    columns: list[Sequence[str]] = list(zip(*(cells for _, cells in data))) or [()] * layout.width
    values = np.empty((len(data), len(layout.points)))
    for place, (column, point) in enumerate(layout.points.items()):
        cells = columns[column]
        known = {cell: _number(cell, column, point) for cell in set(cells)}
        if None in known.values():
            line, cell = next((line, cell) for (line, _), cell in zip(data, cells) if known[cell] is None)
            raise DigitpadError(
                tr("line {0}, {1}: {2!r} is not a usable number"), line, layout.describe(column), cell[:40]
            )
        values[:, place] = [known[cell] for cell in cells]
    return values, [cells for column, cells in enumerate(columns) if column not in layout.points]


def _number(cell: str, column: int, point: str) -> float | None:
    is_plain = point == "." and cell.replace(".", "", 1).removeprefix("-").isdecimal()  # as most are
    value = float(cell) if is_plain else number(untagged(cell) if column == 0 else cell, point)
    return None if value is None or abs(value) >= LARGEST else value


def _compact(values: Array) -> Array:
    """Pixels as bytes, wide tables as float32, and narrow ones exactly as they were written."""
    if values.dtype == np.uint8 or values.shape[1] < 64:
        return values
    if values.min(initial=0) >= 0 and values.max(initial=0) <= 255 and (values == np.rint(values)).all():
        return values.astype(np.uint8)
    return values.astype(np.float32)
