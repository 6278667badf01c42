"""Convolution, as one matrix product over every window of every image."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.layer import Gradients, Layer, Training, channel_sums, spread


class Memo(NamedTuple):
    windows: Array  # (rows * out height * out width, size * size * channels)
    shape: tuple[int, ...]  # of the input


@dataclass(eq=False)
class Convolution(Layer):
    """Slides small filters over images shaped (rows, height, width, channels)."""

    weights: Array  # (size, size, channels, filters); size is a multiple of the stride
    bias: Array  # (filters,)
    stride: int = 1
    padding: int = 0

    learned = ("weights", "bias")

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Memo]:
        size, _, _, filters = self.weights.shape
        windows, grid = cut_windows(pad(x, self.padding), size, self.stride)
        y = np.matmul(windows, self.weights.reshape(-1, filters)).reshape(*grid, filters)
        y += spread(self.bias, y)
        return y, Memo(windows, x.shape)

    def input_gradient(self, memo: Memo, dy: Array) -> Array:
        # The gradient is itself a convolution, of dy with the filters turned half round.
        # With a stride, each of its outputs is a whole stride x stride tile of input pixels.
        size, _, channels, filters = self.weights.shape
        stride, reach = self.stride, size // self.stride
        turned = self.weights.reshape(reach, stride, reach, stride, channels, filters)[::-1, :, ::-1]
        turned = turned.transpose(0, 2, 5, 1, 3, 4).reshape(reach * reach * filters, -1)
        windows, (rows, down, across) = cut_windows(pad(dy, reach - 1), reach, 1)
        tiles = np.matmul(windows, turned).reshape(rows, down, across, stride, stride * channels)
        dx: Array = tiles.swapaxes(2, 3).reshape(rows, down * stride, across * stride, channels)

        _, height, width, _ = memo.shape
        dx = dx[:, self.padding : self.padding + height, self.padding : self.padding + width]
        if dx.shape != memo.shape:  # the stride stepped over the last pixels
            dx = np.pad(dx, [(0, whole - part) for whole, part in zip(memo.shape, dx.shape)])
        return dx

    def weight_gradients(self, memo: Memo, dy: Array, out: Gradients) -> None:
        filters = dy.shape[-1]
        np.matmul(memo.windows.T, dy.reshape(-1, filters), out=out["weights"].reshape(-1, filters))
        channel_sums(dy, out=out["bias"])


def pad(images: Array, margin: int) -> Array:
    """Surround each image with zeros, into one contiguous array."""
    if margin == 0:
        return np.ascontiguousarray(images)
    rows, height, width, channels = images.shape
    padded = np.zeros((rows, height + 2 * margin, width + 2 * margin, channels), images.dtype)
    padded[:, margin:-margin, margin:-margin] = images
    return padded


def cut_windows(images: Array, size: int, stride: int) -> tuple[Array, tuple[int, int, int]]:
    """Copy every size x size window into a row of a table. Also returns (rows, down, across)."""
    rows, height, width, channels = images.shape
    grid = rows, (height - size) // stride + 1, (width - size) // stride + 1
    per_image, per_line, per_pixel = (images.itemsize * channels * n for n in (height * width, width, 1))
    # One line of a window is a run of adjacent bytes. Copying runs as single items is much
    # faster than copying their numbers one by one.
    run = np.dtype((np.void, size * per_pixel))
    steps = per_image, stride * per_line, stride * per_pixel, per_line
    runs = np.ndarray((*grid, size), run, images, strides=steps)
    return runs.copy().view(images.dtype).reshape(-1, size * size * channels), grid
