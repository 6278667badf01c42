"""The Results tab, put together."""

from digitpad.data import drawings, glyphs
from digitpad.gui.findings import CHOSEN, OWN
from digitpad.gui.results.map_view import MapView
from digitpad.gui.results.robustness_view import RobustnessView
from digitpad.gui.results.scores_view import ScoresView
from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import fill, label, menu
from digitpad.gui.widgets.view import Pages

VIEWS = (ScoresView, MapView, RobustnessView)


class ResultsTab(Pages):
    def __init__(self, session: Session) -> None:
        super().__init__(session, [view(session) for view in VIEWS])
        self.rows = menu(self.tr("The rows to score on"), session.findings.choose_rows, letters=10)
        self.top.insertWidget(2, label(self.tr("Score on"), "muted"))
        self.top.insertWidget(3, self.rows)
        session.data.changed.connect(self._list)
        self._list()
        self.edited = label(self.tr("⚠ These are for the model with your edits."), "note", wrap=True)
        self.whole.insertWidget(1, self.edited)
        session.models.changed.connect(self._mark)
        self._mark()

    def _mark(self) -> None:
        self.edited.setVisible(bool(self.session.models.edits))

    def _list(self) -> None:
        data = self.session.data
        named = [(name, data.title(name)) for name in (glyphs.NAME, drawings.NAME)]
        choices = [(OWN, self.tr("its test rows")), (CHOSEN, data.title(data.source)), *named]
        fill(self.rows, choices, self.session.findings.rows)
