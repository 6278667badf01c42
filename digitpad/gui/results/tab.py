"""The Results tab, put together."""

from digitpad.gui.results.map_view import MapView
from digitpad.gui.results.robustness_view import RobustnessView
from digitpad.gui.results.scores_view import ScoresView
from digitpad.gui.results.source import TestData
from digitpad.gui.session import Session
from digitpad.gui.widgets.view import Pages

VIEWS = (ScoresView, MapView, RobustnessView)


class ResultsTab(Pages):
    def __init__(self, session: Session) -> None:
        self.test_data = TestData(session)
        super().__init__(session, [view(session, self.test_data) for view in VIEWS], beside=self.test_data)
