"""Marks in a picture that are plainly no writing: an edge, a pen, a fingertip, a ring round an answer."""

from collections.abc import Collection, Sequence

import numpy as np

from digitpad.ink.lines import writing_height
from digitpad.ink.pieces import Box, Piece

STRAIGHT = 0.17  # a straight mark's spread across, as a share of its spread along
OUTSIZE = 2.4  # times the height of the writing, for a plain mark; half as much again for any other


def is_plain(pieces: Sequence[Piece]) -> bool:
    """Straight or solid: it may be a 1 or a point, but so may much else."""
    spots = np.concatenate([piece.spots[:: len(piece.spots) // 500 + 1] for piece in pieces])
    centred = spots - spots.mean(axis=0)
    across, along = np.sqrt(np.linalg.eigvalsh(centred.T @ centred / len(spots)) + 1 / 12)  # a pixel's own
    ellipse = 4 * np.pi * across * along  # the area of a filled one with these spreads
    return bool(across < STRAIGHT * along or sum(len(piece.spots) for piece in pieces) > 0.85 * ellipse)


def find_clutter(marks: list[Piece], digits: list[Piece], at_edge: Collection[int]) -> set[int]:
    """`digits` are marks that are clearly that. Clutter is told by what it is beside them."""
    inner = [mark for mark in marks if mark.mark not in at_edge]
    rings = [ring for ring in _largest(marks) if any(_encloses(ring, each) for each in digits)]
    writing = (
        [mark for mark in digits if mark not in rings]
        or [mark for mark in _largest(marks) if not is_plain([mark])]
        or _alike(_largest(inner))
    )
    found = {ring.mark for ring in rings}
    if not writing:
        return found
    height = writing_height(mark.box for mark in writing)
    for mark in marks:
        box = mark.box
        is_stem = len(writing) == 1 and box.gap(writing[0].box) < 0.2 * height and mark.mark not in at_edge
        is_outsize = box.height > 1.5 * OUTSIZE * height or (box.size > OUTSIZE * height and is_plain([mark]))
        is_hugging = mark.mark in at_edge and not _is_level(box, writing, inner)
        if mark not in writing and ((is_outsize and not is_stem) or is_hugging):
            found.add(mark.mark)
    return found


def _largest(marks: list[Piece]) -> list[Piece]:
    ranked = sorted(marks, key=lambda mark: -mark.box.size)[:30]
    return [mark for mark in ranked if mark.box.size > max(ranked[0].box.size / 20, 8)]


def _alike(marks: list[Piece]) -> list[Piece]:
    """Of marks that are all plain, those of the commonest height, if there are several; else the largest."""
    groups = [[o for o in marks if 0.6 * m.box.height <= o.box.height <= 1.6 * m.box.height] for m in marks]
    return max(groups, key=lambda group: len(group) if len(group) > 2 else 0, default=[])


def _is_level(box: Box, writing: list[Piece], inner: list[Piece]) -> bool:
    """In line with a number, and close to it: a digit or a point at its end. A lone digit has no line."""
    return len(writing) + len(inner) > 2 and any(
        abs(box.y - each.box.y) < 0.7 * each.box.height
        and box.height < 1.7 * each.box.height
        and box.gap_across(each.box) < each.box.height
        for each in writing
    )


def _encloses(ring: Piece, other: Piece) -> bool:
    box, outer = other.box, ring.box
    is_within = outer.left < box.left and box.right < outer.right and outer.top < box.top
    if not (is_within and box.bottom < outer.bottom and box.height > 0.2 * min(outer.width, outer.height)):
        return False
    x, y = ring.spots.T
    beside, over = x[np.abs(y - box.y) < 2], y[np.abs(x - box.x) < 2]
    return bool(beside.min() < box.left < box.right < beside.max() and over.min() < box.y < over.max())
