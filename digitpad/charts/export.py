"""Saving the curves of runs as numbers or as a chart."""

from collections.abc import Mapping
from dataclasses import astuple, fields
from functools import partial
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.base.files import FileName, write_csv
from digitpad.models.model import Point, Run


def export_curves(runs: Mapping[str, Run], path: FileName) -> None:
    """`runs` is by name. The ending of `path` chooses .csv, .png or .svg."""
    suffix = Path(path).suffix.lower()
    if suffix == ".csv":
        rows = [(name, *astuple(point)) for name, run in runs.items() for point in run.curve]
        write_csv(path, [("run", *(field.name for field in fields(Point))), *rows])
    elif suffix in (".png", ".svg"):
        from digitpad.charts.curves import draw_curves
        from digitpad.charts.figure import save_chart

        save_chart(partial(draw_curves, runs), path, size=(860, 380))
    else:
        raise DigitpadError(f"{path}: curves are saved as .csv, .png or .svg")
