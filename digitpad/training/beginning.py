"""The model that a run starts from."""

from dataclasses import replace
from datetime import UTC, datetime

from digitpad.base.threads import one_blas_thread
from digitpad.data.dataset import Dataset
from digitpad.data.load import BUNDLED
from digitpad.models.command import command_for
from digitpad.models.model import Model, Run, Scaling
from digitpad.models.recipe import Recipe
from digitpad.training.rules import rule_of
from digitpad.training.scaling import SCALINGS, amount_scaling


def beginning(recipe: Recipe, data: Dataset, parent: Model | None, digest: int) -> Model:
    """A new model or, to train it further, `parent` with a new run."""
    command = command_for(recipe, parent.origin if parent else None)
    run = Run(recipe, command, stopped=True, created=datetime.now(UTC).isoformat(), digest=digest)
    if parent:
        return replace(parent, run=run, unfinished={}, origin="")
    with one_blas_thread:
        network = rule_of(recipe).build(recipe, data.shape, len(data.classes) or 1)
        scaling = SCALINGS[recipe.scaling](data)
    answers = Scaling() if data.classes else amount_scaling(data.train.labels, recipe.output)
    example = () if data.is_picture else _example(data)
    return Model(
        network, data.shape, data.classes, scaling, answers, data.features, example, recipe.preset, run
    )


def _example(data: Dataset) -> tuple[float, ...]:
    """A row to start from. Models get shared, so it is never one of the user's own records."""
    row = data.train.x[0] if data.name in BUNDLED else data.train.x.mean(axis=0)
    return tuple(float(f"{value:.4g}") for value in row)
