"""The live chart of loss and accuracy."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from digitpad.gui.widgets.chart import Chart
from digitpad.models.model import Run

if TYPE_CHECKING:
    from digitpad.charts.figure import Look
    from digitpad.charts.screen import LiveCurves, Rendered, Size


class CurvesChart(Chart):
    _live: "LiveCurves | None" = None

    @staticmethod
    def drawer(content: dict[str, Run]) -> Callable[..., None]:
        from digitpad.charts.curves import draw_curves

        return partial(draw_curves, content)

    def render_now(self, content: dict[str, Run], size: "Size", look: "Look") -> "Rendered":
        from digitpad.charts.screen import LiveCurves

        self._live = self._live or LiveCurves()
        return self._live.render(content, size, look)
