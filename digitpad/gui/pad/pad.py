"""The left side of the window, put together."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QMenu, QStackedWidget, QWidget

from digitpad.data.drawings import add_drawing
from digitpad.gui.file_actions import FileActions
from digitpad.gui.pad.answer import Answer, InputPreview
from digitpad.gui.pad.bars import Bars
from digitpad.gui.pad.canvas import Canvas
from digitpad.gui.pad.fields import Fields
from digitpad.gui.pad.model_picker import ModelPicker
from digitpad.gui.pad.picture_bar import PictureBar
from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import STRETCH, button, column, panel, row, switch

PREVIEW = 86  # three screen points to a pixel, and a frame


class Pad(QWidget):
    teach_requested = Signal()

    def __init__(self, session: Session, files: FileActions) -> None:
        super().__init__(minimumWidth=350)
        self._session, subject = session, session.subject
        self.picker = ModelPicker(session)
        self.canvas, self.fields = Canvas(subject), Fields(subject)
        self.answer, self.bars, self._preview = Answer(subject), Bars(subject), InputPreview(subject)
        self.picture_bar = PictureBar(subject, files.copy_text, files.ask_to_save_numbers)
        self._input = QStackedWidget()
        self._input.setMinimumHeight(200)
        self._input.addWidget(self.canvas)
        self._input.addWidget(self.fields)

        self._drawing_tools, self._switches = panel(self._make_tools()), panel(self._make_switches())
        tip = self.tr("Show a random sample from the test data")
        sample = button(self.tr("Test sample"), session.show_random_sample, tip=tip)
        self._answer_row = panel(row(self._preview, (self.answer, 1), self._switches))
        self._halves = column(
            (
                column(
                    self.picker,
                    (self._input, 1),
                    self.picture_bar,
                    row(self._drawing_tools, STRETCH, sample),
                    spacing=6,
                ),
                5,
            ),
            (column(self._answer_row, (self.bars, 1), spacing=4), 2),
        )
        self.setLayout(self._halves)
        self.set_presenting(False)
        for name, control in (("eraser", self.eraser), ("cells", self.cells)):
            session.lasting(name, control.toggled, control.setChecked)
        subject.changed.connect(self._refresh)

    def _make_tools(self) -> QBoxLayout:
        history = self._session.subject.history
        self.pen = button(self.tr("Pen"), picture="pen")
        self.eraser = button(
            self.tr("Eraser"), tip=self.tr("Eraser. The right mouse button erases too."), picture="eraser"
        )
        tools = QButtonGroup(self)
        for tool in (self.pen, self.eraser):
            tool.setCheckable(True)
            tools.addButton(tool)
        self.pen.setChecked(True)
        self.eraser.toggled.connect(partial(setattr, self.canvas, "is_erasing"))

        undo = button(self.tr("Undo"), history.undo, picture="undo")
        redo = button(self.tr("Redo"), history.redo, picture="redo")
        for control, is_possible, changed in (
            (undo, history.canUndo, history.canUndoChanged),
            (redo, history.canRedo, history.canRedoChanged),
        ):
            control.setEnabled(is_possible())
            changed.connect(control.setEnabled)
        clear = button(self.tr("Clear"), self._session.subject.clear)
        clear.setObjectName("clear")
        return row(self.pen, self.eraser, undo, redo, clear, spacing=4)

    def _make_switches(self) -> QBoxLayout:
        subject = self._session.subject
        tip = self.tr(
            "Scale and centre the drawing as MNIST's digits are. Switch it off to see why that matters."
        )
        self.normalise = switch(self.tr("Normalise"), tip, subject.set_normalise, subject.normalise)
        self.cells = switch(
            self.tr("Cells"), self.tr("Show the canvas as 28x28 cells"), self.canvas.set_cells
        )
        self.wrong = button(
            self.tr("Wrong?"), tip=self.tr("Say which digit it is, and keep the drawing to teach with")
        )
        digits = QMenu(self)
        for digit in range(10):
            digits.addAction(self.tr("It is a {0}").format(f"&{digit}"), partial(self.correct, digit))
        digits.addSeparator()
        digits.addAction(self.tr("Teach it my drawings…"), self.teach_requested.emit)
        self.wrong.setMenu(digits)
        return column(STRETCH, self.normalise, self.cells, self.wrong, STRETCH, spacing=4)

    def correct(self, digit: int) -> None:
        subject = self._session.subject
        if subject.glyph:
            with self._session.explaining():
                add_drawing(
                    subject.sketch.example(subject.glyph), digit, subject.sketch.strokes_of(subject.glyph)
                )
                self._session.drawings_changed.emit()
                self._session.said.emit(
                    self.tr("Kept as a {0}. When you have a few, open the Teach tab.").format(digit)
                )

    def set_presenting(self, on: bool) -> None:
        """For a projector: the canvas on the left, and the answer and bars as large on the right."""
        self._halves.setDirection(
            QBoxLayout.Direction.LeftToRight if on else QBoxLayout.Direction.TopToBottom
        )
        self._halves.setStretch(1, 5 if on else 2)
        self._halves.setSpacing(28 if on else 8)
        self._preview.setFixedSize(*[168 if on else PREVIEW] * 2)
        self._answer_row.setFixedHeight(260 if on else PREVIEW + 4)
        self.answer.set_large(on)

    def _refresh(self) -> None:
        model = self._session.models.model
        self._input.setCurrentIndex(0 if model.is_picture else 1)
        for part in (self._drawing_tools, self._switches, self._preview):
            part.setVisible(model.is_picture)
        for tool in (self.pen, self.eraser):  # on a picture, a drag chooses a part
            tool.setEnabled(self._session.subject.sketch.picture is None)
        self.wrong.setEnabled(model.reads_digits and self._session.subject.glyph is not None)
