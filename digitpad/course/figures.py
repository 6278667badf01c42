"""The figures of a run that a lesson may quote, as {run name.figure}, and the claims it makes of them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.steps import Steps
from digitpad.base.words import tr
from digitpad.data.dataset import Rows
from digitpad.ink.warp import scaled, shift
from digitpad.models.model import Model
from digitpad.training.evaluation import evaluate
from digitpad.training.prepare import data_of

Name = tuple[str, str]  # of a model, and of one of the FIGURES
Figures = Mapping[Name, float | None]  # None where the model has no such thing
_QUOTED = re.compile(r"\{([^{}]+)\.(\w+)\}")


def _on_spoiled(spoil: Callable[[Array], Array], model: Model) -> float | None:
    if not model.is_picture:
        return None
    data = data_of(model)
    rows = data.scored[:1000]
    pictures = spoil(data.values(rows.x).reshape(-1, *data.shape))
    return evaluate(
        model, replace(data, test=Rows(pictures.reshape(len(rows), -1), rows.y), scale=1.0)
    ).accuracy


def _at_the_end(name: str, model: Model) -> float | None:
    return getattr(model.run.curve[-1], name) if model.run.curve else None


def _weights(model: Model) -> int:
    return sum(layer.weights.size for _, layer in model.network.weighted_layers())


def _distinct_units(model: Model) -> int:
    weights = model.network.weighted_layers()[0][1].weights
    return len(np.unique(weights.reshape(-1, weights.shape[-1]).round(9), axis=1).T)


def _example(pick: Callable[[Array], float], model: Model) -> float | None:
    return float(pick(model.predict(model.example))) if model.example else None


# name -> (how it is written, how it is found)
FIGURES: dict[str, tuple[str, Callable[[Model], float | None]]] = {
    "accuracy": (".1%", lambda model: model.run.accuracy),
    "error": (".3g", lambda model: model.run.mean_error),
    "baseline": (".3g", lambda model: model.run.baseline),
    "mouse_accuracy": (".1%", lambda model: model.run.mouse_accuracy),
    "training_accuracy": (".1%", partial(_at_the_end, "accuracy")),
    "loss": (".2f", partial(_at_the_end, "loss")),
    "test_loss": (".2f", partial(_at_the_end, "test_loss")),
    "nudged_accuracy": (".1%", partial(_on_spoiled, partial(shift, right=2))),
    "shifted_accuracy": (".1%", partial(_on_spoiled, partial(shift, right=5))),
    "shrunk_accuracy": (".1%", partial(_on_spoiled, partial(scaled, factor=0.5))),
    "seconds": (".1f", lambda model: model.run.seconds),
    "learning_rate": ("g", lambda model: model.run.recipe.learning_rate),
    "epochs": (",.0f", lambda model: model.run.recipe.epochs),
    "weights": (",.0f", _weights),
    "distinct_units": (",.0f", _distinct_units),
    "lowest_output": (".2f", partial(_example, np.min)),
    "highest_output": (".2f", partial(_example, np.max)),
}


class Claim(NamedTuple):
    larger: Name | float
    smaller: Name | float
    by: float

    def holds(self, figures: Figures) -> bool:
        a, b = (figures[side] if isinstance(side, tuple) else side for side in (self.larger, self.smaller))
        return a is not None and b is not None and a > b + self.by


def read_claim(text: str) -> Claim:
    """Such as "{fast.accuracy} > {slow.accuracy} + 0.02". Either side may be a number."""
    number = r"\d+(?:\.\d+)?"
    side = rf"(\{{[^{{}}]+\.\w+\}}|{number})"
    if not (found := re.fullmatch(rf"{side} > {side}(?: \+ ({number}))?", text.strip())):
        raise DigitpadError(tr("{0!r} is not a claim; write it as: {1}"), text, "{a.loss} > {b.loss} + 0.1")
    larger, smaller = (figures_in(each)[0] if each[0] == "{" else float(each) for each in found.groups()[:2])
    return Claim(larger, smaller, float(found[3] or 0))


def figures_in(text: str) -> list[Name]:
    names = _QUOTED.findall(text)
    if unknown := [figure for _, figure in names if figure not in FIGURES]:
        raise DigitpadError(tr("there is no figure {0!r}; choose from {1}"), unknown[0], ", ".join(FIGURES))
    return names


def measuring(names: Iterable[Name], model_named: Callable[[str], Model]) -> Steps[Figures]:
    found = {}
    for model, figure in sorted(names):
        found[model, figure] = FIGURES[figure][1](model_named(model))
        yield None
    return found


def quoting(text: str, figures: Figures) -> str:
    def written(found: re.Match[str]) -> str:
        value = figures[found[1], found[2]]
        return "?" if value is None else format(value, FIGURES[found[2]][0])

    return _QUOTED.sub(written, text)
