"""How wrong outputs `o` are, given targets `t`. Both are (rows, outputs).

Each loss goes with one kind of output. `value` is summed over the rows, and `slope` is its gradient
with respect to the scores: what goes into that last activation.
"""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.activations import Activation, Linear, Sigmoid, Softmax


class SquaredError:
    """For an output that is an amount."""

    activation: type[Activation] = Linear

    def value(self, o: Array, t: Array) -> float:
        return float(np.sum((t - o) ** 2))

    def slope(self, o: Array, t: Array) -> Array:
        return o - t  # of half the value: the 2 is left to the learning rate, as is usual

    def targets(self, classes: int, smoothing: float) -> Array:
        """(classes + 1, classes): a row for each label, and a last one for what is of no class."""
        return np.eye(classes + 1, classes)


class SigmoidSquaredError(SquaredError):
    """The book's: each output says by itself how much the input is like its class."""

    activation = Sigmoid

    def slope(self, o: Array, t: Array) -> Array:
        dscores: Array = (o - t) * o * (1 - o)
        return dscores

    def targets(self, classes: int, smoothing: float) -> Array:
        return np.eye(classes + 1, classes) * 0.98 + 0.01  # a sigmoid never quite reaches 0 or 1


class CrossEntropy:
    """For outputs that are shares of 1."""

    activation: type[Activation] = Softmax

    def value(self, o: Array, t: Array) -> float:
        return float(-np.sum(t * np.log(np.maximum(o, 1e-30))))

    def slope(self, o: Array, t: Array) -> Array:
        return o - t  # the softmax's own slope cancels out

    def targets(self, classes: int, smoothing: float) -> Array:
        # Even shares for what is of no class are how a network learns to be unsure of a letter.
        wanted = np.vstack([np.eye(classes), np.full(classes, 1 / classes)])
        return np.asarray(wanted * (1 - smoothing) + smoothing / classes)


Loss = SquaredError | CrossEntropy
LOSSES: dict[str, Loss] = {
    "softmax": CrossEntropy(),
    "sigmoid": SigmoidSquaredError(),
    "linear": SquaredError(),
}
