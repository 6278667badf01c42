"""Saving curves and confusion matrices as files."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import astuple, fields
from functools import partial
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.base.files import FileName, atomic_write, write_csv
from digitpad.base.words import tr
from digitpad.charts.plots import Plot, curve_plots
from digitpad.models.model import Point, Run
from digitpad.training.evaluation import Evaluation

_matplotlib = threading.Lock()  # neither its first import nor its settings are safe between threads


def export_curves(runs: Mapping[str, Run], path: FileName, translate: Callable[[str], str] = str) -> None:
    """`runs` is by name. The ending of `path` chooses .csv, .png or .svg."""
    if Path(path).suffix.lower() == ".csv":
        rows = [(name, *astuple(point)) for name, run in runs.items() for point in run.curve]
        write_csv(path, [("run", *(field.name for field in fields(Point))), *rows])
    else:
        export_chart(curve_plots(runs), path, translate)


def export_chart(
    shown: list[Plot] | Evaluation, path: FileName, translate: Callable[[str], str] = str
) -> None:
    """Plots side by side, or a score's confusion matrix."""
    kind = Path(path).suffix.lower().lstrip(".")
    if kind not in ("png", "svg"):
        raise DigitpadError(tr("{0}: a chart is saved as .png or .svg, and curves as .csv too"), path)
    picture = picture_of(shown, kind, translate)
    with atomic_write(path) as file:
        file.write(picture)


def picture_of(shown: list[Plot] | Evaluation, kind: str, translate: Callable[[str], str]) -> bytes:
    with _matplotlib:
        from digitpad.charts.figure import draw_confusion, draw_plots, drawn

        if isinstance(shown, list):
            return drawn(partial(draw_plots, shown, translate), kind)
        return drawn(partial(draw_confusion, shown), kind)
