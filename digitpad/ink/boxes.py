"""Taking the lines of boxes, tables and window frames out of a picture, even where writing touches."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.ink.connected import find_blots
from digitpad.ink.filters import filled_in, nearby
from digitpad.ink.pieces import Piece

_PROBES = 40  # a line has ink at nearly all of this many places along it
_MOST = 400  # blots that are looked at


def without_boxes(strength: Array, dark: float) -> Array:
    """`strength` is (height, width) darkness, and a box's lines are darker than `dark`."""
    ink = strength > dark
    for blot in find_blots(ink, least=60, most=_MOST):
        on_lines = _on_lines(blot)
        if on_lines is None:
            continue
        left, top, right, bottom = map(int, blot.box)
        area = np.s_[max(top - 1, 0) : bottom + 2, max(left - 1, 0) : right + 2]
        lines = np.zeros(ink[area].shape, bool)
        lines[blot.spots[on_lines, 1] - area[0].start, blot.spots[on_lines, 0] - area[1].start] = True
        lines = nearby(np.maximum, lines, 1) & (
            strength[area] < 1.5 * np.percentile(strength[area][lines], 75)
        )
        inside = ink[area] & ~nearby(np.maximum, lines, min(lines.shape) // 12)
        # With nothing inside it, it may be a square 0 or 8.
        if min(inside.any(axis=1).sum(), 4 * inside.any(axis=0).sum()) > min(0.2 * min(inside.shape), 20):
            cleaned = strength[area] * ~lines
            strength[area] = np.minimum(strength[area], filled_in(cleaned, 3))  # mend strokes that crossed
    return strength


def _on_lines(blot: Piece) -> Array | None:
    """If the blot has four straight sides: which of its spots are on lines that run from side to side."""
    spots, (x, y) = blot.spots, blot.spots.T
    first, second, third, fourth = spots[
        [(x + y).argmin(), (x - y).argmax(), (x + y).argmax(), (x - y).argmin()]
    ]
    sides = np.array([second - first + third - fourth, fourth - first + third - second]) / 2
    area, lengths = np.linalg.det(sides), np.hypot(*sides.T)
    if lengths.min() < 20 or area < 0.9 * lengths.prod() or len(spots) > 0.45 * area:
        return None
    places = (spots - (first + second + third + fourth) / 4) @ np.linalg.inv(sides) + 0.5  # from 0 to 1
    found = np.zeros(len(spots), bool)
    for across, along, length in zip(places.T, places.T[::-1], lengths):
        slack = round(1 + length / 300)
        cells = ((across - across.min()) * length).astype(np.intp)
        seen = np.zeros((cells.max() + 1, _PROBES), bool)
        seen[cells, (along * _PROBES).astype(np.intp).clip(0, _PROBES - 1)] = True
        near = np.arange(len(seen))[:, None] + np.arange(-slack, slack + 1)
        is_line = seen[near.clip(0, len(seen) - 1)].any(axis=1).mean(axis=1) > 0.92
        where = np.flatnonzero(is_line) / length + across.min()
        if not (len(where) and max(where[0], 1 - where[-1]) < 0.01 + 3 / length):
            return None
        found |= is_line[cells]
    return found
