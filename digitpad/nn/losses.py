"""How wrong a batch of outputs is, as one number. Both arguments are (rows, outputs)."""

import numpy as np

from digitpad.base.arrays import Array


def cross_entropy(outputs: Array, targets: Array) -> float:
    """For softmax outputs. Its slope at the scores is simply outputs - targets."""
    return float(-(targets * np.log(np.maximum(outputs, 1e-30))).sum() / len(outputs))


def squared_error(outputs: Array, targets: Array) -> float:
    return float(np.square(targets - outputs).sum() / len(outputs))


def absolute_error(outputs: Array, targets: Array) -> float:
    return float(np.abs(targets - outputs).sum() / len(outputs))
