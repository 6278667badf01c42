"""Pooling."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.nn.layer import Layer, Onnx, Shape, Training, image_shape


@dataclass(eq=False)
class MaxPool(Layer):
    """Shrinks images by keeping the largest value of each size x size tile."""

    size: int

    usage = "pool SIZE"

    @classmethod
    def build(cls, shape: Shape, rng: np.random.Generator, size: int) -> Self:
        height, width, _ = image_shape(shape)
        if size > min(height, width):
            raise DigitpadError(tr("pooling by {0} leaves nothing of {1}x{2} pictures"), size, height, width)
        return cls(size)

    def forward(self, x: Array, training: Training | None) -> tuple[Array, tuple[Array, Array]]:
        y = reduce(np.maximum, _members(x, self.size))
        return y, (x, y)

    def backward(self, memo: tuple[Array, Array], dy: Array) -> Array:
        (x, y), dx = memo, np.zeros_like(memo[0])
        share_out(dy, y, _members(x, self.size), _members(dx, self.size))
        return dx

    def as_onnx(self) -> Onnx:
        return "MaxPool", [], {"kernel_shape": [self.size] * 2, "strides": [self.size] * 2}


@dataclass(eq=False)
class AveragePool(Layer):
    """Shrinks images by keeping the mean of each size x size tile."""

    size: int

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        return reduce(np.add, _members(x, self.size)) / self.size**2, x

    def backward(self, x: Array, dy: Array) -> Array:
        dx = np.zeros_like(x)
        for slope in _members(dx, self.size):
            slope[...] = dy / self.size**2
        return dx

    def as_onnx(self) -> Onnx:
        return "AveragePool", [], {"kernel_shape": [self.size] * 2, "strides": [self.size] * 2}


def share_out(dy: Array, y: Array, members: Iterable[Array], slopes: Iterable[Array]) -> None:
    """Each tile's slope goes to its largest member; of several that tie, to the first."""
    unclaimed = dy.copy(order="C")
    for member, slope in zip(members, slopes):
        np.multiply(unclaimed, member == y, out=slope)
        unclaimed -= slope


def _members(x: Array, n: int) -> list[Array]:
    """The first pixel of every whole tile of n x n, then the second of every tile, and so on."""
    _, height, width, _ = x.shape
    return [x[:, i : height - height % n : n, j : width - width % n : n] for i, j in np.ndindex(n, n)]
