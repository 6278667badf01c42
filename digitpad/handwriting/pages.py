"""What a picture needs before its ink can be laid out: which marks are writing, and which way is up."""

from collections.abc import Collection
from typing import TYPE_CHECKING

import numpy as np

from digitpad.handwriting.grouping import Symbol, judged_alone
from digitpad.handwriting.layout import Layout, lay_out
from digitpad.ink.clutter import find_clutter, is_plain
from digitpad.ink.cuts import parted_between_lines
from digitpad.ink.lines import tilt_of, writing_height

if TYPE_CHECKING:
    from digitpad.ink.blots import PictureInk

CLEAR = 0.8  # a symbol with this clarity is plainly a digit
LEVEL = 4  # degrees of tilt that do no harm
_MARGIN = 0.05  # by which a page must read better askew, for it not to be levelled
_JUDGED = 80  # of the largest marks


def lay_out_page(ink: "PictureInk", kept: Collection[int] = ()) -> Layout:
    marks = _writing(ink)

    def turned(degrees: float) -> Layout:
        other = ink.turned(degrees)
        chosen = other.chosen({*(_writing(other) if degrees else marks), *kept})
        return lay_out(other, parted_between_lines(chosen), kept)

    tilt = tilt_of([mark.box for mark in ink.chosen(marks)])
    tilt = tilt if abs(tilt) > LEVEL else 0
    layout = min(map(turned, {0, tilt}), key=lambda each: _doubt(each) + _MARGIN * (each.ink.turn != tilt))
    if len(marks) > 2 and _doubt(layout) > 1 - CLEAR:
        other = min((turned(tilt + turn) for turn in (90, -90, 180)), key=_doubt)
        if len(_symbols(other)) > 2 and _doubt(other) < min(_doubt(layout) / 2.5, 1 - CLEAR):
            return other
    return layout


def _writing(ink: "PictureInk") -> set[int]:
    """The numbers of the marks that may be writing. Those that are clearly digits show what it is like."""
    marks = ink.chosen(ink.strong | ink.faint)
    if len(marks) < 2:
        return {mark.mark for mark in marks}
    largest = [m for m in sorted(marks, key=lambda m: -m.box.size)[:_JUDGED] if m.box.size > 8]
    shaped = [mark for mark in largest if not is_plain([mark])]
    digits = [mark for mark, alone in zip(shaped, judged_alone(list(zip(shaped)))) if alone.clarity > CLEAR]
    # Beside strong writing, a faint shape counts only if it is as large; a crease can look like a 7.
    size = writing_height(mark.box for mark in [m for m in digits if m.mark in ink.strong] or digits or marks)
    digits = [m for m in digits if m.mark in ink.strong or m.box.size > 0.4 * size]
    clutter = find_clutter(marks, digits, ink.at_edge)
    strong, faint = (
        [m for m in ink.chosen(each) if m.mark not in clutter] for each in (ink.strong, ink.faint)
    )
    chosen = {mark.mark for mark in strong}
    if not chosen or any(mark.mark in ink.faint for mark in digits):
        chosen |= _legible(
            lay_out(ink, [m for m in faint if m.mark not in chosen]), 0.4 * size * bool(chosen)
        )
    return chosen


def _legible(faint: Layout, least: float) -> set[int]:
    """Those faint marks that are a paler pen's writing, and not a pattern or what is left of a ruling."""
    chosen: list[Symbol] = []
    for line in faint.lines:
        shaped = [symbol for symbol in line if not is_plain(symbol.pieces)]
        clear = [symbol for symbol in shaped if symbol.clarity > CLEAR and symbol.box.size > least]
        is_writing = len(clear) >= max(len(shaped) / 2, len(line) / 4)
        chosen += (line if len(clear) > 1 or not least else clear) if is_writing else []
    return {piece.mark for symbol in chosen for piece in symbol.pieces}


def _symbols(layout: Layout) -> list[Symbol]:
    return [symbol for line in layout.lines for symbol in line]


def _doubt(layout: Layout) -> float:
    """A sign counts for less than a digit: a 1 on its side is a perfectly good minus."""
    each = [symbol.chances.max() / 2 if symbol.kind else symbol.clarity for symbol in _symbols(layout)]
    return 1 - float(np.mean(each or [0]))
