"""The menu of data sets, which the Train and Data tabs both have."""

from PySide6.QtWidgets import QWidget

from digitpad.data import points
from digitpad.data.load import NAMED
from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import fill, menu
from digitpad.gui.widgets.dialogs import ask_folder, ask_open
from digitpad.gui.widgets.layouts import row

_FILE, _FOLDER = 1, 2


class DataPicker(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        data = self._data = session.data
        self._trainer = session.trainer
        self._menu = menu(self.tr("The data to train on"), letters=8)
        self._menu.setObjectName("data")
        self._menu.activated.connect(self._picked)
        self.setLayout(row(self._menu))
        for signal in (data.changed, session.trainer.state_changed):
            signal.connect(self._list)
        self._list()

    def _list(self) -> None:
        data = self._data
        mine = data.source if points.is_painted(data.source) else points.MINE
        every = dict.fromkeys([*NAMED[:-1], mine, NAMED[-1], *data.opened, data.source])
        sources = [(source, data.title(source)) for source in every]
        self._menu.setEnabled(not self._trainer.is_running)
        others = (_FILE, self.tr("A file…")), (_FOLDER, self.tr("A folder…"))
        fill(self._menu, [*sources, *others], self._data.source)

    def _picked(self) -> None:
        source = self._menu.currentData()
        if source in (_FILE, _FOLDER):
            source = (ask_open if source == _FILE else ask_folder)(self, self.tr("Open data"))
        elif source == self._data.source:
            return
        if source == points.MINE and self._data.painted:
            self._data.use(self._data.painted)
        elif source:
            self._data.choose(**self._data.opened.get(source, {"source": source}))
        self._list()
