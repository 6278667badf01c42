"""What the reader made of the ink, shown over it: a box for each glyph, and in grey what it set aside."""

from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.painting import draw_text, fitted
from digitpad.handwriting.reading import Glyph, Reading
from digitpad.handwriting.sketch import PEN_WIDTH, Sketch
from digitpad.ink.pieces import Box
from digitpad.ink.render import SIDE

VEIL = 0xD0A0A0A0  # over what was set aside in a picture, whatever its colours
WITHIN = 5  # screen points from a mark, for a click to be on it


class Overlay:
    """For one reading of one sketch, on a board of one size."""

    def __init__(self, sketch: Sketch, reading: Reading, board: QRectF) -> None:
        self.sketch, self.reading, self.board = sketch, reading, board
        self._area = fitted(*sketch.picture.size, board) if sketch.picture else board
        self._zoom = self._area.width() / (sketch.picture.size[0] if sketch.picture else SIDE)
        self._pen = 0 if sketch.picture else PEN_WIDTH * self._zoom
        # A lone drawn digit needs no box.
        self._boxed = reading.glyphs if len(reading.glyphs) > 1 or sketch.picture else []

    def place(self, position: QPointF) -> Array:
        """In the sketch's own units."""
        inside = np.array((position - self._area.topLeft()).toTuple()).clip(0, self._area.size().toTuple())
        return np.asarray(inside / self._zoom)

    def glyph_at(self, position: QPointF) -> Glyph | None:
        """Only the ink's own box counts, so that a click just beside a digit makes a point."""
        boxes = ((glyph, self._rectangle(glyph.box, 2)) for glyph in self._boxed if not glyph.is_sign)
        return next((glyph for glyph, box in boxes if box.contains(position)), None)

    def aside_at(self, position: QPointF) -> int | None:
        place, reach = self.place(position), max(WITHIN, self._pen / 2) / self._zoom
        far = {each.mark: np.hypot(*(each.spots - place).T).min() for each in self.reading.aside}
        return min(far, key=far.__getitem__) if far and min(far.values()) <= reach else None

    def paint(self, painter: QPainter, shown: Glyph | None, part: Box | None, drawing: int | None) -> None:
        """`part` is the box that is being read, and `drawing` the number of a stroke that is under way."""
        now = colours()
        if self.sketch.picture:
            painter.drawImage(self._area.topLeft(), self._veil)
        else:
            painter.setPen(QPen(blend(now.surface, now.muted, 0.4), self._pen + 1, c=Qt.PenCapStyle.RoundCap))
            for each in self.reading.aside:
                spots = (
                    each.spots[:: len(each.spots) // 200 + 1] * self._zoom + self._area.topLeft().toTuple()
                )
                painter.drawPoints([QPointF(*spot) for spot in spots.tolist() if each.mark != drawing])
        if part:
            painter.setPen(QPen(QColor(now.positive), 2, Qt.PenStyle.DashLine))
            painter.drawRect(self._rectangle(part, 0))
        for glyph in self._boxed:
            box, is_shown = self._rectangle(glyph.box, self._pen / 2 + 2), glyph is shown
            colour = QColor(now.accent if is_shown or self.sketch.picture else now.muted)
            painter.setPen(QPen(colour, 2.5 if is_shown else 1))
            painter.drawRoundedRect(box, 3, 3)
            if box.size().width() > 12 or box.height() > 24:
                tag = QRectF(box.left(), max(box.top() - 14, self.board.top()), 13, 14)
                painter.fillRect(tag, colour)
                draw_text(painter, tag, glyph.text, colour=now.surface, size=11, bold=True)

    @cached_property
    def _veil(self) -> QImage:
        width, height = self._area.size().toSize().toTuple()
        pixels = np.zeros((height + 2, width + 2), np.uint32)
        for each in self.reading.aside:
            x, y = (each.spots * self._zoom).astype(np.intp).clip(0, (width, height)).T
            for right, down in np.ndindex(2, 2) if self._zoom < 1 else np.ndindex(*[int(self._zoom) + 1] * 2):
                pixels[np.minimum(y + down, height), np.minimum(x + right, width)] = VEIL
        return QImage(pixels.data, width + 2, height + 2, QImage.Format.Format_ARGB32).copy()

    def _rectangle(self, box: Box, edge: float) -> QRectF:
        inner = QRectF(*(self._zoom * each for each in (box.left, box.top, box.width, box.height)))
        return inner.translated(self._area.topLeft()).adjusted(-edge, -edge, edge, edge)
