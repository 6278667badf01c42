"""How a model's accuracy falls as its test pictures are spoiled."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.steps import Steps, finish
from digitpad.base.words import tr
from digitpad.data.dataset import Dataset, Rows
from digitpad.ink.warp import rotate, shift, thicken
from digitpad.models.model import Model
from digitpad.training.evaluation import evaluating

SAMPLE = 500  # test pictures at each amount


def _noise(pictures: Array, amount: float) -> Array:
    grain = np.random.default_rng(0).standard_normal(pictures.shape, np.float32)
    return np.asarray(pictures + amount * grain).clip(0, 1)


def _stroke_width(pictures: Array, amount: float) -> Array:
    """`amount` is in pixels on each side of a line; `thicken` adds one at most."""
    first = np.clip(amount, -1, 1)
    return thicken(thicken(pictures, first), amount - first)


# name -> (what it does to pictures, the amounts to try, what those are)
DISTORTIONS: dict[str, tuple[Callable[[Array, float], Array], tuple[float, ...], str]] = {
    "rotation": (rotate, (-60, -45, -30, -15, 0, 15, 30, 45, 60), tr("Rotation, degrees")),
    "shift": (shift, (-6, -4, -2, 0, 2, 4, 6), tr("Shift, pixels")),
    "noise": (_noise, (0, 0.1, 0.2, 0.35, 0.5, 0.75), tr("Noise")),
    "stroke width": (
        _stroke_width,
        (-1, -0.5, 0, 0.5, 1, 1.5, 2),
        tr("Stroke width, pixels added each side"),
    ),
}

Robustness = dict[str, list[float]]


def robustness(model: Model, data: Dataset) -> Robustness:
    """For each of the DISTORTIONS, the accuracy at each of its amounts."""
    return finish(distorting(model, data))


def distorting(model: Model, data: Dataset) -> Steps[Robustness]:
    if not (data.is_picture and model.classes):
        raise DigitpadError(tr("{0}: only pictures can be rotated, shifted and thickened"), data.name)
    rows = data.scored[:: -(-len(data.scored) // SAMPLE)]
    pictures = data.values(rows.x).reshape(-1, *data.shape).astype(np.float32)
    found: Robustness = {}
    for name, (spoil, amounts, _) in DISTORTIONS.items():
        for amount in amounts:
            spoiled = Rows(spoil(pictures, amount).reshape(len(rows), -1), rows.y)
            score = yield from evaluating(model, replace(data, test=spoiled, scale=1.0))
            found.setdefault(name, []).append(score.accuracy or 0.0)
    return found
