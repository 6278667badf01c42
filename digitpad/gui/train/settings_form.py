"""The training settings: the few that matter most up front, and the rest folded away."""

from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from digitpad.base.errors import DigitpadError
from digitpad.data.load import BUNDLED
from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.theme import icon
from digitpad.gui.train.preview import Preview
from digitpad.gui.widgets.controls import NumberBox, button, column, fill, label, menu, panel, row
from digitpad.gui.widgets.data_picker import DataPicker
from digitpad.training.presets import PRESETS, applicable, settings_for, suitable_preset
from digitpad.training.settings import CHOICES, HELP, LIMITS, NAMES, parse_sizes

UP_FRONT = ("epochs", "learning_rate", "hidden")
ACROSS = 6


class SettingsForm(QWidget):
    """Keeps only the user's own changes, so that everything else follows the preset and the data."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._edits: dict[str, Any] = {}
        self._source = session.data.source
        self.preset = menu(
            self.tr("The kind of network, with settings that suit it"), self._preset_chosen, letters=15
        )
        self.preset.setObjectName("preset")
        fill(self.preset, self._presets().items(), "cnn")

        titles = self._titles()
        self.controls = {name: self._control(name, titles[name]) for name in NAMES}
        self._cells = {name: self._cell(titles[name], control) for name, control in self.controls.items()}
        self._preview = Preview(session.data)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(4)
        self._folded = panel(column(self._grid, self._preview, spacing=4))
        self._folded.hide()
        self.more = button(self.tr("More"), role="flat", tip=self.tr("Show the other settings"))
        self.more.setCheckable(True)
        self.more.setIcon(icon("right"))
        self.more.toggled.connect(self._unfold)

        front = [
            (self._cell(self.tr("Preset"), self.preset), 0),
            (self._cell(self.tr("Data"), DataPicker(session.data)), 0),
        ]
        self.setLayout(
            column(row(*front, *((self._cells[name], 1) for name in UP_FRONT)), self._folded, spacing=4)
        )
        session.data.changed.connect(self._data_changed)
        self._arrange()

    def changes(self) -> dict[str, Any]:
        """What the user has changed, as `settings_for` takes it."""
        return {
            name: parse_sizes(value) if name == "hidden" else value for name, value in self._edits.items()
        }

    def _presets(self) -> dict[str, str]:
        return {
            "book": self.tr("book: the book's own"),
            "mlp": self.tr("mlp: the quickest"),
            "cnn": self.tr("cnn: convolutional"),
            "best": self.tr("best: over 30 min"),
            "iris": self.tr("iris: flowers"),
            "regression": self.tr("regression"),
        }

    def _titles(self) -> dict[str, str]:
        return {
            "epochs": self.tr("Epochs"),
            "learning_rate": self.tr("Learning rate"),
            "hidden": self.tr("Hidden sizes"),
            "seed": self.tr("Seed"),
            "shuffle": self.tr("Shuffle"),
            "rows": self.tr("Training rows"),
            "warp": self.tr("Warp"),
            "glyphs": self.tr("Glyphs"),
            "rotated_copies": self.tr("Rotated copies"),
            "batch_size": self.tr("Batch size"),
            "activation": self.tr("Activation"),
            "optimiser": self.tr("Optimiser"),
            "dropout": self.tr("Dropout"),
            "weight_decay": self.tr("Weight decay"),
            "smoothing": self.tr("Smoothing"),
            "true_gradient": self.tr("True gradient"),
            "start": self.tr("Start"),
        }

    def _control(self, name: str, title: str) -> QWidget:
        example = getattr(PRESETS["mlp"].settings, name)
        control: Any
        if isinstance(example, bool):
            control = QCheckBox()
            changed = control.toggled
        elif name in CHOICES:
            control = menu(title, letters=5)
            fill(control, zip(CHOICES[name], CHOICES[name]))
            changed = control.currentTextChanged
        elif isinstance(example, tuple):
            control = QLineEdit()
            changed = control.textChanged
        elif isinstance(example, int):
            control = QSpinBox()
            control.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            control.setRange(*LIMITS[name])
            control.setSpecialValueText(self.tr("all") if name == "rows" else "")
            changed = control.valueChanged
        else:
            control = NumberBox(
                title, *LIMITS[name], step={"weight_decay": 0.001, "learning_rate": 0.01}.get(name, 0.1)
            )
            changed = control.valueChanged
        changed.connect(lambda value: self._edited(name, value))
        control.setObjectName(name)
        control.setAccessibleName(title)
        control.setToolTip(translated("Setting", HELP[name]))
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return control  # type: ignore[no-any-return]

    def _cell(self, title: str, control: QWidget) -> QWidget:
        cell = panel(column(label(title, "muted"), control, spacing=2))
        control.setFixedHeight(self.fontMetrics().height() + 12)  # so that the titles line up
        cell.setToolTip(control.toolTip())
        return cell

    def _unfold(self, on: bool) -> None:
        self.more.setIcon(icon("down" if on else "right"))
        self._folded.setVisible(on)

    def _preset_chosen(self, preset: str) -> None:
        self._edits.clear()
        data, wanted = self._session.data, PRESETS[preset].data
        # Keep the user's own data. Keep Iris too, for the presets that can take it.
        if data.source in BUNDLED and data.source != wanted and (data.source, preset) != ("iris", "mlp"):
            self._source = wanted
            data.choose(wanted)
        self._arrange()

    def _data_changed(self) -> None:
        data = self._session.data.loaded
        if data and self._session.data.source != self._source:
            self._source = self._session.data.source
            if (preset := suitable_preset(self.preset.currentData(), data)) != self.preset.currentData():
                fill(self.preset, self._presets().items(), preset)
                self._edits.clear()
        self._arrange()

    def _edited(self, name: str, value: Any) -> None:
        self._edits[name] = value
        self._show_values()

    def _arrange(self) -> None:
        """Show only the settings that the preset has."""
        shown = [name for name in applicable(self.preset.currentData()) if name not in UP_FRONT]
        for name in (name for name in NAMES if name not in UP_FRONT):
            self._grid.addWidget(
                self._cells[name], *divmod(shown.index(name) if name in shown else 0, ACROSS)
            )
            self._cells[name].setVisible(name in shown)
        self._show_values()

    def _show_values(self) -> None:
        try:
            settings = settings_for(self.preset.currentData(), self._session.data.loaded, **self.changes())
        except DigitpadError:
            return  # half typed; pressing Train explains it
        for name, control in self.controls.items():
            if name not in self._edits:
                with QSignalBlocker(control):
                    _set(control, getattr(settings, name))
        self._preview.set_settings(settings)


def _set(control: Any, value: Any) -> None:
    if isinstance(control, QCheckBox):
        control.setChecked(value)
    elif isinstance(control, QComboBox):
        control.setCurrentText(value)
    elif isinstance(control, QLineEdit):
        control.setText(", ".join(map(str, value)))
    else:
        control.setValue(value)
