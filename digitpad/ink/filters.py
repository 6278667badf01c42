"""Quick filters for whole pictures."""

from functools import reduce

import numpy as np
from PIL import Image

from digitpad.base.arrays import Array


def enlarged(plane: Array, like: Array) -> Array:
    return np.asarray(Image.fromarray(plane).resize(like.shape[::-1], Image.Resampling.NEAREST))


def top_channel(values: Array) -> Array:
    """`values.max(axis=2)`, which is many times slower on so short an axis."""
    return np.asarray(reduce(np.maximum, np.moveaxis(values, 2, 0)))


def filled_in(values: Array, reach: int) -> Array:
    """Without the dark marks that are narrower than twice `reach`."""
    return nearby(np.minimum, nearby(np.maximum, values, reach), reach)


def nearby(extreme: np.ufunc, values: Array, reach: int) -> Array:
    """The extreme within `reach` of each pixel. Doubling the window is several times quicker than SciPy."""
    for _ in range(2):  # down, then across
        values, window = values[np.arange(-reach, len(values) + reach).clip(0, len(values) - 1)], 1
        while step := min(window, 2 * reach + 1 - window):
            values, window = extreme(values[step:], values[:-step]), window + step
        values = values.swapaxes(0, 1)
    return values
