"""The left side of the window, put together."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from digitpad.data import points
from digitpad.data.drawings import add_drawing
from digitpad.gui.file_actions import FileActions
from digitpad.gui.pad.answer import Answer, InputPreview
from digitpad.gui.pad.bars import Bars
from digitpad.gui.pad.canvas import Canvas
from digitpad.gui.pad.edit_bar import EditBar
from digitpad.gui.pad.fields import Fields
from digitpad.gui.pad.model_picker import ModelPicker
from digitpad.gui.pad.picture_bar import PictureBar
from digitpad.gui.pad.plane import Plane
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, fill, menu, switch
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row

PREVIEW = 86  # three screen points to a pixel, and a frame


class Pad(QWidget):
    teach_requested = Signal()

    def __init__(self, session: Session, files: FileActions) -> None:
        super().__init__(minimumWidth=px(276))
        self._session, subject = session, session.subject
        self.picker, self.edit_bar = ModelPicker(session), EditBar(session)
        self.canvas, self.plane, self.fields = Canvas(subject), Plane(session), Fields(subject)
        self.answer, self.bars, self._preview = Answer(subject), Bars(subject), InputPreview(subject)
        self.picture_bar = PictureBar(subject, files.copy_text, files.ask_to_save_numbers)
        for surface in (self.canvas, self.plane):
            surface.setMinimumHeight(px(160))

        self._switches = panel(self._make_switches())
        self._answer_row = panel(row(self._preview, (self.answer, 1), self._switches, spacing=6))
        inputs = (self.canvas, 1), (self.plane, 100), (self.fields, 1), self.picture_bar
        self._top = column(self.picker, *inputs, self._make_tools(), spacing=6)
        self._bottom = column(self._answer_row, (self.bars, 1), self.edit_bar, spacing=4)
        self._halves = column((self._top, 5), (self._bottom, 2))
        self.setLayout(self._halves)
        self._is_alone = False
        self._laid_out_for: object = None
        for name, control in (("eraser", self.eraser), ("cells", self.cells)):
            session.lasting(name, control.toggled, control.setChecked)
        session.lasting("brush", self.brush.currentIndexChanged, self.brush.setCurrentIndex)
        for signal in (
            subject.changed,
            session.history.changed,
            session.data.changed,
            session.trainer.state_changed,
        ):
            signal.connect(self._refresh)
        self.edit_bar.refresh()

    def _make_tools(self) -> QBoxLayout:
        session = self._session
        tip = self.tr("Eraser. The right mouse button erases too.")
        self.eraser = button(self.tr("Eraser"), tip=tip, picture="eraser")
        self.eraser.setCheckable(True)
        for surface in (self.canvas, self.plane):
            self.eraser.toggled.connect(partial(setattr, surface, "is_erasing"))
        self.brush = menu(
            self.tr("The class of the points that you paint"),
            partial(setattr, self.plane, "brush"),
            letters=6,
        )
        fill(
            self.brush,
            [(index, self.tr("Paint {0}").format(name)) for index, name in enumerate(points.CLASSES)],
        )
        self.undo = button(self.tr("Undo"), session.history.undo, picture="undo")
        self.redo = button(self.tr("Redo"), session.history.redo, picture="redo")
        self.clear = button(self.tr("Clear"), session.clear)
        self.clear.setObjectName("clear")
        tip = self.tr("Show a random sample from the test data")
        self._sample = button(self.tr("Test sample"), session.show_random_sample, tip=tip)
        return row(
            self.eraser, self.undo, self.redo, self.clear, STRETCH, self.brush, self._sample, spacing=4
        )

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

    def set_alone(self, on: bool) -> None:
        """With the whole window to itself: the input on the left, and the answer and bars as large."""
        self._is_alone = on
        self._refresh()

    def _refresh(self) -> None:
        session, subject, model = self._session, self._session.subject, self._session.models.model
        painting = session.painting if model.is_plane else None
        is_paintable = model.is_plane and points.accepts(session.data.source)
        layout = model.is_picture, model.is_plane, is_paintable, len(model.classes), self._is_alone
        if layout != self._laid_out_for:
            self._laid_out_for = layout
            self._lay_out(is_paintable)
        self.eraser.setEnabled(bool(painting) or (model.is_picture and subject.sketch.picture is None))
        self.brush.setEnabled(bool(painting))
        self.clear.setEnabled(bool(painting) or model.is_picture)
        self.undo.setEnabled(subject.is_drawing or session.history.can_undo)
        self.redo.setEnabled(session.history.can_redo)
        self.wrong.setEnabled(model.reads_digits and subject.glyph is not None)
        with QSignalBlocker(self.normalise):
            self.normalise.setChecked(subject.normalise)

    def _lay_out(self, is_paintable: bool) -> None:
        model, alone = self._session.models.model, self._is_alone
        for parts, is_shown in (
            ((self.canvas, self._switches, self._preview), model.is_picture),
            ((self.plane,), model.is_plane),
            ((self.fields,), not model.is_picture),
            ((self.eraser, self.clear), model.is_picture or is_paintable),
            ((self.brush,), is_paintable and bool(model.classes)),
            ((self._sample,), not is_paintable),
        ):
            for part in parts:
                part.setVisible(is_shown)
        is_small = model.is_plane and len(model.classes) <= 3 and not alone  # the plane needs the room more
        self._halves.setDirection(
            QBoxLayout.Direction.LeftToRight if alone else QBoxLayout.Direction.TopToBottom
        )
        self._halves.setStretch(1, 5 if alone else 0 if is_small else 2)
        self._halves.setSpacing(px(28 if alone else 8))
        self._preview.setFixedSize(*[px(168 if alone else PREVIEW)] * 2)
        self._answer_row.setFixedHeight(px(260 if alone else 56 if is_small else PREVIEW + 4))
        self.bars.setMinimumHeight(px(22 * len(model.output_names) if is_small else 90))
        self.bars.setMaximumHeight(self.bars.minimumHeight() if is_small else 10**6)
        self.answer.set_size(22 if alone else 0, 1 if is_small else 2)
