"""The canvas."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QPainter, QPen, QResizeEvent

from digitpad.base.arrays import Array
from digitpad.gui.pad.ink_layer import InkLayer
from digitpad.gui.pad.overlay import Overlay
from digitpad.gui.pad.surface import Surface
from digitpad.gui.subject import Subject
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.controls import arrow
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.painting import CENTRE, draw_image, draw_text, fitted
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.pieces import Box, Piece
from digitpad.ink.render import SIDE

CLICK = 0.4  # cells: a press that moves less than this is a click, not a stroke


class Canvas(Surface):
    def __init__(self, subject: Subject) -> None:
        super().__init__("")
        self.setObjectName("canvas")
        self.setAccessibleName(self.tr("Canvas"))
        self.shows_cells = False
        self._subject = subject
        self._layer: InkLayer | None = None
        self._photo: QImage | None = None
        self._before: Sketch | None = None  # set from a press until its release
        self._earlier: Sketch | None = None  # than the last stroke
        self._points, self._count = np.empty((0, 2)), 0
        self._overlay: Overlay | None = None
        self._pressed = QPointF()
        self._dragged: Box | None = None  # round a part of a picture
        self._is_rubbing = self._may_be_click = False
        subject.sketched.connect(self._replaced)
        subject.changed.connect(self.update)

    def set_cells(self, on: bool) -> None:
        self.shows_cells = on
        self.update()

    def begin(self, spot: QPointF, is_rubbing: bool) -> None:
        self._before = self._subject.sketch
        self._points, self._count, self._is_rubbing = np.empty((256, 2)), 0, is_rubbing
        # Where there is something to click, nothing is drawn until it is clear that this is no click.
        overlay = self.overlay()
        is_on_something = overlay.glyph_at(spot) is not None or overlay.aside_at(spot) is not None
        self._may_be_click = (is_on_something and not is_rubbing) or self._before.picture is not None
        self._pressed = spot
        self.extend(spot)

    def end(self, spot: QPointF | None) -> None:
        overlay, before, layer, dragged = self.overlay(), self._before, self._layer, self._dragged
        self._before, self._dragged, self._earlier = None, None, before
        if before is None:
            return
        if not self._may_be_click and not before.picture:
            self._subject.commit(self._subject.sketch, before)
            self._layer = layer  # it already shows this stroke
        elif spot is None:
            self.update()
        elif self._may_be_click and (mark := overlay.aside_at(spot)) is not None:
            self._subject.commit(before.keeping(mark))
        elif self._may_be_click and (glyph := overlay.glyph_at(spot)):
            self._subject.pick(glyph)
        elif dragged and min(dragged.width, dragged.height) >= 1:
            self._subject.read_part(dragged)

    def take_back(self) -> None:
        if self._earlier and self._subject.sketch is not self._earlier:
            self._subject.history.take_back()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (move := arrow(event)) and self._subject.glyph:
            glyphs = self._subject.named_glyphs
            self._subject.pick(glyphs[(glyphs.index(self._subject.glyph) + sum(move)) % len(glyphs)])

    def extend(self, position: QPointF) -> None:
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
        if self._before.picture:
            corners = np.array([self.overlay().place(spot) for spot in (self._pressed, position)])
            self._dragged = Piece.of(corners, 0).box
        elif self._is_rubbing:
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
        return fitted(1, 1, self.area().adjusted(1, 1, -1, -1))

    def overlay(self) -> Overlay:
        now, was = (self._subject.sketch, self._subject.reading, self._board()), self._overlay
        self._overlay = was if was and (was.sketch, was.reading, was.board) == now else Overlay(*now)
        return self._overlay

    def paint(self, painter: QPainter, area: QRectF) -> None:
        board, sketch, now = self._board(), self._subject.sketch, colours()
        painter.fillRect(board, QColor(now.surface))
        if sketch.picture:
            self._paint_photo(painter, board, sketch.picture.values)
        else:
            self._paint_drawing(painter, board, sketch)
        if sketch.is_empty:
            size = max(int(board.width() / 20), 12)
            is_symbols = self._subject.models.model.is_symbols
            hint = self.tr("Draw a symbol here") if is_symbols else self.tr("Draw a digit here")
            draw_text(painter, board, hint, CENTRE, now.muted, size)
        painter.setPen(QColor(now.accent if self.hasFocus() and sketch.is_empty else now.line))
        painter.drawRect(board)
        part = self._dragged or (sketch.part.part if sketch.part else None)
        drawing = len(sketch.strokes) - 1 if self._subject.is_drawing else None
        self.overlay().paint(painter, self._subject.glyph, part, drawing)

    def _paint_drawing(self, painter: QPainter, board: QRectF, sketch: Sketch) -> None:
        cells = sketch.cells() if self.shows_cells else sketch.sample
        if cells is not None:
            draw_image(painter, board, ink_image(cells, colours().surface))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(blend(colours().surface, colours().line, 0.55), 0))
        steps = [board.width() * i / SIDE for i in range(1, SIDE)]
        painter.drawLines(
            [QLineF(board.left() + s, board.top(), board.left() + s, board.bottom()) for s in steps]
        )
        painter.drawLines(
            [QLineF(board.left(), board.top() + s, board.right(), board.top() + s) for s in steps]
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not self.shows_cells:
            pixels = round(board.width() * self.pixels_a_point())
            if self._layer is None or self._layer.image.width() != pixels:
                self._layer = InkLayer(pixels, sketch.strokes)
            painter.drawImage(board, self._layer.image)

    def _paint_photo(self, painter: QPainter, board: QRectF, values: Array) -> None:
        if self._photo is None:
            height, width, channels = values.shape
            kind = QImage.Format.Format_RGB888 if channels == 3 else QImage.Format.Format_Grayscale8
            image = QImage(values.tobytes(), width, height, width * channels, kind).copy()
            side = round(board.width() * self.pixels_a_point())
            smooth = Qt.TransformationMode.SmoothTransformation
            if max(width, height) > side:
                image = image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, smooth)
            self._photo = image
        draw_image(painter, board, self._photo)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._photo = None
