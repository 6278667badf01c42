"""The Inside tab, put together."""

from digitpad.gui.inside.learned_view import LearnedView
from digitpad.gui.inside.network_view import NetworkView
from digitpad.gui.inside.rewind import Rewind
from digitpad.gui.inside.step_view import StepView
from digitpad.gui.inside.why_view import WhyView
from digitpad.gui.session import Session
from digitpad.gui.widgets.view import Pages

VIEWS = (NetworkView, WhyView, LearnedView, StepView)


class InsideTab(Pages):
    def __init__(self, session: Session) -> None:
        super().__init__(session, [view(session) for view in VIEWS], Rewind(session))
