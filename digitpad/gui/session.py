"""The window's state. Widgets read it and listen to it, and never talk to each other."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal, SignalInstance

from digitpad.base.errors import DigitpadError
from digitpad.base.steps import finish
from digitpad.data import drawings, points
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.load import load_dataset
from digitpad.data.matching import with_columns_of
from digitpad.explain.plane import Scene, scene
from digitpad.gui.course_work import CourseWork
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.edit_work import EditWork
from digitpad.gui.findings import Findings
from digitpad.gui.history import History
from digitpad.gui.jobs import Job
from digitpad.gui.language import explained
from digitpad.gui.model_choice import ModelChoice
from digitpad.gui.subject import Subject
from digitpad.gui.symbol_work import SymbolWork
from digitpad.gui.train_plan import TrainPlan
from digitpad.gui.trainer import Trainer
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.render import SIDE
from digitpad.models.file import read_model, save_model
from digitpad.models.model import Model
from digitpad.training.evaluation import scoring
from digitpad.training.prepare import data_of


class Session(QObject):
    said = Signal(str)
    complained = Signal(str)
    drawings_changed = Signal()
    presenting_changed = Signal()
    moved_on = Signal()  # to another model, run or data set: old complaints no longer hold

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        complain = self.complained.emit
        self.history = History(self)
        self.models, self.data = ModelChoice(self), DataChoice(self.history, self)
        self.subject = Subject(self.models, self.history, self, complain)
        self.editing = EditWork(self.models, self.history, self, complain)
        self.trainer = Trainer(self.models, self, complain)
        self.plan = TrainPlan(self.data, self.trainer, self)
        self.symbols = SymbolWork(self.trainer, self, complain)
        self.findings = Findings(self.data, self)
        self.course = CourseWork(self)
        self.is_presenting = False
        self._sampling, self._scoring = (
            Job(self, self._show_random, complain),
            Job(self, self._keep_score, complain),
        )
        self._scene: tuple[object, Scene] | None = None
        self._tried: set[tuple[str, int]] = set()
        self._choices: dict[str, Any] = {}
        self.drawings_changed.connect(self._reload_drawings)
        self.models.listed.connect(self._score_if_stopped)
        self.trainer.ended.connect(self._say_if_unseen)
        for signal in (self.models.picked, self.trainer.began, self.plan.edited, self.data.chosen):
            signal.connect(self.moved_on)

    def lasting(self, name: str, changed: SignalInstance, restore: Callable[[Any], object]) -> None:
        """Remember a control's choice, for the one that replaces it when the theme or language changes."""
        if name in self._choices:
            restore(self._choices[name])
        changed.connect(partial(self._choices.__setitem__, name))

    def save(self, work: Callable[[], Any], has_edits: bool = False) -> None:
        """Write a file on another thread. Nothing that happens in the window, even closing it, stops that."""

        def whole() -> None:
            if isinstance(steps := work(), Generator):
                finish(steps)

        news = self.tr("Saved, with your edits to the model.") if has_edits else self.tr("Saved.")
        Job(self, lambda _: self.said.emit(news), self.complained.emit).start(whole)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Show a user's mistake in the window, and carry on."""
        try:
            yield
        except DigitpadError as error:
            self.complained.emit(explained(error))

    @property
    def painting(self) -> Dataset | None:
        """The points on the plane, if the user may add to them."""
        data, model = self.data.loaded, self.models.model
        is_open = data and points.accepts(data.name) and not self.trainer.is_running
        return data if data and is_open and model.features == data.features else None

    @property
    def scene(self) -> Scene:
        """Of the plane. It is the same object for as long as the points are."""
        model, data = self.models.model, self.data.loaded
        key = model.run.created, model.run.recipe.rows, data
        if self._scene is None or self._scene[0] != key:
            self._scene = key, scene(model, data)
        return self._scene[1]

    def clear(self) -> None:
        if self.models.model.is_picture:
            self.subject.clear()
        elif self.painting:
            self.data.paint(points.marks_of(self.painting)[:0])

    def show_sample(self, data: Dataset, rows: Rows, row: int) -> None:
        """Put one of the data's rows on the canvas, or into the fields."""
        model, label = self.models.model, data.label_text(rows, row)
        if data.is_picture and model.is_picture:
            self.subject.commit(
                Sketch(sample=data.values(rows.x[row]).reshape(data.shape).clip(0, 1), label=label)
            )
            return
        try:
            sample = with_columns_of(replace(data, train=rows[row : row + 1], test=None), model)
        except DigitpadError:
            self.said.emit(
                self.tr("The chosen model takes other inputs. Train one on this data to try its rows.")
            )
        else:
            self.subject.type_in(tuple(sample.train.x[0].astype(float).tolist()), label)

    def show_random_sample(self) -> None:
        model = self.models.chosen
        is_like_mnist = model.reads_digits and model.shape == (SIDE, SIDE)
        self._sampling.start(partial(load_dataset, "mnist") if is_like_mnist else partial(data_of, model))

    def _say_if_unseen(self) -> None:
        """The user chose another model while it was learning."""
        outcome = self.trainer.outcome
        if outcome and not outcome.problem and str(outcome.path) != self.models.key:
            self.said.emit(self.tr("Saved as {0}").format(outcome.model.name))

    def _reload_drawings(self) -> None:
        self.findings.forget(drawings.NAME)
        if self.data.source == drawings.NAME:
            self.data.correct()

    def _show_random(self, data: Dataset) -> None:
        self.show_sample(data, data.scored, int(np.random.default_rng().integers(len(data.scored))))

    def _score_if_stopped(self) -> None:
        """A run that is stopped is saved at once, and scored when it is next chosen."""
        key, model = self.models.key, self.models.chosen
        is_saved = any(str(run.path) == key for run in self.models.table)
        if (
            is_saved
            and model.run.stopped
            and not model.run.is_scored
            and model.run.data
            and (key, model.run.step) not in self._tried
        ):
            self._tried.add((key, model.run.step))
            self._scoring.start_next(lambda: scoring(model, data_of(model)))

    def _keep_score(self, scored: Model) -> None:
        path = Path(scored.origin)
        with self.explaining():
            # Meanwhile it may have been renamed or deleted, or have gone on learning.
            is_going_on = self.trainer.task and self.trainer.task.path == path
            if path.exists() and not is_going_on and (now := read_model(path)).run.step == scored.run.step:
                save_model(replace(now, run=scored.run), path)
                self.models.rescan()
