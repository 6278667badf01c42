"""Loss and accuracy through one run or several."""

from collections.abc import Mapping
from dataclasses import dataclass

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from digitpad.base.palette import SERIES
from digitpad.base.words import QT_TRANSLATE_NOOP
from digitpad.charts.figure import Look, margins
from digitpad.models.model import Run

_ROUND_NUMBERS = (0.05, 0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 10, 100)


@dataclass(frozen=True)
class Frame:
    """Everything in the chart but the curves. It changes seldom, so a live chart keeps its picture."""

    names: tuple[str, ...]
    epochs: float
    highest_loss: float
    lowest_accuracy: int | None  # None for a regression


def frame_for(runs: Mapping[str, Run]) -> Frame:
    curves = [run.curve for run in runs.values() if run.curve]
    loss = max((point.loss for curve in curves for point in curve), default=1.0)
    finals = [max(p.accuracy or 0 for p in curve) for curve in curves if curve[-1].accuracy is not None]
    scores = [*finals, *(run.accuracy for run in runs.values() if run.accuracy is not None)]
    return Frame(
        tuple(runs),
        max((run.settings.get("epochs", 1) for run in runs.values()), default=1),
        next((number for number in _ROUND_NUMBERS if loss <= number), loss),
        None
        if curves and not finals
        else next(low for low in (80, 50, 0) if 100 * min(scores or [0]) >= low * 1.05),
    )


def draw_curves(runs: Mapping[str, Run], figure: Figure, look: Look) -> None:
    draw_frame(frame_for(runs), figure, look)
    add_curves(runs, figure, look)


def draw_frame(frame: Frame, figure: Figure, look: Look) -> None:
    is_regression = frame.lowest_accuracy is None
    loss = figure.add_subplot(1, 1 if is_regression else 2, 1)
    title = (
        QT_TRANSLATE_NOOP("Chart", "Error |o − y|") if is_regression else QT_TRANSLATE_NOOP("Chart", "Loss")
    )
    loss.set(title=look.translate(title), ylim=(0, frame.highest_loss))
    if frame.lowest_accuracy is not None:
        title = QT_TRANSLATE_NOOP("Chart", "Accuracy, % (line: training, dots: test)")
        figure.add_subplot(1, 2, 2).set(title=look.translate(title), ylim=(frame.lowest_accuracy, 100))
    for axes in figure.axes:
        axes.set(xlim=(0, frame.epochs), xlabel=look.translate(QT_TRANSLATE_NOOP("Chart", "epoch")))
        axes.locator_params(nbins=4)
        axes.grid(axis="y")
    margins(figure, 42, 26, 16, 40, wspace=0.2)
    if len(frame.names) > 1:
        keys = [Line2D([], [], color=_colour(i, look)) for i in range(len(frame.names))]
        # matplotlib hides a name that starts with an underscore, so a space goes first.
        loss.legend(
            keys[:10], [f" {name[:28]}" for name in frame.names[:10]], loc="upper right", labelspacing=0.2
        )


def add_curves(runs: Mapping[str, Run], figure: Figure, look: Look) -> list[Artist]:
    added: list[Artist] = []
    for index, run in enumerate(runs.values()):
        colour, epochs = _colour(index, look), [point.epoch for point in run.curve]
        marker = "." if len(epochs) < 12 else ""
        added += figure.axes[0].plot(epochs, [point.loss for point in run.curve], color=colour, marker=marker)
        for axes in figure.axes[1:]:
            learning = [(p.epoch, 100 * p.accuracy) for p in run.curve if p.accuracy is not None]
            tested = [(p.epoch, 100 * p.test_accuracy) for p in run.curve if p.test_accuracy is not None]
            if run.accuracy is not None and epochs:  # the finished model was scored on every test row
                tested = [*(dot for dot in tested if dot[0] < epochs[-1]), (epochs[-1], 100 * run.accuracy)]
            dots = [dot for dot in tested[:: -(len(tested) // 25 + 1)] if dot[1] >= axes.get_ylim()[0]]
            added += axes.plot(*zip(*learning), color=colour)
            added += axes.plot(
                *zip(*dots), color=colour, linestyle="", marker="o", markersize=4, clip_on=False
            )
    return added


def _colour(index: int, look: Look) -> str:
    return SERIES[index % len(SERIES)] if index % len(SERIES) else look.colours.accent
