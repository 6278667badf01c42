"""One column of the network's diagram: where its units are, and how they are painted."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import sheet
from digitpad.gui.theme import colours
from digitpad.gui.widgets.images import signed_colour, signed_image
from digitpad.gui.widgets.painting import LEFT, RIGHT, draw_image, draw_text, fitted

FEW = 20  # up to this many units are listed one under another, with their numbers
NUMBER = 32  # the room for one


class Grid:
    """Rows of `across` tiles; or, if they have a `largest` size, a list of units beside their numbers."""

    def __init__(self, area: QRectF, across: int, count: int, largest: float = 0) -> None:
        self.area, self.across, self.count, self.is_listed = area, across, count, largest > 0
        self._left, self._top = area.left(), area.top()
        self._step = area.width() / across, area.height() / math.ceil(count / across)
        self.side = min(self._step[1], largest) if largest else self._step[1]

    def centre(self, unit: int, right: float = 0) -> QPointF:
        down, across = divmod(unit, self.across)
        x = self._left + (across + 0.5) * self._step[0] - NUMBER / 2 * self.is_listed
        return QPointF(x + right, self._top + (down + 0.5) * self._step[1])

    def inlet(self, unit: int) -> QPointF:
        return self.centre(unit, -self.side / 2 * self.is_listed)

    def outlet(self, unit: int) -> QPointF:
        return self.centre(unit, (self.side / 2 + NUMBER) * self.is_listed)

    def cell(self, unit: int) -> QRectF:
        cell = QRectF(0, 0, self.side, self.side)
        cell.moveCenter(self.centre(unit))
        return cell

    def unit_at(self, point: QPointF) -> int | None:
        across = int((point.x() - self._left) / self._step[0])
        unit = int((point.y() - self._top) / self._step[1]) * self.across + across
        if not (self.area.contains(point) and unit < self.count):
            return None
        return (
            unit if not self.is_listed or self.inlet(unit).x() <= point.x() <= self.outlet(unit).x() else None
        )


def grid_for(area: QRectF, count: int, is_dense: bool, has_maps: bool) -> Grid:
    if is_dense and count <= FEW:
        largest = min(52, area.width() - 16) if has_maps else 26
        return Grid(fitted(area.width(), min(count * (largest + 22), area.height()), area), 1, count, largest)
    across = max(round(math.sqrt(count * area.width() / max(area.height(), 1))), 1)
    return Grid(fitted(across, math.ceil(count / across), area), across, count)


def paint_units(
    painter: QPainter,
    grid: Grid,
    outputs: Array,
    maps: Array | None,
    names: tuple[str, ...],
    is_input: bool = False,
) -> None:
    """`maps` is what each unit gives all over the plane. They take the place of plain colours."""
    limit = max(float(np.abs(outputs).max()), 1.0 if outputs.ndim == 1 else 1e-9)
    if maps is not None:
        maps = maps / np.maximum(np.abs(maps).max(axis=(0, 1)), 1)
    if not grid.is_listed:
        own = (
            outputs / (0.6 * limit)
            if outputs.ndim == 3
            else np.broadcast_to(outputs / limit, (7, 7, grid.count))
        )
        draw_image(
            painter,
            grid.area,
            signed_image(sheet(np.moveaxis(own if maps is None else maps, 2, 0), grid.across), 1),
        )
        return
    strip = None if maps is None else signed_image(np.moveaxis(maps, 2, 0).reshape(-1, len(maps)), 1)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for unit, value in enumerate(outputs.tolist()):
        cell = grid.cell(unit).adjusted(1, 1, -1, -1)
        if strip:
            painter.drawImage(cell, strip, QRectF(0, unit * strip.width(), strip.width(), strip.width()))
        else:
            painter.setPen(QColor(colours().line))
            painter.setBrush(signed_colour(value / limit))
            painter.drawEllipse(cell)
        number = QRectF(cell.right() + 4, cell.center().y() - 6, 40, 12)
        draw_text(painter, number, f"{value:.2f}", LEFT, colours().muted, 10)
        name = names[unit] if unit < len(names) else ""
        if is_input:
            draw_text(painter, QRectF(0, number.top(), cell.left() - 3, 12), name, RIGHT, size=11)
        elif len(name) <= 2 and not strip:
            draw_text(painter, cell, name, size=11, bold=True)
        else:
            draw_text(painter, number.adjusted(0, -12, 22, -12), name, LEFT, size=11)
