"""Fully connected layers."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.fast.channels import channel_sums
from digitpad.nn.fast.scratch import product
from digitpad.nn.layer import Layer, Onnx, Shape, Training, random_weights


@dataclass(eq=False)
class Dense(Layer):
    """y = x W + b. Images are flattened on the way in."""

    weights: Array  # (inputs, outputs)
    bias: Array  # (outputs,)

    learned = ("weights", "bias")
    usage = "dense UNITS"

    @classmethod
    def build(cls, shape: Shape, rng: np.random.Generator, units: int) -> Self:
        return cls(*random_weights(rng, math.prod(shape), units))

    @classmethod
    def from_book(cls, matrix: Array, dtype: type) -> Self:
        """The book's matrices are (units, inputs), and it has no biases."""
        return cls(matrix.T.astype(dtype, order="C"), np.zeros(len(matrix), dtype))

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        y = product(x.reshape(len(x), -1), self.weights)
        y += self.bias
        return y, x

    def backward(self, x: Array, dy: Array) -> Array:
        return product(dy, self.weights.T).reshape(x.shape)

    def gradients(self, x: Array, dy: Array) -> tuple[Array, Array]:
        return product(x.reshape(len(x), -1).T, dy), channel_sums(dy)

    def as_onnx(self) -> Onnx:
        return "Gemm", [self.weights, self.bias], {}


@dataclass(eq=False)
class Threshold(Layer):
    """Adds a unit that is always -1: how older course notes give the next layer a bias."""

    def forward(self, x: Array, training: Training | None) -> tuple[Array, None]:
        return np.pad(x, ((0, 0), (0, 1)), constant_values=-1), None

    def backward(self, memo: None, dy: Array) -> Array:
        return dy[:, :-1]

    def as_onnx(self) -> Onnx:
        return "Pad", [[0, 0, 0, 1], -1.0], {}


@dataclass(eq=False)
class ZeroScore(Layer):
    """Puts a score of 0 before a lone unit's score z. The softmax of the two is 1 - s(z) and s(z).

    So one sigmoid neuron can choose between two classes.
    """

    def forward(self, x: Array, training: Training | None) -> tuple[Array, None]:
        return np.concatenate([np.zeros_like(x), x], axis=1), None

    def backward(self, memo: None, dy: Array) -> Array:
        return dy[:, 1:]

    def as_onnx(self) -> Onnx:
        return "Pad", [[0, 1, 0, 0], 0.0], {}
