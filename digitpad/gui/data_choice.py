"""The data set that Train uses and the Data tab shows."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from digitpad.base.arrays import Array
from digitpad.base.words import Note
from digitpad.data import glyphs, points
from digitpad.data.account import Heading
from digitpad.data.dataset import Dataset
from digitpad.data.load import NAMED, load_dataset
from digitpad.gui.history import Edit, History
from digitpad.gui.jobs import Job
from digitpad.training.statement import about_data


class DataChoice(QObject):
    changed = Signal()
    chosen = Signal()  # and not yet loaded
    corrected = Signal()
    asked = Signal()  # which column is the label
    loading = Signal(int)  # percent

    def __init__(self, history: History, parent: QObject) -> None:
        super().__init__(parent)
        self._history = history
        self.opened: dict[str, dict[str, Any]] = {}  # the user's files, with how each was last read
        self.arguments: dict[str, Any] = {"source": "mnist"}  # for load_dataset
        self.loaded: Dataset | None = None
        self.painted: Dataset | None = None  # the latest points of the user's own
        self.notes: list[Note] = []  # on what was loaded
        self.problem = ""
        self.job = Job(self, self._arrived, self._failed)
        self._percent = -1

    @property
    def source(self) -> str:
        return str(self.arguments["source"])

    @property
    def is_users_own(self) -> bool:
        return self.source in self.opened

    def is_chosen(self, arguments: dict[str, Any]) -> bool:
        def plain(given: dict[str, Any]) -> str:
            return json.dumps(given, sort_keys=True)  # a saved run has lists where these have tuples

        return plain(arguments) in (plain(self.arguments), self.loaded and plain(self.loaded.source))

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
            "blobs": self.tr("Points: two blobs"),
            "xor": self.tr("Points: xor"),
            "circles": self.tr("Points: circles"),
            "moons": self.tr("Points: moons"),
            "spiral": self.tr("Points: spiral"),
            "wave": self.tr("Points: a wave"),
        }
        return (
            self.tr("Points: my own") if points.is_painted(source) else named.get(source, Path(source).name)
        )

    def choose(self, source: str, **options: Any) -> None:
        self.arguments = {
            name: value for name, value in {"source": source, **options}.items() if value is not None
        }
        if not (source in (*NAMED, glyphs.NAME) or points.accepts(source)):
            self.opened[source] = self.arguments
        self.loaded, self.notes, self.problem = None, [], ""
        self._load()
        self.chosen.emit()
        self.changed.emit()

    def use(self, data: Dataset) -> None:
        """Data that is already in memory."""
        self.job.cancel()
        self.arguments, self.problem = data.source, ""
        self._arrived(data)

    def paint(self, marks: Array) -> None:
        """The plane's points are now these."""
        if self.loaded and not np.array_equal(marks, points.marks_of(self.loaded)):
            self._history.do(Edit(lambda: self.loaded, self.use, self.loaded, points.painted(marks)))

    def correct(self, **options: Any) -> None:
        """Read the same file again, in another way."""
        self.corrected.emit()
        self.choose(**self.arguments | options)

    def give_role(self, place: int, role: str) -> None:
        """Make a table's column its label or an input, or leave it out."""
        if self.loaded and (columns := self.loaded.account.columns)[place].role != role:
            name = _reference(columns, place)
            lists = {
                key: [each for each in self.arguments.get(key, ()) if each != name]
                for key in ("use", "ignore")
            }
            lists["ignore" if role == "left out" else "use"] += [name] * (role != "label")
            changes: dict[str, Any] = {key: tuple(each) or None for key, each in lists.items()}
            if "label" in (role, columns[place].role):
                changes |= {"label_column": name if role == "label" else "none", "task": None}
            self.correct(**changes)

    def keep_only(self, places: list[int]) -> None:
        """Make just these of a table's columns its inputs."""
        if self.loaded:
            columns = self.loaded.account.columns
            others = [c for c, column in enumerate(columns) if c not in places and column.role != "label"]
            use, ignore = (tuple(_reference(columns, c) for c in each) or None for each in (places, others))
            self.correct(use=use, ignore=ignore)

    def ensure_loaded(self) -> None:
        if not (self.loaded or self.problem or self.job.is_busy):
            self._load()

    def _load(self) -> None:
        self.job.start(partial(load_dataset, **self.arguments, report=self._report))

    def _report(self, share: float) -> None:
        self.job.pause_point()
        if int(share * 100) != self._percent:
            self._percent = int(share * 100)
            self.loading.emit(self._percent)

    def _arrived(self, data: Dataset) -> None:
        self.loaded, self.notes = data, about_data(data)
        self.painted = data if points.is_painted(data.name) else self.painted
        self.changed.emit()
        if self.is_asking:
            self.asked.emit()

    def _failed(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()


def _reference(columns: tuple[Heading, ...], place: int) -> str:
    """A column's name, or its number where the name would not do."""
    names = [column.name for column in columns]
    return names[place] if names.count(names[place]) == 1 and not names[place].isdecimal() else str(place + 1)
