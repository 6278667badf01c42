"""Dropout."""

from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.layer import Layer, Onnx, Training


@dataclass(eq=False)
class Dropout(Layer):
    """Silences a random share of units in training, so that none can be leaned on alone."""

    share: float

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Array | None]:
        if training is None:
            return x, None
        kept = training.rng.random(x.shape, np.float32) >= self.share
        mask = kept * np.float32(1 / (1 - self.share))  # the survivors make up the missing sum
        return x * mask, mask

    def backward(self, mask: Array | None, dy: Array) -> Array:
        return dy if mask is None else dy * mask

    def as_onnx(self) -> Onnx:
        return "Identity", [], {}
