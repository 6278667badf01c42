"""The network as a picture: a column for the input and one for each layer."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import Stage, sheet, strongest_connections
from digitpad.gui.theme import colours
from digitpad.gui.widgets.controls import arrow
from digitpad.gui.widgets.painting import (
    LEFT,
    Painted,
    draw_image,
    draw_text,
    fitted,
    ink_image,
    signed_colour,
    signed_image,
)
from digitpad.models.model import Model

FEW = 20  # up to this many units are drawn as circles, with their numbers
CONNECTIONS = 24
TITLES = 30  # the height of the two lines over each column


class Grid:
    """Where a column's units are: in rows of `across` tiles, or as circles beside their numbers."""

    def __init__(self, area: QRectF, across: int, count: int, is_circles: bool = False) -> None:
        self.area, self.across, self.count, self.is_circles = area, across, count, is_circles
        self._left, self._top = area.left(), area.top()
        self._step = area.width() / across, area.height() / math.ceil(count / across)
        self.side = min(self._step[1], 26) if is_circles else self._step[1]

    def centre(self, unit: int, right: float = 0) -> QPointF:
        down, across = divmod(unit, self.across)
        x = self._left + (across + 0.5) * self._step[0] - (self.side / 2 + 4) * self.is_circles
        return QPointF(x + right, self._top + (down + 0.5) * self._step[1])

    def cell(self, unit: int) -> QRectF:
        cell = QRectF(0, 0, self.side, self.side)
        cell.moveCenter(self.centre(unit))
        return cell

    def unit_at(self, point: QPointF) -> int | None:
        across = int((point.x() - self._left) / self._step[0])
        down = int((point.y() - self._top) / self._step[1])
        unit = down * self.across + across
        return unit if self.area.contains(point) and unit < self.count else None


class Diagram(Painted):
    picked = Signal(int, int)  # stage, unit

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._shown: tuple[Model, Array, list[Stage]] | None = None
        self.selected = 0, 0
        self.switched_off: frozenset[tuple[int, int]] = frozenset()

    def set_stages(self, model: Model, values: Array, stages: list[Stage]) -> None:
        self._shown = model, values, stages
        self.update()

    def grids(self) -> list[Grid]:
        """The input's, then one for each stage."""
        if self._shown is None:
            return []
        model, _, stages = self._shown
        step = self.width() / (len(stages) + 1)
        width = min(step - 10, 130) if stages[0].outputs.ndim == 3 else min(step * 0.62, 130)
        areas = [
            QRectF(step * (i + 0.5) - width / 2, TITLES + 4, width, self.height() - TITLES - 6)
            for i in range(len(stages) + 1)
        ]
        inputs = stages[0].inputs.size
        first = _grid(areas[0], inputs, True)
        if model.is_picture:
            first = Grid(fitted(model.shape[1], model.shape[0], areas[0]), model.shape[1], inputs)
        return [
            first,
            *(_grid(area, stage.units, stage.outputs.ndim == 1) for area, stage in zip(areas[1:], stages)),
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for stage, grid in enumerate(self.grids()[1:]):
            if (unit := grid.unit_at(event.position())) is not None:
                self.picked.emit(stage, unit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (move := arrow(event)) and self._shown:
            stages = self._shown[2]
            stage = (self.selected[0] + move[0]) % len(stages)
            self.picked.emit(stage, (self.selected[1] + move[1]) % stages[stage].units)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._shown is None:
            return
        (model, values, stages), grids = self._shown, self.grids()
        if model.is_picture:
            draw_image(painter, grids[0].area, ink_image(values))
        else:
            _paint_units(painter, grids[0], stages[0].inputs)
        self._paint_title(painter, grids[0], self.tr("input"), "×".join(map(str, model.input_shape)))
        for stage, grid in zip(stages, grids[1:]):
            is_last = stage is stages[-1]
            _paint_units(painter, grid, stage.outputs, model.classes if is_last else ())
            inner = self.tr("hidden") if stage.outputs.ndim == 1 else self.tr("maps")
            kind = self.tr("output") if is_last else inner
            self._paint_title(painter, grid, kind, str(stage.units))

        for stage, source, target in zip(stages, grids, grids[1:]):
            if stage.outputs.ndim == 1:
                _paint_connections(painter, stage, source, target)

        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours().text), 1.5))
        for stage_number, unit in self.switched_off:
            cell = grids[stage_number + 1].cell(unit)
            painter.drawLines(
                [QLineF(cell.topLeft(), cell.bottomRight()), QLineF(cell.topRight(), cell.bottomLeft())]
            )
        painter.setPen(QPen(QColor(colours().text), 2))
        painter.drawRoundedRect(grids[self.selected[0] + 1].cell(self.selected[1]), 3, 3)

    def _paint_title(self, painter: QPainter, grid: Grid, kind: str, size: str) -> None:
        area = QRectF(grid.area.center().x() - 40, 0, 80, TITLES / 2)
        draw_text(painter, area, kind, size=11)
        draw_text(painter, area.translated(0, TITLES / 2), size, colour=colours().muted, size=11)


def _grid(area: QRectF, count: int, is_dense: bool) -> Grid:
    if is_dense and count <= FEW:
        return Grid(fitted(area.width(), min(count * 44, area.height()), area), 1, count, is_circles=True)
    across = max(round(math.sqrt(count * area.width() / max(area.height(), 1))), 1)
    return Grid(fitted(across, math.ceil(count / across), area), across, count)


def _paint_connections(painter: QPainter, stage: Stage, source: Grid, target: Grid) -> None:
    connections = strongest_connections(stage, CONNECTIONS)
    # Between circles, a line runs from after one's number to the rim of the next.
    after, rim = (source.side / 2 + 32) * source.is_circles, target.side / 2 * target.is_circles
    for origin, unit, carried in reversed(connections):
        if stage.inputs.ndim == 1 and origin >= source.count:
            continue  # the threshold unit
        colour = signed_colour(math.copysign(1, carried))
        colour.setAlphaF(0.2 + 0.55 * abs(carried / connections[0][2]))
        painter.setPen(QPen(colour, 0))
        painter.drawLine(source.centre(origin % source.count, after), target.centre(unit, -rim))


def _paint_units(painter: QPainter, grid: Grid, outputs: Array, names: tuple[str, ...] = ()) -> None:
    limit = max(float(np.abs(outputs).max()), 1.0 if outputs.ndim == 1 else 1e-9)
    if not grid.is_circles:
        maps = outputs if outputs.ndim == 3 else np.broadcast_to(outputs, (7, 7, grid.count))
        tiles = sheet(np.moveaxis(maps, 2, 0), grid.across)
        draw_image(painter, grid.area, signed_image(tiles, limit * (0.6 if outputs.ndim == 3 else 1)))
        return
    for unit, value in enumerate(outputs.tolist()):
        circle = grid.cell(unit).adjusted(1, 1, -1, -1)
        painter.setPen(QColor(colours().line))
        painter.setBrush(signed_colour(value / limit))
        painter.drawEllipse(circle)
        number = QRectF(circle.right() + 5, circle.center().y() - 6, 40, 12)
        draw_text(painter, number, f"{value:.2f}", LEFT, colours().muted, 10)
        if names and len(names[unit]) <= 2:
            draw_text(painter, circle, names[unit], size=11, bold=True)
        elif names:
            draw_text(painter, number.adjusted(0, -11, 30, -11), names[unit], LEFT, size=10)
