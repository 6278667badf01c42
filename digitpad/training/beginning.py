"""The model that a run starts from."""

from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from digitpad.base.threads import one_blas_thread
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.encoding import Encoding, read_extras
from digitpad.data.load import BUNDLED
from digitpad.models.command import command_for
from digitpad.models.model import Model, Run, Scaling
from digitpad.models.recipe import Recipe
from digitpad.training.rules import rule_of
from digitpad.training.scaling import SCALINGS, amount_scaling


def beginning(recipe: Recipe, data: Dataset, parent: Model | None) -> Model:
    """A new model or, to train it further, `parent` with a new run."""
    command = command_for(recipe, parent.origin if parent else None)
    run = Run(recipe, command, stopped=True, created=datetime.now(UTC).isoformat(), digest=data.digest)
    run = replace(run, loss_floor=_floor(recipe, len(data.classes)))
    if parent:
        return replace(parent, run=run, unfinished={}, origin="", notes=())
    extras = read_extras(recipe.extras, data.shape[0])
    encoding = Encoding() if data.is_picture else Encoding.learned(data.train.x, data.categories, extras)
    with one_blas_thread:
        scaling, shape = _scaling(recipe, data, encoding)
        network = rule_of(recipe).build(recipe, shape, len(data.classes) or 1)
    answers = Scaling() if data.classes else amount_scaling(data.train.labels, recipe.output)
    # A row to start from. Models get shared, so it is never one of the user's own records.
    example = data.train.x[0] if data.name in BUNDLED and not data.is_picture else encoding.fills
    return Model(
        network, data.shape, data.classes, scaling, answers, data.features,
        tuple(float(f"{value:.4g}") for value in example), recipe.preset, run,
        encoding=encoding, label=data.label, is_symbols=data.is_symbols,
    )  # fmt: skip


def _floor(recipe: Recipe, classes: int) -> float:
    """The loss of an answer that is exactly its target."""
    target = recipe.loss.targets(classes, recipe.smoothing)[:1] if classes else np.zeros(1)
    return max(recipe.loss.value(target, target), 0.0)


def _scaling(recipe: Recipe, data: Dataset, encoding: Encoding) -> tuple[Scaling, tuple[int, ...]]:
    """And the shape of the network's inputs."""
    if not data.is_picture:
        width = encoding(data.train.x[:1]).shape[1]
        x = encoding(data.train.x[:: len(data.train) * width // 20_000_000 + 1])
        is_word = ~np.isnan(encoding.sources[1]) if data.categories else np.zeros(width, bool)
        data = replace(
            data, train=Rows(x, None), shape=(width,), categories=tuple(("",) * w for w in is_word.tolist())
        )
    return SCALINGS[recipe.scaling](data), data.shape
