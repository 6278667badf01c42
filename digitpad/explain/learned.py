"""The weights themselves, and how hard one sample pulls on them."""

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import weighted_layers
from digitpad.explain.backprop import hidden_errors
from digitpad.models.model import Model
from digitpad.nn.convolution import Convolution

_SAMPLE = 20_000  # weights are plenty to show the shape of a histogram


def filters(model: Model) -> Array:
    """(units, height, width): the first layer's weights, as one picture for each unit."""
    _, layer = weighted_layers(model.network)[0]
    if isinstance(layer, Convolution):
        return np.moveaxis(layer.weights[:, :, 0], 2, 0)
    return layer.weights.T.reshape(len(layer.bias), *(model.shape if model.is_picture else (1, -1)))


def histograms(model: Model, bins: int = 32) -> list[tuple[Array, float]]:
    """For each layer: counts of its weights in equal bins from -limit to limit, and that limit."""
    found = []
    for _, layer in weighted_layers(model.network):
        weights = layer.weights.ravel(order="K")[:: layer.weights.size // _SAMPLE * 2 + 1]
        limit = float(np.abs(weights).max()) or 1.0
        found.append((np.histogram(weights, bins, (-limit, limit))[0], limit))
    return found


def gradient_sizes(model: Model, values: ArrayLike, label: float) -> list[float]:
    """For each layer: the length of the loss's gradient, if this sample's answer should be `label`."""
    passed, memos = model.network.forward(model.inputs(values))
    errors = hidden_errors(model, passed, memos, label, true_gradient=True)[1]
    sizes = []
    for index, layer in weighted_layers(model.network):
        if isinstance(layer, Convolution):
            gradients = {name: np.empty_like(getattr(layer, name)) for name in layer.learned}
            layer.weight_gradients(memos[index], errors[index + 1], gradients)
            sizes.append(float(np.linalg.norm(gradients["weights"])))
        else:  # an outer product is as long as its two vectors' lengths multiplied
            sizes.append(float(np.linalg.norm(passed[index]) * np.linalg.norm(errors[index + 1])))
    return sizes
