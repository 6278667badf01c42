"""A model with two inputs, seen all at once: its answer at every place on the plane.

With one input and an amount, the plane's second axis is that amount.
"""

from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data import points
from digitpad.data.dataset import Dataset
from digitpad.models.model import Model
from digitpad.nn.activations import Activation

MULTIPLICATIONS = 60_000_000  # for one picture of the plane; a larger network gets a coarser one


@dataclass(frozen=True, eq=False)
class Scene:
    low: Array  # (2,): the bottom left corner
    high: Array
    places: Array  # (points, 2)
    labels: Array
    is_test: Array


def scene(model: Model, data: Dataset | None) -> Scene:
    """The data's points, if they are ones that the model could learn from, and a frame round them."""
    if data is None or data.train.y is None or not fits(model, data):
        middle = np.append(model.example, model.target_scaling.offset)[:2]
        inputs = np.broadcast_to(model.scaling.factor, model.input_shape)[: model.shape[0]]
        reach = 3 * np.append(1 / np.where(inputs, inputs, 1), model.target_scaling.factor)[:2]
        return Scene(middle - reach, middle + reach, np.empty((0, 2)), np.empty(0, int), np.empty(0, bool))
    parts = model.run.recipe.split.applied(data) if len(data.train) else data
    rows = [parts.train, *([parts.test] if parts.test else [])]
    x, labels = np.concatenate([each.x for each in rows]), np.concatenate([each.labels for each in rows])
    places = np.column_stack([x, labels])[:, :2].astype(float)
    is_shown = np.isfinite(places).all(axis=1) & (np.arange(len(x)) % (len(x) // points.MAX_PAINTED + 1) == 0)
    low, high = np.full(2, -points.REACH), np.full(2, points.REACH)
    if not points.accepts(data.name) and is_shown.any():
        low, high = places[is_shown].min(axis=0), places[is_shown].max(axis=0)
        margin = np.where(high > low, (high - low) / 12, 1)
        low, high = low - margin, high + margin
    is_test = np.arange(len(x)) >= len(parts.train)
    return Scene(low, high, places[is_shown], labels[is_shown], is_test[is_shown])


def fits(model: Model, data: Dataset) -> bool:
    return (model.features, model.classes, model.shape) == (data.features, data.classes, data.shape)


def answers(model: Model, frame: Scene, side: int) -> Array:
    """(side, side, outputs), from the top left; with one input, (1, side, 1)."""
    weights = sum(array.size for array in model.network.learned())
    grid = _grid(model, frame, max(min(side, int((MULTIPLICATIONS / weights) ** 0.5)), 8))
    return model.predict(grid.reshape(-1, model.shape[0])).reshape(*grid.shape[:2], -1)


def unit_maps(model: Model, frame: Scene, side: int) -> list[Array]:
    """The same for the inputs, and then for each stage: what each unit gives."""
    grid = _grid(model, frame, side)
    values, _ = model.network.forward(model.inputs(grid.reshape(-1, model.shape[0])))
    outputs = [y for layer, y in zip(model.network.layers, values[1:]) if isinstance(layer, Activation)]
    return [
        np.broadcast_to(y.reshape(*grid.shape[:2], -1), (side, side, y.shape[1]))
        for y in (values[0], *outputs)
    ]


def _grid(model: Model, frame: Scene, side: int) -> Array:
    shares = (np.arange(side) + 0.5) / side
    across, up = (frame.low + np.outer(shares, frame.high - frame.low)).T
    return np.stack(np.meshgrid(across, up[::-1]), axis=2) if model.shape == (2,) else across[None, :, None]
