"""Activations: what makes a stack of layers more than one matrix product."""

from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.fast.channels import filled
from digitpad.nn.fast.scratch import like
from digitpad.nn.layer import Layer, Onnx, Training


def sigmoid(x: Array) -> Array:
    """Equals 1 / (1 + exp(-x)), and cannot overflow."""
    return 0.5 + 0.5 * np.tanh(0.5 * x)


class Activation(Layer):
    """A function whose slope can be worked out from its output `y`, which is its memo."""

    def __call__(self, x: Array) -> Array:
        raise NotImplementedError

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array]:
        y = self(x)
        return y, y


class Relu(Activation):
    def __call__(self, x: Array) -> Array:
        zeros = filled(0, x.shape[1:], x.dtype)  # NumPy compares with these faster than with the number 0
        return np.maximum(x, zeros, out=like(x))

    def backward(self, y: Array, dy: Array) -> Array:
        return np.multiply(dy, y > 0, out=like(dy))


@dataclass(eq=False)
class LeakyRelu(Activation):
    """Lets a little through below zero, so that a unit can never die."""

    alpha: float = 0.01

    def __call__(self, x: Array) -> Array:
        return np.where(x > 0, x, self.alpha * x)

    def backward(self, y: Array, dy: Array) -> Array:
        return np.where(y > 0, dy, self.alpha * dy)

    def as_onnx(self) -> Onnx:
        return "LeakyRelu", [], {"alpha": self.alpha}


@dataclass(eq=False)
class Elu(Activation):
    """Below zero, it levels off at -alpha."""

    alpha: float = 1.0

    def __call__(self, x: Array) -> Array:
        return np.where(x > 0, x, self.alpha * np.expm1(np.minimum(x, 0)))

    def backward(self, y: Array, dy: Array) -> Array:
        return np.where(y > 0, dy, dy * (y + self.alpha))

    def as_onnx(self) -> Onnx:
        return "Elu", [], {"alpha": self.alpha}


class Sigmoid(Activation):
    def __call__(self, x: Array) -> Array:
        return sigmoid(x)

    def backward(self, y: Array, dy: Array) -> Array:
        dx: Array = dy * y * (1 - y)
        return dx


class Tanh(Activation):
    def __call__(self, x: Array) -> Array:
        return np.tanh(x)

    def backward(self, y: Array, dy: Array) -> Array:
        dx: Array = dy * (1 - y * y)
        return dx


class Linear(Activation):
    """No activation at all: for an output that may be any number."""

    def __call__(self, x: Array) -> Array:
        return x.copy()

    def backward(self, y: Array, dy: Array) -> Array:
        return dy

    def as_onnx(self) -> Onnx:
        return "Identity", [], {}


class Softmax(Activation):
    """Turns each row of scores into shares that sum to 1."""

    def __call__(self, x: Array) -> Array:
        powers = np.exp(x - x.max(axis=1, keepdims=True))  # the shift keeps exp() finite
        y: Array = powers / powers.sum(axis=1, keepdims=True)
        return y

    def backward(self, y: Array, dy: Array) -> Array:
        dx: Array = y * (dy - (dy * y).sum(axis=1, keepdims=True))
        return dx


ACTIVATIONS = {"relu": Relu, "sigmoid": Sigmoid, "tanh": Tanh, "linear": Linear}  # for hidden layers
