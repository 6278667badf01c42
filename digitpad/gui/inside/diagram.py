"""The network as a picture: a column for the input and one for each layer."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from digitpad.arrays import Array
from digitpad.explain.anatomy import Stage, sheet, strongest_connections
from digitpad.gui.theme import colours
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
from digitpad.model import Model

FEW = 20  # up to this many units are drawn as circles, with their numbers
CONNECTIONS = 24
TITLES = 30  # the height of the two lines over each column


@dataclass(frozen=True)
class Grid:
    """Where a column's units are."""

    area: QRectF
    across: int
    count: int

    def cell(self, unit: int) -> QRectF:
        width, height = (
            self.area.width() / self.across,
            self.area.height() / math.ceil(self.count / self.across),
        )
        return QRectF(
            self.area.left() + unit % self.across * width,
            self.area.top() + unit // self.across * height,
            width,
            height,
        )

    def unit_at(self, point: QPointF) -> int | None:
        first, inside = self.cell(0), point - self.area.topLeft()
        unit = int(inside.y() / first.height()) * self.across + int(inside.x() / first.width())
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
        first = (
            Grid(fitted(model.shape[1], model.shape[0], areas[0]), model.shape[1], inputs)
            if model.is_picture
            else _grid(areas[0], inputs, True)
        )
        return [
            first,
            *(_grid(area, stage.units, stage.outputs.ndim == 1) for area, stage in zip(areas[1:], stages)),
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for stage, grid in enumerate(self.grids()[1:]):
            if (unit := grid.unit_at(event.position())) is not None:
                self.picked.emit(stage, unit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = {
            Qt.Key.Key_Left: (-1, 0),
            Qt.Key.Key_Right: (1, 0),
            Qt.Key.Key_Up: (0, -1),
            Qt.Key.Key_Down: (0, 1),
        }
        if event.key() not in moves or self._shown is None:
            super().keyPressEvent(event)
            return
        stages, (across, down) = self._shown[2], moves[Qt.Key(event.key())]
        stage = (self.selected[0] + across) % len(stages)
        self.picked.emit(stage, (self.selected[1] + down) % stages[stage].units)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._shown is None:
            return
        (model, values, stages), grids = self._shown, self.grids()
        if model.is_picture:
            draw_image(painter, grids[0].area, ink_image(values))
        if not model.is_picture:
            _paint_units(painter, grids[0], stages[0].inputs)
        self._paint_title(painter, grids[0], self.tr("input"), "×".join(map(str, model.shape)))
        for stage, grid in zip(stages, grids[1:]):
            is_last = stage is stages[-1]
            _paint_units(painter, grid, stage.outputs, model.classes if is_last else ())
            kind = (
                self.tr("output")
                if is_last
                else self.tr("hidden")
                if stage.outputs.ndim == 1
                else self.tr("maps")
            )
            self._paint_title(painter, grid, kind, str(stage.units))

        for stage, source, target in zip(stages, grids, grids[1:]):
            if stage.outputs.ndim == 1:
                _paint_connections(painter, stage, source, target)

        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours().text), 1.5))
        for stage_number, unit in self.switched_off:
            cell = _marked(grids[stage_number + 1], unit)
            painter.drawLines(
                [QLineF(cell.topLeft(), cell.bottomRight()), QLineF(cell.topRight(), cell.bottomLeft())]
            )
        painter.setPen(QPen(QColor(colours().text), 2))
        painter.drawRoundedRect(_marked(grids[self.selected[0] + 1], self.selected[1]), 3, 3)

    def _paint_title(self, painter: QPainter, grid: Grid, kind: str, size: str) -> None:
        area = QRectF(grid.area.center().x() - 40, 0, 80, TITLES / 2)
        draw_text(painter, area, kind, size=11)
        draw_text(painter, area.translated(0, TITLES / 2), size, colour=colours().muted, size=11)


def _grid(area: QRectF, count: int, is_dense: bool) -> Grid:
    if is_dense and count <= FEW:
        return Grid(fitted(area.width(), min(count * 44, area.height()), area), 1, count)
    across = max(round(math.sqrt(count * area.width() / max(area.height(), 1))), 1)
    return Grid(fitted(across, math.ceil(count / across), area), across, count)


def _is_circles(grid: Grid) -> bool:
    return grid.across == 1 and grid.count <= FEW and grid.cell(0).width() > grid.cell(0).height() + 0.01


def _marked(grid: Grid, unit: int) -> QRectF:
    """The square that a unit fills. A circle sits left of its number."""
    cell = grid.cell(unit)
    side = min(cell.height(), 26)
    return (
        QRectF(cell.center().x() - side - 4, cell.center().y() - side / 2, side, side)
        if _is_circles(grid)
        else cell
    )


def _paint_connections(painter: QPainter, stage: Stage, source: Grid, target: Grid) -> None:
    connections = strongest_connections(stage, CONNECTIONS)
    for origin, unit, carried in reversed(connections):
        if stage.inputs.ndim == 1 and origin >= source.count:
            continue  # the threshold unit
        share = abs(carried / connections[0][2])
        colour = signed_colour(math.copysign(1, carried))
        colour.setAlphaF(0.2 + 0.55 * share)
        painter.setPen(QPen(colour, 0))
        start, end = _marked(source, origin % source.count), _marked(target, unit)
        # Between circles, a line runs from after one's number to the rim of the next.
        after, rim = (start.width() / 2 + 32) * _is_circles(source), end.width() / 2 * _is_circles(target)
        painter.drawLine(start.center() + QPointF(after, 0), end.center() - QPointF(rim, 0))


def _paint_units(painter: QPainter, grid: Grid, outputs: Array, names: tuple[str, ...] = ()) -> None:
    limit = max(float(np.abs(outputs).max()), 1.0 if outputs.ndim == 1 else 1e-9)
    if not (outputs.ndim == 1 and _is_circles(grid)):
        tiles = (
            np.moveaxis(outputs, 2, 0)
            if outputs.ndim == 3
            else np.broadcast_to(outputs[:, None, None], (grid.count, 7, 7))
        )
        draw_image(
            painter,
            grid.area,
            signed_image(sheet(tiles, grid.across), limit * (0.6 if outputs.ndim == 3 else 1)),
        )
        return
    for unit, value in enumerate(outputs.tolist()):
        circle = _marked(grid, unit).adjusted(1, 1, -1, -1)
        painter.setPen(QColor(colours().line))
        painter.setBrush(signed_colour(value / limit))
        painter.drawEllipse(circle)
        number = QRectF(circle.right() + 5, circle.center().y() - 6, 40, 12)
        draw_text(painter, number, f"{value:.2f}", LEFT, colours().muted, 10)
        if names and len(names[unit]) <= 2:
            draw_text(painter, circle, names[unit], size=11, bold=True)
        elif names:
            draw_text(painter, number.adjusted(0, -11, 30, -11), names[unit], LEFT, size=10)
