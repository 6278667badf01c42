"""How the network of Tariq Rashid's *Make Your Own Neural Network* learns: two matrices, no biases."""

from typing import NamedTuple

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.activations import sigmoid as s


class Worked(NamedTuple):
    """The numbers along the way, which the window's One step shows."""

    hidden: Array
    outputs: Array
    hidden_error: Array


def learn(
    wih: Array,  # (hidden, inputs): the weights from the inputs to the hidden units
    who: Array,  # (outputs, hidden): and from the hidden units to the outputs
    x: Array,  # (inputs,)
    t: Array,  # (outputs,): the targets
    rate: float,
    true_gradient: bool = False,
) -> Worked:
    """Learn from one row, changing `wih` and `who`."""
    h = s(wih @ x)
    o = s(who @ h)
    e = t - o
    eh = who.T @ (e * o * (1 - o) if true_gradient else e)  # the book leaves out the slope o * (1 - o)
    who += rate * np.outer(e * o * (1 - o), h)
    wih += rate * np.outer(eh * h * (1 - h), x)
    return Worked(h, o, eh)


def learn_with_thresholds(wih: Array, who: Array, x: Array, t: Array, rate: float) -> Worked:
    """The variation in older course notes. The last of `x` and of `h` is a threshold unit, at -1.

    Its hidden error is the true gradient, passed back through `who` *after* its update.
    """
    h = np.append(s(wih @ x), -1)
    o = s(who @ h)
    d = (t - o) * o * (1 - o)
    who += rate * np.outer(d, h)
    eh = who.T @ d
    wih += rate * np.outer((eh * h * (1 - h))[:-1], x)
    return Worked(h, o, eh)


def starting_weights(outputs: int, inputs: int, start: str, rng: np.random.Generator) -> Array:
    """Random, with a spread of inputs^-0.5 ("book") or outputs^-0.5 ("course"); or all 0.5 ("equal")."""
    if start == "equal":
        return np.full((outputs, inputs), 0.5)
    return rng.normal(0, (inputs if start == "book" else outputs) ** -0.5, (outputs, inputs))
