"""The network as a picture: a column for the input and one for each layer."""

import math
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import Stage, strongest_connections
from digitpad.explain.edits import BIAS, Edits, Link
from digitpad.gui.inside.columns import Grid, grid_for, paint_units
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.controls import arrow
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.painting import Painted, draw_image, draw_text, fitted, thin_pen
from digitpad.models.model import Model

CONNECTIONS = 24  # that are drawn into a layer that has too many for all to be
ALL_UP_TO = 200
TITLE = 18
REACH = 5  # screen points from a link, for a press to be on it


class Line(NamedTuple):
    link: Link
    ends: QLineF
    strength: float  # from -1 to 1


class Diagram(Painted):
    picked = Signal(object)  # a Link; for a unit, its bias
    dragged = Signal(float)  # that many screen points upwards, since the press
    dropped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._shown: tuple[Model, Array, list[Stage]] | None = None
        self.selected, self.edits = Link(0, 0, BIAS), Edits()
        self.maps: list[Array] = []  # on the plane: the inputs' and each stage's, as (side, side, units)
        self._pressed: QPointF | None = None
        self._is_dragging = False

    def set_stages(self, model: Model, values: Array, stages: list[Stage]) -> None:
        self._shown = model, values, stages
        self.update()

    def grids(self) -> list[Grid]:
        """The input's, then one for each stage."""
        if self._shown is None:
            return []
        (model, _, stages), whole = self._shown, self.area()
        step = whole.width() / (len(stages) + 1)
        width = min(step - 10, 130) if stages[0].outputs.ndim == 3 else min(step * 0.62, 130)
        areas = [
            QRectF(step * (i + 0.5) - width / 2, TITLE + 2, width, whole.height() - TITLE - 4)
            for i in range(len(stages) + 1)
        ]
        inputs, has_maps = stages[0].inputs.size, bool(self.maps)
        first = grid_for(areas[0], inputs, True, has_maps)
        if model.is_picture:
            first = Grid(fitted(model.shape[1], model.shape[0], areas[0]), model.shape[1], inputs)
        rest = (grid_for(area, s.units, s.outputs.ndim == 1, has_maps) for area, s in zip(areas[1:], stages))
        return [first, *rest]

    def lines(self) -> list[Line]:
        """Every weight between small layers. Elsewhere, those that carry the most; last, into the winner."""
        if self._shown is None:
            return []
        (_, _, stages), grids, found = self._shown, self.grids(), []
        for number, (stage, source, target) in enumerate(zip(stages, grids, grids[1:])):
            weights = stage.layer.weights
            if stage.outputs.ndim != 1:
                continue
            if source.is_listed and target.is_listed and weights.size <= ALL_UP_TO:
                links = [(i, j, float(weights[i, j])) for i, j in np.ndindex(*weights.shape)]
            else:
                winner = int(stage.outputs.argmax()) if stage is stages[-1] else None
                links = strongest_connections(stage, CONNECTIONS, winner)[::-1]
            most = max((abs(amount) for _, _, amount in links), default=0) or 1
            starts = {i: source.outlet(i % source.count) for i in {i for i, _, _ in links}}
            ends = {j: target.inlet(j) for j in {j for _, j, _ in links}}
            found += [
                Line(Link(number, j, i), QLineF(starts[i], ends[j]), amount / most)
                for i, j, amount in links
                if stage.inputs.ndim > 1 or i < source.count  # not from the threshold unit
            ]
        return found

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.spot(event)
        units = ((stage, grid.unit_at(spot)) for stage, grid in enumerate(self.grids()[1:]))
        link = next((Link(stage, unit, BIAS) for stage, unit in units if unit is not None), None)
        near = min(((_distance(spot, line.ends), line.link) for line in self.lines()), default=None)
        link = link or (near[1] if near and near[0] < REACH else None)
        self._pressed = spot if link else None
        if link:
            self.picked.emit(link)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            rise = self._pressed.y() - self.spot(event).y()
            self._is_dragging |= abs(rise) > 3  # a click that slips must not edit the model
            if self._is_dragging:
                self.dragged.emit(rise)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_dragging:
            self.dropped.emit()
        self._pressed, self._is_dragging = None, False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (move := arrow(event)) and self._shown:
            stages = self._shown[2]
            stage = (self.selected.stage + move[0]) % len(stages)
            self.picked.emit(Link(stage, (self.selected.unit + move[1]) % stages[stage].units, BIAS))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._shown is None:
            return
        (model, values, stages), grids = self._shown, self.grids()
        maps: list[Array | None] = [*self.maps] or [None] * len(grids)
        if model.is_picture:
            draw_image(painter, grids[0].area, ink_image(values))
        else:
            paint_units(painter, grids[0], stages[0].inputs, maps[0], model.input_names, is_input=True)
        _paint_title(
            painter,
            grids[0],
            self.tr("input"),
            "×".join(map(str, model.input_shape)),
            area.width() / len(grids),
        )
        for stage, grid, own in zip(stages, grids[1:], maps[1:]):
            is_last = stage is stages[-1]
            names = model.output_names[-stage.units :] if is_last else ()
            paint_units(
                painter, grid, stage.outputs, None if own is None else own[..., -stage.units :], names
            )
            inner = self.tr("hidden") if stage.outputs.ndim == 1 else self.tr("maps")
            _paint_title(
                painter,
                grid,
                self.tr("output") if is_last else inner,
                str(stage.units),
                area.width() / len(grids),
            )
        self._paint_lines(painter)

        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours().text), 1.5))
        for stage_number, unit in self.edits.off:
            cell = grids[stage_number + 1].cell(unit)
            painter.drawLines(
                [QLineF(cell.topLeft(), cell.bottomRight()), QLineF(cell.topRight(), cell.bottomLeft())]
            )
        for link in self.edits.weights:
            cell = grids[link.stage + 1].cell(link.unit)
            draw_text(painter, QRectF(cell.left() - 8, cell.top() - 3, 8, 12), "*", size=15, bold=True)
        painter.setPen(QPen(QColor(colours().text), 2))
        painter.drawRoundedRect(grids[self.selected.stage + 1].cell(self.selected.unit), 3, 3)

    def _paint_lines(self, painter: QPainter) -> None:
        """A strong link is several thin lines side by side."""
        now, groups, chosen = colours(), dict[tuple[bool, int], list[QLineF]](), None
        for link, ends, strength in self.lines():
            level = math.ceil(abs(strength) * 4)
            spread = [(0.0,), (0.0,), (-0.4, 0.4), (-0.8, 0, 0.8)][level - 1] if level else ()
            groups.setdefault((strength < 0, level), []).extend(ends.translated(0, down) for down in spread)
            chosen = ends if link == self.selected else chosen
        for (is_negative, level), lines in sorted(groups.items(), key=lambda group: group[0][1]):
            colour = blend(
                now.surface, now.negative if is_negative else now.positive, min(0.1 + 0.25 * level, 1)
            )
            painter.setPen(thin_pen(colour, Qt.PenStyle.DashLine if is_negative else Qt.PenStyle.SolidLine))
            painter.drawLines(lines)
        if chosen:
            painter.setPen(QPen(QColor(now.text), 2))
            painter.drawLine(chosen)


def _paint_title(painter: QPainter, grid: Grid, kind: str, size: str, room: float) -> None:
    area = QRectF(grid.area.center().x() - room / 2, 0, room, TITLE - 2)
    draw_text(
        painter,
        area,
        f"{kind} {size}" if room > 80 or len(size) < 4 else size,
        colour=colours().muted,
        size=11,
    )


def _distance(spot: QPointF, line: QLineF) -> float:
    along, away = line.p2() - line.p1(), spot - line.p1()
    share = min(max(QPointF.dotProduct(away, along) / max(QPointF.dotProduct(along, along), 1e-9), 0), 1)
    return QLineF(spot, line.pointAt(share)).length()
