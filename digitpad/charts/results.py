"""Charts of how a model does on test data."""

from collections.abc import Mapping

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from digitpad.base.palette import SERIES
from digitpad.base.words import QT_TRANSLATE_NOOP
from digitpad.charts.figure import Look, margins
from digitpad.explain.distortions import DISTORTIONS, Robustness
from digitpad.explain.embedding import Embedding
from digitpad.training.evaluation import Evaluation

_MAX_NAMED = 30  # with more classes than this, there is no room for names
_AMOUNTS = {
    "rotation": QT_TRANSLATE_NOOP("Chart", "Rotation, degrees"),
    "shift": QT_TRANSLATE_NOOP("Chart", "Shift, pixels"),
    "noise": QT_TRANSLATE_NOOP("Chart", "Noise"),
    "stroke width": QT_TRANSLATE_NOOP("Chart", "Stroke width, pixels added each side"),
}


def draw_confusion(score: Evaluation, figure: Figure, look: Look) -> None:
    axes, colours, counts = figure.add_subplot(), look.colours, score.confusion
    right = np.eye(len(counts), dtype=bool)
    # Mistakes get a scale of their own, or the diagonal would wash them out.
    for shown, colour in ((right, colours.accent), (~right, colours.positive)):
        shades = LinearSegmentedColormap.from_list("", [colours.surface, colour])
        top = 1.7 * max(counts[shown].max(initial=0), 1)
        axes.imshow(np.ma.array(counts, mask=~shown), shades, vmin=0, vmax=top, aspect="auto")
    if len(counts) <= 16:
        for row, column in np.argwhere(counts):
            axes.text(column, row, str(counts[row, column]), ha="center", va="center", size=7.5)

    names = [name[:12] for name in score.classes] if len(counts) <= _MAX_NAMED else []
    longest = max(map(len, names), default=0)
    axes.set_xticks(range(len(names)), names, rotation=90 if longest * len(names) > 40 else 0)
    axes.set_yticks(range(len(names)), names)
    axes.set_xlabel(look.translate(QT_TRANSLATE_NOOP("Chart", "The model's answer")))
    axes.set_ylabel(look.translate(QT_TRANSLATE_NOOP("Chart", "The right answer")))
    axes.tick_params(length=0)
    margins(figure, 32 + 7 * longest, 10, 10, 38 + (6 * longest if longest * len(names) > 40 else 0))


def draw_map(found: Embedding, figure: Figure, look: Look) -> None:
    axes, classes = figure.add_subplot(), found.model.classes
    groups = found.labels if classes else np.zeros(len(found.labels), int)
    size = 3.2 if len(groups) > 1000 else 7
    for index in np.unique(groups):
        points, colour = found.points[groups == index], SERIES[index % len(SERIES)]
        axes.plot(*points.T, ".", color=colour, markersize=size, alpha=0.7, markeredgewidth=0)
        if 0 < len(classes) <= _MAX_NAMED:  # names, so that colour is never the only clue
            box = {"boxstyle": "round,pad=0.2", "facecolor": look.colours.surface, "edgecolor": colour}
            x, y = np.median(points, axis=0)
            axes.text(x, y, classes[index][:16], ha="center", va="center", weight="bold", bbox=box)
    axes.set_axis_off()
    margins(figure, 10, 10, 10, 10)


def draw_robustness(models: Mapping[str, Robustness], figure: Figure, look: Look) -> None:
    for axes, (distortion, (_, amounts)) in zip(figure.subplots(2, 2, sharey=True).flat, DISTORTIONS.items()):
        for found, colour, marker in zip(models.values(), (look.colours.accent, SERIES[1]), "os"):
            axes.plot(amounts, 100 * np.array(found[distortion]), color=colour, marker=marker, markersize=4)
        axes.set(title=look.translate(_AMOUNTS[distortion]), ylim=(0, 104), yticks=(0, 50, 100))
        axes.grid(axis="y")
    figure.axes[0].legend(figure.axes[0].lines, [f" {name[:28]}" for name in models], loc="lower center")
    for axes in figure.axes[::2]:
        axes.set_ylabel(look.translate(QT_TRANSLATE_NOOP("Chart", "Accuracy, %")))
    margins(figure, 52, 28, 16, 28, hspace=0.38, wspace=0.12)
