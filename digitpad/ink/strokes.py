"""Ink that arrives as strokes: from the canvas, or from `read_strokes`."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.ink.layout import Box
from digitpad.ink.render import bounds, normalise


class StrokeInk:
    """Each stroke is one piece. If all of them fit inside `dot_size`, they are just a dot."""

    def __init__(self, strokes: Iterable[ArrayLike], dot_size: float = 0.0) -> None:
        self.strokes = [points for points in map(_points, strokes) if len(points)]
        self.boxes = [Box(*np.concatenate(bounds(points)).tolist()) for points in self.strokes]
        self._dot_size = dot_size

    def pixels(self, pieces: Sequence[int]) -> Array:
        strokes = [self.strokes[piece] for piece in sorted(pieces)]
        if all(self.boxes[piece].size <= self._dot_size for piece in pieces) and len(pieces) < 4:
            strokes = [strokes[0][:1]]  # enlarged, the jitter of a click would look like a 1
        return normalise(strokes)


def _points(stroke: ArrayLike) -> Array:
    problem = "each stroke must be a list of (x, y) points with finite coordinates"
    try:
        points = np.asarray(stroke, np.float64)
    except (TypeError, ValueError):
        raise DigitpadError(problem) from None
    if points.size and (points.ndim != 2 or points.shape[1] != 2 or not np.abs(points).max() < 1e100):
        raise DigitpadError(problem)
    return points


def erase(strokes: Sequence[Array], path: Array, radius: float) -> tuple[Array, ...]:
    """What is left of the strokes after rubbing along `path`, which is (points, 2)."""
    spots = subdivided(path, radius / 2)
    low, high = bounds(spots)
    left = []
    for stroke in strokes:
        lowest, highest = bounds(stroke)
        if (lowest > high + radius).any() or (highest < low - radius).any():
            left.append(stroke)
            continue
        points = subdivided(stroke, radius / 2)
        hit = np.zeros(len(points), bool)
        for x, y in spots:
            hit |= (points[:, 0] - x) ** 2 + (points[:, 1] - y) ** 2 < radius**2
        runs = np.split(points, np.flatnonzero(np.diff(hit)) + 1)
        left += runs[int(hit[0]) :: 2] if hit.any() else [stroke]
    return tuple(left)


def subdivided(points: Array, spacing: float) -> Array:
    """The same path, with extra points wherever two are more than `spacing` apart."""
    parts = np.maximum(np.ceil(np.hypot(*np.diff(points, axis=0).T) / spacing), 1)
    place = np.concatenate([[0], np.cumsum(parts)])
    return np.column_stack([np.interp(np.arange(place[-1] + 1), place, axis) for axis in points.T])
