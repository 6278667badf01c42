"""A field for each input, in place of the canvas, for a model that does not read pictures."""

import math
from functools import partial
from itertools import chain, repeat

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QScrollArea, QWidget

from digitpad.data.dataset import Categories
from digitpad.gui.subject import Subject
from digitpad.gui.widgets.controls import NumberBox, fill, label, menu, named

MAX_FIELDS = 100  # any further inputs keep the values of the row on show


class Fields(QScrollArea):
    def __init__(self, subject: Subject) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("The network's inputs"))
        self.boxes: list[NumberBox | QComboBox] = []
        self._subject = subject
        self._built: tuple[tuple[str, ...], Categories] = (), ()
        subject.changed.connect(self._refresh)

    def _values(self) -> list[float]:
        """The typed row, ending in the threshold input if the model has one."""
        model = self._subject.models.model
        return [*self._subject.typed, -1.0][: len(model.features) + model.has_threshold_input]

    def _refresh(self) -> None:
        model = self._subject.models.model
        if model.is_picture:
            return
        names = (*model.features, *[self.tr("threshold input")] * model.has_threshold_input)[:MAX_FIELDS]
        if (names, model.categories) != self._built:
            self._build(names, model.categories)
        for box, value, filled in zip(self.boxes, self._values(), chain(model.encoding.fills, repeat(0))):
            shown = filled if math.isnan(value) else value  # a gap is shown as the model fills it
            with QSignalBlocker(box):
                if isinstance(box, QComboBox):
                    box.setCurrentIndex(int(shown))
                elif box.value() != shown:
                    box.setValue(shown)

    def _build(self, names: tuple[str, ...], categories: Categories) -> None:
        self._built, self.boxes, page = (names, categories), [], QWidget()
        form = QFormLayout(
            page, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow, verticalSpacing=10
        )
        form.addRow(label(self.tr("Type a value, or nudge it with the arrow keys."), "muted", wrap=True))
        for index, (name, words) in enumerate(zip(names, chain(categories, repeat(())))):
            box: QComboBox | NumberBox
            if words:
                box = named(menu("", partial(self._edited, index)), name)
                fill(box, enumerate(words))
            else:
                box = NumberBox(name, -1e15, 1e15)
                box.valueChanged.connect(partial(self._edited, index))
            form.addRow(label(name[:28]), box)
            self.boxes.append(box)
        self.setWidget(page)

    def _edited(self, index: int, value: float) -> None:
        values = self._values()
        values[index] = value
        self._subject.type_in(tuple(values))
