"""One step of backpropagation on what is on the canvas, a page at a time."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps
from digitpad.data.dataset import Dataset
from digitpad.explain.anatomy import as_picture, sheet
from digitpad.explain.backprop import BackpropStep, backprop_step, hardest, worth_learning
from digitpad.gui.inside.number_sheet import Block, NumberSheet
from digitpad.gui.jobs import Job
from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import NumberBox, button, fill, label, menu, page_bar, switch
from digitpad.gui.widgets.layouts import STRETCH, column, lines_high, row
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model
from digitpad.training.prepare import data_of
from digitpad.training.rules import rule_of

ALL_UP_TO = 20  # numbers of a layer; of a wider one, the ten most active are shown


class StepView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("One step")
        self.caption = self.tr("One step of backpropagation on your input. It runs on a copy.")
        self.right = menu(self.tr("The right answer"), lambda _: self.refresh(), letters=5)
        self.amount = NumberBox(self.tr("The right answer"), -1e15, 1e15)
        self.rate = NumberBox(self.tr("Rate"), 0, 10, 0.01)
        tip = self.tr("Off: the book's rule, which leaves out the output's slope")
        self.rule = switch(self.tr("True gradient"), tip, lambda _: self.refresh())
        titles = [self.tr("Forward"), self.tr("Error"), self.tr("Blame")]
        titles += [self.tr("Updates"), self.tr("New outputs")]
        self.pages = page_bar(self.tr("Steps"), (f"{n} {title}" for n, title in enumerate(titles, start=1)))
        self.figure = self.sheet = NumberSheet(self.caption)
        for changed in (self.amount.valueChanged, self.rate.valueChanged, self.pages.currentChanged):
            changed.connect(self.refresh)
        answer, rate = (label(each.accessibleName(), "muted") for each in (self.right, self.rate))
        controls = row(answer, self.right, self.amount, rate, self.rate, self.rule, STRETCH)
        self.remark = label(role="muted", wrap=True)
        self.remark.setFixedHeight(lines_high(2) + 1)
        tip = self.tr("Show a test sample from which it has much to learn")
        self.mistake = button(self.tr("Find a mistake"), self._find, tip=tip, role="flat")
        self.setLayout(
            column(controls, row((self.remark, 1), self.mistake), self.pages, (self.sheet, 1), spacing=4)
        )
        self._finding = Job(self, self._show_found, self.remark.setText)
        self.step: BackpropStep | None = None
        self._set_up_for: object = None
        self._words = ""

    def showEvent(self, event: QShowEvent) -> None:
        """It opens on something to learn, unless that would replace what the user has drawn or typed."""
        super().showEvent(event)
        model, subject = self.session.models.model, self.session.subject
        is_untouched = model.is_plane or subject.typed == model.example
        if model.run.data and (subject.sketch.is_empty if model.is_picture else is_untouched):
            self._find()

    def _find(self) -> None:
        subject = self.session.subject
        self._finding.start(partial(_mistake, self.session.models.model, (subject.sketch, subject.typed)))

    def _show_found(self, found: tuple[Dataset, int, object]) -> None:
        data, number, was = found
        if self.isVisible() and was == (self.session.subject.sketch, self.session.subject.typed):
            self.session.show_sample(data, data.scored, number)

    def refresh(self) -> None:
        model, subject = self.session.models.model, self.session.subject
        self._set_up(model)
        self.step, self._words = None, ""
        self.sheet.set_hint(self.tr("Draw a digit to step through learning from it."))
        if subject.values is not None:
            chosen = self.right.currentData()
            if chosen == -1 and model.classes and subject.outputs is not None:
                chosen = self._suggestion(model, subject.outputs)
            answer = chosen if model.classes else self.amount.value()
            self.step = backprop_step(model, subject.values, answer, self.rate.value(), self.rule.isChecked())
            self.sheet.set_content(self._page(self.step, model))
        self.remark.setText(self._words)
        self.mistake.setEnabled(bool(model.run.data))

    def _suggestion(self, model: Model, outputs: Array) -> int:
        right = int(self.session.subject.right_answer())
        chosen, answer = worth_learning(model, outputs, right), model.answer(outputs)
        if chosen != right:
            words = self.tr(
                "It is so sure of {0} that it has nothing to learn. So suppose that this were {1}."
            )
        else:
            words = self.tr("It answers {0}, and is taught {1}.")
        self._words = words.format(answer, model.classes[chosen])
        return chosen

    def _set_up(self, model: Model) -> None:
        subject, recipe = self.session.subject, model.run.recipe
        if self._set_up_for == (model.run.created, model.classes, subject.typed_label):
            return
        self._set_up_for = model.run.created, model.classes, subject.typed_label
        fill(self.right, [(-1, self.tr("automatic")), *enumerate(model.classes)])
        self.right.setVisible(bool(model.classes))
        self.amount.setVisible(not model.classes)
        self.rule.setVisible("true_gradient" in recipe.settings())
        with QSignalBlocker(self.rate), QSignalBlocker(self.amount):
            self.rate.setValue(rule_of(recipe).rate_for_one_row(recipe))
            self.amount.setValue(round(subject.right_answer(), 4 if subject.label else 1))

    def _page(self, step: BackpropStep, model: Model) -> list[Block]:
        units, outs = _liveliest(step.hidden), _liveliest(step.outputs + step.targets)
        unit_names, names = [f"h{i}" for i in units], [model.output_names[i] for i in outs]
        note = self.tr(" (the {0} most active of {1})").format(len(units), len(step.hidden))
        note = note if len(units) < len(step.hidden) else ""
        formulas = rule_of(model.run.recipe).formulas
        blame = formulas["true eh" if self.rule.isChecked() and not self.rule.isHidden() else "eh"]

        def hidden(formula: str, meaning: str, values: Array) -> Block:
            return Block(formula, meaning + note, values[units], unit_names)

        def outer(formula: str, meaning: str, values: Array) -> Block:
            return Block(formula, meaning, values[outs], names)

        outputs = outer(formulas["o"], self.tr("the outputs"), step.outputs)
        error = outer("e = t − o", self.tr("how far off each output is"), step.error)
        match self.pages.currentIndex():
            case 0:
                middle = hidden(formulas["h"], self.tr("the hidden units"), step.hidden)
                return [self._inputs(step), middle, outputs]
            case 1:
                return [outer("t", self.tr("what the outputs should be"), step.targets), outputs, error]
            case 2:
                return [error, hidden(blame, self.tr("each unit's share of the blame"), step.hidden_error)]
            case 3:
                is_lone = step.last_change.shape[1] == 1  # one neuron, which speaks for the last class
                shown = step.last_change[units][:, [0] if is_lone else outs].T
                last = Block(formulas["who"], self.tr("last layer"), shown, unit_names, names[-len(shown) :])
                return [last, self._first_change(step, model, formulas["wih"])]
        change = step.new_outputs - step.outputs
        after = outer("o′", self.tr("the outputs after the step"), step.new_outputs)
        return [outputs, after, outer("o′ − o", self.tr("how far each has moved"), change)]

    def _inputs(self, step: BackpropStep) -> Block:
        x = step.inputs
        if x.size > ALL_UP_TO:
            return Block("x", self.tr("the inputs"), as_picture(x))
        return Block("x", self.tr("the inputs"), x.ravel(), [f"x{i}" for i in range(x.size)])

    def _first_change(self, step: BackpropStep, model: Model, formula: str) -> Block:
        change = step.first_change.reshape(-1, step.first_change.shape[-1])  # (inputs, units)
        units = _liveliest(np.abs(change).max(axis=0))
        if len(change) <= 6:
            across, down = [f"h{i}" for i in units], [f"x{i}" for i in range(len(change))]
            return Block(formula, self.tr("first layer"), change[:, units], across, down)
        inputs = model.shape if model.is_picture else (1, -1)
        shape = step.first_change.shape[:2] if step.first_change.ndim == 4 else inputs
        tiles = change[:, units[:10]].T.reshape(len(units[:10]), *shape)
        return Block(
            formula, self.tr("first layer, a tile for each unit"), sheet(tiles, 10 if model.is_picture else 1)
        )


def _mistake(model: Model, was: object) -> Steps[tuple[Dataset, int, object]]:
    data = data_of(model)
    return data, (yield from hardest(model, data)), was


def _liveliest(values: Array) -> Array:
    return np.arange(len(values)) if len(values) <= ALL_UP_TO else np.sort(np.argsort(-np.abs(values))[:10])
