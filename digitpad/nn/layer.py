"""What every layer has in common."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr

MAX_WEIGHTS = 20_000_000

Shape = tuple[int, ...]  # of one row: (units,) or (height, width, channels)
Onnx = tuple[str, list[Any], dict[str, Any]]  # an ONNX operator, its constant inputs, its attributes


@dataclass(frozen=True)
class Training:
    """Tells a layer that this forward pass is part of a training step."""

    seed: int
    step: int = 0  # how many came before
    thread: int = 0  # only the first keeps statistics, so that threads never race

    @cached_property
    def rng(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.step, self.thread + 1])


@dataclass(eq=False)
class Layer:
    """One step from inputs `x` to outputs `y`, for a batch of rows.

    A layer holds its weights and nothing about the rows it has seen: `forward` hands back a
    `memo` with whatever going backwards will need. So any number of threads can share it.
    """

    learned: ClassVar[tuple[str, ...]] = ()  # the fields that training changes
    usage: ClassVar[str] = ""  # how it is written in a list of layers, if it can be; it then has `build`

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Any]:
        raise NotImplementedError

    def backward(self, memo: Any, dy: Array) -> Array:
        """From the slope of the loss with respect to `y`, its slope with respect to `x`."""
        raise NotImplementedError

    def gradients(self, memo: Any, dy: Array) -> tuple[Array, ...]:
        """The slope of the loss with respect to each of the `learned` arrays."""
        return ()

    def as_onnx(self) -> Onnx:
        return type(self).__name__, [], {}


def image_shape(shape: Shape) -> Shape:
    if len(shape) != 3:
        raise DigitpadError(
            tr("convolution and pooling need pictures, so they cannot take a table or follow a dense layer")
        )
    return shape


def check_weights(count: int) -> None:
    if count > MAX_WEIGHTS:
        raise DigitpadError(
            tr("a network of {0:,} weights or more is over the limit of {1:,}"), count, MAX_WEIGHTS
        )


def random_weights(rng: np.random.Generator, *shape: int) -> tuple[Array, Array]:
    """Weights that are small enough for signals neither to grow nor to fade, and zero biases."""
    check_weights(math.prod(shape))
    inputs = math.prod(shape[:-1])
    return rng.standard_normal(shape, np.float32) * inputs**-0.5, np.zeros(shape[-1], np.float32)
