"""The one path from strokes to 28x28 pixels."""

from collections.abc import Sequence

import numpy as np

from digitpad.base.arrays import Array

SIDE = 28
FIT = 20  # MNIST scales each digit to fit a square of this side...
CENTRE = 14.0  # ...and puts its centre of mass on this row and column
PEN = 2.5  # the width of MNIST's typical line, in pixels

_STEP = 0.3  # pixels between the dabs of ink that make a line
_MAX_DABS = 3000  # only a scribble that fills the square is longer than this


def normalise(strokes: Sequence[Array], pen: float = PEN) -> Array:
    """Draw strokes, each (points, 2) in any units, MNIST's way. Returns (28, 28) from 0 to 1."""
    points = np.concatenate(strokes)
    low, high = bounds(points)
    size = (high - low).max()
    scale = (FIT - pen) / size if size > 0 else 1.0
    dabs = _dabs((points - (low + high) / 2) * scale + CENTRE, strokes)
    return _stamp(dabs + (CENTRE - centre_of_mass(_stamp(dabs, pen))), pen)


def draw_in_place(strokes: Sequence[Array], pen: float = PEN) -> Array:
    """Draw strokes whose units are already pixels, where they are."""
    return _stamp(_dabs(np.concatenate(strokes) - 0.5, strokes), pen)


def bounds(points: Array) -> tuple[Array, Array]:
    """The lowest and the highest (x, y)."""
    x, y = points.T  # one column at a time is far quicker than min(axis=0)
    return np.array([x.min(), y.min()]), np.array([x.max(), y.max()])


def centre_of_mass(pixels: Array) -> Array:
    """(x, y) of the ink in a square picture."""
    index = np.arange(len(pixels))
    return np.array([pixels.sum(axis=axis) @ index / max(pixels.sum(), 1e-9) for axis in (0, 1)])


def _dabs(points: Array, strokes: Sequence[Array]) -> Array:
    """Closely spaced spots along the strokes, whose `points` are given end to end."""
    x, y = points.T
    steps = np.sqrt(np.diff(x, prepend=x[0]) ** 2 + np.diff(y, prepend=y[0]) ** 2)
    ends = np.cumsum([len(stroke) for stroke in strokes])
    steps[ends[:-1]] = 0  # the pen is lifted between strokes
    along = np.cumsum(steps)
    spots = np.arange(0, along[-1], max(_STEP, along[-1] / _MAX_DABS))
    between = np.column_stack([np.interp(spots, along, x), np.interp(spots, along, y)])
    # The points themselves too, so that no corner is cut and a dot is drawn.
    return np.concatenate([between, points[:: len(points) // _MAX_DABS + 1], points[ends - 1]])


def _stamp(dabs: Array, pen: float) -> Array:
    """Each pixel's ink falls off with its distance from the nearest dab."""
    edge = pen / 2 + 0.5
    reach = int(np.ceil(edge))
    near = np.floor(dabs)[:, :, None] + np.arange(1 - reach, reach + 1)  # (dabs, x or y, nearby)
    near = near.clip(0, SIDE - 1)
    squares = (near - dabs[:, :, None]) ** 2
    index = near.astype(np.intp)
    cells = index[:, 1, :, None] * SIDE + index[:, 0, None, :]
    nearest = np.full(SIDE * SIDE, np.inf)
    np.minimum.at(nearest, cells.ravel(), (squares[:, 1, :, None] + squares[:, 0, None, :]).ravel())
    pixels: Array = (edge - np.sqrt(nearest)).clip(0, 1).astype(np.float32)
    return pixels.reshape(SIDE, SIDE)
