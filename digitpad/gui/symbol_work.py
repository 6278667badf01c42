"""The set of symbols that is being drawn. Every edit is saved, can be undone, and is learned at once."""

import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from digitpad.base.assets import home
from digitpad.base.errors import DigitpadError
from digitpad.data.assemble import assemble
from digitpad.data.dataset import Options
from digitpad.data.sets import DrawingSet, open_set, save_set
from digitpad.gui.history import Edit, History
from digitpad.gui.jobs import Job
from digitpad.gui.trainer import Task, Trainer
from digitpad.handwriting.symbols import fitted, scored
from digitpad.models.model import Model
from digitpad.training.loop import training
from digitpad.training.presets import settings_for

KEY = "symbols:"  # of its model, among the window's


class SymbolWork(QObject):
    changed = Signal()

    def __init__(self, trainer: Trainer, parent: QObject, complain: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._trainer, self._models = trainer, trainer.models
        self.history = History(self)
        self.sets: dict[Path, DrawingSet] = {}  # all that the user has, the latest last
        self.path: Path | None = None
        self.model: Model | None = None  # on borrowed features
        self.by_writer = False
        self._unsaved: set[Path] = set()
        self._saving = Job(self, lambda _: None, complain)
        self._fitting, self._scoring = Job(self, self._fitted, complain), Job(self, self._scored, complain)

    @property
    def drawings(self) -> DrawingSet:
        return self.sets[self.path] if self.path else DrawingSet("")

    @property
    def has_writers(self) -> bool:
        return len({example.writer for example in self.drawings.examples}) > 1

    @property
    def from_nothing(self) -> Model | None:
        """The latest run, if it was on this set."""
        outcome = self._trainer.outcome
        return outcome.model if outcome and outcome.model.run.data == str(self.path) else None

    def ensure_open(self) -> None:
        if self.path is None:
            for path in sorted((home() / "symbols").glob("*.json"), key=lambda path: path.stat().st_mtime):
                with suppress(DigitpadError):  # a damaged file is passed over, and left as it is
                    self.sets[path] = open_set(path, is_own=True)
            self.choose(next(reversed(self.sets), None))

    def choose(self, path: Path | None, name: str = "") -> None:
        """One of the sets, or else a new one."""
        self.path = path or (home() / "symbols" / f"{uuid.uuid4().hex[:12]}.json").absolute()
        self.sets.setdefault(self.path, DrawingSet(name or self.tr("Symbols {0}").format(len(self.sets) + 1)))
        self.learn()

    def edit(self, drawings: DrawingSet) -> None:
        if drawings != self.drawings:
            self.history.do(Edit(lambda: self.drawings, self._restore, self.drawings, drawings))

    def merge(self, others: DrawingSet) -> int:
        """Into this set, unless they have no class in common. Returns how many drawings were new."""
        self.ensure_open()
        own = self.drawings
        if own.classes and len(own.merged([others]).classes) == len(own.classes) + len(others.classes):
            self.choose(None, others.name)
        before = len(self.drawings.examples)
        merged = self.drawings.merged([others])
        self.edit(merged if self.drawings.classes else replace(merged, name=others.name))
        return len(self.drawings.examples) - before

    def set_by_writer(self, on: bool) -> None:
        self.by_writer = on
        self.learn()

    def learn(self) -> None:
        self.model = None
        self._scoring.cancel()
        if len(self.drawings.drawn_classes) > 1:
            self._fitting.start(partial(fitted, self.drawings))
        else:
            self._fitting.cancel()
            self._models.drop(KEY)
        self.changed.emit()

    def train_from_nothing(self) -> None:
        data = assemble(str(self.path), self.drawings.as_reading(), Options())
        recipe = settings_for("cnn", data, unseen_writers=self.by_writer and self.has_writers)
        name = self.tr("{0} from nothing").format(self.drawings.name)
        self._trainer.start(Task(lambda _: training(recipe, data), name))

    def save(self) -> None:
        """Whatever is not yet on the disk."""
        while self._unsaved:
            path = self._unsaved.pop()
            try:
                save_set(self.sets[path], path)
            except DigitpadError:
                self._unsaved.add(path)
                raise

    def _restore(self, drawings: DrawingSet) -> None:
        if self.path:
            self.sets[self.path] = drawings
            self._unsaved.add(self.path)
            self._saving.start_next(self.save)
            self.learn()

    def _fitted(self, model: Model) -> None:
        recipe = replace(model.run.recipe, source={"source": str(self.path)})
        self.model = replace(model, run=replace(model.run, recipe=recipe))
        self._models.add(KEY, self.model)
        self._scoring.start(partial(scored, self.model, self.drawings, self.by_writer and self.has_writers))

    def _scored(self, model: Model) -> None:
        self.model = model
        self.changed.emit()
