"""The canvas. Qt turns a pen's or a finger's movements into the same mouse events."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPen, QResizeEvent

from digitpad.base.arrays import Array
from digitpad.gui.pad.ink_layer import InkLayer
from digitpad.gui.subject import Subject
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.controls import arrow
from digitpad.gui.widgets.painting import CENTRE, Painted, draw_image, draw_text, fitted, ink_image
from digitpad.handwriting.reading import Glyph
from digitpad.handwriting.sketch import PEN_WIDTH, Sketch
from digitpad.ink.render import SIDE

CLICK = 0.4  # cells: a press that moves less than this is a click, not a stroke


class Canvas(Painted):
    def __init__(self, subject: Subject) -> None:
        super().__init__("")
        self.setObjectName("canvas")
        self.setAccessibleName(self.tr("Canvas"))
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.is_erasing = self.shows_cells = False
        self._subject = subject
        self._layer: InkLayer | None = None
        self._photo: QImage | None = None
        self._before: Sketch | None = None  # set from a press until its release
        self._points, self._count = np.empty((0, 2)), 0
        self._is_rubbing = self._may_be_click = False
        subject.sketched.connect(self._replaced)
        subject.changed.connect(self.update)

    def set_cells(self, on: bool) -> None:
        self.shows_cells = on
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() not in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            return
        self._end_stroke()  # a dialog may have swallowed the last release
        self._before = self._subject.sketch
        self._points, self._count = np.empty((256, 2)), 0
        self._is_rubbing = self.is_erasing or event.button() == Qt.MouseButton.RightButton
        # Where there are boxes to click, nothing is drawn until it is clear that this is no click.
        is_on_box = self._glyph_at(event.position()) is not None and not self._is_rubbing
        self._may_be_click = is_on_box or self._before.picture is not None
        self._extend(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._extend(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._extend(event.position())
        if self._before and self._may_be_click and (index := self._glyph_at(event.position())) is not None:
            self._subject.pick(index)
        self._end_stroke()

    def _end_stroke(self) -> None:
        before, layer, self._before = self._before, self._layer, None
        if before and not self._may_be_click:
            self._subject.commit(self._subject.sketch, before)
            self._layer = layer  # it already shows this stroke

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (move := arrow(event)) and self._subject.glyph:
            glyphs = self._subject.reading.glyphs
            self._subject.pick((glyphs.index(self._subject.glyph) + sum(move)) % len(glyphs))

    def _extend(self, position: QPointF) -> None:
        board = self._board()
        point = (np.array((position - board.topLeft()).toTuple()) * SIDE / board.width()).clip(0, SIDE)
        if self._before is None or (self._count and (point == self._points[self._count - 1]).all()):
            return
        if self._may_be_click and self._count:
            self._may_be_click = np.abs(point - self._points[0]).max() < CLICK
            if self._may_be_click:
                return
        if self._count == len(self._points):
            self._points = np.concatenate([self._points, self._points])
        self._points[self._count] = point
        self._count += 1
        if self._may_be_click:
            return

        stroke = self._points[: self._count]
        if self._is_rubbing:
            self._layer = None
            self._subject.preview(self._subject.sketch.erased(stroke[-2:]))
        else:
            if self._layer:
                self._layer.add(stroke[-2:])
            self._subject.preview(self._before.drawn_on(stroke))
        self.update()

    def _replaced(self) -> None:
        self._layer = self._photo = self._before = None
        self.update()

    def _board(self) -> QRectF:
        return fitted(1, 1, QRectF(self.rect()).adjusted(1, 1, -1, -1))

    def _boxes(self) -> list[tuple[Glyph, QRectF]]:
        """Each glyph's box on the screen. A lone drawn digit needs none."""
        picture, glyphs = self._subject.sketch.picture, self._subject.reading.glyphs
        if len(glyphs) < 2 and not picture:
            return []
        area = fitted(*picture.size, self._board()) if picture else self._board()
        zoom = area.width() / (picture.size[0] if picture else SIDE)
        edge = 3 if picture else PEN_WIDTH * zoom / 2 + 2
        boxes = (
            QRectF(g.box.left * zoom, g.box.top * zoom, g.box.width * zoom, g.box.height * zoom)
            for g in glyphs
        )
        return [
            (g, box.translated(area.topLeft()).adjusted(-edge, -edge, edge, edge))
            for g, box in zip(glyphs, boxes)
        ]

    def _glyph_at(self, position: QPointF) -> int | None:
        return next((index for index, (_, box) in enumerate(self._boxes()) if box.contains(position)), None)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        board, sketch, now = self._board(), self._subject.sketch, colours()
        painter.fillRect(board, QColor(now.surface))
        if sketch.picture:
            self._paint_photo(painter, board, sketch.picture.values)
        else:
            self._paint_drawing(painter, board, sketch)
        if sketch.is_empty:
            size = max(int(board.width() / 20), 12)
            draw_text(painter, board, self.tr("Draw a digit here"), CENTRE, now.muted, size)
        painter.setPen(QColor(now.accent if self.hasFocus() and sketch.is_empty else now.line))
        painter.drawRect(board)
        for glyph, box in self._boxes():
            is_shown = glyph is self._subject.glyph
            painter.setPen(
                QPen(QColor(now.accent if is_shown or sketch.picture else now.muted), 2.5 if is_shown else 1)
            )
            painter.drawRoundedRect(box, 3, 3)
            if box.width() > 12:
                tag = QRectF(box.left(), max(box.top() - 14, board.top()), 13, 14)
                painter.fillRect(tag, painter.pen().color())
                draw_text(painter, tag, glyph.text, colour=now.surface, size=11, bold=True)

    def _paint_drawing(self, painter: QPainter, board: QRectF, sketch: Sketch) -> None:
        cells = sketch.cells() if self.shows_cells else sketch.sample
        if cells is not None:
            draw_image(painter, board, ink_image(cells, colours().surface))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(blend(colours().surface, colours().line, 0.55))
        steps = [board.width() * i / SIDE for i in range(1, SIDE)]
        painter.drawLines(
            [QLineF(board.left() + s, board.top(), board.left() + s, board.bottom()) for s in steps]
        )
        painter.drawLines(
            [QLineF(board.left(), board.top() + s, board.right(), board.top() + s) for s in steps]
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not self.shows_cells:
            pixels = round(board.width() * self.devicePixelRatioF())
            if self._layer is None or self._layer.image.width() != pixels:
                self._layer = InkLayer(pixels, sketch.strokes)
            painter.drawImage(board, self._layer.image)

    def _paint_photo(self, painter: QPainter, board: QRectF, values: Array) -> None:
        if self._photo is None:
            height, width, channels = values.shape
            kind = QImage.Format.Format_RGB888 if channels == 3 else QImage.Format.Format_Grayscale8
            image = QImage(values.tobytes(), width, height, width * channels, kind).copy()
            side = round(board.width() * self.devicePixelRatioF())
            smooth = Qt.TransformationMode.SmoothTransformation
            if max(width, height) > side:
                image = image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            self._photo = image
        draw_image(painter, board, self._photo)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._photo = None
