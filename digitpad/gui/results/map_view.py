"""The test rows on a flat map, with the drawing moving among them."""

from collections import deque

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps
from digitpad.data.dataset import Dataset
from digitpad.explain.embedding import Embedding, embedding
from digitpad.gui.findings import Work
from digitpad.gui.results.view import ResultView
from digitpad.gui.session import Session
from digitpad.gui.theme import colours, series_colour
from digitpad.gui.widgets.controls import fill, menu
from digitpad.gui.widgets.layouts import STRETCH, column, row
from digitpad.gui.widgets.painting import Chart, draw_text
from digitpad.models.model import Model

TRAIL = 60  # places
MARGIN = 12


class Map(Chart):
    picked = Signal(int)  # a row number

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.trail: deque[Array] = deque(maxlen=TRAIL)
        self._dots: tuple[object, QImage] = None, QImage()  # and what the picture is of

    def to_screen(self, points: Array) -> Array:
        low, high = self.content.bounds
        shares = ((points - low) / np.maximum(high - low, 1e-9)).clip(0, 1)
        return np.asarray(MARGIN + shares * np.subtract(self.area().size().toTuple(), 2 * MARGIN))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.content:
            distances = np.square(self.to_screen(self.content.points) - self.spot(event).toTuple()).sum(
                axis=1
            )
            self.picked.emit(int(self.content.rows[distances.argmin()]))

    def draw(self, painter: QPainter, area: QRectF, found: Embedding) -> None:
        zoom = self.pixels_a_point()
        if self._dots[0] != (found, area, zoom):
            self._dots = (found, area, zoom), self._dotted(found, zoom)
        painter.drawImage(area, self._dots[1])
        for index, middle in found.middles.items():  # names, so that colour is never the only clue
            name = found.model.classes[index][:16]
            tag = QRectF(0, 0, 12 + 8 * len(name), 19)
            tag.moveCenter(QPointF(*self.to_screen(middle)))
            painter.setPen(series_colour(index))
            painter.setBrush(QColor(colours().surface))
            painter.drawRoundedRect(tag, 4, 4)
            draw_text(painter, tag, name, bold=True)
        if self.trail:
            spots = [QPointF(x, y) for x, y in self.to_screen(np.array(self.trail)).tolist()]
            painter.setPen(QPen(QColor(colours().text), 0))
            painter.drawPolyline(spots)
            painter.setPen(QPen(QColor(colours().surface), 2.5))
            painter.setBrush(QColor(colours().text))
            painter.drawEllipse(spots[-1], 8, 8)

    def _dotted(self, found: Embedding, zoom: float) -> QImage:
        """Qt would take several frames to draw ten thousand dots."""
        pixels = np.zeros((round(self.area().height() * zoom), round(self.area().width() * zoom)), np.uint32)
        x, y = (self.to_screen(found.points) * zoom).astype(np.intp).T
        shades = np.array([series_colour(index).rgba() for index in range(len(found.model.output_names))])
        dots, side = (
            shades[found.labels if found.model.classes else 0],
            round(zoom * (2 if len(x) > 2000 else 3 if len(x) > 500 else 6)),
        )
        for down, across in np.ndindex(side, side):
            pixels[y + down - side // 2, x + across - side // 2] = dots
        return QImage(pixels.data, *pixels.shape[::-1], QImage.Format.Format_ARGB32_Premultiplied).copy()


def _by_pca(models: list[Model], data: Dataset) -> Steps[Embedding]:
    return embedding(models[0], data)


def _by_tsne(models: list[Model], data: Dataset) -> Steps[Embedding]:
    return embedding(models[0], data, tsne=True)


class MapView(ResultView):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("Map")
        self.caption = self.tr(
            "The last hidden layer, flattened: a dot for each test row, and a large one for yours."
        )
        self.figure = self.map = Map(self.caption)
        self.map.picked.connect(self.try_row)
        self.method = menu(self.tr("How it is flattened"), lambda _: self.refresh(), letters=26)
        fill(
            self.method,
            [
                (False, self.tr("PCA: keeps the broad shape")),
                (True, self.tr("t-SNE: keeps neighbours together")),
            ],
        )
        self.setLayout(column(row(self.method, STRETCH), (self.map, 1), spacing=2))
        self._watching = QTimer(self, interval=33)
        self._watching.timeout.connect(self._show_forming)
        session.lasting("method", self.method.currentIndexChanged, self.method.setCurrentIndex)

    def work(self) -> Work:
        return _by_tsne if self.method.currentData() else _by_pca

    def _show_forming(self) -> None:
        so_far = self.session.findings.so_far(_by_tsne)
        if self.data or self.work() is not _by_tsne or not self.isVisible():
            self._watching.stop()
        elif isinstance(so_far, Embedding) and so_far is not self.map.content:
            self.map.set_content(so_far)

    def refresh(self) -> None:
        subject, was = self.session.subject, self.map.content
        super().refresh()
        if self.map.content is not was or not (subject.is_drawing or subject.sketch.strokes):
            self.map.trail.clear()
        if not self.data and not self._watching.isActive():
            self._watching.start()
        if subject.values is not None and self.data:
            self.map.trail.append(self.map.content.place(subject.values))
        self.map.update()
