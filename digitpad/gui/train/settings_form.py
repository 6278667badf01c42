"""A field for each setting: the few that matter most up front, and the rest folded away."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QGridLayout,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from digitpad.base.errors import DigitpadError
from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.theme import icon
from digitpad.gui.train.preview import Preview
from digitpad.gui.widgets.controls import NumberBox, button, column, fill, label, menu, named, panel, row
from digitpad.gui.widgets.data_picker import DataPicker
from digitpad.models.recipe import SETTINGS
from digitpad.models.settings import Setting
from digitpad.training.presets import PRESETS

ACROSS = 5


class SettingsForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._plan, self._data = session.plan, session.data
        self.preset = menu(
            self.tr("The kind of network, with settings that suit it"), self._plan.choose_preset, letters=15
        )
        self.preset.setObjectName("preset")
        self.controls = {name: self._control(name, s) for name, s in SETTINGS.items() if s.shown != "nowhere"}
        self._cells = {name: self._cell(each.accessibleName(), each) for name, each in self.controls.items()}
        self._preview, self._grid = Preview(session.data), QGridLayout()
        self._grid.setVerticalSpacing(4)
        self._folded = panel(column(self._grid, self._preview, spacing=4))
        self._folded.hide()
        self.more = button(self.tr("More"), role="flat", tip=self.tr("Show the other settings"))
        self.more.setCheckable(True)
        self.more.setIcon(icon("right"))
        self.more.toggled.connect(self._unfold)

        front = [name for name in self._cells if SETTINGS[name].shown == "up front"]
        wide = [name for name in front if isinstance(self.controls[name], QLineEdit | QCheckBox)]
        first = row(
            self._cell(self.tr("Preset"), self.preset),
            self._cell(self.tr("Data"), DataPicker(session.data)),
            *((self._cells[name], 1) for name in front if name not in wide),
        )
        second = row(*((self._cells[name], int(not SETTINGS[name].switch)) for name in wide))
        self.setLayout(column(first, second, self._folded, spacing=4))
        session.lasting("more", self.more.toggled, self.more.setChecked)
        self._plan.changed.connect(self._show)
        self._show()

    def _control(self, name: str, setting: Setting) -> Any:
        title, kind = translated(setting.title), type(setting.default)
        control: Any
        if kind is bool or setting.switch:
            changed = (control := QCheckBox(translated(setting.switch))).toggled
        elif setting.choices:
            changed = (control := menu(title, letters=5)).currentTextChanged
            fill(control, zip(setting.choices, setting.choices))
        elif kind is str:
            changed = (control := QLineEdit()).textChanged
        elif kind is int:
            changed = (control := QSpinBox()).valueChanged
            control.setSpecialValueText(translated(setting.zero_means))
            control.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            control.setRange(*setting.within)
        else:
            changed = (control := NumberBox(title, *setting.within, step=0)).valueChanged
        changed.connect(partial(self._plan.edit, name))
        control.setObjectName(name)
        if not setting.switch:
            control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return named(control, title, translated(setting.help))

    def _cell(self, title: str, control: QWidget) -> QWidget:
        cell = panel(column(label(title, "muted"), control, spacing=2))
        control.setFixedHeight(self.fontMetrics().height() + 12)  # so that the titles line up
        cell.setToolTip(control.toolTip())
        return cell

    def _unfold(self, on: bool) -> None:
        self.more.setIcon(icon("down" if on else "right"))
        self._folded.setVisible(on)

    def _show(self) -> None:
        plan, data = self._plan, self._data.loaded
        fill(self.preset, [(name, translated(each.title)) for name, each in PRESETS.items()], plan.preset)
        try:
            recipe = plan.recipe()
        except DigitpadError:  # half typed; pressing Train explains it
            recipe = PRESETS[plan.preset].recipe
        values, shown = recipe.settings() | plan.edits, 0
        for name, control in self.controls.items():
            value = control.metaObject().userProperty()  # whichever property a user edits
            if name in values and value.read(control) != values[name]:
                with QSignalBlocker(control):
                    value.write(control, values[name])
            is_of_use = name in values and (
                SETTINGS[name].suits(data) if data else SETTINGS[name].needs != "writers"
            )
            if SETTINGS[name].shown == "folded":
                self._grid.addWidget(self._cells[name], *divmod(shown * is_of_use, ACROSS))
                shown += is_of_use
            self._cells[name].setVisible(is_of_use)
        self._preview.set_recipe(recipe)
