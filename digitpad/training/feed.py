"""Turns row numbers into a batch of inputs and targets."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.dataset import Rows
from digitpad.ink.warp import random_warp, rotate
from digitpad.models.model import Model
from digitpad.training.settings import Settings


def class_targets(classes: int, softmax: bool, smoothing: float = 0.0) -> Array:
    """(classes + 1, classes): the target for each label.

    The last row serves NO_CLASS, which is -1. It favours no class, and that is how a network
    learns to be unsure of things that are not digits.
    """
    wanted = np.eye(classes + 1, classes)
    if not softmax:
        return wanted * 0.98 + 0.01  # a sigmoid never quite reaches 0 or 1
    wanted[-1] = 1 / classes
    return wanted * (1 - smoothing) + smoothing / classes


def turns_of(settings: Settings) -> Array:
    """The book shows each picture as it is, then turned each way."""
    turn = settings.rotated_copies
    return np.array([0, turn, -turn] if turn else [0])


def distorted(x: Array, shape: tuple[int, ...], turns: Array, warp: float, rng: np.random.Generator) -> Array:
    pictures = x.reshape(-1, *shape).astype(np.float32)
    if turns.any():
        pictures = rotate(pictures, turns)
    return random_warp(pictures, warp, rng) if warp else pictures


class Batches:
    """The rows stay as they were read, and are scaled and warped a batch at a time."""

    def __init__(self, rows: Rows, full_bright: float, model: Model, settings: Settings) -> None:
        self._rows, self._full_bright, self._model, self._settings = rows, full_bright, model, settings
        self._turns = turns_of(settings)
        if model.classes:
            table = class_targets(len(model.classes), model.is_softmax, settings.smoothing)
            self._targets, self._target_row = table.astype(model.network.dtype), rows.labels
        else:
            scaled = (rows.labels - model.target_scaling.offset) / model.target_scaling.factor
            self._targets, self._target_row = scaled[:, None], np.arange(len(rows))

    def __len__(self) -> int:
        return len(self._rows) * len(self._turns)

    def __call__(self, numbers: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        rows, copies = np.divmod(numbers, len(self._turns))
        x = self._rows.x.take(rows, axis=0)
        if self._settings.rotated_copies or self._settings.warp:
            x = distorted(x, self._model.shape, self._turns[copies], self._settings.warp, rng)
        return self._model.inputs(x, self._full_bright), self._targets[self._target_row[rows]]
