"""One row of a data set, at each stage on its way into a network."""

import math
from dataclasses import dataclass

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
    numbers, fits = rows.x[row], model.shape == data.shape
    if fits:
        inputs = model.inputs(numbers, data.scale).ravel()[: math.prod(data.shape)]
    else:
        inputs = data.values(numbers) * 0.99 + 0.01 if data.is_picture else numbers
    target = None if rows.y is None else rows.y[row : row + 1]
    if rows.y is not None and data.classes:
        recipe = model.run.recipe if fits and model.classes else Recipe(output="sigmoid")
        target = recipe.loss.targets(len(data.classes), recipe.smoothing)[rows.y[row]]
    return Record(numbers.reshape(data.shape), inputs.reshape(data.shape), target)
