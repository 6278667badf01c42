"""What the views of the Results tab have in common."""

from typing import Any

from PySide6.QtCore import SignalInstance

from digitpad.data.dataset import Dataset
from digitpad.gui.findings import Finding, Work
from digitpad.gui.session import Session
from digitpad.gui.widgets.painting import Chart
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model


class ResultView(View):
    """Shows what its `work` finds for the models and the test rows."""

    figure: Chart
    data: Dataset | None = None  # that the result on show is for

    def __init__(self, session: Session, *signals: SignalInstance) -> None:
        super().__init__(session, session.models.changed, session.findings.changed, *signals)
        self._finding: Finding = ""

    def models(self) -> list[Model]:
        return [self.session.models.model]

    def work(self) -> Work:
        raise NotImplementedError

    def show_result(self, result: Any) -> None:
        self.figure.set_content(result)

    def show_hint(self, hint: str) -> None:
        self.figure.set_hint(hint)

    def refresh(self) -> None:
        finding = self.session.findings.get(self.work(), self.models())
        if finding is not self._finding:
            self._finding, self.data = finding, None
            if isinstance(finding, tuple):
                self.data, result = finding
                self.show_result(result)
            else:
                self.show_hint(finding or self.tr("Working it out…"))

    def try_row(self, number: int) -> None:
        if self.data:
            self.session.show_sample(self.data, self.data.scored, number)
