"""A field for each input, in place of the canvas, for a model that does not read pictures."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFormLayout, QFrame, QScrollArea, QWidget

from digitpad.gui.subject import Subject
from digitpad.gui.widgets.controls import NumberBox, label

MAX_FIELDS = 100  # any further inputs keep the values of the row on show


class Fields(QScrollArea):
    def __init__(self, subject: Subject) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("The network's inputs"))
        self.boxes: list[NumberBox] = []
        self._subject = subject
        self._names: tuple[str, ...] = ()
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
        if names != self._names:
            self._build(names)
        for box, value in zip(self.boxes, self._values()):
            if box.value() != value:
                with QSignalBlocker(box):
                    box.setValue(value)

    def _build(self, names: tuple[str, ...]) -> None:
        self._names, self.boxes, page = names, [NumberBox(name, -1e15, 1e15) for name in names], QWidget()
        form = QFormLayout(
            page, fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow, verticalSpacing=10
        )
        form.addRow(label(self.tr("Type a value, or nudge it with the arrow keys."), "muted", wrap=True))
        for index, (name, box) in enumerate(zip(names, self.boxes)):
            form.addRow(label(name[:28]), box)
            box.valueChanged.connect(lambda value, index=index: self._edited(index, value))
        self.setWidget(page)

    def _edited(self, index: int, value: float) -> None:
        values = self._values()
        values[index] = value
        self._subject.type_in(tuple(values))
