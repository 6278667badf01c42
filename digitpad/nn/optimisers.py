"""Optimisers change the weights `w`, in place, given their gradient `g` at step `t` (from 1).

Any further arguments are what the optimiser remembers: arrays shaped like `w`, which start at zero.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from digitpad.base.arrays import Array

BETA_1 = 0.9  # how much of its past gradients a step keeps
BETA_2 = 0.99  # and how much of their past sizes
MUON_BETA = 0.7  # its steps are all large, so it keeps less
HELPERS_RATE = 0.1  # Adam's share of the learning rate, where it helps Muon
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


def muon(w: Array, g: Array, rate: float, t: int, velocity: Array) -> None:
    """Keller Jordan's: momentum, but with as large a step in its weak directions as in its strong ones."""
    velocity *= MUON_BETA
    velocity += g
    w -= rate * orthogonalised(velocity.reshape(-1, w.shape[-1])).reshape(w.shape)


def orthogonalised(x: Array) -> Array:
    """`x` with its singular values all brought near 1, by Newton and Schulz's iteration."""
    if len(x) < x.shape[1]:
        return orthogonalised(x.T).T
    a, b, c = 3.4445, -4.775, 2.0315
    # Each round is x = x (a + b G + c G G), where G = x'x. G is small, so x is left until the end.
    G = x.T @ x
    size = float(np.trace(G)) + EPSILON**2
    G, product = G / size, np.eye(len(G), dtype=x.dtype) * size**-0.5
    for more in (True, True, False):
        factor = b * G + c * (G @ G)
        factor.flat[:: len(G) + 1] += a
        product = product @ factor
        G = factor @ G @ factor if more else G
    return np.asarray(x @ product)


def decay(w: Array, rate: float, weight_decay: float) -> None:
    """Shrinks every weight, so that only those that earn their keep stay large."""
    w *= 1 - rate * weight_decay


def shrink(w: Array, rate: float, l1: float) -> None:
    """Takes the same amount off every weight's size, so that the small ones become exactly 0."""
    w -= w.clip(-rate * l1, rate * l1)


def warm_up_and_decay(done: float) -> float:
    """The share of the full learning rate to use when `done` (0 to 1) of the run has passed."""
    return min(done / WARM_UP, (1 - done) / (1 - WARM_UP))


class Optimiser(NamedTuple):
    update: Callable[..., None]
    remembers: int  # how many arrays
    needs_matrices: bool = False  # and so leaves the biases and the output layer to Adam


OPTIMISERS = {
    "sgd": Optimiser(gradient_descent, 0),
    "momentum": Optimiser(momentum, 1),
    "adam": Optimiser(adam, 2),
    "muon": Optimiser(muon, 1, needs_matrices=True),
}


def optimisers_for(weights: list[Array], name: str) -> list[tuple[Optimiser, float]]:
    """For each of a network's learned arrays: its optimiser, and its share of the learning rate."""
    chosen, helper = OPTIMISERS[name], (OPTIMISERS["adam"], HELPERS_RATE)
    return [
        helper if chosen.needs_matrices and (w.ndim == 1 or w is weights[-2]) else (chosen, 1)
        for w in weights
    ]
