"""Arithmetic for each channel of (rows, height, width, channels), or each column of (rows, columns).

NumPy is slow along a last axis of only 16 or 32 numbers, so these work in long runs.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from digitpad.base.arrays import Array


@lru_cache(maxsize=64)
def filled(value: int, shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
    """The same array every time, so it must not be changed."""
    return np.full(shape, value, dtype)


def spread(per_channel: Array, like: Array) -> Array:
    """The values, repeated until they have the shape of one row of `like`."""
    row = np.empty(like.shape[1:], like.dtype)
    row[...] = per_channel
    return row


def channel_sums(x: Array, times: Array | None = None) -> Array:
    """The sum of `x`, or of x * times, over every axis but the last."""
    table = (x if times is None else np.einsum("n...,n...->...", x, times)).reshape(-1, x.shape[-1])
    sums: Array = np.dot(filled(1, (len(table),), table.dtype), table)
    return sums
