"""Controls for putting right what was understood of a file."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from digitpad.data.tables.text import EXCELS_ENCODINGS
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.widgets.controls import button, fill, label, menu, named
from digitpad.gui.widgets.dialogs import ask_open

ACROSS = 4


class Corrections(QWidget):
    def __init__(self, data: DataChoice) -> None:
        super().__init__()
        self._data = data
        self.sheet = named(QLineEdit(placeholderText=self.tr("the first")), self.tr("Sheet"))
        self.sheet.editingFinished.connect(lambda: self._correct("sheet", self.sheet.text().strip() or None))
        yes_or_no: list[tuple[object, str]] = [(True, self.tr("yes")), (False, self.tr("no"))]
        automatic = (None, self.tr("automatic"))
        self._choices: dict[str, tuple[str, list[tuple[object, str]]]] = {
            "task": (
                self.tr("Predicts"),
                [automatic, ("classes", self.tr("classes")), ("amounts", self.tr("amounts"))],
            ),
            "encoding": (self.tr("Encoding"), [automatic, *((name, name) for name in EXCELS_ENCODINGS)]),
            "decimal": (self.tr("Decimal mark"), [automatic, ("point", "1.5"), ("comma", "1,5")]),
            "header": (self.tr("First row"), [automatic, (True, self.tr("names")), (False, self.tr("data"))]),
            "scale": (
                self.tr("Pixel scale"),
                [automatic, (255, "0–255"), (16, "0–16"), (1, "0–1"), ("none", self.tr("not pictures"))],
            ),
            "transpose": (self.tr("Transpose"), [automatic, *yes_or_no]),
            "invert": (self.tr("Invert"), [automatic, *yes_or_no]),
        }
        self.menus = {
            name: menu(title, partial(self._correct, name), letters=3)
            for name, (title, _) in self._choices.items()
        }

        self.sheet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grid = QGridLayout(self)
        grid.setVerticalSpacing(2)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, control in enumerate([*self.menus.values(), self.sheet]):
            grid.addWidget(label(control.accessibleName(), "muted"), place // ACROSS * 2, place % ACROSS)
            grid.addWidget(control, place // ACROSS * 2 + 1, place % ACROSS)
        for place, (name, title) in enumerate(
            (("labels", self.tr("Labels file…")), ("test", self.tr("Test file…")))
        ):
            grid.addWidget(button(title, partial(self._ask_for, name, title)), 4, 2 * place, 1, 2)
        data.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.sheet.setText(self._data.arguments.get("sheet", ""))
        for name, (_, items) in self._choices.items():
            fill(self.menus[name], items, self._data.arguments.get(name))

    def _correct(self, name: str, value: object) -> None:
        if value != self._data.arguments.get(name):
            self._data.correct(**{name: value})

    def _ask_for(self, name: str, title: str) -> None:
        if path := ask_open(self, title):
            self._correct(name, path)
