"""Turns row numbers into a batch of inputs and targets."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.dataset import Rows
from digitpad.ink.warp import random_warp, rotate
from digitpad.models.model import Model
from digitpad.models.recipe import Recipe
from digitpad.nn.layer import Training


def turns_of(recipe: Recipe) -> Array:
    """The book shows each picture as it is, then turned each way."""
    turn = recipe.rotated_copies
    return np.array([0, turn, -turn] if turn else [0])


def distorted(x: Array, shape: tuple[int, ...], turns: Array, warp: float, rng: np.random.Generator) -> Array:
    pictures = x.reshape(-1, *shape).astype(np.float32)
    if turns.any():
        pictures = rotate(pictures, turns)
    return random_warp(pictures, warp, rng) if warp else pictures


class Feed:
    """The rows stay as they were read, and are scaled and warped a batch at a time."""

    def __init__(self, rows: Rows, full_bright: float, model: Model) -> None:
        self._rows, self._full_bright, self._model = rows, full_bright, model
        self._turns = turns_of(model.run.recipe)

    def __len__(self) -> int:
        return len(self._rows) * len(self._turns)

    def __call__(self, numbers: Array, training: Training) -> tuple[Array, Array]:
        (rows, copies), model = np.divmod(numbers, len(self._turns)), self._model
        x, recipe = self._rows.x.take(rows, axis=0), model.run.recipe
        if recipe.rotated_copies or recipe.warp:
            x = distorted(x, model.shape, self._turns[copies], recipe.warp, training.rng)
        return model.inputs(x, self._full_bright), model.targets(self._rows.labels[rows])
