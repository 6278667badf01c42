"""The network as a row of layers, each with its shape and its number of weights. Click one to size it."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from digitpad.base.words import tr
from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import WholeBox, button, label
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from digitpad.nn.dense import Dense
from digitpad.nn.plan import MAX_LAYERS, MAX_UNITS, Planned, read_plan, write_plan
from digitpad.training.outline import Size

NEW = {
    "dense 8": tr("Dense: every unit sees everything"),
    "conv 8 3": tr("Convolution: small filters slide over the picture"),
    "pool 2": tr("Pooling: keep the strongest of each tile"),
}
# The words of a layer's `usage`.
_WORDS = {
    "dense": tr("dense"), "conv": tr("conv"), "pool": tr("pool"), "UNITS": tr("Units"),
    "FILTERS": tr("Filters"), "SIZE": tr("Size"), "stride": tr("Stride"), "pad": tr("Pad"),
}  # fmt: skip
_UNSAID = {"stride": 1, "pad": 0}  # what an option is when it is left out
MOST_NUMBERS = 4


class LayerEditor(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("layers")
        self._plan, self._data = session.plan, session.data
        self.chips: list[QPushButton] = []
        self.chosen: int | None = None
        self._input, self._output = label(role="chip"), label(role="chip")
        self.add = button("+", tip=self.tr("Add a hidden layer"), role="chip")
        self.add.setAccessibleName(self.add.toolTip())
        self.add.setMenu(kinds := QMenu(self))
        for text, title in NEW.items():
            kinds.addAction(translated(title), partial(self._add, read_plan(text)[0]))
        self._chips = row(spacing=3)
        self._strip = scrolling(
            panel(row(self._input, self._chips, self.add, self._output, STRETCH, spacing=3)), sideways=True
        )
        self._strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._strip.setFixedHeight(px(48))

        self.numbers = [WholeBox(translated(_WORDS["SIZE"]), 0, MAX_UNITS) for _ in range(MOST_NUMBERS)]
        self._titles = [label(role="muted") for _ in self.numbers]
        for box in self.numbers:
            box.setButtonSymbols(box.ButtonSymbols.UpDownArrows)
            box.setFixedWidth(px(58))
            box.valueChanged.connect(self._resize)
        self.remove = button(self.tr("Remove this layer"), self._remove, picture="bin")
        fields = (part for pair in zip(self._titles, self.numbers) for part in pair)
        self._details = panel(row(*fields, self.remove, STRETCH, spacing=4))
        self.setLayout(column(self._strip, self._details, spacing=2))
        for signal in (self._plan.changed, self._plan.examined, session.trainer.state_changed):
            signal.connect(self._show)
        self._show()

    def _layers(self) -> list[Planned]:
        return read_plan(self._plan.recipe().layers)

    def _show(self) -> None:
        recipe, sizes = self._plan.recipe(), self._plan.sizes
        layers = read_plan(recipe.layers)
        is_open, is_free = self._plan.is_open("layers"), recipe.rule == "batches"
        self.chosen = self.chosen if is_open and self.chosen in range(len(layers)) else None
        while len(self.chips) < len(layers):
            self.chips.append(chip := button("", partial(self._choose, len(self.chips)), role="chip"))
            chip.setCheckable(True)
            self._chips.addWidget(chip)
        known: list[Size | None] = [*sizes] if len(sizes) == len(layers) + 2 else [None] * (len(layers) + 2)
        for place, chip in enumerate(self.chips):
            chip.setVisible(place < len(layers))
            if place < len(layers):
                name = " ".join(_word(word) for word in str(layers[place]).split()[:3])
                chip.setText(f"{name}\n{self._size(known[place + 1])}")
                chip.setAccessibleName(name)
                chip.setToolTip(
                    self.tr("{0}. Under it: the shape that it gives, and its weights.").format(layers[place])
                )
                chip.setChecked(place == self.chosen)
                chip.setEnabled(is_open)
        self._input.setText(self.tr("input") + f"\n{self._size(known[0])}")
        self._output.setText(self.tr("output") + f"\n{self._size(known[-1])}")
        self.add.setVisible(is_free)
        self.add.setEnabled(is_open and len(layers) < MAX_LAYERS)
        for action in self.add.menu().actions()[1:]:
            action.setEnabled(self._data.loaded is None or self._data.loaded.is_picture)
        self.remove.setVisible(is_free)
        self._details.setVisible(self.chosen is not None)
        if self.chosen is not None:
            self._show_numbers(layers[self.chosen])

    def _size(self, size: Size | None) -> str:
        if size is None:
            return "…"
        return "×".join(map(str, size.shape)) + f" · {size.weights:,}" * bool(size.weights)

    def _show_numbers(self, layer: Planned) -> None:
        required, optional = layer.names
        values = [*layer.numbers, *(layer.options.get(name, _UNSAID.get(name, 0)) for name in optional)]
        for place, (title, box) in enumerate(zip(self._titles, self.numbers)):
            for part in (title, box):
                part.setVisible(place < len(values))
            if place < len(values):
                name = [*required, *optional][place]
                title.setText(_word(name))
                box.setAccessibleName(_word(name))
                with QSignalBlocker(box):
                    box.setMinimum(_UNSAID.get(name, 1))
                    if box.value() != values[place]:
                        box.setValue(values[place])

    def _choose(self, place: int) -> None:
        self.chosen = None if place == self.chosen else place
        self._show()

    def _add(self, new: Planned) -> None:
        """After the chosen layer; or else last, though a picture's layers go before any dense one."""
        layers = self._layers()
        pictorial = sum(layer.kind is not Dense for layer in layers)
        place = len(layers) if self.chosen is None else self.chosen + 1
        self.chosen = max(place, pictorial) if new.kind is Dense else min(place, pictorial)
        self._plan.edit(layers=write_plan([*layers[: self.chosen], new, *layers[self.chosen :]]))

    def _resize(self) -> None:
        if self.chosen is not None:
            layers, values = self._layers(), [box.value() for box in self.numbers]
            required, optional = layers[self.chosen].names
            options = {n: v for n, v in zip(optional, values[len(required) :]) if v != _UNSAID.get(n, 0)}
            layers[self.chosen] = Planned(layers[self.chosen].kind, tuple(values[: len(required)]), options)
            self._plan.edit(layers=write_plan(layers))

    def _remove(self) -> None:
        chosen, self.chosen = self.chosen, None
        self._plan.edit(layers=write_plan([each for i, each in enumerate(self._layers()) if i != chosen]))


def _word(word: str) -> str:
    return translated(_WORDS.get(word, word))
