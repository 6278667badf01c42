"""A field for each setting: the few that matter most up front, and the rest folded away."""

from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QGridLayout, QSizePolicy, QWidget

from digitpad.data import points
from digitpad.data.dataset import MAX_NOISE
from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.theme import icon, px
from digitpad.gui.train.layer_editor import LayerEditor
from digitpad.gui.train.preview import Preview
from digitpad.gui.train.variety import Extras, Variety
from digitpad.gui.widgets.controls import NumberBox, WholeBox, button, fill, label, menu, named
from digitpad.gui.widgets.data_picker import DataPicker
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row
from digitpad.models.recipe import SETTINGS
from digitpad.models.settings import Setting
from digitpad.training.presets import PRESETS

ACROSS = 5


class SettingsForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._plan, self._data, self._trainer = session.plan, session.data, session.trainer
        self.preset = menu(
            self.tr("The kind of network, with settings that suit it"), self._plan.choose_preset, letters=12
        )
        self.preset.setObjectName("preset")
        self.layers, self.variety, self.extras = LayerEditor(session), Variety(self._plan), Extras(self._plan)
        self.noise = named(
            NumberBox("", 0, MAX_NOISE), self.tr("Noise"), self.tr("How far the points are shaken")
        )
        self.noise.valueChanged.connect(lambda value: session.data.correct(noise=round(value, 6)))
        self.controls = {
            name: self._control(name, s) for name, s in SETTINGS.items() if s.shown != "its own way"
        }
        self._cells = {
            each: self._cell(each.accessibleName(), each)
            for each in (self.variety, self.extras, self.noise, *self.controls.values())
        }
        self._preview, self._grid, self._pinned = Preview(session.data), QGridLayout(), row()
        self._grid.setVerticalSpacing(px(2))
        self._grid.setHorizontalSpacing(px(6))
        self._folded = panel(column(self._grid, self._preview, spacing=4))
        self._folded.hide()
        self.more = button(self.tr("More"), role="flat", tip=self.tr("Show the other settings"))
        self.more.setCheckable(True)
        self.more.setIcon(icon("right"))
        self.more.toggled.connect(self._unfold)

        front = [name for name in self.controls if SETTINGS[name].shown == "up front"]
        first = row(
            (self._cell(self.tr("Preset"), self.preset), 5),
            (self._cell(self.tr("Data"), DataPicker(session)), 4),
            *((self._cells[self.controls[name]], 3) for name in front if not SETTINGS[name].switch),
        )
        special = (
            self.variety,
            self.extras,
            self.noise,
            *(self.controls[n] for n in front if SETTINGS[n].switch),
        )
        second = row(
            *(self._cells[each] for each in special), self._pinned, STRETCH, column(STRETCH, self.more)
        )
        self.setLayout(column(first, self.layers, second, self._folded, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        session.lasting("more", self.more.toggled, self.more.setChecked)
        for signal in (self._plan.changed, self._trainer.state_changed):
            signal.connect(self._show)
        self._show()

    def _control(self, name: str, setting: Setting) -> Any:
        title, kind = translated(setting.title), type(setting.default)
        control: Any
        if kind is bool:
            changed = (control := QCheckBox(translated(setting.switch))).toggled
        elif setting.choices:
            changed = (control := menu(title, letters=5)).currentTextChanged
            fill(control, zip(setting.choices, setting.choices))
        elif kind is int:
            changed = (
                control := WholeBox(title, *setting.within, translated(setting.zero_means))
            ).valueChanged
        else:
            changed = (control := NumberBox(title, *setting.within, step=0)).valueChanged
        changed.connect(lambda value: self._plan.edit(**{name: value}))
        control.setObjectName(name)
        if not setting.switch:
            control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            control.setMinimumWidth(px(56))
        return named(control, title, translated(setting.help))

    def _cell(self, title: str, control: QWidget) -> QWidget:
        cell = panel(column(label(title, "muted"), control, spacing=1))
        control.setFixedHeight(px(26))  # so that the titles line up
        cell.setToolTip(control.toolTip())
        return cell

    def _unfold(self, on: bool) -> None:
        self.more.setIcon(icon("down" if on else "right"))
        self._folded.setVisible(on)

    def _show(self) -> None:
        plan, data, is_idle = self._plan, self._data.loaded, not self._trainer.is_running
        recipe, shown = plan.recipe(), 0
        fill(self.preset, [(name, translated(each.title)) for name, each in PRESETS.items()], recipe.preset)
        self.preset.setEnabled(is_idle)
        values = recipe.settings()
        for name, control in self.controls.items():
            setting, cell = SETTINGS[name], self._cells[control]
            is_of_use = name in values and (setting.suits(data) if data else setting.needs != "writers")
            if name in values:
                _write(control, values[name])
            control.setEnabled(plan.is_open(name))
            if isinstance(control, QAbstractSpinBox):  # half of a number must not reach a run
                control.setKeyboardTracking(is_idle)
            if setting.shown == "folded" and name in plan.pinned:
                self._pinned.addWidget(cell)
            elif setting.shown == "folded":
                self._grid.addWidget(cell, *divmod(shown * is_of_use, ACROSS))
                shown += is_of_use
            cell.setVisible(is_of_use)
        _write(self.noise, self._data.arguments.get("noise", points.NOISE))
        is_plane = data.is_plane if data else points.accepts(self._data.source)
        for special, is_of_use in (
            (self.variety, data.is_picture if data else self._data.source == "mnist"),
            (self.extras, is_plane and (not plan.pinned or "extras" in plan.pinned)),
            (self.noise, self._data.source in points.SETS),
        ):
            self._cells[special].setVisible(is_of_use)
            special.setEnabled(is_idle)
        self.variety.show_recipe(recipe, data)
        if data:
            self.extras.show_recipe(recipe, data)
        self._preview.set_recipe(recipe)


def _write(control: QWidget, value: object) -> None:
    """To whichever property a user edits."""
    edited = control.metaObject().userProperty()
    if edited.read(control) != value:
        with QSignalBlocker(control):
            edited.write(control, value)
