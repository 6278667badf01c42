"""Line charts, painted straight onto the window so that they can move."""

import math
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from digitpad.charts.plots import Plot, Points
from digitpad.gui.language import translated
from digitpad.gui.theme import colours, series_colour
from digitpad.gui.widgets.painting import LEFT, RIGHT, Chart, draw_text


class Plots(Chart):
    """Its content is a list of plots, which it sets two abreast."""

    def draw(self, painter: QPainter, area: QRectF, plots: list[Plot]) -> None:
        across = min(len(plots), 2)
        width, height = area.width() / across, area.height() / math.ceil(len(plots) / across)
        for index, plot in enumerate(plots):
            cell = QRectF(index % across * width, index // across * height, width, height)
            draw_text(
                painter, QRectF(cell.left() + 6, cell.top(), width - 8, 20), translated(plot.title), LEFT
            )
            frame = cell.adjusted(38, 27, -12, -32 if plot.x_title else -22)
            _paint_axes(painter, frame, plot)
            _paint_series(painter, frame, plot)
            if index == 0 and len(plot.series) > 1:
                _paint_legend(painter, frame, plot)


def _placed(points: Points, frame: QRectF, plot: Plot) -> list[QPointF]:
    (left, right), (low, high) = plot.x_range, plot.y_range
    x0, across = frame.left(), frame.width() / (right - left)
    y0, up = frame.bottom(), frame.height() / (high - low)
    return [QPointF(x0 + (x - left) * across, y0 - (y - low) * up) for x, y in points]


def _ticks(low: float, high: float, most: float) -> list[float]:
    """Round numbers from `low` to `high`."""
    least = (high - low) / min(max(most, 1), 5)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(n * power for n in (1, 2, 5, 10) if n * power >= least)
    return [float(n * step) for n in np.arange(math.ceil(low / step), high / step + 1e-9)]


def _tick(value: float) -> str:
    """There is room for about five characters."""
    size, mark = next(
        (each for each in ((1e9, "G"), (1e6, "M"), (1e3, "k")) if abs(value) >= 10 * each[0]), (1, "")
    )
    return f"{value / size:.6g}{mark}"


def _paint_axes(painter: QPainter, frame: QRectF, plot: Plot) -> None:
    muted, (left, _), (low, _) = colours().muted, plot.x_range, plot.y_range
    for y in _ticks(*plot.y_range, frame.height() / 22):
        level = round(_placed([(left, y)], frame, plot)[0].y())
        painter.fillRect(QRectF(frame.left(), level, frame.width(), 1), QColor(colours().line))
        draw_text(painter, QRectF(frame.left() - 46, level - 7, 40, 14), _tick(y), RIGHT, muted, 11)
    for x in _ticks(*plot.x_range, frame.width() / 45):
        middle = _placed([(x, low)], frame, plot)[0].x()
        draw_text(painter, QRectF(middle - 25, frame.bottom() + 3, 50, 14), _tick(x), colour=muted, size=11)
    under = QRectF(frame.left(), frame.bottom() + 17, frame.width(), 14)
    draw_text(painter, under, translated(plot.x_title), colour=muted, size=11)


def _paint_series(painter: QPainter, frame: QRectF, plot: Plot) -> None:
    painter.save()
    painter.setClipRect(frame.adjusted(-4, -4, 4, 3))
    for index, (_, line, dots) in enumerate(plot.series):
        painter.setPen(QPen(series_colour(index), 1.8, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(a, b) for a, b in pairwise(_placed(line, frame, plot))])
        painter.setBrush(series_colour(index))
        for dot in _placed(dots, frame, plot):
            painter.drawEllipse(dot, 2.2, 2.2)
    painter.restore()


def _paint_legend(painter: QPainter, frame: QRectF, plot: Plot) -> None:
    """In whichever right-hand corner the first line leaves free."""
    shown = plot.series[: max(int(frame.height() / 15), 2)]
    is_high = bool(shown[0].line) and shown[0].line[-1][1] > sum(plot.y_range) / 2
    top = frame.bottom() - 15 * len(shown) - 2 if is_high or not plot.x_title else frame.top() + 3
    for index, series in enumerate(shown):
        line = QRectF(frame.left(), top + 15 * index, frame.width() - 20, 15)
        draw_text(painter, line, series.name[:28], RIGHT, size=11)
        painter.fillRect(QRectF(line.right() + 5, line.center().y() - 1, 15, 3), series_colour(index))
