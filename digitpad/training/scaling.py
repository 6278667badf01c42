"""The ways in which values are scaled on their way into a network, and amounts on their way out."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.dataset import Dataset
from digitpad.models.model import Scaling

MNIST_SPREAD = 2.3  # of its pixels, along their first principal component


def centred(data: Dataset) -> Scaling:
    """The strongest pattern in the inputs sets how large a step is safe.

    The average row is the strongest by far, so it is taken away. Measurements are put on one scale,
    and what is left is toned down until it is like MNIST.
    """
    sample = data.values(data.train.x[:: data.train.x.size // 1_500_000 + 1])
    mean, deviation = sample.mean(axis=0), 1.0 if data.is_picture else data.train.x.std(axis=0)
    factor = 1 / np.where(deviation, deviation, 1)
    if any(data.categories):  # a rare word must not be made loud, and one that was never seen says nothing
        factor = np.where([*map(bool, data.categories)], np.sign(deviation), factor)
    factor = factor * min(1, MNIST_SPREAD / _widest_spread((sample - mean) * factor.astype(mean.dtype)))
    dtype = np.float32 if data.is_picture else np.float64
    return Scaling(np.asarray(factor, dtype), np.asarray(-mean * factor, dtype))


def as_in_the_book(data: Dataset) -> Scaling:
    """Pixels from 0.01 to 1, since an input of 0 would never change its weights."""
    return Scaling(0.99, 0.01) if data.is_picture else centred(data)


def as_in_the_course(data: Dataset) -> Scaling:
    """Measurements as they are, unless they are so large that they would pin every sigmoid."""
    return as_in_the_book(data) if data.is_picture or np.abs(data.train.x).max() > 10 else Scaling()


def unscaled(data: Dataset) -> Scaling:
    return Scaling() if data.is_picture else centred(data)


SCALINGS = {"centred": centred, "book": as_in_the_book, "course": as_in_the_course, "none": unscaled}


def _widest_spread(centred: Array) -> float:
    """The standard deviation of the rows in the direction where it is greatest, by power iteration."""
    direction = np.ones(centred.shape[1], centred.dtype)
    for _ in range(6):
        direction = (centred @ direction) @ centred
        direction /= np.linalg.norm(direction) or 1
    return float((centred @ direction).std()) or 1.0


def amount_scaling(amounts: Array, output: str) -> Scaling:
    """From the network's output to the answer."""
    if output == "linear":
        return Scaling(float(amounts.std()) or 1.0, float(amounts.mean()))
    # A sigmoid only reaches from 0 to 1, so a wider range of answers is squeezed into 0.1 to 0.9.
    low, high = float(amounts.min()), float(amounts.max())
    factor = (high - low or 1) / 0.8
    return Scaling() if 0 <= low <= high <= 1 else Scaling(factor, low - 0.1 * factor)
