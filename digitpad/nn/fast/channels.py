"""Arithmetic for each channel of (rows, height, width, channels), or each column of (rows, columns).

NumPy is slow along a last axis of only 16 or 32 numbers, so these work in long runs.
"""

import numpy as np

from digitpad.base.arrays import Array


def spread(per_channel: Array | float, like: Array) -> Array:
    """The values, repeated until they have the shape of one row of `like`."""
    row = np.empty(like.shape[1:], like.dtype)
    row[...] = per_channel
    return row


def channel_sums(x: Array, times: Array | None = None) -> Array:
    """The sum of `x`, or of x * times, over every axis but the last."""
    table = (x if times is None else np.einsum("n...,n...->...", x, times)).reshape(-1, x.shape[-1])
    sums: Array = np.dot(np.ones(len(table), table.dtype), table)
    return sums
