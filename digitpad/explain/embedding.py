"""A flat map of the last hidden layer, on which samples that the network finds alike lie close."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.data.dataset import Dataset
from digitpad.explain.anatomy import weighted_layers
from digitpad.models.model import Model
from digitpad.nn.network import Network
from digitpad.training.evaluation import CHUNK, Steps, finish, labels_for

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

    def nearest(self, point: Array) -> int:
        """The number of the row whose place is closest to (x, y)."""
        return int(self.rows[np.square(self.points - point).sum(axis=1).argmin()])


def embed(model: Model, data: Dataset) -> Embedding:
    return finish(embedding(model, data))


def embedding(model: Model, data: Dataset) -> Steps[Embedding]:
    data.require_labels()
    width = len(weighted_layers(model.network)[-1][1].weights)
    numbers = np.arange(0, len(data.scored), len(data.scored) * max(width, 1000) // (1000 * MAX_ROWS + 1) + 1)
    rows = data.scored[numbers]
    labels, x = labels_for(model, data, rows), data.columns_for(rows.x, model.features)
    chunks = []
    for first in range(0, len(x), CHUNK):
        chunks.append(_hidden(model, data.values(x[first : first + CHUNK])))
        yield None
    centred = np.concatenate(chunks)
    mean = centred.mean(axis=0)
    centred -= mean

    # Only two components are wanted, so sharpen a few random directions rather than find them all.
    basis = np.random.default_rng(0).standard_normal((width, 16)).astype(centred.dtype)
    for _ in range(12):
        basis = np.linalg.qr(centred.T @ (centred @ basis)).Q
        yield None
    axes = basis @ np.linalg.svd(centred @ basis, full_matrices=False).Vh[:2].T
    axes = np.pad(axes, ((0, 0), (0, 2 - axes.shape[1])))
    return Embedding(model, centred @ axes, numbers, labels, mean, axes)


def _hidden(model: Model, values: ArrayLike) -> Array:
    last, _ = weighted_layers(model.network)[-1]
    hidden = Network(model.network.layers[:last]).predict(model.inputs(values))
    return hidden.reshape(len(hidden), -1)
