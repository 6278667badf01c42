"""Builds the untrained model that a run starts from."""

import math
from itertools import pairwise

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.data.dataset import Dataset
from digitpad.data.load import BUNDLED
from digitpad.models.model import MAX_WEIGHTS, Model, Scaling
from digitpad.nn.activations import ACTIVATIONS, Softmax
from digitpad.nn.batchnorm import BatchNorm
from digitpad.nn.book import BookNetwork, starting_weights
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.dropout import Dropout
from digitpad.nn.layer import Layer
from digitpad.nn.network import Network
from digitpad.nn.regression import RegressionNetwork
from digitpad.training.presets import PRESETS
from digitpad.training.settings import Settings

MNIST_SPREAD = 2.3  # of its pixels, along their first principal component


def untrained_model(settings: Settings, data: Dataset) -> Model:
    network = untrained_network(settings, data.shape, len(data.classes) or 1)
    with one_blas_thread:
        scalings = _input_scaling(settings, data), _target_scaling(data)
    example = () if data.is_picture else _example(data)
    return Model(network, data.shape, data.classes, *scalings, data.features, example, name=settings.preset)


def untrained_network(settings: Settings, shape: tuple[int, ...], outputs: int) -> Network:
    if not PRESETS[settings.preset].row_by_row:
        return _layers(settings, shape, outputs)
    inputs, (hidden,) = math.prod(shape), settings.hidden
    _check_size([inputs, hidden, outputs])
    if settings.preset == "regression":
        net = RegressionNetwork(inputs + 1, hidden, outputs, start=settings.start, seed=settings.seed)
        net.who = starting_weights(
            outputs, hidden + 1, settings.start, np.random.default_rng([settings.seed, 1])
        )
        return net.as_layers()
    # Small networks get the digits that students compare with their own; big ones get speed.
    dtype = np.float32 if len(shape) == 2 else np.float64
    book = BookNetwork(inputs, hidden, outputs, start=settings.start, seed=settings.seed, dtype=dtype)
    return book.as_layers()


def _layers(settings: Settings, shape: tuple[int, ...], outputs: int) -> Network:
    preset, rng = PRESETS[settings.preset], np.random.default_rng(settings.seed)
    if preset.convolutions and len(shape) != 2:
        raise DigitpadError(f"the {settings.preset} preset needs pictures; use mlp for other data")

    def weights(*dimensions: int) -> tuple[Array, Array]:
        """Random weights, small enough that signals neither grow nor fade; and zero biases."""
        spread = math.prod(dimensions[:-1]) ** -0.5
        return rng.standard_normal(dimensions, np.float32) * spread, np.zeros(dimensions[-1], np.float32)

    def finish(units: int) -> list[Layer]:
        return [
            *([BatchNorm.neutral(units)] if preset.batch_norm else []),
            ACTIVATIONS[settings.activation](),
        ]

    layers: list[Layer] = []
    channels = 1
    for number, size, stride, padding in preset.convolutions:
        padding = max(padding, math.ceil((size - min(shape)) / 2))  # small pictures need more
        layers += [Convolution(*weights(size, size, channels, number), stride, padding), *finish(number)]
        shape, channels = tuple((side + 2 * padding - size) // stride + 1 for side in shape), number

    sizes = [math.prod(shape) * channels, *settings.hidden]
    _check_size([*sizes, outputs])
    for inputs, units in pairwise(sizes):
        layers += [Dense(*weights(inputs, units)), *finish(units)]
        if settings.dropout:
            layers.append(Dropout(settings.dropout))
    return Network([*layers, Dense(*weights(sizes[-1], outputs)), Softmax()])


def _check_size(sizes: list[int]) -> None:
    count = sum(inputs * units for inputs, units in pairwise(sizes))
    if count > MAX_WEIGHTS:
        raise DigitpadError(f"a network of {count:,} weights is over the limit of {MAX_WEIGHTS:,}")


def _example(data: Dataset) -> tuple[float, ...]:
    """A row to start from. Models get shared, so it is never one of the user's own records."""
    row = data.train.x[0] if data.name in BUNDLED else data.train.x.mean(axis=0)
    return tuple(float(f"{value:.4g}") for value in row)


def _input_scaling(settings: Settings, data: Dataset) -> Scaling:
    preset = PRESETS[settings.preset]
    if data.is_picture and preset.row_by_row:
        return Scaling(0.99, 0.01)
    if preset.convolutions or (preset.as_in_course and np.abs(data.train.x).max() <= 10):
        return Scaling()  # the course leaves inputs as they are, but larger ones would pin every sigmoid

    sample = data.values(data.train.x[:: data.train.x.size // 1_500_000 + 1])
    mean, deviation = sample.mean(axis=0), 1.0 if data.is_picture else data.train.x.std(axis=0)
    factor = 1 / np.where(deviation, deviation, 1)
    # The strongest pattern in the inputs sets how large a step is safe. The average row is the
    # strongest by far, so it is taken away; what is left is toned down until it is like MNIST.
    factor = factor * min(1, MNIST_SPREAD / _widest_spread((sample - mean) * factor.astype(mean.dtype)))
    dtype = np.float32 if data.is_picture else np.float64
    return Scaling(np.asarray(factor, dtype), np.asarray(-mean * factor, dtype))


def _widest_spread(centred: Array) -> float:
    """The standard deviation of the rows in the direction where it is greatest, by power iteration."""
    direction = np.ones(centred.shape[1], centred.dtype)
    for _ in range(6):
        direction = (centred @ direction) @ centred
        direction /= np.linalg.norm(direction) or 1
    return float((centred @ direction).std()) or 1.0


def _target_scaling(data: Dataset) -> Scaling:
    """A sigmoid only reaches from 0 to 1, so a wider range of answers is squeezed into 0.1 to 0.9."""
    low, high = float(data.train.labels.min()), float(data.train.labels.max())
    if data.classes or 0 <= low <= high <= 1:
        return Scaling()
    factor = (high - low or 1) / 0.8
    return Scaling(factor, low - 0.1 * factor)
