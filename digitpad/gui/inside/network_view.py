"""The network as a picture, and the arithmetic of one of its units."""

import numpy as np

from digitpad.explain.anatomy import stages
from digitpad.explain.edits import BIAS, Link, reach, weight
from digitpad.explain.plane import unit_maps
from digitpad.gui.inside.diagram import Diagram
from digitpad.gui.inside.unit_panel import UnitPanel
from digitpad.gui.session import Session
from digitpad.gui.widgets.layouts import column
from digitpad.gui.widgets.view import View

FULL_DRAG = 160  # screen points, from 0 to the end of a weight's slider


class NetworkView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("Network")
        self.caption = self.tr("Orange is positive; blue, dashed, negative. Drag a link or a unit.")
        self.figure = self.diagram = Diagram(self.tr("The network. Arrow keys choose a unit."))
        self.unit = UnitPanel(session)
        for picked in (self.diagram.picked, self.unit.picked):
            picked.connect(self._pick)
        self.diagram.dragged.connect(self._drag)
        self.diagram.dropped.connect(session.editing.commit)
        self.setLayout(column((self.diagram, 1), self.unit, spacing=4))
        self._mapped: object = None
        self._held = 0.0  # the weight, when it was picked

    def refresh(self) -> None:
        model, values, diagram = self.session.models.model, self.session.subject.values, self.diagram
        values = np.zeros(model.shape) if values is None else values
        found, link = stages(model, values), diagram.selected
        shape = found[link.stage].layer.weights.shape if link.stage < len(found) else (0,)
        if link.unit >= shape[-1] or link.source >= np.prod(shape[:-1]):
            link = diagram.selected = Link(0, 0, BIAS)
        if (mapped := model.is_plane and (model, self.session.scene)) != self._mapped:
            side = 20 if max(stage.units for stage in found) <= 100 else 6
            self._mapped, diagram.maps = mapped, unit_maps(model, self.session.scene, side) if mapped else []
        diagram.edits = self.session.models.edits
        diagram.set_stages(model, values, found)
        self.unit.show_unit(found[link.stage], link, link.stage == len(found) - 1)

    def _pick(self, link: Link) -> None:
        self.diagram.selected, self._held = link, weight(self.session.models.model, link)
        self.refresh()

    def _drag(self, rise: float) -> None:
        models, link = self.session.models, self.diagram.selected
        if link.source != BIAS or models.model.run.recipe.has_biases:
            value = self._held + rise / FULL_DRAG * reach(models.chosen, link)
            self.session.editing.preview(models.edits.with_weight(link, value))
