"""Fully connected layers."""

from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.layer import Gradients, Layer, Training, channel_sums


@dataclass(eq=False)
class Dense(Layer):
    """y = x W + b. Images are flattened on the way in."""

    weights: Array  # (inputs, outputs)
    bias: Array  # (outputs,)

    learned = ("weights", "bias")

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        y = np.dot(x.reshape(len(x), -1), self.weights)
        y += self.bias
        return y, x

    def input_gradient(self, x: Array, dy: Array) -> Array:
        dx: Array = np.dot(dy, self.weights.T)
        return dx.reshape(x.shape)

    def weight_gradients(self, x: Array, dy: Array, out: Gradients) -> None:
        np.dot(x.reshape(len(x), -1).T, dy, out=out["weights"])
        channel_sums(dy, out=out["bias"])


@dataclass(eq=False)
class Threshold(Layer):
    """Adds a unit that is always -1: how older course notes give the next layer a bias."""

    def forward(self, x: Array, training: Training | None) -> tuple[Array, None]:
        return np.pad(x, ((0, 0), (0, 1)), constant_values=-1), None

    def input_gradient(self, memo: None, dy: Array) -> Array:
        return dy[:, :-1]
