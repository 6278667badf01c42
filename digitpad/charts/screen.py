"""Charts as pixels. Nothing here touches Qt, so the window can have them drawn on another thread."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from digitpad.base.arrays import Array
from digitpad.charts.curves import add_curves, draw_frame, frame_for
from digitpad.charts.figure import Draw, Look, new_figure, styled
from digitpad.models.model import Run

Size = tuple[int, int, float]  # width and height in screen points, and pixels to the point


@dataclass(frozen=True, eq=False)
class Rendered:
    pixels: Array  # (height, width, RGBA)
    origin: Array  # where the first axes' (0, 0) is, as shares of the width and height
    unit: Array  # and how far one unit of its x and y goes


def render(draw: Draw, size: Size, look: Look) -> Rendered:
    with styled(look):
        figure = new_figure(*size)
        draw(figure, look)
        figure.canvas.draw()
        return _captured(figure)


class LiveCurves:
    """Drawing axes and text takes 20 times as long as drawing curves, so their picture is kept."""

    def __init__(self) -> None:
        self._drawn_for: object = None
        self._figure: Any = None

    def render(self, runs: Mapping[str, Run], size: Size, look: Look) -> Rendered:
        frame = frame_for(runs)
        with styled(look):
            if self._drawn_for != (frame, size, look):
                self._drawn_for = frame, size, look
                self._figure = new_figure(*size)
                draw_frame(frame, self._figure, look)
                self._figure.canvas.draw()
                self._background = self._figure.canvas.copy_from_bbox(self._figure.bbox)
            self._figure.canvas.restore_region(self._background)
            for curve in add_curves(runs, self._figure, look):
                self._figure.draw_artist(curve)
                curve.remove()
            return _captured(self._figure)


def warm_up() -> None:
    """The first chart also loads fonts and fills caches, so draw one that nobody is waiting for."""
    LiveCurves().render({"": Run()}, (400, 200, 1.0), Look())


def _captured(figure: Figure) -> Rendered:
    canvas: Any = figure.canvas
    zero, one = figure.axes[0].transData.transform([(0, 0), (1, 1)]) / figure.bbox.size * (1, -1) + (0, 1)
    return Rendered(np.array(canvas.buffer_rgba()), zero, one - zero)
