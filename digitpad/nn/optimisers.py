"""Optimisers turn gradients into weight changes, in place, on flat vectors.

Both take a gradient that is already multiplied by the learning rate: scaling ten errors at the
top of the network is cheaper than scaling every weight's gradient at the bottom.
"""

import numpy as np

from digitpad.base.arrays import Array

WARM_UP = 0.1  # the share of a run during which the learning rate rises


def warm_up_and_decay(done: float) -> float:
    """The share of the full learning rate to use when `done` (0 to 1) of the run has passed."""
    return min(done / WARM_UP, (1 - done) / (1 - WARM_UP))


class Momentum:
    """Gradient descent that keeps most of its last step, like a ball rolling downhill."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self.velocity = np.zeros_like(weights)

    def step(self, gradient: Array, rate: float) -> None:
        self.velocity *= 0.9
        self.velocity += gradient
        self.weights -= self.velocity


class Adam:
    """Momentum, with each weight's step divided by the usual size of its gradient."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self.mean = np.zeros_like(weights)
        self.square = np.zeros_like(weights)
        self.steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        """`gradient` is used as scratch space."""
        self.steps += 1
        gradient *= 0.1 / rate
        self.mean *= 0.9
        self.mean += gradient
        gradient *= gradient
        self.square *= 0.99  # 0.01 of the squared gradient is what `gradient` now holds
        self.square += gradient
        np.sqrt(self.square, out=gradient)
        gradient += 1e-8
        np.divide(self.mean, gradient, out=gradient)
        # Both averages start from zero, which makes them too small at first.
        gradient *= rate * (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        self.weights -= gradient


OPTIMISERS: dict[str, type[Momentum | Adam]] = {"momentum": Momentum, "adam": Adam}
