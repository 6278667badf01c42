"""The weights themselves, and how hard one sample pulls on them."""

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.explain.backprop import target_for
from digitpad.models.model import Model
from digitpad.nn.convolution import Convolution

_SAMPLE = 20_000  # weights are plenty to show the shape of a histogram


def filters(model: Model) -> Array:
    """(units, height, width): the first layer's weights, as one picture for each unit."""
    _, layer = model.network.weighted_layers()[0]
    if isinstance(layer, Convolution):
        return np.moveaxis(layer.weights[:, :, 0], 2, 0)
    return layer.weights.T.reshape(len(layer.bias), *(model.shape if model.is_picture else (1, -1)))


def histograms(model: Model, bins: int = 32) -> list[tuple[Array, float]]:
    """For each layer: counts of its weights in equal bins from -limit to limit, and that limit."""
    found = []
    for _, layer in model.network.weighted_layers():
        weights = layer.weights.ravel(order="K")[:: layer.weights.size // _SAMPLE * 2 + 1]
        limit = float(np.abs(weights).max()) or 1.0
        found.append((np.histogram(weights, bins, (-limit, limit))[0], limit))
    return found


def gradient_sizes(model: Model, values: ArrayLike, label: float) -> list[float]:
    """For each layer: the length of the loss's gradient, if this sample's answer should be `label`."""
    passed, memos = model.network.forward(model.inputs(values))
    dscores = model.run.recipe.loss.slope(passed[-1], target_for(model, label))
    slopes = model.network.slopes(memos, dscores, down_to=1)
    sizes = []
    for index, layer in model.network.weighted_layers():
        if isinstance(layer, Convolution):
            sizes.append(float(np.linalg.norm(layer.gradients(memos[index], slopes[index])[0])))
        else:  # an outer product is as long as its two vectors' lengths multiplied
            sizes.append(float(np.linalg.norm(passed[index]) * np.linalg.norm(slopes[index])))
    return sizes
