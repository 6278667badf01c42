"""Line charts, painted straight onto the window so that they can move."""

import math
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from digitpad.charts.plots import FLOOR, TESTED, Plot, Points
from digitpad.gui.language import in_words, translated
from digitpad.gui.theme import colours, series_colour
from digitpad.gui.widgets.painting import LEFT, RIGHT, Chart, draw_marker, draw_text, hairlines_show, thin_pen


class Plots(Chart):
    """Its content is a list of plots, which it sets two abreast."""

    def draw(self, painter: QPainter, area: QRectF, plots: list[Plot]) -> None:
        area = area.adjusted(0, _paint_legend(painter, area, plots[0]), 0, 0)
        across = min(len(plots), 2)
        width, height = area.width() / across, area.height() / math.ceil(len(plots) / across)
        for index, plot in enumerate(plots):
            cell = QRectF(index % across * width, area.top() + index // across * height, width, height)
            draw_text(
                painter, QRectF(cell.left() + 6, cell.top(), width - 8, 18), translated(plot.title), LEFT
            )
            frame = cell.adjusted(36, 24, -10, -30 if plot.x_title else -22)
            _paint_axes(painter, frame, plot)
            _paint_marks(painter, frame, plot)
            _paint_series(painter, frame, plot)


def _placed(points: Points, frame: QRectF, plot: Plot) -> list[QPointF]:
    (left, right), (low, high) = plot.x_range, plot.y_range
    x0, across = frame.left(), frame.width() / (right - left)
    y0, up = frame.bottom(), frame.height() / (high - low)
    return [QPointF(x0 + (x - left) * across, max(y0 - (y - low) * up, -1e4)) for x, y in points]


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


def _paint_marks(painter: QPainter, frame: QRectF, plot: Plot) -> None:
    muted, (left, _), (low, _) = colours().muted, plot.x_range, plot.y_range
    dotted, free = thin_pen(muted, Qt.PenStyle.DotLine), frame.right()
    if plot.floor:
        level = _placed([(left, plot.floor)], frame, plot)[0].y()
        painter.setPen(dotted)
        painter.drawLine(QLineF(frame.left(), level, frame.right(), level))
        under = QRectF(frame.left() + 3, min(level + 1, frame.bottom() - 12), frame.width() - 3, 12)
        draw_text(painter, under, translated(FLOOR), LEFT, muted, 10)
    for place, (x, words) in enumerate(plot.marks[:-40:-1]):
        at = _placed([(x, low)], frame, plot)[0].x()
        painter.setPen(dotted)
        painter.drawLine(QLineF(at, frame.top(), at, frame.bottom()))
        if place < 3:  # the latest are named, one under another
            is_early = at < frame.center().x()
            room = (
                QRectF(at + 3, 0, free - at, 12)
                if is_early
                else QRectF(frame.left(), 0, at - frame.left() - 3, 12)
            )
            draw_text(
                painter,
                room.translated(0, frame.top() + 2 + 12 * place),
                in_words([words]),
                LEFT if is_early else RIGHT,
                size=10,
            )


def _paint_series(painter: QPainter, frame: QRectF, plot: Plot) -> None:
    painter.save()
    painter.setClipRect(frame.adjusted(-5, -5, 5, 4))
    for index, (_, line, dots, tested) in enumerate(plot.series):
        colour, spots, tests = series_colour(index), _placed(line, frame, plot), _placed(tested, frame, plot)
        if hairlines_show():  # three hairlines side by side are far quicker than one wide line
            painter.setPen(thin_pen(colour))
            for right, down in ((-0.25, -0.25), (0.45, -0.25), (-0.25, 0.45)):
                painter.drawPolyline(QPolygonF(spots).translated(right, down))
        else:
            painter.setPen(QPen(colour, 1.8, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QLineF(a, b) for a, b in pairwise(spots)])
        painter.setPen(thin_pen(colour, Qt.PenStyle.DashLine))
        painter.drawPolyline(tests)
        for dot in _placed(dots, frame, plot) or spots[-1:] * (len(plot.series) > 1):
            draw_marker(painter, dot, index, colour, 2.6 if dots else 3.5)
        for dot in tests[:: -(len(tests) // 12 + 1)]:
            draw_marker(painter, dot, index, colour, 2.6, is_hollow=True)
    painter.restore()


def _paint_legend(painter: QPainter, area: QRectF, plot: Plot) -> float:
    """Whose lines these are, over the plots. Returns the height that it took."""
    entries = [
        (series.name[:28], index, False) for index, series in enumerate(plot.series[:12]) if series.name
    ]
    entries += [(translated(TESTED), 0, True)] * any(series.tested for series in plot.series)
    left, top = 6.0, 0.0
    for name, index, is_test in entries:
        draw_text(painter, QRectF(), "", size=11)
        width = 30 + painter.fontMetrics().horizontalAdvance(name)
        left, top = (6, top + 15) if left + width > area.width() else (left, top)
        colour = QColor(colours().muted) if is_test else series_colour(index)
        painter.setPen(
            QPen(colour, 1 if is_test else 1.6, Qt.PenStyle.DotLine if is_test else Qt.PenStyle.SolidLine)
        )
        painter.drawLine(QLineF(left, top + 8, left + 18, top + 8))
        draw_marker(painter, QPointF(left + 9, top + 8), index, colour, 3.2, is_test)
        draw_text(
            painter, QRectF(left + 22, top, width, 16), name, LEFT, colours().muted if is_test else None, 11
        )
        left += width + 6
    return top + 17 if entries else 0
