"""Ink that arrives as strokes: from the canvas, or from `read_strokes`."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.ink.lines import writing_height
from digitpad.ink.pieces import Box, Piece, check_count, joined
from digitpad.ink.render import bounds, normalise

TOUCHING = 0.06  # of the height of the writing
_SPOTS = 48  # along a stroke, for each time that its own size goes into its length
_MOST_SPOTS = 1000


class StrokeInk:
    """Each stroke is one mark. A few that each fit inside `dot_size` are just a dot."""

    turn = 0.0

    def __init__(self, strokes: Iterable[ArrayLike], dot_size: float = 0.0) -> None:
        self.strokes = [points for points in map(_points, strokes) if len(points)]
        check_count(len(self.strokes), each=10)
        self.marks = [_mark(points, number) for number, points in enumerate(self.strokes)]
        self._dot_size = dot_size

    def placed(self, spots: Array) -> Array:
        return spots

    def blobs(self, marks: list[Piece]) -> list[list[Piece]]:
        """However many strokes a digit takes, its blob has its size."""
        reach = TOUCHING * writing_height(mark.box for mark in marks)
        done: list[list[Piece]] = []
        reachable: list[tuple[Box, list[Piece]]] = []
        for mark in sorted(marks, key=lambda mark: mark.box.left):
            touching, apart = [(mark.box, [mark])], []
            for box, blob in reachable:
                if box.gap(mark.box) <= reach:
                    touching.append((box, blob))
                elif box.gap_across(mark.box) <= reach:
                    apart.append((box, blob))
                else:
                    done.append(blob)
            boxes, blobs = zip(*touching)
            reachable = [*apart, (joined(boxes), list(chain(*blobs)))]
        return done + [blob for _, blob in reachable]

    def parts(self, piece: Piece, height: float) -> list[Piece]:
        return [piece]

    def pixels(self, pieces: Sequence[Piece]) -> Array:
        strokes = [self.strokes[number] for number in sorted(piece.mark for piece in pieces)]
        if all(piece.box.size <= self._dot_size for piece in pieces) and len(pieces) < 4:
            strokes = [strokes[0][:1]]  # enlarged, the jitter of a click would look like a 1
        return normalise(strokes)


def _mark(points: Array, number: int) -> Piece:
    (x, y), box = points.T, Piece.of(points, number).box
    along = np.concatenate([[0], np.hypot(x[1:] - x[:-1], y[1:] - y[:-1]).cumsum()])
    count = min(int(_SPOTS * along[-1] / (box.size or 1)) + 1, _MOST_SPOTS)
    places = np.arange(count + 1) * (along[-1] / count)
    return Piece(np.array([np.interp(places, along, x), np.interp(places, along, y)]).T, box, number)


def _points(stroke: ArrayLike) -> Array:
    problem = tr("each stroke must be a list of (x, y) points with finite coordinates")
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
