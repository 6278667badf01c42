"""The results of scoring models on test data, which are worked out on another thread."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from digitpad.base.steps import Steps
from digitpad.data.dataset import Dataset
from digitpad.data.load import load_dataset, matched
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.jobs import Job
from digitpad.models.model import Model
from digitpad.training.prepare import data_of

OWN, CHOSEN = "own", "chosen"  # the rows to score on, unless they are a data set's name

Work = Callable[[list[Model], Dataset], Steps[Any]]
Finding = tuple[Dataset, Any] | str | None  # or what went wrong; or not yet known


class Findings(QObject):
    changed = Signal()

    def __init__(self, data: DataChoice, parent: QObject) -> None:
        super().__init__(parent)
        self.rows = OWN
        self._data, self._job = data, Job(self, self._arrived, self._arrived)
        self._found: dict[Work, tuple[list[Model], Finding]] = {}
        self._asked: tuple[Work, list[Model]] | None = None
        self._own: tuple[str, Dataset] | None = None  # a run's data, which each of its snapshots will want
        self._began, self._rest = 0.0, QTimer(self, singleShot=True)
        self._rest.timeout.connect(self.changed)
        data.changed.connect(partial(self.forget, CHOSEN))

    def choose_rows(self, rows: str) -> None:
        self.rows = rows
        self.forget(rows)

    def forget(self, rows: str) -> None:
        """Those rows are no longer what they were."""
        if rows == self.rows:
            self._job.cancel()
            self._found, self._asked = {}, None
            self.changed.emit()

    def get(self, work: Work, models: list[Model]) -> Finding:
        """What is known so far. A run's last snapshot stands in for its next, but for nothing else."""
        known_for, finding = self._found.get(work, ([], None))
        is_waiting = self._asked and self._asked[0] == work and _runs(self._asked[1]) == _runs(models)
        is_resting = self._rest.isActive() and _runs(known_for) == _runs(models)
        if known_for != models and not is_waiting and not is_resting:
            self._asked, self._began = (work, models), time.perf_counter()
            self._job.start(partial(self._steps, work, models, self._data.loaded or self._data.arguments))
        return finding if _runs(known_for) == _runs(models) else None

    def so_far(self, work: Work) -> object:
        """What that work last yielded, if it is under way."""
        return self._job.latest if self._asked and self._asked[0] == work else None

    def _steps(self, work: Work, models: list[Model], chosen: Dataset | dict[str, Any]) -> Steps[Finding]:
        if self.rows == OWN:
            if self._own is None or self._own[0] != models[0].run.created:
                self._own = models[0].run.created, data_of(models[0])
            data = self._own[1]
        elif self.rows == CHOSEN:
            data = chosen if isinstance(chosen, Dataset) else load_dataset(**chosen)
        else:
            data = load_dataset(self.rows)
        data = matched(data, models[0])
        return data, (yield from work(models, data))

    def _arrived(self, finding: Finding) -> None:
        if self._asked:
            (work, models), self._asked = self._asked, None
            self._found[work] = models, finding
            if models[0].run.stopped:  # it is still learning, and needs the processor more than we do
                self._rest.start(round(4000 * (time.perf_counter() - self._began)))
            self.changed.emit()


def _runs(models: list[Model]) -> list[tuple[str, str]]:
    return [(model.run.created, model.name) for model in models]  # an edited copy has another name
