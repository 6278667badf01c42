"""A model with two inputs, seen all at once: its answer at every place on the plane.

With one input and an amount, the plane's second axis is that amount.
"""

from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.steps import finish
from digitpad.data import points
from digitpad.data.dataset import Dataset
from digitpad.models.model import Model
from digitpad.nn.activations import Activation
from digitpad.training.prepare import training_rows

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
    if data is None or data.train.y is None or not _has_its_columns(model, data):
        middle = np.append(model.example, model.target_scaling.offset)[:2]
        inputs = np.broadcast_to(model.scaling.factor, model.input_shape)[: model.shape[0]]
        reach = 3 * np.append(1 / np.where(inputs, inputs, 1), model.target_scaling.factor)[:2]
        if points.accepts(model.run.data):
            middle, reach = np.zeros(2), np.full(2, points.REACH)
        return Scene(middle - reach, middle + reach, np.empty((0, 2)), np.empty(0, int), np.empty(0, bool))
    parts = model.run.recipe.split.applied(data) if len(data.train) else data
    learned = finish(training_rows(model.run.recipe, parts))
    rows = [learned, *([parts.test] if parts.test else [])]
    x, labels = np.concatenate([each.x for each in rows]), np.concatenate([each.labels for each in rows])
    places = np.column_stack([x, labels])[:, :2].astype(float)
    is_shown = np.isfinite(places).all(axis=1) & (np.arange(len(x)) % (len(x) // points.MAX_PAINTED + 1) == 0)
    low, high = np.full(2, -points.REACH), np.full(2, points.REACH)
    if not points.accepts(data.name) and is_shown.any():
        low, high = places[is_shown].min(axis=0), places[is_shown].max(axis=0)
        margin = np.where(high > low, (high - low) / 12, 1)
        low, high = low - margin, high + margin
    is_test = np.arange(len(x)) >= len(learned)
    return Scene(low, high, places[is_shown], labels[is_shown], is_test[is_shown])


def _has_its_columns(model: Model, data: Dataset) -> bool:
    return (model.features, bool(model.classes)) == (data.features, bool(data.classes)) and data.is_plane


def share_right(model: Model, data: Dataset) -> float | None:
    """Of all the points, if they are the model's to tell apart."""
    if not (model.is_plane and model.classes and fits(model, data) and len(data.train)):
        return None
    return float(np.mean(model.predict(data.train.x).argmax(axis=1) == data.train.labels))


def fits(model: Model, data: Dataset) -> bool:
    return (model.features, model.classes, model.shape) == (data.features, data.classes, data.shape)


def answers(model: Model, frame: Scene, side: int) -> Array:
    """(side, side, outputs), from the top left; with one input, (1, side, 1)."""
    weights = sum(array.size for array in model.network.learned())
    grid = _grid(model, frame, max(min(side, int((MULTIPLICATIONS / weights) ** 0.5)), 8))
    return model.predict(grid.reshape(-1, model.shape[0])).reshape(*grid.shape[:2], -1)


def border(outputs: Array) -> Array:
    """(lines, 4): the x, y, x, y of short lines along which the answer changes, from 0 to 1 each way.

    Between two neighbouring cells with different answers, the border is where those two outputs tie.
    Each square of four cells that it enters, it leaves again.
    """
    side, winners = len(outputs), outputs.argmax(axis=2)
    crossings = np.full((2, side, side, 2), np.nan)  # to the right of each cell, and below it
    for way, (down, right) in enumerate([(0, 1), (1, 0)]):
        y, x = np.nonzero(winners[: side - down, : side - right] != winners[down:, right:])
        a, b = winners[y, x], winners[y + down, x + right]
        here = outputs[y, x, a] - outputs[y, x, b]
        there = outputs[y + down, x + right, b] - outputs[y + down, x + right, a]
        share = here / np.maximum(here + there, 1e-12)
        crossings[way, y, x] = np.column_stack([x + share * right, y + share * down])
    across, below = crossings
    edges = np.stack([across[:-1, :-1], below[:-1, 1:], across[1:, :-1], below[:-1, :-1]], axis=2).reshape(
        -1, 4, 2
    )
    edges = edges[np.isfinite(edges[..., 0]).sum(axis=1) >= 2]
    first_two = np.isnan(edges[..., 0]).argsort(axis=1, kind="stable")[:, :2]
    return np.asarray((np.take_along_axis(edges, first_two[..., None], axis=1).reshape(-1, 4) + 0.5) / side)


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
