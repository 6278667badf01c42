"""A network: a list of layers, run forwards to answer and backwards to learn."""

import copy
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.threads import one_blas_thread
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.layer import Layer, Training

# Every kind of layer in these modules, by the name that it has in a model file.
LAYERS: dict[str, Any] = {
    name: kind
    for module in ("activations", "batchnorm", "convolution", "dense", "dropout", "pooling")
    for name, kind in vars(import_module(f"digitpad.nn.{module}")).items()
    if isinstance(kind, type) and issubclass(kind, Layer) and kind.backward is not Layer.backward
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
        """The input followed by every layer's output, and the memos for going backwards."""
        values, memos = [x], []
        for layer in self.layers:
            x, memo = layer.forward(x, training)
            values.append(x)
            memos.append(memo)
        return values, memos

    def slopes(self, memos: list[Any], dscores: Array, down_to: int = 0) -> list[Array]:
        """Backpropagation: from the loss's slope at the scores, its slope at values[down_to:-1]."""
        slopes = [dscores]
        for index in reversed(range(down_to, len(self.layers) - 1)):
            slopes.insert(0, self.layers[index].backward(memos[index], slopes[0]))
        return slopes

    def gradients(self, memos: list[Any], dscores: Array) -> list[Array]:
        """The loss's slope at each of the `learned` arrays."""
        slopes = self.slopes(memos, dscores, down_to=1)  # nobody needs it at the pixels, which is dearest
        return [g for layer, memo, dy in zip(self.layers, memos, slopes) for g in layer.gradients(memo, dy)]

    def learned(self) -> list[Array]:
        return [getattr(layer, name) for layer in self.layers for name in layer.learned]

    def weighted_layers(self) -> list[tuple[int, Dense | Convolution]]:
        """The layers that have units, each with its place in the list."""
        return [(i, layer) for i, layer in enumerate(self.layers) if isinstance(layer, Dense | Convolution)]

    def copy(self) -> Self:
        return copy.deepcopy(self)

    @cached_property
    def dtype(self) -> np.dtype[Any]:
        return self.learned()[-1].dtype
