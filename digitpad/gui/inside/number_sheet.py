"""Formulas, each over its real numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from digitpad.base.arrays import Array
from digitpad.gui.theme import colours
from digitpad.gui.widgets.images import signed_colour, signed_image
from digitpad.gui.widgets.painting import LEFT, RIGHT, Chart, draw_image, draw_text, short

ACROSS = 10
FORMULA = 1.5  # lines
PICTURE = 5


@dataclass(frozen=True, eq=False)
class Block:
    formula: str
    meaning: str
    numbers: Array  # (columns,) or (rows, columns); with no `columns`, shown as a picture
    columns: Sequence[str] = ()
    rows: Sequence[str] = ("",)

    @property
    def lines(self) -> float:
        bands = -(-len(self.columns) // ACROSS)
        return FORMULA + (bands * (len(self.rows) + 1) if self.columns else PICTURE) + 0.4


class NumberSheet(Chart):
    def draw(self, painter: QPainter, area: QRectF, blocks: list[Block]) -> None:
        line, top = min(area.height() / sum(block.lines for block in blocks), 24), 0.0
        for block in blocks:
            head = QRectF(0, top, area.width(), FORMULA * line)
            draw_text(painter, head, block.formula, LEFT, size=14, bold=True)
            taken = painter.fontMetrics().horizontalAdvance(block.formula) + 12
            draw_text(painter, head.adjusted(taken, 0, 0, 0), block.meaning, RIGHT, colours().muted, 11)
            body = QRectF(0, head.bottom(), area.width(), PICTURE * line)
            if block.columns:
                _paint_numbers(painter, body, line, block)
            else:
                draw_image(painter, body, signed_image(block.numbers))
            top += block.lines * line


def _paint_numbers(painter: QPainter, area: QRectF, line: float, block: Block) -> None:
    numbers, muted = np.atleast_2d(block.numbers), colours().muted
    margin = 62 if any(block.rows) else 0
    width = min((area.width() - margin) / min(len(block.columns), ACROSS), 110)
    limit, size = max(float(np.abs(numbers).max()), 1e-20), int(np.clip(line - 4, 9, 12))
    for index, name in enumerate(block.columns):
        band, place = divmod(index, ACROSS)
        head = QRectF(
            margin + place * width, area.top() + band * (len(block.rows) + 1) * line, width - 2, line - 1
        )
        draw_text(painter, head, name, colour=muted, size=size)
        for down, value in enumerate(numbers[:, index].tolist()):
            cell = head.translated(0, (down + 1) * line)
            painter.fillRect(cell, signed_colour(0.55 * value / limit))
            draw_text(painter, cell, short(value), size=size)
            if place == 0:
                draw_text(
                    painter, QRectF(0, cell.top(), margin - 4, line), block.rows[down], LEFT, muted, size
                )
