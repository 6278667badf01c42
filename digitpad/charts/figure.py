"""Drawing charts with matplotlib. Only export.py imports this, when a chart is first saved."""

import io
from collections.abc import Callable
from typing import Any

import matplotlib
import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from digitpad.base.palette import LIGHT, SERIES
from digitpad.charts.plots import FLOOR, TESTED, Plot, confusion_shades
from digitpad.training.evaluation import Evaluation

_CHINESE_FONTS = "Microsoft YaHei", "PingFang SC", "Noto Sans CJK SC", "Noto Sans CJK JP"
_MARKERS = "o^sDvP*X<>"  # so that no run is known by its colour alone


def drawn(draw: Callable[[Figure], None], kind: str) -> bytes:
    installed = {font.name for font in fontManager.ttflist}
    style: dict[Any, Any] = {
        "text.parse_math": False,  # a run may be called $x^$
        "font.size": 9,
        "font.family": ["DejaVu Sans", *(name for name in _CHINESE_FONTS if name in installed)],
        "axes.titlelocation": "left",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": LIGHT.line,
        "grid.color": LIGHT.line,
        **dict.fromkeys(("axes.labelcolor", "xtick.color", "ytick.color"), LIGHT.muted),
    }
    with matplotlib.rc_context(style):
        figure = Figure(dpi=192, layout="constrained")
        draw(figure)
        figure.savefig(file := io.BytesIO(), format=kind)
    return file.getvalue()


def draw_plots(plots: list[Plot], translate: Callable[[str], str], figure: Figure) -> None:
    figure.set_size_inches(9, 4)
    for plot, axes in zip(plots, figure.subplots(1, len(plots), squeeze=False).flat):
        axes.set(
            title=translate(plot.title), xlabel=translate(plot.x_title), xlim=plot.x_range, ylim=plot.y_range
        )
        axes.grid(axis="y")
        for index, (name, line, dots, tested) in enumerate(plot.series):
            look: dict[str, Any] = {
                "color": SERIES[index % len(SERIES)],
                "marker": _MARKERS[index % len(_MARKERS)],
                "markersize": 4,
            }
            # matplotlib hides a name that starts with an underscore, so a space goes first.
            axes.plot(*zip(*line), **look, markevery=[-1], label=f" {name[:28]}")
            axes.plot(*zip(*dots), **look, linestyle="")
            axes.plot(
                *zip(*tested), **look, linestyle="--", fillstyle="none", markevery=len(tested) // 12 + 1
            )
        for x, words in plot.marks:
            axes.axvline(x, color=LIGHT.muted, linestyle=":")
            axes.text(
                x, plot.y_range[1], f"{words.worded(translate)} ", rotation=90, ha="right", va="top", size=8
            )
        if plot.floor:
            axes.axhline(plot.floor, color=LIGHT.muted, linestyle=":")
            axes.text(0, plot.floor, f" {translate(FLOOR)}", va="top", size=8, color=LIGHT.muted)
    if any(series.tested for series in plots[0].series):
        figure.axes[0].plot([], [], color=LIGHT.muted, linestyle="--", label=translate(TESTED))
    if any(series.name for series in plots[0].series):
        figure.axes[0].legend(loc="upper right", frameon=False)


def draw_confusion(score: Evaluation, figure: Figure) -> None:
    figure.set_size_inches(5.8, 5.2)
    axes, counts = figure.add_subplot(xlabel="The model's answer", ylabel="The right answer"), score.confusion
    shades = LinearSegmentedColormap.from_list("", [LIGHT.negative, LIGHT.surface, LIGHT.positive])
    axes.imshow(confusion_shades(score), shades, vmin=-1, vmax=1, aspect="auto")
    for row, column in np.argwhere(counts) if len(counts) <= 16 else []:
        axes.text(column, row, str(counts[row, column]), ha="center", va="center", size=7.5)
    names = [name[:12] for name in score.classes] if len(counts) <= 30 else []
    axes.set_xticks(range(len(names)), names, rotation=90 if len("".join(names)) > 40 else 0)
    axes.set_yticks(range(len(names)), names)
    axes.tick_params(length=0)
