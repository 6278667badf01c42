"""The network as a picture, and the arithmetic of one of its units."""

from functools import partial

import numpy as np

from digitpad.base.steps import Steps
from digitpad.explain.anatomy import Stage, inspect_unit, stages
from digitpad.gui.inside.diagram import Diagram
from digitpad.gui.jobs import Job
from digitpad.gui.session import Session
from digitpad.gui.widgets.array_picture import ArrayPicture
from digitpad.gui.widgets.controls import button, column, label, panel, row
from digitpad.gui.widgets.painting import signed_image
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model
from digitpad.training.evaluation import Evaluation, evaluating
from digitpad.training.prepare import data_of


class NetworkView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("Network")
        self.caption = self.tr(
            "Each layer's activity and strongest links: orange is positive, blue negative. Click a unit."
        )
        self.figure = self.diagram = Diagram(self.tr("The network. Arrow keys choose a unit."))
        self.diagram.picked.connect(self._pick)
        self._weights = ArrayPicture(self.tr("its weights"))
        self._products = ArrayPicture(self.tr("weights × input"))
        self._name = label(role="heading", wrap=True)
        self.sums = label(wrap=True)
        self.score = label(role="muted", wrap=True)
        tip = self.tr("Only in this window: the saved model is untouched")
        self.toggle = button(self.tr("Switch off"), self._toggle, tip=tip)
        self._all_on = button(self.tr("All back on"), session.models.switch_all_on)
        for picture in (self._weights, self._products):
            picture.setFixedWidth(104)
        self.sums.setFixedSize(350, 54)  # or each change of its text would lay out the whole window again
        words = column(self._name, (self.sums, 1), row(self.toggle, self._all_on, (self.score, 1)), spacing=2)
        details = panel(row(self._weights, self._products, (words, 1), spacing=12))
        details.setFixedHeight(116)
        self.setLayout(column((self.diagram, 1), details))

        self._scored: Model | None = None
        self._scoring = Job(self, self._show_score, self.score.setText)

    def refresh(self) -> None:
        models, values = self.session.models, self.session.subject.values
        values = np.zeros(models.model.shape) if values is None else values
        found = stages(models.model, values)
        stage, unit = self.diagram.selected
        if stage >= len(found) or unit >= found[stage].units:
            stage, unit = self.diagram.selected = 0, 0
        self.diagram.switched_off = models.switched_off
        self.diagram.set_stages(models.model, values, found)
        self._show_unit(found[stage], stage, unit)
        self.toggle.setEnabled(stage < len(found) - 1)
        self.toggle.setText(
            self.tr("Switch on") if (stage, unit) in models.switched_off else self.tr("Switch off")
        )
        self._all_on.setVisible(len(models.switched_off) > 1)

        if models.model is not self._scored:
            self._scored = models.model
            self.score.setText(self.tr("Scoring…") if models.switched_off else "")
            self._scoring.cancel()
            if models.switched_off:
                self._scoring.start(partial(_scores, models.rewound or models.chosen, models.model))

    def _show_unit(self, stage: Stage, number: int, unit: int) -> None:
        found = inspect_unit(stage, unit)
        self._weights.set_content(signed_image(found.weights))
        self._products.set_content(signed_image(found.products))
        name = self.tr("Layer {0}, unit {1}")
        if stage.outputs.ndim == 3:
            name = self.tr("Layer {0}, filter {1}, where it is strongest")
        self._name.setText(name.format(number + 1, unit))
        adding = self.tr("sum of products {0:.3f} + bias {1:.3f} = {2:.3f}")
        lines = [adding.format(found.total - found.bias, found.bias, found.total)]
        if found.score != found.total:
            lines.append(self.tr("after batch normalisation: {0:.3f}").format(found.score))
        self.sums.setText("\n".join([*lines, f"{stage.function}({found.score:.3f}) = {found.output:.3f}"]))

    def _pick(self, stage: int, unit: int) -> None:
        self.diagram.selected = stage, unit
        self.refresh()

    def _toggle(self) -> None:
        self.session.models.toggle_unit(*self.diagram.selected)

    def _show_score(self, scores: tuple[Evaluation, Evaluation]) -> None:
        was, now = (f"{each.accuracy:.2%}" if each.classes else f"±{each.mean_error:.3g}" for each in scores)
        self.score.setText(self.tr("Test score {0}, was {1}").format(now, was))


def _scores(before: Model, after: Model) -> Steps[tuple[Evaluation, Evaluation]]:
    data = data_of(before)
    return (yield from evaluating(before, data)), (yield from evaluating(after, data))
