"""One row of a data set, at each stage on its way into a network."""

import math
from dataclasses import dataclass

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.dataset import Dataset, Rows
from digitpad.models.model import Model
from digitpad.models.recipe import Recipe


@dataclass(frozen=True, eq=False)
class Record:
    numbers: Array  # as in the file, shaped like the data
    inputs: Array  # as scaled for the network
    target: Array | None


def record(data: Dataset, rows: Rows, row: int, model: Model) -> Record:
    """Scaled as `model` would have it; or as the book would, if the model does not fit the data."""
    numbers, fits = (
        rows.x[row],
        (model.features, model.categories, model.shape) == (data.features, data.categories, data.shape),
    )
    if fits and not data.categories:
        inputs = model.inputs(numbers, data.scale).ravel()[: math.prod(data.shape)]
    elif fits:  # a word has an input of its own, which is switched on
        columns, codes = model.encoding.sources
        is_shown = np.isnan(codes) | (
            np.where(np.isnan(numbers), model.encoding.fills, numbers)[columns] == codes
        )
        inputs = np.zeros(len(numbers))
        inputs[columns[is_shown]] = model.inputs(numbers)[0, : len(codes)][is_shown]
    else:
        inputs = data.values(numbers) * 0.99 + 0.01 if data.is_picture else numbers
    target = None if rows.y is None else rows.y[row : row + 1]
    if rows.y is not None and data.classes:
        recipe = model.run.recipe if fits and model.classes else Recipe(output="sigmoid")
        target = recipe.loss.targets(len(data.classes), recipe.smoothing)[rows.y[row]]
    return Record(numbers.reshape(data.shape), inputs.reshape(data.shape), target)
