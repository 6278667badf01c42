"""Activations: what makes a stack of layers more than one matrix product."""

from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.layer import Layer, Training


@dataclass(eq=False)
class Activation(Layer):
    """A function whose slope can be worked out from its output `y`, which is its memo."""


class Relu(Activation):
    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        # NumPy compares with a row of zeros several times faster than with the number 0.
        y = np.maximum(x, np.zeros(x.shape[1:], x.dtype))
        return y, y

    def input_gradient(self, y: Array, dy: Array) -> Array:
        dx: Array = dy * (y > 0)
        return dx


class Sigmoid(Activation):
    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        y = 0.5 + 0.5 * np.tanh(0.5 * x)  # equals 1 / (1 + exp(-x)), and cannot overflow
        return y, y

    def input_gradient(self, y: Array, dy: Array) -> Array:
        dx: Array = dy * y * (1 - y)
        return dx


class Tanh(Activation):
    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        y = np.tanh(x)
        return y, y

    def input_gradient(self, y: Array, dy: Array) -> Array:
        dx: Array = dy * (1 - y * y)
        return dx


class Softmax(Activation):
    """Turns each row of scores into shares that sum to 1."""

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        y = np.exp(x - x.max(axis=1, keepdims=True))  # the shift keeps exp() finite
        y /= y.sum(axis=1, keepdims=True)
        return y, y

    def input_gradient(self, y: Array, dy: Array) -> Array:
        dx: Array = y * (dy - (dy * y).sum(axis=1, keepdims=True))
        return dx


ACTIVATIONS: dict[str, type[Activation]] = {"relu": Relu, "sigmoid": Sigmoid, "tanh": Tanh}
