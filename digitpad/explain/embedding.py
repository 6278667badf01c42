"""A flat map of the last hidden layer, on which samples that the network finds alike lie close."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps, finish
from digitpad.data.dataset import Dataset
from digitpad.data.load import matched
from digitpad.ink.render import bounds
from digitpad.models.model import Model
from digitpad.nn.network import Network
from digitpad.training.components import principal_axes

MAX_ROWS = 10_000


@dataclass(frozen=True, eq=False)
class Embedding:
    model: Model
    points: Array  # (rows, 2)
    rows: Array  # which of the data's scored rows they are
    labels: Array
    mean: Array  # (hidden,)
    axes: Array  # (hidden, 2): the first two principal components

    def place(self, values: ArrayLike) -> Array:
        """Where another sample lies on the map: (x, y)."""
        point: Array = (_hidden(self.model, values)[0] - self.mean) @ self.axes
        return point

    @cached_property
    def bounds(self) -> tuple[Array, Array]:
        return bounds(self.points)

    @cached_property
    def middles(self) -> dict[int, Array]:
        """Where each class lies, if there are few enough of them to name."""
        named = np.unique(self.labels).tolist() if 0 < len(self.model.classes) <= 30 else []
        return {index: self.points[self.labels == index].mean(axis=0) for index in named}


def embed(model: Model, data: Dataset) -> Embedding:
    return finish(embedding(model, data))


def embedding(model: Model, data: Dataset) -> Steps[Embedding]:
    data = matched(data, model)
    width = len(model.network.weighted_layers()[-1][1].weights)
    numbers = np.arange(0, len(data.scored), len(data.scored) * max(width, 1000) // (1000 * MAX_ROWS + 1) + 1)
    rows = data.scored[numbers]
    chunks = []
    for chunk in model.in_chunks(rows.x):
        chunks.append(_hidden(model, data.values(chunk)))
        yield None
    centred = np.concatenate(chunks)
    mean = centred.mean(axis=0)
    centred -= mean
    axes, _ = principal_axes(centred, 2, rounds=6)
    axes = np.pad(axes, ((0, 0), (0, 2 - axes.shape[1])))
    return Embedding(model, centred @ axes, numbers, rows.labels, mean, axes)


def _hidden(model: Model, values: ArrayLike) -> Array:
    last, _ = model.network.weighted_layers()[-1]
    hidden = Network(model.network.layers[:last]).predict(model.inputs(values))
    return hidden.reshape(len(hidden), -1)
