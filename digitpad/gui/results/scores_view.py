"""The test score, the confusion matrix, and the samples behind each of its cells."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QTreeWidgetItem

from digitpad.base.steps import Steps
from digitpad.charts.plots import confusion_shades, fit_plots
from digitpad.data.dataset import Dataset
from digitpad.gui.findings import Work
from digitpad.gui.results.view import ResultView
from digitpad.gui.session import Session
from digitpad.gui.theme import colours, px
from digitpad.gui.widgets.controls import arrow, button, label, table
from digitpad.gui.widgets.images import signed_image
from digitpad.gui.widgets.layouts import column, row
from digitpad.gui.widgets.painting import LEFT, RIGHT, Chart, draw_text
from digitpad.gui.widgets.plots import Plots
from digitpad.gui.widgets.sample_grid import SampleGrid
from digitpad.models.model import Model
from digitpad.training.evaluation import Evaluation, evaluating


class Matrix(Chart):
    picked = Signal(object)  # (true class, answer)
    cell: tuple[int, int] | None = None

    def place(self, truth: int, answer: int) -> QRectF:
        names = self.content.classes
        left = 12 + 7 * min(max(map(len, names)), 12)
        width, height = (
            (self.area().width() - left - 6) / len(names),
            (self.area().height() - 54) / len(names),
        )
        return QRectF(left + answer * width, 20 + truth * height, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.content:
            first, spot = self.place(0, 0), self.spot(event)
            self._pick((spot.y() - first.top()) // first.height(), (spot.x() - first.left()) // first.width())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (move := arrow(event)) and self.content:
            self._pick(*np.add(self.cell, move[::-1]) if self.cell else (0, 0))

    def _pick(self, truth: float, answer: float) -> None:
        if min(truth, answer) >= 0 and max(truth, answer) < len(self.content.classes):
            self.picked.emit((int(truth), int(answer)))

    def draw(self, painter: QPainter, area: QRectF, score: Evaluation) -> None:
        counts, muted, last = score.confusion, colours().muted, len(score.classes) - 1
        whole = self.place(0, 0).united(self.place(last, last))
        painter.drawImage(whole, signed_image(confusion_shades(score), 1))
        draw_text(painter, QRectF(0, 0, area.width(), 18), self.tr("The right answer"), LEFT, muted, 11)
        under = QRectF(whole.left(), whole.bottom() + 17, whole.width(), 16)
        draw_text(painter, under, self.tr("The model's answer"), colour=muted, size=11)
        for index, name in enumerate(score.classes if whole.height() > 10 * last else ()):
            cell = self.place(index, index)
            draw_text(painter, QRectF(0, cell.top(), whole.left() - 5, cell.height()), name, RIGHT, muted, 11)
            draw_text(
                painter, QRectF(cell.left(), whole.bottom(), cell.width(), 17), name, colour=muted, size=11
            )
        size = 10 if whole.width() > 28 * last else 8
        for truth, answer in np.argwhere(counts).tolist() if last < 16 else []:
            draw_text(painter, self.place(truth, answer), str(counts[truth, answer]), size=size)
        if self.cell:
            painter.setPen(QPen(QColor(colours().text), 2))
            painter.drawRect(self.place(*self.cell))


def _scoring(models: list[Model], data: Dataset) -> Steps[Evaluation]:
    return evaluating(models[0], data)


class ScoresView(ResultView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title = self.tr("Scores")
        self.caption = self.tr("Where it goes wrong. Click a cell for its samples, and a sample to try it.")
        self.figure = self.matrix = Matrix(self.tr("Confusion matrix"))
        self.matrix.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.matrix.picked.connect(self._show_cell)
        self.headline = label(role="heading", wrap=True)
        self.classes = table(
            self.tr("Scores by class"), [self.tr("Class"), self.tr("Precision"), self.tr("Recall")]
        )
        self.classes.setToolTip(
            self.tr("Precision: how often that answer is right. Recall: how much of that class is found.")
        )
        self.classes.setFixedWidth(px(184))
        self._which = label(role="muted", wrap=True)
        self._all = button(self.tr("All mistakes"), partial(self._show_cell, None), role="flat")
        self.grid = SampleGrid(self.tr("Samples"))
        self.grid.setMinimumHeight(px(64))
        self.grid.chosen.connect(self.try_row)
        self.fit = Plots(self.tr("Predicted against actual, and the residuals"))
        self.fit.hide()
        top = row((self.matrix, 1), self.classes, (self.fit, 1))
        self.setLayout(
            column(self.headline, (top, 3), row((self._which, 1), self._all), (self.grid, 1), spacing=2)
        )
        self._score: Evaluation | None = None

    def work(self) -> Work:
        return _scoring

    def show_hint(self, hint: str) -> None:
        super().show_hint(hint)
        self._score = self.matrix.cell = None
        for part in (self.headline, self.classes, self._which):
            part.clear()
        self.grid.set_hint("")

    def show_result(self, result: Evaluation) -> None:
        self._score = result
        self.classes.clear()
        self.matrix.setVisible(bool(result.classes))
        self.classes.setVisible(bool(result.classes))
        self.fit.setVisible(not result.classes)
        self.figure = self.matrix if result.classes else self.fit
        if result.classes:
            words = self.tr("{0:.2%} of {1:,} right; the commonest class is {2:.1%}")
            self.headline.setText(words.format(result.accuracy, result.rows, result.baseline))
            self.matrix.set_content(result)
            rows = zip(result.classes, result.precision, result.recall)
            self.classes.addTopLevelItems(
                [QTreeWidgetItem([name, f"{p:.1%}", f"{r:.1%}"]) for name, p, r in rows]
            )
        else:
            words = self.tr("Off by {0:,.5g} on average, over {1:,} rows; the mean is off by {2:,.5g}")
            self.headline.setText(words.format(result.mean_error, result.rows, result.baseline))
            self.fit.set_content(fit_plots(result))
        self._show_cell(self.matrix.cell)

    def _show_cell(self, cell: tuple[int, int] | None) -> None:
        if not (self.data and self._score):
            return
        data, score, self.matrix.cell = self.data, self._score, cell and (cell[0], cell[1])
        order, answers = score.samples(cell), score.predicted

        def caption(number: int) -> str:
            answer = score.classes[answers[number]] if score.classes else f"{score.outputs[number, 0]:.6g}"
            return f"{data.label_text(data.scored, number)} → {answer}"

        self.grid.set_samples(data, data.scored, order, caption)
        if cell:
            words = self.tr("{1} read as {2}: {0:,} in all, the most confident first")
            self._which.setText(words.format(len(order), *(score.classes[i] for i in cell)))
        elif not score.classes:
            self._which.setText(self.tr("Actual → predicted, the furthest off first"))
        else:
            self._which.setText(self.tr("{0:,} mistakes, the worst first").format(len(order)))
        self._all.setEnabled(cell is not None)
        self._all.setVisible(bool(score.classes))
        self.matrix.update()
