"""Which inputs speak for a class, and which against it."""

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.models.model import Model


def heat_map(model: Model, values: ArrayLike, target: int) -> Array:
    """For each input: how fast the log-odds of output `target` rise as that input does.

    Log-odds, log(o / (1 - o)), keep moving when the output itself is pinned near 0 or 1.
    """
    return np.asarray(log_odds_slopes(model, model.inputs(values), np.array([target]))[0])


def log_odds_slopes(model: Model, x: Array, targets: Array) -> Array:
    """`heat_map` for a batch of network inputs, each with its own target."""
    passed, memos = model.network.forward(x)
    scores = passed[-2]
    dscores = np.eye(scores.shape[1], dtype=scores.dtype)[targets]  # a sigmoid's log-odds are its score
    if model.gives_shares:  # and a softmax's are its score less a soft maximum of the others
        others = np.where(dscores, -np.inf, scores)
        dscores = dscores - model.network.layers[-1].forward(others, None)[0]
    slopes = model.network.slopes(memos, dscores)[0].reshape(len(x), -1)
    per_value: Array = slopes[:, : np.prod(model.input_shape)] * model.scaling.factor
    return per_value.reshape(len(x), *model.input_shape)


def outline(ink: Array) -> Array:
    """(lines, 4): the x, y, x, y of every pixel edge that has ink on one side only."""
    top, left = np.nonzero(np.diff(ink, axis=0, prepend=False, append=False))
    level = np.column_stack([left, top, left + 1, top])
    top, left = np.nonzero(np.diff(ink, axis=1, prepend=False, append=False))
    return np.vstack([level, np.column_stack([left, top, left, top + 1])])
