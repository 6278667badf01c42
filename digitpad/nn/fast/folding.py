"""The same answers from fewer passes over memory, for a network that has stopped learning."""

from dataclasses import replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.activations import Relu
from digitpad.nn.batchnorm import EPSILON, BatchNorm
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.layer import Layer
from digitpad.nn.network import Network
from digitpad.nn.pooling import MaxPool


def folded(network: Network) -> Network:
    """Batch normalisation goes into the weights before it, and pooling comes before ReLU."""
    layers: list[Layer] = []
    for layer in network.layers:
        last = layers[-1] if layers else None
        if isinstance(layer, BatchNorm) and isinstance(last, Dense | Convolution):
            factor = layer.gain / np.sqrt(layer.variance + EPSILON)
            layers[-1] = followed_by(last, factor, layer.bias - layer.mean * factor)
        else:
            layers.insert(len(layers) - (isinstance(layer, MaxPool) and isinstance(last, Relu)), layer)
    return Network(layers)


def followed_by(layer: Dense | Convolution, factor: Array, offset: Array) -> Dense | Convolution:
    """A layer whose outputs are this one's times `factor`, plus `offset`. Both have a value for each unit."""
    return replace(layer, weights=layer.weights * factor, bias=layer.bias * factor + offset)
