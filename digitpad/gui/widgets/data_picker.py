"""The menu of data sets, which the Train and Data tabs both have."""

from PySide6.QtWidgets import QWidget

from digitpad.data.load import NAMED
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.widgets.controls import fill, menu, row
from digitpad.gui.widgets.dialogs import ask_folder, ask_open

_FILE, _FOLDER = 1, 2


class DataPicker(QWidget):
    def __init__(self, data: DataChoice) -> None:
        super().__init__()
        self._data = data
        self._menu = menu(self.tr("The data to train on"), letters=10)
        self._menu.activated.connect(self._picked)
        self.setLayout(row(self._menu))
        data.changed.connect(self._list)
        self._list()

    def _list(self) -> None:
        sources = [
            (source, self._data.title(source)) for source in dict.fromkeys([*NAMED, self._data.source])
        ]
        others = (_FILE, self.tr("A file…")), (_FOLDER, self.tr("A folder…"))
        fill(self._menu, [*sources, *others], self._data.source)

    def _picked(self) -> None:
        source = self._menu.currentData()
        if source in (_FILE, _FOLDER):
            source = (ask_open if source == _FILE else ask_folder)(self, self.tr("Open data"))
        elif source == self._data.source:
            return
        if source:
            self._data.choose(source)
        self._list()
