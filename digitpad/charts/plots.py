"""What the charts show, with no drawing: the window and matplotlib both start from here."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.words import Note, tr
from digitpad.models.model import Run
from digitpad.models.recipe import SETTINGS

if TYPE_CHECKING:
    from digitpad.training.evaluation import Evaluation

_ROUND_NUMBERS = (0.05, 0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 50, 100)
_MOST_DOTS = 500
FLOOR = tr("the floor that smoothing makes")
TESTED = tr("on test rows")

Points = list[tuple[float, float]]


class Series(NamedTuple):
    name: str
    line: Points
    dots: Points
    tested: Points  # the same measure as the line, on the test rows


class Plot(NamedTuple):
    title: str
    x_title: str
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    series: list[Series]
    marks: tuple[tuple[float, Note], ...] = ()  # moments at which a setting was changed
    floor: float = 0.0


def curve_plots(runs: Mapping[str, Run]) -> list[Plot]:
    """Loss and accuracy through one run or several, by name."""
    losses = [_series(name, run, "loss", 1) for name, run in runs.items()]
    accuracies = [_series(name, run, "accuracy", 100) for name, run in runs.items()]
    ends = [run.curve[-1].epoch if run.diverged and run.curve else run.recipe.epochs for run in runs.values()]
    marks = tuple(
        (step / run.steps_an_epoch, Note("{0} {1:g}", (SETTINGS[name].called, value)))
        for run in runs.values()
        for step, name, value in run.recipe.timetable
    )
    epochs, top = (0, max(ends, default=1)), _top(losses, [run.diverged for run in runs.values()])
    if all(run.recipe.for_amounts for run in runs.values()):
        return [Plot(tr("Error |o − y|"), tr("epoch"), epochs, (0, top), losses, marks)]
    bests = [
        max(y for _, y in points) for each in accuracies for points in (each.line, each.tested) if points
    ]
    bests += [0] * any(run.diverged for run in runs.values())
    low = next(low for low in (80, 50, 0) if min(bests, default=0) >= low * 1.05)
    floors = {round(run.loss_floor, 3) for run in runs.values() if run.recipe.output == "softmax"}
    return [
        Plot(
            tr("Loss"), tr("epoch"), epochs, (0, top), losses, marks, floors.pop() if len(floors) == 1 else 0
        ),
        Plot(tr("Accuracy, %"), tr("epoch"), epochs, (low, 100), accuracies, marks),
    ]


def _series(name: str, run: Run, measure: str, times: float) -> Series:
    line, tested = (
        [(point.epoch, times * y) for point in run.curve if (y := getattr(point, field)) is not None]
        for field in (measure, f"test_{measure}")
    )
    return Series(name, line, line if len(line) < 12 else [], tested)


def _top(losses: list[Series], diverged: list[bool]) -> float:
    """A run that diverged leaves by the top of the chart, rather than flatten everything else."""
    highest = [max(y for _, y in each.line + each.tested) if each.line else 0 for each in losses]
    worst = max(
        (
            min(y, 5 * min(y for _, y in each.line)) if has and y else y
            for y, each, has in zip(highest, losses, diverged)
        ),
        default=1.0,
    )
    return next((number for number in _ROUND_NUMBERS if worst <= number), worst)


def fit_plots(score: "Evaluation") -> list[Plot]:
    """For amounts. A perfect model's dots would all lie on the lines."""
    step = score.rows // _MOST_DOTS + 1
    actual, predicted = score.truth[::step].tolist(), score.outputs[::step, 0].tolist()
    residuals = [a - p for a, p in zip(actual, predicted)]
    low, high = min(*actual, *predicted), max(*actual, *predicted)
    margin, reach = (high - low) / 20 or 1, 1.1 * max(map(abs, residuals)) or 1
    ends = low - margin, high + margin
    fit = Series("", [(end, end) for end in ends], list(zip(actual, predicted)), [])
    misses = Series("", [(end, 0) for end in ends], list(zip(predicted, residuals)), [])
    return [
        Plot(tr("Predicted"), tr("actual"), ends, ends, [fit]),
        Plot(tr("Residual: actual − predicted"), tr("predicted"), ends, (-reach, reach), [misses]),
    ]


def confusion_shades(score: "Evaluation") -> Array:
    """From -1 to 0 where it is right, and 0 to 1 elsewhere: one scale would wash the mistakes out."""
    right = np.diag(score.confusion.diagonal())
    wrong = score.confusion - right
    return np.asarray(0.6 * (wrong / max(wrong.max(), 1) - right / max(right.max(), 1)))
