"""What the charts show, with no drawing: the window and matplotlib both start from here."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.words import tr
from digitpad.models.model import Run

if TYPE_CHECKING:
    from digitpad.training.evaluation import Evaluation

_ROUND_NUMBERS = (0.05, 0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 10, 100)
_MOST_DOTS = 500

Points = list[tuple[float, float]]


class Series(NamedTuple):
    name: str
    line: Points
    dots: Points


class Plot(NamedTuple):
    title: str
    x_title: str
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    series: list[Series]


def curve_plots(runs: Mapping[str, Run]) -> list[Plot]:
    """Loss and accuracy through one run or several, by name."""
    losses, accuracies = [], []
    for name, run in runs.items():
        loss = [(point.epoch, point.loss) for point in run.curve]
        learning = [(p.epoch, 100 * p.accuracy) for p in run.curve if p.accuracy is not None]
        tested = [(p.epoch, 100 * p.test_accuracy) for p in run.curve if p.test_accuracy is not None]
        if run.accuracy is not None and loss:  # the finished model was scored on every test row
            tested = [*(dot for dot in tested if dot[0] < loss[-1][0]), (loss[-1][0], 100 * run.accuracy)]
        losses.append(Series(name, loss, loss if len(loss) < 12 else []))
        accuracies.append(Series(name, learning, tested[:: -(len(tested) // 25 + 1)]))

    epochs = 0, max((run.recipe.epochs for run in runs.values()), default=1)
    worst = max((y for each in losses for _, y in each.line), default=1.0)
    top = next((number for number in _ROUND_NUMBERS if worst <= number), worst)
    if all(run.recipe.for_amounts for run in runs.values()):
        return [Plot(tr("Error |o − y|"), tr("epoch"), epochs, (0, top), losses)]
    bests = [max(y for _, y in points) for each in accuracies for points in (each.line, each.dots) if points]
    floor = next(low for low in (80, 50, 0) if min(bests, default=0) >= low * 1.05)
    return [
        Plot(tr("Loss"), tr("epoch"), epochs, (0, top), losses),
        Plot(tr("Accuracy, % (line: training, dots: test)"), tr("epoch"), epochs, (floor, 100), accuracies),
    ]


def fit_plots(score: "Evaluation") -> list[Plot]:
    """For amounts. A perfect model's dots would all lie on the lines."""
    step = score.rows // _MOST_DOTS + 1
    actual, predicted = score.truth[::step].tolist(), score.outputs[::step, 0].tolist()
    residuals = [a - p for a, p in zip(actual, predicted)]
    low, high = min(*actual, *predicted), max(*actual, *predicted)
    margin, reach = (high - low) / 20 or 1, 1.1 * max(map(abs, residuals)) or 1
    ends = low - margin, high + margin
    fit = Series("", [(end, end) for end in ends], list(zip(actual, predicted)))
    misses = Series("", [(end, 0) for end in ends], list(zip(predicted, residuals)))
    return [
        Plot(tr("Predicted"), tr("actual"), ends, ends, [fit]),
        Plot(tr("Residual: actual − predicted"), tr("predicted"), ends, (-reach, reach), [misses]),
    ]


def confusion_shades(score: "Evaluation") -> Array:
    """From -1 to 0 where it is right, and 0 to 1 elsewhere: one scale would wash the mistakes out."""
    right = np.diag(score.confusion.diagonal())
    wrong = score.confusion - right
    return np.asarray(0.6 * (wrong / max(wrong.max(), 1) - right / max(right.max(), 1)))
