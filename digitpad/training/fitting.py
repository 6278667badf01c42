"""Fitting a recipe to data that it was not tuned on."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from digitpad.data import points
from digitpad.data.dataset import Dataset
from digitpad.models.recipe import Recipe

if TYPE_CHECKING:
    from digitpad.training.presets import Preset

FEW_STEPS = 200  # a run that would make fewer updates gets more epochs, until it makes twice as many
STEPS_AN_EPOCH = 110  # and smaller batches, until an epoch has this many
TABLE_STEPS = 500  # for a table of 400 rows
ENOUGH_ROWS = 15_000  # the same for a rule that makes one update a row


def fitted(recipe: Recipe, preset: "Preset", data: Dataset, only: int) -> Recipe:
    """`only` is the number of rows to train on, or 0 for all."""
    if data.train.y is None:
        return recipe
    if not recipe.split.share and data.name == preset.data:
        return recipe  # the course's own experiments are exactly as it sets them
    rows = max(len(data.train), 1)
    recipe = replace(recipe, shuffle=recipe.shuffle or points.accepts(data.name) or data.is_ordered)
    if not data.classes:
        recipe = replace(recipe, for_amounts=True, output=recipe.output.replace("softmax", "linear"))
    if not data.has_digits:
        recipe = replace(recipe, warp=recipe.warp / 2 if data.is_picture else 0.0)
    if data.is_symbols and recipe.rule == "batches":  # a few drawings must stand for all the others
        recipe = replace(recipe, warp=1.0)
    if not data.is_picture or math.prod(data.shape) < 4 * recipe.components:
        recipe = replace(recipe, components=0)
    recipe = replace(recipe, glyphs=min(recipe.glyphs, only or rows))
    if data.is_plane and recipe.rule == "batches" and not recipe.source:
        recipe = replace(recipe, one_output=len(data.classes) == 2)
    if points.accepts(data.name) and preset.on_points:
        return recipe
    if not data.is_picture and preset.on_tables:
        return _for_table(recipe, data, only, preset.on_tables.recipe.learning_rate)
    if "batch_size" not in recipe.settings():
        enough = min(ENOUGH_ROWS // rows, 500) if recipe.split.share else 0
        return replace(recipe, epochs=max(recipe.epochs, enough))

    def batch_for(rows: int) -> int:
        return min(recipe.batch_size, max(rows // STEPS_AN_EPOCH, 16))

    steps = math.ceil(rows / batch_for(rows))
    epochs = recipe.epochs if steps * recipe.epochs >= FEW_STEPS else math.ceil(2 * FEW_STEPS / steps)
    return replace(with_batch(recipe, batch_for(only if 0 < only < rows else rows)), epochs=epochs)


def _for_table(recipe: Recipe, data: Dataset, only: int, usual_rate: float) -> Recipe:
    """A few hundred rows are soon learned by heart. So the run is short, and the fewer rows there are for
    each column, the harder weight decay pulls the network towards a straight line.
    """
    rows = min(only or len(data.train), len(data.train)) * (1 - recipe.split.share * (not data.test))
    batch_size, steps = int(np.clip(rows / 8, 16, 256)), TABLE_STEPS * np.clip(rows / 400, 0.4, 4) ** 0.7
    epochs = max(int(steps / math.ceil(rows / batch_size)), 2)
    decay = rounded(min(min(4 * data.shape[0] ** 1.5 / rows, 1) * usual_rate / recipe.learning_rate, 1))
    return replace(recipe, batch_size=batch_size, epochs=epochs, weight_decay=decay)


def with_batch(recipe: Recipe, batch_size: int) -> Recipe:
    """A smaller batch gives a noisier gradient, so it takes smaller steps."""
    share = (batch_size / recipe.batch_size) ** (1 if recipe.optimiser in ("sgd", "momentum") else 0.5)
    rate = recipe.learning_rate if share == 1 else rounded(recipe.learning_rate * share)
    return replace(recipe, batch_size=batch_size, learning_rate=rate)


def rounded(number: float) -> float:
    return float(f"{number:.2g}")
