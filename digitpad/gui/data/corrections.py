"""Controls for putting right what was understood of a file."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from digitpad.gui.data_choice import DataChoice
from digitpad.gui.widgets.controls import button, fill, label, menu
from digitpad.gui.widgets.dialogs import ask_open


class Corrections(QWidget):
    def __init__(self, data: DataChoice) -> None:
        super().__init__()
        self._data = data
        self.label_column = QLineEdit(placeholderText=self.tr("automatic"))
        self.label_column.setAccessibleName(self.tr("Label column"))
        self.label_column.setToolTip(self.tr("A column's name, its number from 1, first, last or none"))
        self.label_column.editingFinished.connect(self._label_typed)
        automatic = (None, self.tr("automatic"))
        self._choices: dict[str, tuple[str, list[tuple[object, str]]]] = {
            "header": (self.tr("First row"), [automatic, (True, self.tr("names")), (False, self.tr("data"))]),
            "scale": (
                self.tr("Pixel scale"),
                [automatic, (255, "0–255"), (16, "0–16"), (1, "0–1"), ("none", self.tr("not pictures"))],
            ),
            "transpose": (self.tr("Transpose"), [automatic, (True, self.tr("yes")), (False, self.tr("no"))]),
        }
        self.menus = {
            name: menu(title, partial(self._correct, name), letters=5)
            for name, (title, _) in self._choices.items()
        }

        grid = QGridLayout(self)
        grid.setVerticalSpacing(2)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, control in enumerate([self.label_column, *self.menus.values()]):
            grid.addWidget(label(control.accessibleName(), "muted"), 0, place)
            grid.addWidget(control, 1, place)
        for place, (name, title) in enumerate(
            (("labels", self.tr("Labels file…")), ("test", self.tr("Test file…")))
        ):
            grid.addWidget(button(title, partial(self._ask_for, name, title)), 1, 4 + place)
        data.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.label_column.setText(self._data.arguments.get("label_column", ""))
        for name, (_, items) in self._choices.items():
            fill(self.menus[name], items, self._data.arguments.get(name))

    def _correct(self, name: str, value: object) -> None:
        if value != self._data.arguments.get(name):
            self._data.correct(**{name: value})

    def _label_typed(self) -> None:
        self._correct("label_column", self.label_column.text().strip() or None)

    def _ask_for(self, name: str, title: str) -> None:
        if path := ask_open(self, title):
            self._correct(name, path)
