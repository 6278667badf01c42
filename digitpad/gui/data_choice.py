"""The data set that Train uses and the Data tab shows."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from digitpad.data.dataset import Dataset
from digitpad.data.load import load_dataset
from digitpad.gui.jobs import Job


class DataChoice(QObject):
    changed = Signal()
    loading = Signal(int)  # percent

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.arguments: dict[str, Any] = {"source": "mnist"}  # for load_dataset
        self.loaded: Dataset | None = None
        self.problem = ""
        self.job = Job(self, self._arrived, self._failed)
        self._percent = -1

    @property
    def source(self) -> str:
        return str(self.arguments["source"])

    def title(self, source: str) -> str:
        named = {
            "mnist": "MNIST",
            "iris": "Iris",
            "regression": self.tr("Regression"),
            "drawings": self.tr("My drawings"),
            "mouse-digits": self.tr("Mouse digits"),
        }
        return named.get(source, Path(source).name)

    def choose(self, source: str, **options: Any) -> None:
        self.arguments = {
            name: value for name, value in {"source": source, **options}.items() if value is not None
        }
        self.loaded, self.problem = None, ""
        self.job.start(partial(load_dataset, **self.arguments, report=self._report))
        self.changed.emit()

    def correct(self, **options: Any) -> None:
        """Read the same file again, in another way."""
        self.choose(**self.arguments | options)

    def ensure_loaded(self) -> None:
        if not (self.loaded or self.problem or self.job.is_busy):
            self.correct()

    def _report(self, share: float) -> None:
        self.job.pause_point()
        if int(share * 100) != self._percent:
            self._percent = int(share * 100)
            self.loading.emit(self._percent)

    def _arrived(self, data: Dataset) -> None:
        self.loaded = data
        self.changed.emit()

    def _failed(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()
