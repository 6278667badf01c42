"""The data set that Train uses and the Data tab shows."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from digitpad.base.words import Note
from digitpad.data.dataset import Dataset
from digitpad.data.load import load_dataset
from digitpad.gui.jobs import Job
from digitpad.training.statement import about_data


class DataChoice(QObject):
    changed = Signal()
    asked = Signal()  # which column is the label
    loading = Signal(int)  # percent

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.arguments: dict[str, Any] = {"source": "mnist"}  # for load_dataset
        self.loaded: Dataset | None = None
        self.notes: list[Note] = []  # on what was loaded
        self.problem = ""
        self.job = Job(self, self._arrived, self._failed)
        self._percent = -1

    @property
    def source(self) -> str:
        return str(self.arguments["source"])

    @property
    def is_asking(self) -> bool:
        """Whether the user must say which column is the label."""
        return (
            self.loaded is not None
            and self.loaded.train.y is None
            and self.loaded.account.suggestion is not None
        )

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
        self.loaded, self.notes, self.problem = None, [], ""
        self.job.start(partial(load_dataset, **self.arguments, report=self._report))
        self.changed.emit()

    def correct(self, **options: Any) -> None:
        """Read the same file again, in another way."""
        self.choose(**self.arguments | options)

    def give_role(self, place: int, role: str) -> None:
        """Make a table's column its label or an input, or leave it out."""
        if self.loaded and (columns := self.loaded.account.columns)[place].role != role:
            names = [column.name for column in columns]
            name = (
                names[place]
                if names.count(names[place]) == 1 and not names[place].isdecimal()
                else str(place + 1)
            )
            lists = {
                key: [each for each in self.arguments.get(key, ()) if each != name]
                for key in ("use", "ignore")
            }
            lists["ignore" if role == "left out" else "use"] += [name] * (role != "label")
            changes: dict[str, Any] = {key: tuple(each) or None for key, each in lists.items()}
            if "label" in (role, columns[place].role):
                changes |= {"label_column": name if role == "label" else "none", "task": None}
            self.correct(**changes)

    def ensure_loaded(self) -> None:
        if not (self.loaded or self.problem or self.job.is_busy):
            self.correct()

    def _report(self, share: float) -> None:
        self.job.pause_point()
        if int(share * 100) != self._percent:
            self._percent = int(share * 100)
            self.loading.emit(self._percent)

    def _arrived(self, data: Dataset) -> None:
        self.loaded, self.notes = data, about_data(data)
        self.changed.emit()
        if self.is_asking:
            self.asked.emit()

    def _failed(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()
