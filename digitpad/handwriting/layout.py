"""From marks to lines of symbols. Each mark ends up in a symbol, or among those that were set aside."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from digitpad.data.line_strokes import STRAY
from digitpad.handwriting.grouping import GLYPH, KINDS, Symbol, divided, judged_alone
from digitpad.ink.candidates import MOST, Line
from digitpad.ink.lines import BODY, REACH, TALLEST, find_lines, writing_height
from digitpad.ink.pieces import Ink, Piece, box_of, check_count

STACKED = 0.35  # marks closer than this many heights may be one symbol; and so may two dashes, as in "="

# A gap is a space if it is this many times the line's usual gap; and in heights of the writing...
WIDER = 2.5
SPACE = 0.8, 4.0  # ...never if it is less than the first, and always if the usual one is over the second
_MOST_ASIDE = 300  # only patterned paper has more, and then the largest will do


@dataclass(frozen=True)
class Layout:
    ink: Ink
    lines: list[list[Symbol]]

    @property
    def aside(self) -> list[Piece]:
        used = {piece.mark for line in self.lines for symbol in line for piece in symbol.pieces}
        unused = (mark for mark in self.ink.marks if mark.mark not in used)
        return sorted(unused, key=lambda mark: -mark.box.size)[:_MOST_ASIDE]


def lay_out(ink: Ink, marks: list[Piece], kept: Collection[int] = ()) -> Layout:
    """No mark in `kept` is set aside."""
    if not marks:
        return Layout(ink, [])
    blobs = ink.blobs([mark for mark in marks if mark.mark not in kept] or marks)
    check_count(len(blobs), each=3)
    boxes = [box_of(blob) for blob in blobs]
    rows = [[mark for i in line for mark in blobs[i]] for line in find_lines(boxes)]
    height = writing_height(boxes)
    rows = _with_kept(rows, [mark for mark in marks if mark.mark in kept])
    sketched = {mark: box for blob, box in zip(blobs, boxes) if len(blob) > MOST for mark in blob}
    lines = []
    for row in _restacked([sorted(row, key=lambda piece: piece.mark) for row in rows]):
        line = Line(row, {sketched.get(mark, mark.box) for mark in row})
        symbols = [symbol for symbol in divided(ink, line, kept) if symbol.kind != STRAY]
        if any(mark.mark in kept for mark in row) or _is_writing(symbols, height):
            lines.append(symbols)
    check_count(sum(map(len, lines)))
    if any(symbol.kind == GLYPH for line in lines for symbol in line):
        return Layout(ink, lines)
    # There is no number for a sign to be in. It is one glyph or several, and the model may know a 1 in it.
    if not lines or box_of(marks).size < 2 * max(mark.box.size for mark in marks):
        lines = [judged_alone([tuple(marks)])]
    return Layout(ink, [[_as_glyph(symbol) for symbol in line] for line in lines])


def _as_glyph(symbol: Symbol) -> Symbol:
    return replace(symbol, chances=np.eye(len(KINDS))[KINDS.index(GLYPH)] * symbol.chances.sum())


def spaces(line: list[Symbol]) -> list[bool]:
    """Whether each symbol stands far from the one before. Digits that are evenly spread are one run."""
    height = writing_height(symbol.box for symbol in line) or 1.0
    gaps = [
        b.box.x - a.box.x - (max(a.box.width, height / 2) + max(b.box.width, height / 2)) / 2
        for a, b in pairwise(line)
    ]
    usual = float(np.percentile(gaps, 25, method="lower")) if len(gaps) > 1 else 0.6 * height
    least = max(WIDER * usual * (usual < SPACE[1] * height), SPACE[0] * height)
    # People leave room round a sign.
    return [False] + [
        gap > least * (2.5 if a.kind or b.kind else 1) for gap, (a, b) in zip(gaps, pairwise(line))
    ]


def _with_kept(rows: list[list[Piece]], kept: list[Piece]) -> list[list[Piece]]:
    """What was taken back may be of any size, so it had no say in where the lines run."""
    placed = {mark for row in rows for mark in row}
    for mark in (mark for mark in kept if mark not in placed):
        row = min(rows, key=lambda row: abs(box_of(row).y - mark.box.y))
        box = box_of(row)
        if box.gap_down(mark.box) < REACH * box.height and mark.box.height < TALLEST * box.height:
            row.append(mark)
        else:
            rows = sorted([*rows, [mark]], key=lambda row: box_of(row).y)
    return rows


def _restacked(rows: list[list[Piece]]) -> list[list[Piece]]:
    """An 8 in two rings that do not meet is not two lines of one 0 each."""
    joined = rows[:1]
    for row in rows[1:]:
        above, below = box_of(joined[-1]), box_of(row)
        reach = max(
            max(box.height * STACKED, box.width * (box.height < box.width / 4)) for box in (above, below)
        )
        if len(joined[-1] + row) <= 4 and above.gap(below) < reach:
            (both,) = judged_alone([tuple(joined[-1] + row)])
            if both.clarity > 0.5 or (both.kind in ("=", "÷") and both.chances.max() > 0.5):
                joined[-1] = joined[-1] + row
                continue
        joined.append(row)
    return joined


def _is_writing(line: list[Symbol], height: float) -> bool:
    """Not a rule under a sum, nor small print or dust beside writing of that height."""
    boxes = [symbol.box for symbol in line]
    if all(box.width > 4 * box.height for box in boxes):
        return False
    is_small = writing_height(boxes) < BODY * height
    return not is_small or sum(symbol.clarity > 0.5 for symbol in line) > len(line) / 2
