"""Learning a first layer on the inputs' principal components.

Pictures of digits vary in far fewer ways than they have pixels. A layer that learns weights A on
x @ basis is the same as one with the weights basis @ A on x itself, and it is ten times smaller.
"""

import numpy as np

from digitpad.base.arrays import Array


def principal_axes(centred: Array, count: int, rounds: int) -> tuple[Array, Array]:
    """The `count` directions in which rows vary most, as (columns, count), and the variance along each.

    Only a few are wanted, so this sharpens some random directions rather than find them all.
    """
    axes = np.random.default_rng(0).standard_normal((centred.shape[1], count + 14)).astype(centred.dtype)
    for _ in range(rounds):
        axes = np.linalg.qr(centred.T @ (centred @ axes)).Q
    along = centred @ axes
    variances, turn = np.linalg.eigh(along.T @ along / len(centred))
    return axes @ turn[:, : -count - 1 : -1], variances[: -count - 1 : -1]


def basis_for(inputs: Array, count: int) -> Array:
    """Weak components are made louder, halfway to the strongest, so that they are learned sooner."""
    axes, variances = principal_axes(inputs, count, rounds=2)
    return np.asarray(axes * np.clip(variances / (variances[0] or 1), 1e-3, 1) ** -0.25)
