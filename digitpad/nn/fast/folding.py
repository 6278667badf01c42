"""The same answers from fewer passes over memory."""

from dataclasses import replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.activations import Relu
from digitpad.nn.batchnorm import EPSILON, BatchNorm
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.fast.pooled import EveryPlace, Largest, pays
from digitpad.nn.layer import Layer
from digitpad.nn.network import Network
from digitpad.nn.pooling import MaxPool


def folded(network: Network) -> Network:
    """Batch normalisation goes into the weights before it: for a network that has stopped learning."""
    layers: list[Layer] = []
    for layer in network.layers:
        last = layers[-1] if layers else None
        if isinstance(layer, BatchNorm) and isinstance(last, Dense | Convolution):
            factor = layer.gain / np.sqrt(layer.variance + EPSILON)
            layers[-1] = followed_by(last, factor, layer.bias - layer.mean * factor)
        else:
            layers.append(layer)
    return pooling_first(Network(layers))


def pooling_first(network: Network) -> Network:
    """With the very same weights. Pooling comes before ReLU, and may join a convolution."""
    layers: list[Layer] = []
    for layer in network.layers:
        is_swapped = isinstance(layer, MaxPool) and bool(layers) and isinstance(layers[-1], Relu)
        place = len(layers) - is_swapped
        last = layers[place - 1] if place else None
        if isinstance(layer, MaxPool) and isinstance(last, Convolution) and pays(last, layer.size):
            layers[place - 1 : place] = [EveryPlace(last, layer.size), Largest(last)]
        else:
            layers.insert(place, layer)
    return Network(layers)


def followed_by(layer: Dense | Convolution, factor: Array, offset: Array) -> Dense | Convolution:
    """A layer whose outputs are this one's times `factor`, plus `offset`. Both have a value for each unit."""
    return replace(layer, weights=layer.weights * factor, bias=layer.bias * factor + offset)
