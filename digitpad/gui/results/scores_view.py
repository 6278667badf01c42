"""The test score, the confusion matrix, and the samples behind each of its cells."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QTreeWidgetItem

from digitpad.data.dataset import Dataset
from digitpad.gui.results.source import ResultView, TestData
from digitpad.gui.session import Session
from digitpad.gui.theme import colours
from digitpad.gui.widgets.chart import Chart
from digitpad.gui.widgets.controls import button, column, label, row, table
from digitpad.gui.widgets.sample_grid import SampleGrid
from digitpad.models.model import Model
from digitpad.training.evaluation import Evaluation, Steps, evaluating


class Matrix(Chart):
    picked = Signal(object)  # (true class, answer)
    cell: tuple[int, int] | None = None

    @staticmethod
    def drawer(content: Evaluation) -> Callable[..., None]:
        from digitpad.charts.results import draw_confusion

        return partial(draw_confusion, content)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (point := self.to_data(event.position())) is not None:
            self._pick(round(point[1]), round(point[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = {
            Qt.Key.Key_Left: (0, -1),
            Qt.Key.Key_Right: (0, 1),
            Qt.Key.Key_Up: (-1, 0),
            Qt.Key.Key_Down: (1, 0),
        }
        if event.key() in moves and self.content:
            self._pick(*np.add(self.cell, moves[Qt.Key(event.key())]).tolist() if self.cell else (0, 0))
        else:
            super().keyPressEvent(event)

    def _pick(self, truth: int, answer: int) -> None:
        if min(truth, answer) >= 0 and max(truth, answer) < len(self.content.classes):
            self.picked.emit((truth, answer))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        super().paint(painter, area)
        if self.cell:
            first, last = (self.to_screen(self.cell[1] + edge, self.cell[0] + edge) for edge in (-0.5, 0.5))
            if first is not None and last is not None:
                painter.setPen(QPen(QColor(colours().text), 2))
                painter.drawRect(QRectF(first, last))


class ScoresView(ResultView):
    def __init__(self, session: Session, test_data: TestData) -> None:
        super().__init__(session, test_data)
        self.title = self.tr("Scores")
        self.caption = self.tr(
            "What it mistakes for what. Click a cell to see its samples, and a sample to try it."
        )
        self.figure = self.chart = self.matrix = Matrix(self.tr("Confusion matrix"))
        self.matrix.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.matrix.picked.connect(self._show_cell)
        self.headline = label(role="heading", wrap=True)
        self.classes = table(
            self.tr("Scores by class"), [self.tr("Class"), self.tr("Precision"), self.tr("Recall")]
        )
        self.classes.setToolTip(
            self.tr("Precision: how often that answer is right. Recall: how much of that class is found.")
        )
        self.classes.setFixedWidth(210)
        self._which = label(role="muted", wrap=True)
        self._all = button(self.tr("All mistakes"), partial(self._show_cell, None), role="flat")
        self.grid = SampleGrid(self.tr("Samples"))
        self.grid.setMinimumHeight(120)
        self.grid.chosen.connect(self._try)
        top = row((self.matrix, 1), column(self.headline, self.classes, spacing=2))
        self.setLayout(column((top, 3), row((self._which, 1), self._all), (self.grid, 1), spacing=2))
        self._found: tuple[Dataset, Evaluation] | None = None

    def work(self, models: list[Model], data: Dataset) -> Steps[Evaluation]:
        return evaluating(models[0], data)

    def show_hint(self, hint: str) -> None:
        super().show_hint(hint)
        self._found = self.matrix.cell = None
        for part in (self.headline, self.classes, self._which):
            part.clear()
        self.grid.set_hint("")

    def show_result(self, data: Dataset, result: Evaluation) -> None:
        self._found = data, result
        self.classes.clear()
        if result.classes:
            self.headline.setText(self.tr("{0:.2%} of {1:,} right").format(result.accuracy, result.rows))
            self.matrix.set_content(result)
            rows = zip(result.classes, result.precision, result.recall)
            self.classes.addTopLevelItems(
                [QTreeWidgetItem([name, f"{p:.1%}", f"{r:.1%}"]) for name, p, r in rows]
            )
        else:
            self.matrix.set_hint(
                self.tr("Mean error {0:.4g} on {1:,} rows").format(result.mean_error, result.rows)
            )
        self._show_cell(self.matrix.cell)

    def _show_cell(self, cell: tuple[int, int] | None) -> None:
        if self._found is None:
            return
        (data, score), self.matrix.cell = self._found, cell and (cell[0], cell[1])
        order, answers = score.samples(cell), score.predicted

        def caption(number: int) -> str:
            answer = score.classes[answers[number]] if score.classes else f"{score.outputs[number, 0]:.4g}"
            return f"{data.label_text(data.scored, number)} → {answer}"

        self.grid.set_samples(data, data.scored, order, caption)
        if cell:
            self._which.setText(
                self.tr("{1} read as {2}: {0:,} in all, the most confident first").format(
                    len(order), *(score.classes[i] for i in cell)
                )
            )
        else:
            self._which.setText(self.tr("{0:,} mistakes, the worst first").format(len(order)))
        self._all.setEnabled(cell is not None)
        self.matrix.update()

    def _try(self, number: int) -> None:
        if self._found:
            self.session.show_sample(self._found[0], self._found[0].scored, number)
