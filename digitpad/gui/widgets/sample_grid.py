"""A scrolling grid of samples. Only those in sight are painted, so 70,000 cost no more than 70."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from digitpad.base.arrays import Array
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.encoding import cell_text
from digitpad.gui.theme import colours, zoom
from digitpad.gui.widgets.controls import arrow
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.painting import LEFT, draw_hint, draw_image, draw_text

PICTURE_CELL = 48, 60
ROW_HEIGHT = 20


class SampleGrid(QAbstractScrollArea):
    chosen = Signal(int)  # a row number

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.current = -1  # a place in `_order`
        self._source: tuple[Dataset, Rows] | None = None
        self._order: Array = np.arange(0)
        self._caption: Callable[[int], str] = str
        self._hint = ""

    @property
    def current_row(self) -> int | None:
        """The chosen sample's row number; the first sample's, if none is chosen."""
        return int(self._order[max(self.current, 0)]) if len(self._order) else None

    def set_samples(
        self, data: Dataset, rows: Rows, order: Array, caption: Callable[[int], str] | None = None
    ) -> None:
        """Show the rows numbered in `order`; by default, each with its label."""
        if not np.array_equal(order, self._order):
            self.current = -1
            self.verticalScrollBar().setValue(0)
        self._source, self._order = (data, rows), order
        self._caption = caption or (lambda row: data.label_text(rows, row) or "")
        self._hint = self.tr("Nothing to show here.")
        self._fit()

    def set_hint(self, hint: str) -> None:
        self._source, self._order, self._hint = None, np.arange(0), hint
        self._fit()

    def choose(self, place: int) -> None:
        if 0 <= place < len(self._order):
            self.current = place
            _, height, across = self._cells()
            bar, top = self.verticalScrollBar(), place // across * height
            bar.setValue(min(max(bar.value(), top + height - self._room()[1]), top))
            self.viewport().update()
            self.chosen.emit(int(self._order[place]))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.scale(zoom(), zoom())
            if self._source is None or not len(self._order):
                draw_hint(painter, QRectF(0, 0, *self._room()), self._hint)
                return
            width, height, across = self._cells()
            scrolled = self.verticalScrollBar().value()
            last = ((scrolled + self._room()[1]) // height + 1) * across
            for place in range(scrolled // height * across, min(last, len(self._order))):
                cell = QRectF(place % across * width, place // across * height - scrolled, width, height)
                self._paint_cell(painter, cell, *self._source, int(self._order[place]))
                if place == self.current:
                    painter.setPen(QPen(QColor(colours().accent), 2))
                    painter.drawRect(cell.adjusted(1, 1, -1, -1))

    def _paint_cell(self, painter: QPainter, cell: QRectF, data: Dataset, rows: Rows, row: int) -> None:
        if data.is_picture:
            draw_image(
                painter, cell.adjusted(3, 3, -3, -15), ink_image(data.values(rows.x[row]).reshape(data.shape))
            )
            draw_text(
                painter, cell.adjusted(1, 45, -1, -1), self._caption(row), colour=colours().muted, size=10
            )
            return
        draw_text(painter, QRectF(6, cell.top(), 180, cell.height()), self._caption(row), LEFT)
        for index, value in enumerate(rows.x[row, : max(int(cell.width() - 190) // 64, 0)]):
            place = QRectF(190 + 64 * index, cell.top(), 62, cell.height())
            draw_text(
                painter,
                place,
                cell_text(value, data.categories[index] if data.categories else ()),
                LEFT,
                colours().muted,
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        width, height, across = self._cells()
        x, y = (
            int(event.position().x() / zoom()),
            int(event.position().y() / zoom()) + self.verticalScrollBar().value(),
        )
        self.choose(y // height * across + min(x // width, across - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if move := arrow(event):
            self.choose(self.current + move[0] + move[1] * self._cells()[2] if self.current >= 0 else 0)
        else:
            super().keyPressEvent(event)

    def _room(self) -> tuple[int, int]:
        """Like every size here, as at the usual zoom."""
        return int(self.viewport().width() / zoom()), int(self.viewport().height() / zoom())

    def _cells(self) -> tuple[int, int, int]:
        """A cell's width and height, and how many fit across."""
        whole = max(self._room()[0], 1)
        width, height = PICTURE_CELL if self._source and self._source[0].is_picture else (whole, ROW_HEIGHT)
        return width, height, max(whole // width, 1)

    def _fit(self) -> None:
        _, height, across = self._cells()
        bar = self.verticalScrollBar()
        bar.setRange(0, max(-(-len(self._order) // across) * height - self._room()[1], 0))
        bar.setPageStep(self._room()[1])
        bar.setSingleStep(height // 2)
        self.viewport().update()
