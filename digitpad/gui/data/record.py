"""One record: as a picture, as its numbers, as the network's inputs, and as its target."""

from itertools import repeat

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from digitpad.data.dataset import Dataset
from digitpad.data.encoding import cell_text
from digitpad.explain.record import Record
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.painting import LEFT, RIGHT, Painted, draw_image, draw_text

TOP = 62  # the height of the picture and the target
MAX_SIDE = 32  # numbers across or down; more would be unreadable


class RecordSheet(Painted):
    shown: tuple[Dataset, Record] | None = None
    scaled = False

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.shown is None:
            return
        (data, record), now = self.shown, colours()
        left = TOP + 12 if data.is_picture else 0
        if data.is_picture:
            draw_image(painter, QRectF(0, 0, TOP - 6, TOP - 6), ink_image(data.values(record.numbers)))
        if record.target is not None:
            draw_text(
                painter, QRectF(left, 0, 300, 16), self.tr("Its target vector"), LEFT, colours().muted, 11
            )
            strongest = np.sort(np.argsort(-record.target, kind="stable")[:12])
            width = min((area.width() - left) / len(strongest), 110)
            for place, index in enumerate(strongest):
                cell = QRectF(left + place * width, 36, width - 3, 20)
                painter.fillRect(
                    cell, blend(now.window, now.accent, 0.45 * float(np.clip(record.target[index], 0, 1)))
                )
                draw_text(painter, cell, f"{record.target[index]:.2f}", size=11)
                draw_text(
                    painter,
                    cell.translated(0, -19),
                    (data.classes or ("y",))[index],
                    colour=now.muted,
                    size=11,
                )

        body = area.adjusted(0, TOP, 0, 0)
        if data.is_picture:
            self._paint_pixels(painter, body, data, record)
        else:
            self._paint_features(painter, body, data, record)

    def _paint_pixels(self, painter: QPainter, area: QRectF, data: Dataset, record: Record) -> None:
        numbers = (record.inputs if self.scaled else record.numbers)[:MAX_SIDE, :MAX_SIDE]
        ink, now = data.values(record.numbers), colours()
        width, height = area.width() / numbers.shape[1], area.height() / numbers.shape[0]
        size = int(np.clip(min(width / 2.2, height), 8, 14))
        is_whole = not self.scaled and data.scale > 1
        for (y, x), value in np.ndenumerate(numbers):
            cell = QRectF(x * width, area.top() + y * height, width, height)
            if ink[y, x]:
                painter.fillRect(cell, blend(now.surface, now.accent, 0.5 * min(float(ink[y, x]), 1)))
            text = (
                f"{value:.0f}" if is_whole else f"{value:.2f}".replace("-0.00", "0.00").replace("0.", ".")[:4]
            )
            draw_text(painter, cell, text, colour=now.text if ink[y, x] else now.muted, size=size)

    def _paint_features(self, painter: QPainter, area: QRectF, data: Dataset, record: Record) -> None:
        lines = [("", self.tr("in the file"), self.tr("scaled input"))]
        lines += [
            (name, cell_text(value, words), f"{scaled:.4f}")
            for name, value, scaled, words in zip(
                data.features, record.numbers, record.inputs, data.categories or repeat(())
            )
        ]
        for index, (name, value, scaled) in enumerate(lines[: int(area.height() / 22)]):
            top, colour = area.top() + 8 + index * 22, colours().text if index else colours().muted
            draw_text(painter, QRectF(0, top, 190, 22), name, LEFT, colour)
            draw_text(painter, QRectF(190, top, 110, 22), value, RIGHT, colour)
            draw_text(painter, QRectF(300, top, 110, 22), scaled, RIGHT, colour)
