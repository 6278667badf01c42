"""One unit's arithmetic, with a slider for its weights and its bias."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from digitpad.explain.anatomy import Stage, inspect_unit
from digitpad.explain.edits import BIAS, Link, reach, weight
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.array_picture import ArrayPicture
from digitpad.gui.widgets.controls import button, label, slider
from digitpad.gui.widgets.images import marked_image
from digitpad.gui.widgets.layouts import STRETCH, column, lines_high, row

ROWS = 3  # of sliders: two weights and the bias
STOPS = 200  # each way from 0


class UnitPanel(QWidget):
    picked = Signal(object)  # a Link

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._models, self._editing = session.models, session.editing
        self._link, self._links = Link(0, 0, BIAS), list[Link]()
        self.weights, self._products = ArrayPicture(self.tr("weights")), ArrayPicture(self.tr("× input"))
        self.weights.setToolTip(self.tr("Its weights. Click one to change it."))
        self.weights.picked.connect(self._pick)
        self._sources = np.zeros((1, 1))  # which input each cell of those pictures is
        for picture in (self.weights, self._products):
            picture.setFixedWidth(px(78))
        self._name, self.sums = label(role="heading", wrap=True), label(wrap=True)
        self.sums.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Labels of a fixed size, or each change of their text would lay out the whole window again.
        self.sums.setFixedHeight(lines_high(2) + 1)
        self.toggle = button(self.tr("Switch off"), self._toggle, role="flat")
        self.sliders = [slider(self.tr("bias"), -STOPS, STOPS) for _ in range(ROWS)]
        self._titles, self._values = ([label(role=role) for _ in range(ROWS)] for role in ("muted", ""))
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(px(8))
        for place, parts in enumerate(zip(self._titles, self.sliders, self._values)):
            for across, part in enumerate(parts):
                grid.addWidget(part, place, across)
            parts[0].setFixedSize(px(76), px(18))
            parts[2].setFixedSize(px(52), px(18))
            self.sliders[place].setProperty("role", "signed")
            self.sliders[place].valueChanged.connect(partial(self._slid, place))
            self.sliders[place].sliderReleased.connect(self._editing.commit)
        words = column(row((self._name, 1), self.toggle), self.sums, grid, STRETCH, spacing=0)
        self.setLayout(row(self.weights, self._products, (words, 1), spacing=10))
        self.setFixedHeight(px(84) + self.sums.height())

    def show_unit(self, stage: Stage, link: Link, is_last: bool) -> None:
        model, found, self._link = self._models.model, inspect_unit(stage, link.unit), link
        count = stage.layer.weights[..., 0].size
        for picture, values in ((self.weights, found.weights), (self._products, found.products)):
            picture.setVisible(count >= ROWS)
            if count >= ROWS:
                picture.set_content(marked_image(values))
        self._sources = found.sources
        name = (
            self.tr("Layer {0}, unit {1}")
            if stage.outputs.ndim == 1
            else self.tr("Layer {0}, filter {1} (at its peak)")
        )
        self._name.setText(name.format(link.stage + 1, link.unit))
        adding = self.tr("products {0:.3f} + bias {1:.3f} = {2:.3f}").format(
            found.total - found.bias, found.bias, found.total
        )
        normalised = self.tr("batch norm, then ") * (found.score != found.total)
        self.sums.setText(f"{adding}\n{normalised}{stage.function}({found.score:.3f}) = {found.output:.3f}")
        self.toggle.setVisible(not is_last)
        self.toggle.setText(
            self.tr("Switch on") if link[:2] in self._models.edits.off else self.tr("Switch off")
        )

        # The slider is for the weight that counts the most just now, until one is picked or changed.
        was = self._links[0] if self._links else link
        is_held = was[:2] == link[:2] and was.source != BIAS and was in self._models.edits.weights
        one = link.source if link.source != BIAS else was.source if is_held else found.busiest
        sources = [*(range(count) if count < ROWS else [one]), *[BIAS] * model.run.recipe.has_biases]
        self._links = [link._replace(source=source) for source in sources]
        for place, parts in enumerate(zip(self._titles, self.sliders, self._values)):
            for part in parts:
                part.setVisible(place < len(sources))
            if place < len(sources):
                self._show_slider(place, model.input_names if link.stage == 0 else ())

    def _show_slider(self, place: int, names: tuple[str, ...]) -> None:
        link, control = self._links[place], self.sliders[place]
        source = names[link.source] if 0 <= link.source < len(names) else link.source
        title = self.tr("bias") if link.source == BIAS else self.tr("weight {0}").format(source)
        value = weight(self._models.model, link)
        self._titles[place].setText(self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, px(76)))
        self._values[place].setText(f"{value:.3f}" + "*" * (link in self._models.edits.weights))
        control.setAccessibleName(title)
        if not control.isSliderDown():
            with QSignalBlocker(control):
                control.setValue(round(STOPS * np.clip(value / reach(self._models.chosen, link), -1, 1)))

    def _slid(self, place: int, stop: int) -> None:
        link = self._links[place]
        edits = self._models.edits.with_weight(link, stop / STOPS * reach(self._models.chosen, link))
        (self._editing.preview if self.sliders[place].isSliderDown() else self._editing.commit)(edits)

    def _pick(self, across: float, down: float) -> None:
        source = self._sources[int(down * len(self._sources)), int(across * self._sources.shape[1])]
        if source == source:  # not a gap between tiles
            self.picked.emit(self._link._replace(source=int(source)))

    def _toggle(self) -> None:
        self._editing.commit(self._models.edits.toggled(*self._link[:2]))
