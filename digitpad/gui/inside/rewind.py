"""A slider through the chosen model's training, from untrained to finished."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider

from digitpad.explain.timeline import untrained
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import label
from digitpad.gui.widgets.layouts import row
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model


class Rewind(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.models.changed)
        self._models = session.models
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(self.tr("Rewind the training"))
        self.slider.setToolTip(
            self.tr("The latest run has snapshots all along it. Other models have their start and their end.")
        )
        self._place = label(role="muted")
        self._place.setMinimumWidth(px(100))
        self.setLayout(row(label(self.tr("Rewind"), "muted"), (self.slider, 1), self._place))
        self.slider.valueChanged.connect(self._moved)

    def _earlier(self) -> list[tuple[float, Model | None]]:
        """Every stop of the slider but the last. None stands for a start that must be rebuilt."""
        key, timeline = self._models.timeline
        is_known = key == self._models.key and len(timeline.snapshots) > 1
        was_trained_here = bool(self._models.chosen.run.curve)  # nobody knows how another's network began
        return [*timeline.snapshots[:-1]] if is_known else [(0.0, None)] * was_trained_here

    def refresh(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len(self._earlier()))
            self.slider.setEnabled(self.slider.maximum() > 0)
            if self._models.rewound is None:
                self.slider.setValue(self.slider.maximum())
                self._place.setText(self.tr("As it is now"))

    def hideEvent(self, event: QHideEvent) -> None:
        if self._models.rewound:  # with the slider out of sight, odd answers would be a mystery
            self._models.rewind(None)

    def _moved(self, stop: int) -> None:
        earlier = self._earlier()
        if stop >= len(earlier):
            self._models.rewind(None)
            return
        done, snapshot = earlier[stop]
        self._place.setText(self.tr("{0:.1%} trained").format(done) if done else self.tr("At the start"))
        with self.session.explaining():
            self._models.rewind(
                replace(snapshot or untrained(self._models.chosen), name=self._models.chosen.name)
            )
