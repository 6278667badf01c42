"""A flat map of the last hidden layer, on which samples that the network finds alike lie close."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps, finish
from digitpad.data.dataset import Dataset
from digitpad.data.load import matched
from digitpad.explain.tsne import settling
from digitpad.ink.render import bounds
from digitpad.models.model import Model
from digitpad.nn.network import Network
from digitpad.training.components import principal_axes

MAX_ROWS = 10_000
TSNE_ROWS = 2000
TSNE_COMPONENTS = 30


@dataclass(frozen=True, eq=False)
class Embedding:
    model: Model
    points: Array  # (rows, 2)
    rows: Array  # which of the data's scored rows they are
    labels: Array
    mean: Array  # (hidden,)
    axes: Array  # (hidden, components): the first principal components
    among: Array | None = None  # for t-SNE: (rows, components)

    def place(self, values: ArrayLike) -> Array:
        """Where another sample lies on the map: (x, y)."""
        point: Array = (_hidden(self.model, values)[0] - self.mean) @ self.axes
        if self.among is None:
            return point
        # t-SNE has no formula for a new sample, so it goes among those that are most like it.
        return np.asarray(
            np.median(self.points[np.square(self.among - point).sum(axis=1).argsort()[:5]], axis=0)
        )

    @cached_property
    def bounds(self) -> tuple[Array, Array]:
        return bounds(self.points)

    @cached_property
    def middles(self) -> dict[int, Array]:
        """Where each class lies, if there are few enough of them to name."""
        named = np.unique(self.labels).tolist() if 0 < len(self.model.classes) <= 30 else []
        return {index: np.median(self.points[self.labels == index], axis=0) for index in named}


def embed(model: Model, data: Dataset, tsne: bool = False) -> Embedding:
    return finish(embedding(model, data, tsne))


def embedding(model: Model, data: Dataset, tsne: bool = False) -> Steps[Embedding]:
    """By PCA; or by t-SNE, which yields the map again and again as it forms."""
    data = matched(data, model)
    width = len(model.network.weighted_layers()[-1][1].weights)
    most = min(TSNE_ROWS if tsne else MAX_ROWS, 1000 * MAX_ROWS // width + 1)
    numbers = np.arange(0, len(data.scored), (len(data.scored) - 1) // most + 1)
    rows = data.scored[numbers]
    chunks = []
    for chunk in model.in_chunks(rows.x):
        chunks.append(_hidden(model, data.values(chunk)))
        yield None
    centred = np.concatenate(chunks)
    mean = centred.mean(axis=0)
    centred -= mean
    axes, _ = principal_axes(centred, TSNE_COMPONENTS if tsne else 2, rounds=6)
    axes = np.pad(axes, ((0, 0), (0, max(2 - axes.shape[1], 0))))
    flat = centred @ axes
    found = Embedding(model, flat[:, :2], numbers, rows.labels, mean, axes, flat if tsne else None)
    for points in settling(flat, found.points) if tsne else ():
        found = replace(found, points=points)
        yield found
    return found


def _hidden(model: Model, values: ArrayLike) -> Array:
    last, _ = model.network.weighted_layers()[-1]
    hidden = Network(model.network.layers[:last]).predict(model.inputs(values))
    return hidden.reshape(len(hidden), -1)
