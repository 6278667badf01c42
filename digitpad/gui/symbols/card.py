"""One class: its name and its examples."""

import html
from functools import lru_cache

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QIcon, QPixmap
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem

from digitpad.base.palette import Palette
from digitpad.data.sets import MAX_NAME, Example
from digitpad.gui.theme import colours, px
from digitpad.gui.widgets.controls import button, label, named
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.layouts import column, row

THUMB = 42


class Examples(QListWidget):
    dropped_on = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setViewMode(self.ViewMode.IconMode)
        self.setWrapping(False)
        self.setUniformItemSizes(True)
        self.shown: list[Example] = []
        self.setIconSize(QSize(px(THUMB), px(THUMB)))
        self.setFixedHeight(px(THUMB + 18))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setDragDropMode(self.DragDropMode.DragDrop)

    def selected(self) -> list[Example]:
        return [self.shown[index.row()] for index in self.selectedIndexes()]

    def show_examples(self, examples: list[Example]) -> None:
        if examples == self.shown:
            return
        self.shown = examples
        with QSignalBlocker(self):  # whoever heard of the lost selection would read a half-cleared list
            self.clear()
        for example in examples:
            item = QListWidgetItem(_thumbnail(example, colours()), "")
            item.setSizeHint(QSize(px(THUMB + 6), px(THUMB + 6)))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, example.label)
            item.setToolTip(example.writer and f"<p>{html.escape(example.writer)}</p>")
            self.addItem(item)

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.IgnoreAction)  # the set moves them, and the cards follow it
        if isinstance(event.source(), Examples):
            self.dropped_on.emit()


class Card(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.label = ""
        self.name = named(QLineEdit(maxLength=MAX_NAME), self.tr("The class's name"))
        self.count, self.examples = label(role="muted"), named(Examples(), self.tr("Examples"))
        self.add = button(
            self.tr("Add drawing"), tip=self.tr("Keep what is on the canvas as an example of this")
        )
        self.remove = button(self.tr("Delete this class"), picture="bin")
        layout = column(row((self.name, 1), (self.count, 1), self.add, self.remove), self.examples, spacing=2)
        layout.setContentsMargins(px(8), px(6), px(6), px(2))
        self.setLayout(layout)

    def show_class(self, name: str, examples: list[Example]) -> None:
        if name != self.label or not self.name.hasFocus():
            self.name.setText(name)
        self.label, people = name, len({example.writer for example in examples})
        words = self.tr("{0} drawn, by {1} people") if people > 1 else self.tr("{0} drawn")
        self.count.setText(words.format(len(examples), people))
        self.examples.show_examples(examples[::-1])


@lru_cache(maxsize=5000)
def _thumbnail(example: Example, palette: Palette) -> QIcon:
    image = ink_image(example.pixels / 255, palette.window)
    return QIcon(
        QPixmap.fromImage(image.scaled(3 * THUMB, 3 * THUMB, mode=Qt.TransformationMode.SmoothTransformation))
    )
