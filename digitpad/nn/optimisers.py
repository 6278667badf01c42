"""Optimisers change the weights `w`, in place, given their gradient `g` at step `t` (from 1).

Any further arguments are what the optimiser remembers: arrays shaped like `w`, which start at zero.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from digitpad.base.arrays import Array

BETA_1 = 0.9  # how much of its past gradients a step keeps
BETA_2 = 0.99  # and how much of their past sizes
EPSILON = 1e-8
WARM_UP = 0.1  # the share of a run during which the learning rate rises


def gradient_descent(w: Array, g: Array, rate: float, t: int) -> None:
    """A step straight downhill."""
    w -= rate * g


def momentum(w: Array, g: Array, rate: float, t: int, velocity: Array) -> None:
    """Keeps most of its last step, like a ball rolling downhill."""
    velocity *= BETA_1
    velocity += rate * g
    w -= velocity


def adam(w: Array, g: Array, rate: float, t: int, m: Array, v: Array) -> None:
    """Kingma and Ba's: the average gradient, divided by the gradient's usual size."""
    m *= BETA_1
    m += (1 - BETA_1) * g
    v *= BETA_2
    v += (1 - BETA_2) * g * g
    # Both averages start from zero, which makes them too small at first.
    rate_t = rate * (1 - BETA_2**t) ** 0.5 / (1 - BETA_1**t)
    w -= rate_t * m / (np.sqrt(v) + EPSILON)


def decay(w: Array, rate: float, weight_decay: float) -> None:
    """Shrinks every weight, so that only those that earn their keep stay large."""
    w *= 1 - rate * weight_decay


def warm_up_and_decay(done: float) -> float:
    """The share of the full learning rate to use when `done` (0 to 1) of the run has passed."""
    return min(done / WARM_UP, (1 - done) / (1 - WARM_UP))


class Optimiser(NamedTuple):
    update: Callable[..., None]
    remembers: int  # how many arrays


OPTIMISERS = {
    "sgd": Optimiser(gradient_descent, 0),
    "momentum": Optimiser(momentum, 1),
    "adam": Optimiser(adam, 2),
}
