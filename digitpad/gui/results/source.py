"""The menu of what to score on, and what the views that use it have in common."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from digitpad.data.dataset import Dataset
from digitpad.data.drawings import NAME as DRAWINGS
from digitpad.data.load import load_dataset
from digitpad.gui.jobs import Job
from digitpad.gui.session import Session
from digitpad.gui.widgets.chart import Chart
from digitpad.gui.widgets.controls import fill, label, menu, row
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model
from digitpad.training.evaluation import Steps
from digitpad.training.prepare import data_of

OWN, CHOSEN = "own", "chosen"


class TestData(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._data = session.data
        self.version = 0  # goes up whenever the data may be different
        self._kept: tuple[object, Dataset] | None = None
        self.menu = menu(self.tr("The rows to score on"), self._bump, letters=13)
        self.setLayout(row(label(self.tr("Score on"), "muted"), self.menu))
        session.data.changed.connect(self._data_changed)
        session.drawings_changed.connect(self._drawings_changed)
        self._data_changed()

    def loader(self, model: Model) -> Callable[[], Dataset]:
        """Work for a job. A model's own data is kept, as its snapshots will want it again and again."""
        choice, loaded, arguments = self.menu.currentData(), self._data.loaded, self._data.arguments

        def load() -> Dataset:
            if choice != OWN:
                return load_dataset(DRAWINGS) if choice == DRAWINGS else loaded or load_dataset(**arguments)
            kept = self._kept
            if kept is None or kept[0] != model.run.created:
                kept = self._kept = model.run.created, data_of(model)
            return kept[1]

        return load

    def _data_changed(self) -> None:
        items = [
            (OWN, self.tr("its own test rows")),
            (CHOSEN, self._data.title(self._data.source)),
            (DRAWINGS, self._data.title(DRAWINGS)),
        ]
        fill(self.menu, items, self.menu.currentData())
        if self.menu.currentData() == CHOSEN:
            self._bump()

    def _drawings_changed(self) -> None:
        if self.menu.currentData() == DRAWINGS:
            self._bump()

    def _bump(self, choice: object = None) -> None:
        self.version += 1
        self.changed.emit()


class ResultView(View):
    """Works out its result on another thread, whenever the models or the data are different."""

    chart: Chart

    def __init__(self, session: Session, test_data: TestData) -> None:
        super().__init__(session, session.models.changed, test_data.changed)
        self._test_data = test_data
        self._asked: tuple[list[Model], int] = [], -1
        self._job = Job(self)
        self._job.done.connect(self._arrived)
        self._job.failed.connect(self.show_hint)

    def models(self) -> list[Model]:
        return [self.session.models.model]

    def work(self, models: list[Model], data: Dataset) -> Steps[Any]:
        raise NotImplementedError

    def show_result(self, data: Dataset, result: Any) -> None:
        raise NotImplementedError

    def show_hint(self, hint: str) -> None:
        self.chart.set_hint(hint)

    def refresh(self) -> None:
        (was, old_version), models, version = self._asked, self.models(), self._test_data.version
        if (models, version) == (was, old_version):
            return
        self._asked = models, version
        # A run's next snapshot may wait its turn. Anything else makes the old result stale at once.
        if version != old_version or [model.run.created for model in models] != [
            model.run.created for model in was
        ]:
            self._job.cancel()
            self.show_hint(self.tr("Working it out…"))
        self._job.start_next(partial(self._steps, models, self._test_data.loader(models[0])))

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job.is_busy:
            self._job.cancel()
            self._asked = [], -1

    def _steps(self, models: list[Model], load: Callable[[], Dataset]) -> Steps[tuple[Dataset, Any]]:
        data = load()
        return data, (yield from self.work(models, data))

    def _arrived(self, found: tuple[Dataset, Any]) -> None:
        self.show_result(*found)
