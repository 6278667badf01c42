"""The menus for the chosen model and for a second one to compare it with."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import fill, label, menu
from digitpad.gui.widgets.layouts import row
from digitpad.models.library import SHIPPED
from digitpad.training.presets import PRESETS


class ModelPicker(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._models = session, session.models
        self.first = menu(self.tr("The model that reads your drawing"), self._choose, letters=11)
        self.second = menu(
            self.tr("A second model, whose bars stand beside the first's, striped"), self._compare, letters=1
        )
        self.second.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.second.setMinimumWidth(px(68))
        first, second = label(self.tr("Model"), "muted"), label(self.tr("vs"), "muted")
        self.setLayout(row(first, (self.first, 7), second, (self.second, 3), spacing=4))
        self._models.listed.connect(self._list)
        self._list()

    def _list(self) -> None:
        names = [
            (key, translated(PRESETS[key].title) if key in SHIPPED else name)
            for key, name in self._models.names().items()
        ]
        fill(self.first, names, self._models.key)
        for place, key in enumerate(SHIPPED):
            self.first.setItemData(place, translated(PRESETS[key].about), Qt.ItemDataRole.ToolTipRole)
        fill(self.second, [("", self.tr("none")), *names], self._models.rival_key)

    def _choose(self, key: str) -> None:
        with self._session.explaining():
            self._models.pick(key)
        self._list()

    def _compare(self, key: str) -> None:
        with self._session.explaining():
            self._models.choose_rival(key)
        self._list()
        if self._models.rival and not self._models.rival.is_comparable(self._models.model):
            self._session.said.emit(
                self.tr("These two models have different inputs or classes, so only the first has bars.")
            )
