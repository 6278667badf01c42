"""A field for each input, in place of the canvas, for a model that does not read pictures."""

import math
from functools import partial
from itertools import chain, repeat

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QFrame, QScrollArea, QSizePolicy, QWidget

from digitpad.data.dataset import Categories
from digitpad.gui.subject import Subject
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import NumberBox, fill, label, menu, named
from digitpad.gui.widgets.layouts import row

MAX_FIELDS = 100  # any further inputs keep the values of the row on show


class Fields(QScrollArea):
    def __init__(self, subject: Subject) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("The network's inputs"))
        self.boxes: list[NumberBox | QComboBox] = []
        self._subject = subject
        self._built: object = None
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
        if (names, model.categories, model.is_plane) != self._built:
            self._built = names, model.categories, model.is_plane
            self._build(names, model.categories)
        for box, value, filled in zip(self.boxes, self._values(), chain(model.encoding.fills, repeat(0))):
            shown = filled if math.isnan(value) else value  # a gap is shown as the model fills it
            with QSignalBlocker(box):
                if isinstance(box, QComboBox):
                    box.setCurrentIndex(int(shown))
                elif box.value() != shown:
                    box.setValue(shown)

    def _build(self, names: tuple[str, ...], categories: Categories) -> None:
        self.boxes, page = [], QWidget()
        is_plane = self._subject.models.model.is_plane  # the fields then lie in one line under it
        line, form = row(spacing=4), QFormLayout(verticalSpacing=px(10))
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        page.setLayout(line if is_plane else form)
        self.setFixedHeight(px(28)) if is_plane else self.setMaximumHeight(10**6)
        if not is_plane:
            form.addRow(label(self.tr("Type a value, or nudge it with the arrow keys."), "muted", wrap=True))
        for index, (name, words) in enumerate(zip(names, chain(categories, repeat(())))):
            box: QComboBox | NumberBox
            if words:
                box = named(menu("", partial(self._edited, index)), name)
                fill(box, enumerate(words))
            else:
                box = NumberBox(name, -1e15, 1e15)
                box.valueChanged.connect(partial(self._edited, index))
            if is_plane:
                box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                line.addWidget(
                    label(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, px(88)), "muted")
                )
                line.addWidget(box, 1)
            else:
                form.addRow(label(name[:22]), box)
            self.boxes.append(box)
        self.setWidget(page)

    def _edited(self, index: int, value: float) -> None:
        values = self._values()
        values[index] = value
        self._subject.type_in(tuple(values))
