"""The network that a recipe would build, before it is trained; or why it cannot be built."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from digitpad.data import points
from digitpad.data.dataset import Dataset
from digitpad.data.encoding import Encoding, read_extras
from digitpad.models.model import Model
from digitpad.models.recipe import Recipe
from digitpad.nn.layer import Shape
from digitpad.training.beginning import beginning
from digitpad.training.prepare import prepared
from digitpad.training.rules import rule_of


class Size(NamedTuple):
    shape: Shape  # of what comes out
    weights: int  # with the biases


def outline(recipe: Recipe, data: Dataset | None) -> list[Size]:
    """The input, each of the recipe's layers, and the output layer. With no data, it is for MNIST."""
    shape, outputs = (data.shape, len(data.classes) or 1) if data else ((28, 28), 10)
    if data and not data.is_picture:
        shape = (
            len(Encoding(data.categories, extras=read_extras(recipe.extras, shape[0])).names(data.features)),
        )
    network = rule_of(recipe).build(recipe, shape, outputs)
    blank = np.zeros((1, *shape, 1) if len(shape) == 2 else (1, len(network.learned()[0])), network.dtype)
    sizes = [Size(shape, 0)]
    for layer, value in zip(network.layers, network.forward(blank)[0][1:]):
        learned = layer.learned if recipe.has_biases else layer.learned[:1]
        weights = sum(getattr(layer, name).size for name in learned)
        if layer.usage:
            sizes.append(Size(value.shape[1:], weights))
        else:
            sizes[-1] = sizes[-1]._replace(weights=sizes[-1].weights + weights)
    return sizes


def draft(recipe: Recipe, data: Dataset) -> Model:
    """The model that a run would start from. An empty plane borrows some points to scale its inputs by."""
    if len(data.train) < 2:
        data = replace(points.load("xor" if data.classes else "wave"), name=data.name)
    return beginning(*prepared(recipe, data), None)
