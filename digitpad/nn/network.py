"""A network: a list of layers, run forwards to answer and backwards to learn."""

import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.threads import one_blas_thread
from digitpad.nn.activations import Relu, Sigmoid, Softmax, Tanh
from digitpad.nn.batchnorm import BatchNorm
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense, Threshold
from digitpad.nn.dropout import Dropout
from digitpad.nn.layer import Gradients, Layer, Training

# Every kind of layer, by the name it has in a model file.
LAYERS: dict[str, type[Layer]] = {
    kind.__name__: kind
    for kind in (BatchNorm, Convolution, Dense, Dropout, Relu, Sigmoid, Softmax, Tanh, Threshold)
}


@dataclass(eq=False)
class Network:
    """The last layer is an activation. What goes into it is called the scores."""

    layers: list[Layer]

    def predict(self, x: Array) -> Array:
        with one_blas_thread:
            for layer in self.layers:
                x, _ = layer.forward(x, None)
        return x

    def forward(self, x: Array, training: Training | None = None) -> tuple[list[Array], list[Any]]:
        """The input followed by every layer's output, and the memos that `backward` needs."""
        values, memos = [x], []
        for layer in self.layers:
            x, memo = layer.forward(x, training)
            values.append(x)
            memos.append(memo)
        return values, memos

    def backward(self, memos: list[Any], dscores: Array, out: list[Gradients]) -> None:
        """Backpropagation: from the loss's slope at the scores, fill `out` with every weight's slope."""
        dy = dscores
        for index in reversed(range(len(self.layers) - 1)):
            layer = self.layers[index]
            layer.weight_gradients(memos[index], dy, out[index])
            if index > 0:  # nobody needs the slope at the pixels, and it is the dearest
                dy = layer.input_gradient(memos[index], dy)

    def slopes(self, memos: list[Any], dscores: Array) -> list[Array]:
        """The loss's slope at each of the values that `forward` returned, up to the scores."""
        slopes = [dscores]
        for layer, memo in zip(self.layers[-2::-1], memos[-2::-1]):
            slopes.append(layer.input_gradient(memo, slopes[-1]))
        return slopes[::-1]

    def learned(self) -> list[Array]:
        return [getattr(layer, name) for layer in self.layers for name in layer.learned]

    def pack(self) -> tuple[Array, list[Gradients]]:
        """A copy of all learned numbers as one vector, and views of it shaped like each layer's arrays.

        With weights and gradients both laid out this way, an optimiser needs no loop over layers.
        """
        vector = np.concatenate([array.ravel() for array in self.learned()])
        ends = np.cumsum([array.size for array in self.learned()])
        parts = iter(np.split(vector, ends[:-1]))
        return vector, [
            {name: next(parts).reshape(getattr(layer, name).shape) for name in layer.learned}
            for layer in self.layers
        ]

    def multiplications(self, x: Array) -> int:
        """How many multiplications a forward pass of `x` makes: a measure of its cost."""
        values, _ = self.forward(x)
        return sum(
            layer.weights.size * y.size // y.shape[-1]
            for layer, y in zip(self.layers, values[1:])
            if isinstance(layer, Dense | Convolution)
        )

    def copy(self) -> Self:
        return copy.deepcopy(self)

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        return self.learned()[0].dtype
