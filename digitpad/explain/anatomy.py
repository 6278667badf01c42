"""A network as people draw it: stages of units, joined by weights.

A stage is a dense or convolution layer together with the layers that finish its work, such as
its activation. In a convolution stage, each filter counts as one unit.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.models.model import Model
from digitpad.nn.activations import Activation
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense, ZeroScore
from digitpad.nn.fast.windows import pad


@dataclass(frozen=True, eq=False)
class Stage:
    index: int  # of its layer in the network
    layer: Dense | Convolution
    function: str  # the name of its activation
    inputs: Array  # (inputs,) or (height, width, channels)
    sums: Array  # (units,) or (height, width, units): weights times inputs, plus the bias
    scores: Array  # what goes into the activation: the sums, after any batch normalisation
    outputs: Array

    @property
    def units(self) -> int:
        return len(self.layer.bias)


@dataclass(frozen=True, eq=False)
class Unit:
    """One unit's arithmetic. For a filter, at the place where it responds most."""

    weights: Array  # 2-D, to be shown as a picture
    products: Array  # weights times inputs, the same shape
    bias: float
    total: float  # the sum of the products and the bias
    score: float  # the total after any batch normalisation
    output: float
    sources: Array  # shaped like the weights: each one's place among the unit's inputs
    busiest: int  # the place of the largest product


def stages(model: Model, values: ArrayLike) -> list[Stage]:
    layers = model.network.layers
    passed = [value[0] for value in model.network.forward(model.inputs(values))[0]]
    found = []
    for index, layer in model.network.weighted_layers():
        end = next(i for i in range(index, len(layers)) if isinstance(layers[i], Activation))
        function = type(layers[end]).__name__.lower()
        scores, outputs = passed[end], passed[end + 1]
        if isinstance(layers[end - 1], ZeroScore):
            function, scores, outputs = "sigmoid", scores[1:], outputs[1:]
        found.append(Stage(index, layer, function, passed[index], passed[index + 1], scores, outputs))
    return found


def strongest_connections(stage: Stage, count: int, into: int | None = None) -> list[tuple[int, int, float]]:
    """(from, to, weight times input) for those that carry the most into a dense stage, or `into` one unit."""
    inputs, weights = stage.inputs.ravel(), stage.layer.weights
    # Looking only at the liveliest units keeps this quick, and they are the ones that matter.
    targets = np.argsort(-np.abs(stage.outputs))[:8] if into is None else np.array([into])
    carried = inputs[:, None] * weights[:, targets]
    sizes = np.abs(carried).ravel()
    top = np.argpartition(-sizes, min(count, len(sizes) - 1))[:count]
    sources, columns = np.unravel_index(top[np.argsort(-sizes[top])], carried.shape)
    return [
        (int(i), int(targets[j]), float(carried[i, j])) for i, j in zip(sources, columns) if carried[i, j]
    ]


def inspect_unit(stage: Stage, unit: int) -> Unit:
    layer = stage.layer
    place: tuple[int, ...] = ()
    if isinstance(layer, Convolution):
        place = tuple(map(int, np.unravel_index(stage.scores[..., unit].argmax(), stage.scores.shape[:2])))
        top, left = (position * layer.stride for position in place)
        size = len(layer.weights)
        inputs = pad(stage.inputs[None], layer.padding)[0, top : top + size, left : left + size]
    else:
        inputs = stage.inputs
    weights = layer.weights[..., unit].reshape(inputs.shape)
    total, score, output = (
        float(array[(*place, unit)]) for array in (stage.sums, stage.scores, stage.outputs)
    )
    products, sources = weights * inputs, np.arange(weights.size, dtype=np.float32).reshape(weights.shape)
    bias, busiest = float(layer.bias[unit]), int(np.abs(products).argmax())
    return Unit(
        as_picture(weights), as_picture(products), bias, total, score, output, as_picture(sources), busiest
    )


def as_picture(values: Array) -> Array:
    """A vector folded into rows, or (height, width, channels) as a sheet of tiles. Gaps are NaN."""
    if values.ndim == 1:
        across = len(values) if len(values) <= 6 else int(np.ceil(len(values) ** 0.5))
        return np.pad(values, (0, -len(values) % across), constant_values=np.nan).reshape(-1, across)
    channels = values.shape[2]
    return values[..., 0] if channels == 1 else sheet(np.moveaxis(values, 2, 0), int(np.ceil(channels**0.5)))


def sheet(tiles: Array, across: int) -> Array:
    """(count, height, width) laid out in rows, with a line of NaN between neighbours."""
    count, height, width = tiles.shape
    down = -(-count // across)
    padded = np.full((down * across, height + 1, width + 1), np.nan, np.float32)
    padded[:count, :height, :width] = tiles
    return (
        padded.reshape(down, across, height + 1, -1).swapaxes(1, 2).reshape(down * (height + 1), -1)[:-1, :-1]
    )


def switch_off(model: Model, units: Iterable[tuple[int, int]]) -> Model:
    """A copy in which each hidden (stage, unit) passes nothing on."""
    network = model.network.copy()
    layers = [layer for _, layer in network.weighted_layers()]
    for stage, unit in units:
        onward = layers[stage + 1].weights
        sources = np.arange(onward.size // onward.shape[-1])  # channels vary fastest in an image
        width = len(layers[stage].bias) + model.has_threshold_input
        onward[(sources % width == unit).reshape(onward.shape[:-1])] = 0
    return replace(model, network=network)
