"""What every layer has in common."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np

from digitpad.base.arrays import Array

Gradients = dict[str, Array]  # one array for each name in `Layer.learned`


@dataclass(frozen=True)
class Training:
    """Tells a layer that this forward pass is part of a training step."""

    rng: np.random.Generator
    keeps_statistics: bool = True  # true for one shard of a batch only, so that threads never race


@dataclass(eq=False)
class Layer:
    """One step from inputs `x` to outputs `y`, for a batch of rows.

    A layer holds its weights and nothing about the rows it has seen: `forward` hands back a
    `memo` with whatever the two gradient methods will need. So any number of threads can share it.
    `dy` is the slope of the loss with respect to `y`.
    """

    learned: ClassVar[tuple[str, ...]] = ()  # the fields that training changes

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Any]:
        raise NotImplementedError

    def input_gradient(self, memo: Any, dy: Array) -> Array:
        raise NotImplementedError

    def weight_gradients(self, memo: Any, dy: Array, out: Gradients) -> None:
        """Write the slope of the loss with respect to each learned array into `out`."""

    def state(self) -> dict[str, Any]:
        """The arguments that would build this layer again."""
        return {field.name: getattr(self, field.name) for field in fields(self)}


# Images are (rows, height, width, channels). NumPy is slow along a last axis of only 16 or 32
# numbers, so the two helpers below do per-channel arithmetic in long runs.


def spread(per_channel: Array, like: Array) -> Array:
    """Repeat one value per channel until it has the shape of one row of `like`."""
    if like.ndim == 2:
        return per_channel
    row = np.empty(like.shape[1:], per_channel.dtype)
    row[...] = per_channel
    return row


def channel_sums(x: Array, out: Array | None = None) -> Array:
    """Sum over every axis but the last."""
    table = x.reshape(-1, x.shape[-1])
    sums: Array = np.dot(np.ones(len(table), x.dtype), table, out=out)
    return sums
