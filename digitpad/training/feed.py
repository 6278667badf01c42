"""Turns row numbers into a batch of inputs and targets."""

from contextlib import closing

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.threads import Team
from digitpad.data.dataset import Rows
from digitpad.ink.warp import random_warp, rotate
from digitpad.models.model import Model
from digitpad.models.recipe import Recipe
from digitpad.nn.layer import Training

CHUNK = 128  # rows that fit in the processor's cache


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
        self._is_distorted = bool(model.run.recipe.rotated_copies or model.run.recipe.warp)
        self._basis: Array | None = None
        self._projected: Array | None = None

    def __len__(self) -> int:
        return len(self._rows) * len(self._turns)

    def __call__(self, numbers: Array, training: Training) -> tuple[Array, Array]:
        (rows, copies), model = np.divmod(numbers, len(self._turns)), self._model
        targets = model.targets(self._rows.labels[rows])
        if self._projected is not None:
            return self._projected.take(rows, axis=0), targets
        x = self._rows.x.take(rows, axis=0)
        if self._is_distorted:
            x = distorted(x, model.shape, self._turns[copies], model.run.recipe.warp, training.rng)
        x = model.inputs(x, self._full_bright)
        return x if self._basis is None else x.reshape(len(x), -1) @ self._basis, targets

    def project(self, basis: Array) -> None:
        """Give inputs @ basis from now on. Rows that are the same in every epoch are worked out once."""
        self._basis, x, scaling = basis, self._rows.x, self._model.scaling
        if self._is_distorted or not self._model.is_picture:
            return
        projected = self._projected = np.empty((len(x), basis.shape[1]), basis.dtype)
        scaled = (basis.T * scaling.factor / self._full_bright).T.astype(basis.dtype, order="C")

        def work(thread: int) -> None:
            for first in range(thread * CHUNK, len(x), 2 * CHUNK):
                np.matmul(
                    x[first : first + CHUNK].astype(basis.dtype), scaled, out=projected[first : first + CHUNK]
                )

        with closing(Team(2)) as team:
            team.each(work)
        projected += np.broadcast_to(scaling.offset, len(basis)).astype(basis.dtype) @ basis
