"""A model: a network, plus all that is needed to feed it and to make sense of its outputs."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import DIGITS
from digitpad.nn.activations import Softmax
from digitpad.nn.dense import Threshold
from digitpad.nn.network import Network

MAX_WEIGHTS = 20_000_000


@dataclass(frozen=True, eq=False)
class Scaling:
    """value * factor + offset. Each is one number, or one for every feature."""

    factor: Any = 1.0
    offset: Any = 0.0


@dataclass(frozen=True)
class Point:
    """How training was going, over the rows seen since the last point."""

    epoch: float
    loss: float
    accuracy: float | None  # each row is scored before it is learned from; None for a regression
    test_accuracy: float | None = None  # at the end of an epoch, on a sample of the test rows


@dataclass(frozen=True)
class Run:
    """How a model came to be."""

    settings: dict[str, Any] = field(default_factory=dict)
    source: dict[str, Any] = field(default_factory=dict)  # the arguments that load its data again
    command: tuple[str, ...] = ()  # the words that repeat this run
    curve: tuple[Point, ...] = ()
    seconds: float = 0.0
    accuracy: float | None = None
    mean_error: float | None = None  # for a regression
    stopped: bool = False  # before its last epoch
    created: str = ""  # ISO 8601

    @property
    def is_scored(self) -> bool:
        return self.accuracy is not None or self.mean_error is not None

    @property
    def data(self) -> str:
        return str(self.source.get("source", ""))


@dataclass(frozen=True, eq=False)
class Model:
    network: Network
    shape: tuple[int, ...]  # (height, width) for pictures, else (features,)
    classes: tuple[str, ...]  # empty for a regression
    scaling: Scaling = field(default_factory=Scaling)  # from values to the network's inputs
    target_scaling: Scaling = field(default_factory=Scaling)  # from a regression's output to its answer
    features: tuple[str, ...] = ()
    example: tuple[float, ...] = ()  # a row to start from, where the inputs are typed in
    name: str = ""
    run: Run = field(default_factory=Run)

    @property
    def is_picture(self) -> bool:
        return len(self.shape) == 2

    @property
    def reads_digits(self) -> bool:
        return self.is_picture and self.classes == DIGITS

    @property
    def is_softmax(self) -> bool:
        """Whether the outputs are shares of 1. The book network's are independent of each other."""
        return isinstance(self.network.layers[-1], Softmax)

    @cached_property
    def has_threshold_input(self) -> bool:
        """Whether the network takes one more input after the features: -1, unless a query sets it."""
        return any(isinstance(layer, Threshold) for layer in self.network.layers)

    @property
    def output_names(self) -> tuple[str, ...]:
        return self.classes or ("y",)

    def is_comparable(self, other: "Model") -> bool:
        """Whether the two can be shown the same thing, and their outputs set side by side."""
        takes_the_same = self.shape == other.shape or (self.is_picture and other.is_picture)
        return takes_the_same and self.classes == other.classes

    def inputs(self, values: ArrayLike, full_bright: float = 1.0) -> Array:
        """The network's inputs for one sample or many. Pixels run from 0 to `full_bright`."""
        rows = np.asarray(values)
        is_single = rows.ndim == 1 or (self.is_picture and rows.shape == self.shape)
        rows = rows.reshape(1 if is_single else len(rows), -1)
        size, given = math.prod(self.shape), rows.shape[1]
        if given not in (size, size + self.has_threshold_input):
            raise DigitpadError(f"the model takes {size} values a row, but got {given}")

        dtype = self.network.dtype
        # Measurements can be huge beside their differences, so only pixels are scaled in float32.
        working = dtype if self.is_picture else np.float64
        x: Array = rows[:, :size].astype(working)
        x *= np.asarray(self.scaling.factor / full_bright, working)
        x += np.asarray(self.scaling.offset, working)
        x = x.astype(dtype, copy=False)
        if self.has_threshold_input:
            x = np.column_stack([x, rows[:, size] if given > size else -np.ones(len(x))])
        return x.reshape(-1, *self.shape, 1) if self.is_picture else x

    def predict(self, values: ArrayLike, full_bright: float = 1.0) -> Array:
        """(rows, outputs) for one sample or many."""
        outputs = self.network.predict(self.inputs(values, full_bright))
        if not self.classes:
            outputs *= self.target_scaling.factor
            outputs += self.target_scaling.offset
        return outputs

    def answer(self, outputs: Array) -> str:
        """One row of outputs in words: a class name, or a regression's number."""
        return self.classes[int(outputs.argmax())] if self.classes else f"{outputs[0]:.6g}"
