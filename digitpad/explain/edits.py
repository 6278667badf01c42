"""Changes made to a network by hand."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import switch_off
from digitpad.models.model import Model, Run
from digitpad.nn.network import Network

BIAS = -1


class Link(NamedTuple):
    stage: int
    unit: int
    source: int  # among the unit's inputs, in a row; or BIAS


@dataclass(frozen=True)
class Edits:
    weights: dict[Link, float] = field(default_factory=dict)
    off: frozenset[tuple[int, int]] = frozenset()  # each is a hidden (stage, unit)
    pruned: float = 0.0  # the share of each layer's weights, the smallest, that are set to 0

    def __bool__(self) -> bool:
        return bool(self.weights or self.off or self.pruned)

    def with_weight(self, link: Link, value: float) -> Self:
        return replace(self, weights=self.weights | {link: value})

    def toggled(self, stage: int, unit: int) -> Self:
        return replace(self, off=self.off ^ {(stage, unit)})


def weight(model: Model, link: Link) -> float:
    array, place = _place(model.network, link)
    return float(array[place])


def reach(model: Model, link: Link) -> float:
    """How far either way it is worth moving that weight: well beyond the rest of its layer."""
    _, layer = model.network.weighted_layers()[link.stage]
    largest = max(layer.weights.max(), -layer.weights.min(), np.abs(layer.bias).max())
    return float(np.ceil(max(4, 1.2 * largest)))


def edited(model: Model, edits: Edits) -> Model:
    """A copy. Its scores, curves and command were the original's, so it has none."""
    network = model.network.copy()
    for _, layer in network.weighted_layers() if edits.pruned else ():
        sizes = np.abs(layer.weights)
        count = round(edits.pruned * sizes.size)
        layer.weights.flat[np.argpartition(sizes, count - 1, axis=None)[:count]] = 0
    for link, value in edits.weights.items():
        array, place = _place(network, link)
        array[place] = value
    run = Run(model.run.recipe, created=model.run.created, digest=model.run.digest)
    copy = replace(model, network=network, run=run, origin="", unfinished={})
    return switch_off(copy, edits.off) if edits.off else copy


def as_new(model: Model) -> Model:
    """An edited copy, as a run of its own."""
    return replace(model, run=replace(model.run, created=datetime.now(UTC).isoformat()))


def _place(network: Network, link: Link) -> tuple[Array, tuple[int, ...]]:
    _, layer = network.weighted_layers()[link.stage]
    if link.source == BIAS:
        return layer.bias, (link.unit,)
    return layer.weights, (*map(int, np.unravel_index(link.source, layer.weights.shape[:-1])), link.unit)
