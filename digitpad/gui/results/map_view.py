"""The test rows on a flat map, with the drawing moving among them."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.data.dataset import Dataset
from digitpad.explain.embedding import Embedding, embedding
from digitpad.gui.results.source import ResultView, TestData
from digitpad.gui.session import Session
from digitpad.gui.theme import colours
from digitpad.gui.widgets.chart import Chart
from digitpad.gui.widgets.controls import column
from digitpad.models.model import Model
from digitpad.training.evaluation import Steps

TRAIL = 60  # places


class Map(Chart):
    picked = Signal(int)  # a row number

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.trail: deque[Array] = deque(maxlen=TRAIL)

    @staticmethod
    def drawer(content: Embedding) -> Callable[..., None]:
        from digitpad.charts.results import draw_map

        return partial(draw_map, content)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (point := self.to_data(event.position())) is not None:
            self.picked.emit(self.content.nearest(point))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        super().paint(painter, area)
        inside = area.adjusted(9, 9, -9, -9)
        spots = [
            QPointF(
                min(max(spot.x(), inside.left()), inside.right()),
                min(max(spot.y(), inside.top()), inside.bottom()),
            )
            for place in self.trail
            if (spot := self.to_screen(*place)) is not None
        ]
        if spots:
            painter.setPen(QPen(QColor(colours().text), 0))
            painter.drawPolyline(spots)
            painter.setPen(QPen(QColor(colours().surface), 2.5))
            painter.setBrush(QColor(colours().text))
            painter.drawEllipse(spots[-1], 8, 8)


class MapView(ResultView):
    def __init__(self, session: Session, test_data: TestData) -> None:
        super().__init__(session, test_data)
        self.title = self.tr("Map")
        self.caption = self.tr(
            "The last hidden layer, flattened by PCA: a dot for each test row, and a large one for yours."
        )
        self.figure = self.chart = self.map = Map(self.caption)
        self.map.picked.connect(self._try)
        self.setLayout(column(self.map))
        self._data: Dataset | None = None
        session.subject.changed.connect(self._place)

    def work(self, models: list[Model], data: Dataset) -> Steps[Embedding]:
        return embedding(models[0], data)

    def show_result(self, data: Dataset, result: Embedding) -> None:
        self._data = data
        self.map.set_content(result)
        self.map.trail.clear()
        self._place()

    def refresh(self) -> None:
        super().refresh()
        self._place()

    def _place(self) -> None:
        if not self.isVisible():
            return
        subject, found = self.session.subject, self.map.content
        if subject.values is None or not (subject.is_drawing or subject.sketch.strokes):
            self.map.trail.clear()
        if (
            subject.values is not None
            and found
            and found.model.run.created == subject.models.model.run.created
        ):
            self.map.trail.append(found.place(subject.values))
        self.map.update()

    def _try(self, number: int) -> None:
        if self._data:
            self.session.show_sample(self._data, self._data.scored, number)
