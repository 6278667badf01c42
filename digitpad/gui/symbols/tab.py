"""The Symbols tab, put together."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from digitpad.data.sets import MAX_NAME, Example, save_set
from digitpad.gui.session import Session
from digitpad.gui.symbols.card import Card
from digitpad.gui.widgets.controls import button, fill, label, menu, named, switch
from digitpad.gui.widgets.dialogs import ask_save, ask_text, ask_writer
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from digitpad.gui.widgets.view import View
from digitpad.handwriting.sketch import Sketch
from digitpad.handwriting.symbols import example_of
from digitpad.models.library import save_run
from digitpad.models.model import Model


class SymbolsTab(View):
    def __init__(self, session: Session) -> None:
        work = self._work = session.symbols
        super().__init__(
            session,
            work.changed,
            work.history.changed,
            session.trainer.state_changed,
            session.subject.sketched,
        )
        self.cards: list[Card] = []
        self.sets = menu(self.tr("Your sets of symbols"), self._choose, letters=12)
        rename = button(self.tr("Rename…"), self._ask_to_rename, role="flat")
        self._export = button(
            self.tr("Export…"), self._ask_to_export, tip=self.tr("As one file, for others to merge")
        )
        self.new_name = named(QLineEdit(maxLength=MAX_NAME), self.tr("A new class's name"))
        self.new_name.setPlaceholderText(self.tr("Name a class, such as heart"))
        self.new_name.returnPressed.connect(self._add_class)
        self.move_to = menu(self.tr("Move the chosen examples to another class"), self._move, letters=7)
        self.delete = button(
            self.tr("Delete the chosen examples"),
            lambda: work.edit(work.drawings.without(self._selected())),
            picture="bin",
        )
        self.undo = button(self.tr("Undo the last change to the set"), work.history.undo, picture="undo")
        self.report = label(role="note", wrap=True)
        tip = self.tr(
            "Train a new network on these examples alone, to see what the borrowed features are worth"
        )
        self.train = button(self.tr("Train from nothing"), work.train_from_nothing, tip=tip)
        self.keep = button(self.tr("Save model"), self._keep, tip=self.tr("Keep it among your runs"))
        self._by_writer = switch(
            self.tr("Test on people it has not seen"), "", work.set_by_writer, work.by_writer
        )

        self._list = column(STRETCH)
        area = scrolling(panel(self._list))
        top = row(
            self.sets, rename, button(self.tr("New set"), lambda: work.choose(None)), STRETCH, self._export
        )
        tools = row(
            (self.new_name, 1),
            button(self.tr("Add class"), self._add_class),
            self.move_to,
            self.delete,
            self.undo,
        )
        self.setLayout(
            column(top, tools, self.report, (area, 1), self._by_writer, row(self.keep, self.train, STRETCH))
        )

    def refresh(self) -> None:
        work = self._work
        work.ensure_open()
        drawings = work.drawings
        fill(self.sets, [(str(path), each.name) for path, each in work.sets.items()], str(work.path))
        while len(self.cards) < len(drawings.classes):
            self._list.insertWidget(len(self.cards), card := self._card())
            self.cards.append(card)
        while len(self.cards) > len(drawings.classes):
            self.cards.pop().deleteLater()
        for card, name in zip(self.cards, drawings.classes):
            card.show_class(name, [example for example in drawings.examples if example.label == name])
            card.add.setEnabled(not self.session.subject.sketch.is_empty)
        can_learn = len(drawings.drawn_classes) > 1
        self.train.setEnabled(can_learn and not self.session.trainer.is_running)
        self.keep.setEnabled(work.model is not None)
        self.undo.setEnabled(work.history.can_undo)
        self._export.setEnabled(bool(drawings.examples))
        self._by_writer.setVisible(work.has_writers)
        self._enable_tools()
        if not can_learn:
            self.report.setText(self.tr("Name two classes or more. Draw on the left, and press Add drawing."))
        elif work.model:
            lines = [self.tr("On features borrowed from best: {0}").format(self._score(work.model))]
            if work.from_nothing:
                lines.append(self.tr("Trained from nothing: {0}").format(self._score(work.from_nothing)))
            self.report.setText("\n".join(lines))

    def _score(self, model: Model) -> str:
        if model.run.accuracy is None:
            return self.tr("too few examples to hold any out for a score")
        words = self.tr("{0:.0%} of {1} held-out examples, where guessing scores {2:.0%}")
        return words.format(model.run.accuracy, model.run.test_rows, model.run.baseline)

    def _card(self) -> Card:
        card, work = Card(), self._work
        card.add.clicked.connect(partial(self._add_drawing, card))
        card.remove.clicked.connect(lambda: work.edit(work.drawings.without_class(card.label)))
        card.name.editingFinished.connect(partial(self._rename, card))
        card.examples.dropped_on.connect(lambda: self._move(card.label))
        card.examples.itemSelectionChanged.connect(partial(self._picked, card))
        return card

    def _selected(self) -> list[Example]:
        return [example for card in self.cards for example in card.examples.selected()]

    def _picked(self, card: Card) -> None:
        if picked := card.examples.selected():
            for other in (other for other in self.cards if other is not card):
                other.examples.clearSelection()
            self.session.subject.commit(Sketch(sample=picked[-1].pixels / 255, label=card.label))
        self._enable_tools()

    def _enable_tools(self) -> None:
        fill(
            self.move_to, [("", self.tr("Move to")), *((name, name) for name in self._work.drawings.classes)]
        )
        for control in (self.move_to, self.delete):
            control.setEnabled(bool(self._selected()))

    def _choose(self, path: str) -> None:
        self._work.choose(Path(path))

    def _add_class(self) -> None:
        with self.session.explaining():
            self._work.edit(self._work.drawings.with_class(self.new_name.text()))
            self.new_name.clear()

    def _rename(self, card: Card) -> None:
        with self.session.explaining():
            if card.name.text() != card.label and card.label in self._work.drawings.classes:
                self._work.edit(self._work.drawings.with_class(card.name.text(), was=card.label))
        card.name.setText(card.label)

    def _add_drawing(self, card: Card) -> None:
        sketch, drawings = self.session.subject.sketch, self._work.drawings
        with self.session.explaining():
            if sketch.sample is None:
                example = example_of(card.label, sketch.part or sketch.picture or sketch.strokes)
            else:
                example = Example.of(card.label, sketch.cells())
            self._work.edit(replace(drawings, examples=(*drawings.examples, example)))
            self.session.subject.clear()

    def _move(self, name: str) -> None:
        if name:
            self._work.edit(self._work.drawings.moved([e for e in self._selected() if e.label != name], name))
            self._enable_tools()

    def _keep(self) -> None:
        if model := self._work.model:
            with self.session.explaining():
                saved = save_run(model, model.name)
                self.session.models.rescan()
                self.session.said.emit(self.tr("Saved as {0}").format(saved.name))

    def _ask_to_rename(self) -> None:
        if name := ask_text(self, self.tr("Rename…"), self.tr("The set's name"), self._work.drawings.name):
            self._work.edit(replace(self._work.drawings, name=name[:MAX_NAME]))

    def _ask_to_export(self) -> None:
        if (writer := ask_writer(self)) and (path := ask_save(self, self.tr("Export…"), writer, "json")):
            self.session.save(partial(save_set, self._work.drawings, path, writer))
