"""Cutting images, shaped (rows, height, width, channels), into the windows that a filter sees."""

import math
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from digitpad.base.arrays import Array
from digitpad.nn.fast.scratch import empty

CACHED_BYTES = 600_000


def pad(images: Array, margin: int) -> Array:
    """Surround each image with zeros."""
    if margin == 0:
        return images
    rows, height, width, channels = images.shape
    padded = empty((rows, height + 2 * margin, width + 2 * margin, channels), images.dtype)
    padded.fill(0)
    padded[:, margin:-margin, margin:-margin] = images
    return padded


def cut_windows(
    images: Array, size: int, stride: int, room: Array | None = None
) -> tuple[Array, tuple[int, int, int]]:
    """Copy every size x size window into a row of a table. Also returns (rows, down, across)."""
    rows, height, width, channels = images.shape
    grid = rows, (height - size) // stride + 1, (width - size) // stride + 1
    length = grid[1] * grid[2] * size * size * channels
    windows = empty((rows, length), images.dtype) if room is None else room
    # Adjacent numbers are copied as single items, which is much faster than one by one.
    tile = np.dtype((np.void, math.gcd(size, stride, width) * channels * images.itemsize))
    tiles = np.ascontiguousarray(images).reshape(rows, -1).view(tile)
    np.take(tiles, _places(height, width, size, stride), axis=1, out=windows.view(tile), mode="wrap")
    return windows.reshape(-1, size * size * channels), grid


@cache
def _places(height: int, width: int, size: int, stride: int) -> Array:
    """Which run of an image's pixels each run of its windows is."""
    pixels, run = np.arange(height * width).reshape(height, width), math.gcd(size, stride, width)
    return sliding_window_view(pixels, (size, size))[::stride, ::stride, :, ::run].ravel() // run


def add_back(dy: Array, weights: Array, stride: int, height: int, width: int) -> Array:
    """Images in which every window has had weights @ dy, for its own place in `dy`, added to it.

    That is itself a convolution, of dy with the filters turned half round. With a stride, each of
    its outputs is a whole stride x stride tile of pixels.
    """
    size, _, channels, filters = weights.shape
    if spare := -size % stride:  # make the filters a whole number of tiles wide
        weights = np.pad(weights, ((0, spare), (0, spare), (0, 0), (0, 0)))
    reach = len(weights) // stride
    turned = weights.reshape(reach, stride, reach, stride, channels, filters)[::-1, :, ::-1]
    turned = turned.transpose(0, 2, 5, 1, 3, 4).reshape(reach * reach * filters, -1)
    rows, down, across = len(dy), dy.shape[1] + reach - 1, dy.shape[2] + reach - 1
    padded, tiles = pad(dy, reach - 1), empty((rows, down, across, stride, stride * channels), dy.dtype)
    # These windows are used once, so a few images' are cut at a time, and never leave the cache.
    few = min(CACHED_BYTES // (down * across * len(turned) * dy.itemsize) + 1, rows)
    room = empty((few, down * across * len(turned)), dy.dtype)
    for first in range(0, rows, few):
        windows, _ = cut_windows(padded[first : first + few], reach, 1, room[: rows - first])
        np.matmul(windows, turned, out=tiles[first : first + few].reshape(len(windows), -1))

    images = tiles.reshape(rows, down * stride, across * stride, channels)
    if stride > 1:
        images = empty(images.shape, dy.dtype)
        images.reshape(rows, down, stride, across, -1)[...] = tiles.swapaxes(2, 3)
    below, beside = max(height - down * stride, 0), max(width - across * stride, 0)
    if below or beside:  # the stride stepped over the last pixels
        images = np.pad(images, ((0, 0), (0, below), (0, beside), (0, 0)))
    return images[:, :height, :width]
