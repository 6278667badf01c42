"""The controls under a picture: its pages, the part that is read, and the text that was found."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from digitpad.gui.subject import Subject
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, label, named
from digitpad.gui.widgets.layouts import STRETCH, row


class PictureBar(QWidget):
    def __init__(self, subject: Subject, copy: Callable[[], object], save: Callable[[], object]) -> None:
        super().__init__()
        self._subject = subject
        self.back = named(
            button("‹", lambda: subject.turn_page(-1)), self.tr("Previous page"), self.tr("Previous page")
        )
        self.onward = named(
            button("›", lambda: subject.turn_page(1)), self.tr("Next page"), self.tr("Next page")
        )
        self._page, self._hint = (
            label(role="muted"),
            label(self.tr("Drag a box to read a part"), "muted", True),
        )
        self.whole = button(self.tr("Whole picture"), lambda: subject.read_part(None))
        self.copy = button(self.tr("Copy"), copy, tip=self.tr("Copy the text that was read"))
        self.save = button(self.tr("CSV…"), save, tip=self.tr("Save the numbers as CSV"))
        for arrow in (self.back, self.onward):
            arrow.setFixedWidth(px(30))
        parts = (
            self.back,
            self._page,
            self.onward,
            self.whole,
            (self._hint, 100),
            STRETCH,
            self.copy,
            self.save,
        )
        self.setLayout(row(*parts, spacing=4))
        subject.changed.connect(self._refresh)

    def _refresh(self) -> None:
        sketch = self._subject.sketch
        self.setVisible(sketch.picture is not None and self._subject.models.model.is_picture)
        if picture := sketch.picture:
            for part in (self.back, self._page, self.onward):
                part.setVisible(picture.pages > 1)
            self._page.setText(f"{picture.page + 1}/{picture.pages}")
            self.back.setEnabled(picture.page > 0)
            self.onward.setEnabled(picture.page + 1 < picture.pages)
            self.whole.setVisible(sketch.part is not None)
            self._hint.setVisible(sketch.part is None)
            for control in (self.copy, self.save):
                control.setEnabled(bool(self._subject.reading.lines))
