"""One step of backpropagation on what is on the canvas, a page at a time."""

import numpy as np
from PySide6.QtCore import QSignalBlocker

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import as_picture, sheet
from digitpad.explain.backprop import BackpropStep, backprop_step
from digitpad.gui.inside.number_sheet import Block, NumberSheet
from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import STRETCH, NumberBox, column, fill, label, menu, page_bar, row, switch
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model
from digitpad.training.rules import rule_of

ALL_UP_TO = 20  # numbers of a layer; of a wider one, the ten most active are shown


class StepView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("One step")
        self.caption = self.tr(
            "One step of backpropagation on your input. It runs on a copy: the model is untouched."
        )
        self.right = menu(self.tr("The right answer"), lambda _: self.refresh(), letters=9)
        self.amount = NumberBox(self.tr("The right answer"), -1e15, 1e15)
        self.rate = NumberBox(self.tr("Learning rate"), 0, 10, 0.01)
        tip = self.tr("Off: the book's rule, which leaves out the output's slope")
        self.rule = switch(self.tr("True gradient"), tip, lambda _: self.refresh())
        titles = [self.tr("Forward"), self.tr("Error"), self.tr("Hidden error")]
        titles += [self.tr("Weight change"), self.tr("New outputs")]
        self.pages = page_bar(self.tr("Steps"), (f"{n}  {title}" for n, title in enumerate(titles, start=1)))
        self.figure = self.sheet = NumberSheet(self.caption)
        for changed in (self.amount.valueChanged, self.rate.valueChanged, self.pages.currentChanged):
            changed.connect(self.refresh)
        answer, rate = (label(each.accessibleName(), "muted") for each in (self.right, self.rate))
        controls = row(answer, self.right, self.amount, rate, self.rate, self.rule, STRETCH)
        self.setLayout(column(controls, self.pages, (self.sheet, 1), spacing=6))
        self.step: BackpropStep | None = None
        self._set_up_for: object = None

    def refresh(self) -> None:
        model, subject = self.session.models.model, self.session.subject
        self._set_up(model)
        self.step = None
        self.sheet.set_hint(self.tr("Draw a digit to step through learning from it."))
        if subject.values is not None:
            chosen = self.right.currentData()
            chosen = subject.right_answer() if chosen == -1 else chosen
            answer = chosen if model.classes else self.amount.value()
            self.step = backprop_step(model, subject.values, answer, self.rate.value(), self.rule.isChecked())
            self.sheet.set_content(self._page(self.step, model))

    def _set_up(self, model: Model) -> None:
        subject, recipe = self.session.subject, model.run.recipe
        if self._set_up_for == (model.run.created, model.classes, subject.typed_label):
            return
        self._set_up_for = model.run.created, model.classes, subject.typed_label
        fill(self.right, [(-1, self.tr("as shown")), *enumerate(model.classes)])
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
                shown = step.last_change[units][:, outs].T
                last = Block(formulas["who"], self.tr("last layer"), shown, unit_names, names)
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


def _liveliest(values: Array) -> Array:
    return np.arange(len(values)) if len(values) <= ALL_UP_TO else np.sort(np.argsort(-np.abs(values))[:10])
