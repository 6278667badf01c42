"""Shows a matplotlib chart that is drawn on another thread, so that it never holds up the window."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QResizeEvent, QShowEvent

from digitpad.base.arrays import Array
from digitpad.base.palette import LIGHT, Palette
from digitpad.gui.jobs import Job, right_of_way
from digitpad.gui.language import translated
from digitpad.gui.theme import colours
from digitpad.gui.widgets.painting import Painted, draw_hint

if TYPE_CHECKING:
    from digitpad.charts.figure import Look
    from digitpad.charts.screen import Rendered, Size

_in_chart = partial(translated, "Chart")


class Chart(Painted):
    """Subclasses say what to draw in `drawer`. It is called on the worker, and imports matplotlib there."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.content: Any = None
        self._hint = ""
        self._rendered: Rendered | None = None
        self._job = Job(self)
        self._job.done.connect(self._arrived)

    @staticmethod
    def drawer(content: Any) -> Callable[..., None]:
        raise NotImplementedError

    def set_content(self, content: Any) -> None:
        self.content = content
        self._request()

    def set_hint(self, hint: str) -> None:
        """Show words in place of the chart."""
        self._job.cancel()
        self.content, self._rendered, self._hint = None, None, hint
        self.update()

    def saver(self, path: str) -> Callable[[], None]:
        """Work for a Job that saves the chart as it is now, on white."""
        content, size = self.content, (max(self.width(), 560), max(self.height(), 380))

        def save() -> None:
            from digitpad.charts.figure import Look, save_chart

            save_chart(self.drawer(content), path, Look(LIGHT, _in_chart), size)

        return save

    def to_screen(self, x: float, y: float) -> QPointF | None:
        """Where a point of the first axes is in the widget."""
        if self._rendered is None:
            return None
        shares = self._rendered.origin + self._rendered.unit * (x, y)
        return QPointF(shares[0] * self.width(), shares[1] * self.height())

    def to_data(self, point: QPointF) -> Array | None:
        if self._rendered is None:
            return None
        shares = np.array([point.x() / self.width(), point.y() / self.height()])
        return np.asarray((shares - self._rendered.origin) / self._rendered.unit)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._rendered is None:
            draw_hint(painter, area, self._hint)
        else:
            painter.drawImage(area, self._image)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._request()

    def showEvent(self, event: QShowEvent) -> None:
        self._request()

    def render_now(self, content: Any, size: "Size", look: "Look") -> "Rendered":
        from digitpad.charts.screen import render

        return render(self.drawer(content), size, look)

    def _request(self) -> None:
        if self.content is not None and self.isVisible() and min(self.width(), self.height()) >= 90:
            size = self.width(), self.height(), self.devicePixelRatioF()
            self._job.start_next(partial(self._work, self.content, size, colours()))

    def _work(self, content: Any, size: "Size", palette: Palette) -> "Rendered":
        with right_of_way.given_at_every_call():
            from digitpad.charts.figure import Look

            return self.render_now(content, size, Look(palette, _in_chart))

    def _arrived(self, rendered: "Rendered") -> None:
        height, width, _ = rendered.pixels.shape
        self._rendered = rendered
        self._image = QImage(
            rendered.pixels.data, width, height, QImage.Format.Format_RGBX8888
        ).convertToFormat(QImage.Format.Format_RGB32)
        self.update()
