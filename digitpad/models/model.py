"""A model: a network, plus all that is needed to feed it and to make sense of its outputs."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import Note, tr
from digitpad.data.dataset import DIGITS, Categories, is_plane
from digitpad.data.encoding import Encoding
from digitpad.models.recipe import Recipe
from digitpad.nn.activations import Softmax
from digitpad.nn.dense import Threshold
from digitpad.nn.network import Network

CHUNK_BYTES = 2_000_000

Sliced = TypeVar("Sliced", Array, list[Any])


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
    test_loss: float | None = None  # likewise


@dataclass(frozen=True)
class Run:
    """How a model came to be."""

    recipe: Recipe = field(default_factory=Recipe)
    command: tuple[str, ...] = ()  # the words that repeat this run
    curve: tuple[Point, ...] = ()
    seconds: float = 0.0
    accuracy: float | None = None
    mean_error: float | None = None  # for a regression
    mouse_accuracy: float | None = None  # for a model of digits: on ones drawn by code, as if by mouse
    baseline: float | None = None  # the score of always giving the commonest class, or the mean
    test_rows: int = 0
    stopped: bool = False  # before its last epoch
    created: str = ""  # ISO 8601
    step: int = 0  # how many have been taken
    digest: int = 0  # of the rows that it learned from
    steps_an_epoch: int = 1
    loss_floor: float = 0.0  # the least loss that its smoothed targets allow
    dead_units: float = 0.0  # the largest share of a ReLU layer that gives 0 for every row
    diverged: bool = False  # its curve then goes further than its weights, which are the last sound ones

    @property
    def is_scored(self) -> bool:
        return self.accuracy is not None or self.mean_error is not None

    @property
    def score(self) -> str:
        if self.accuracy is not None:
            return f"{self.accuracy:.2%}"
        return "" if self.mean_error is None else f"±{self.mean_error:.4g}"

    @property
    def beats_baseline(self) -> bool:
        if self.baseline is None:
            return True
        return (
            self.accuracy > self.baseline
            if self.accuracy is not None
            else (self.mean_error or 0) < self.baseline
        )

    @property
    def data(self) -> str:
        return str(self.recipe.source.get("source", ""))

    @property
    def data_title(self) -> str:
        """Without the folders, which are nobody else's business."""
        noise = self.recipe.source.get("noise")
        return PurePath(self.data).name + ("" if noise is None else f" ± {noise:g}")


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
    unfinished: dict[str, Array] = field(default_factory=dict)  # what else a stopped run needs to go on
    origin: str = ""  # what `load_model` takes to open it again, if anything does
    encoding: Encoding = field(default_factory=Encoding)  # of a table's gaps and words
    label: str = ""  # the name of what it predicts
    is_symbols: bool = False  # whether all the ink that it is shown is one symbol, however many parts it has
    notes: tuple[Note, ...] = ()  # what was assumed in opening it; they are not saved

    @property
    def categories(self) -> Categories:
        return self.encoding.categories

    @cached_property
    def input_names(self) -> tuple[str, ...]:
        """One for each feature, but one for each word of a feature that is text."""
        return self.encoding.names(self.features)

    @property
    def input_shape(self) -> tuple[int, ...]:
        return (len(self.input_names),) if self.categories or self.encoding.extras else self.shape

    @property
    def is_picture(self) -> bool:
        return len(self.shape) == 2

    @property
    def is_plane(self) -> bool:
        return is_plane(self.shape, self.categories, self.classes)

    @property
    def reads_digits(self) -> bool:
        return self.is_picture and self.classes == DIGITS and not self.is_symbols

    @property
    def gives_shares(self) -> bool:
        """Whether the outputs sum to 1, rather than being independent of each other."""
        return isinstance(self.network.layers[-1], Softmax)

    @cached_property
    def has_threshold_input(self) -> bool:
        """Whether the network takes one more input after the features: -1, unless a query sets it."""
        return any(isinstance(layer, Threshold) for layer in self.network.layers)

    @property
    def output_names(self) -> tuple[str, ...]:
        return self.classes or (self.label or "y",)

    def is_comparable(self, other: "Model") -> bool:
        """Whether the two can be shown the same thing, and their outputs set side by side."""
        takes_the_same = (self.shape, self.categories) == (other.shape, other.categories) or (
            self.is_picture and other.is_picture
        )
        return takes_the_same and self.classes == other.classes

    def inputs(self, values: ArrayLike, full_bright: float = 1.0) -> Array:
        """The network's inputs for one sample or many. Pixels run from 0 to `full_bright`."""
        rows = np.asarray(values)
        is_single = rows.ndim == 1 or (self.is_picture and rows.shape == self.shape)
        rows = rows.reshape(1 if is_single else len(rows), -1)
        if rows.dtype.kind in "OUS":
            rows = np.array([self.encoding.coded(row, self.features) for row in rows.tolist()])
        size, given = math.prod(self.shape), rows.shape[1]
        if given not in (size, size + self.has_threshold_input):
            raise DigitpadError(tr("the model takes {0} values a row, but got {1}"), size, given)

        dtype = self.network.dtype
        # Measurements can be huge beside their differences, so only pixels are scaled in float32.
        working = dtype if self.is_picture else np.float64
        x: Array = rows[:, :size].astype(working)
        x = x if self.is_picture else self.encoding(x)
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

    def in_chunks(self, rows: Sliced) -> list[Sliced]:
        """The rows in parts that are small enough to stay in the processor's cache, and to stop between."""
        size = self._rows_a_chunk if len(rows) > 8 else 8
        return [rows[first : first + size] for first in range(0, len(rows), size)]

    @cached_property
    def _rows_a_chunk(self) -> int:
        values, _ = self.network.forward(self.inputs(np.zeros(self.shape)))
        return CHUNK_BYTES // sum(value.nbytes for value in values) + 1

    def targets(self, labels: Array) -> Array:
        """(rows, outputs): what the network should give for these class numbers, or amounts."""
        if not self.classes:
            scaled = (labels[:, None] - self.target_scaling.offset) / self.target_scaling.factor
            return np.asarray(scaled, self.network.dtype)
        return np.asarray(self._class_targets[labels])

    @cached_property
    def _class_targets(self) -> Array:
        recipe = self.run.recipe
        return recipe.loss.targets(len(self.classes), recipe.smoothing).astype(self.network.dtype)

    def answer(self, outputs: Array) -> str:
        """One row of outputs in words: a class name, or a regression's number."""
        return self.classes[int(outputs.argmax())] if self.classes else f"{outputs[0]:.6g}"
