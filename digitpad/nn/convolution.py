"""Convolution: a small dense layer that is shown every window of an image in turn."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.nn.fast.channels import channel_sums, spread
from digitpad.nn.fast.scratch import product
from digitpad.nn.fast.windows import add_back, cut_windows, pad
from digitpad.nn.layer import Layer, Onnx, Shape, Training, image_shape, random_weights


class Memo(NamedTuple):
    windows: Array  # (rows * down * across, size * size * channels)
    height: int  # of the images that came in
    width: int


@dataclass(eq=False)
class Convolution(Layer):
    """y = windows W + b, for images shaped (rows, height, width, channels)."""

    weights: Array  # (size, size, channels, filters)
    bias: Array  # (filters,)
    stride: int = 1  # pixels from one window to the next
    padding: int = 0  # pixels of zeros around the image

    learned = ("weights", "bias")
    usage = "conv FILTERS SIZE [stride N] [pad N]"

    @classmethod
    def build(
        cls, shape: Shape, rng: np.random.Generator, filters: int, size: int, *, stride: int = 1, pad: int = 0
    ) -> Self:
        height, width, channels = image_shape(shape)
        if pad > size:
            raise DigitpadError(tr("a convolution of size {0} cannot be padded by more than that"), size)
        pad = max(pad, math.ceil((size - min(height, width)) / 2))  # one window at least must fit
        return cls(*random_weights(rng, size, size, channels, filters), stride, pad)

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Memo]:
        size, _, _, filters = self.weights.shape
        windows, grid = cut_windows(pad(x, self.padding), size, self.stride)
        y = product(windows, self.weights.reshape(-1, filters)).reshape(*grid, filters)
        y += spread(self.bias, y)
        return y, Memo(windows, *x.shape[1:3])

    def backward(self, memo: Memo, dy: Array) -> Array:
        edge = self.padding
        return add_back(dy, self.weights, self.stride, edge + memo.height, edge + memo.width)[:, edge:, edge:]

    def gradients(self, memo: Memo, dy: Array) -> tuple[Array, Array]:
        dw = product(memo.windows.T, dy.reshape(-1, len(self.bias)))
        return dw.reshape(self.weights.shape), channel_sums(dy)

    def as_onnx(self) -> Onnx:
        attributes = {"strides": [self.stride] * 2, "pads": [self.padding] * 4}
        return "Conv", [self.weights.transpose(3, 2, 0, 1), self.bias], attributes
