"""The picture of the strokes. It is kept between frames, so a move costs one short line."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.gui.theme import colours
from digitpad.handwriting.sketch import PEN_WIDTH
from digitpad.ink.render import SIDE
from digitpad.ink.strokes import subdivided

MANY_POINTS = 1500  # Qt takes too long over more wide lines than this


class InkLayer:
    def __init__(self, pixels: int, strokes: Sequence[Array]) -> None:
        self.image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(0)
        self._zoom = pixels / SIDE
        if sum(map(len, strokes)) > MANY_POINTS:
            self._stamp(strokes)
        else:
            for stroke in strokes:
                self.add(stroke)

    def add(self, points: Array) -> None:
        with QPainter(self.image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().text), PEN_WIDTH * self._zoom, c=Qt.PenCapStyle.RoundCap))
            spots = [QPointF(x, y) for x, y in (points * self._zoom).tolist()]
            painter.drawPoint(spots[0])
            painter.drawLines([QLineF(a, b) for a, b in pairwise(spots)])

    def _stamp(self, strokes: Sequence[Array]) -> None:
        """Plot the strokes as hairlines, then print that picture all round the pen's rim."""
        side = self.image.width()
        length = sum(np.abs(np.diff(stroke, axis=0)).sum() for stroke in strokes) * self._zoom
        spots = np.concatenate(
            [subdivided(stroke * self._zoom, max(1.5, length / 200_000)) for stroke in strokes]
        )
        x, y = spots.clip(0, side - 1).astype(np.intp).T
        hairlines = np.zeros((side, side), np.uint32)
        hairlines[y, x] = QColor(colours().text).rgba()
        image = QImage(hairlines.data, side, side, self.image.format())
        reach = round(PEN_WIDTH * self._zoom / 2)
        with QPainter(self.image) as painter:
            for turn in np.linspace(0, 2 * np.pi, 6 * reach):
                for radius in (reach, reach / 2):
                    painter.drawImage(round(radius * np.cos(turn)), round(radius * np.sin(turn)), image)
            for step in range(-reach, reach + 1):
                painter.drawImage(step, 0, image)
                painter.drawImage(0, step, image)
