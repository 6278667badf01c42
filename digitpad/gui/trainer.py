"""Driving the training loop on a worker thread."""

import threading
import uuid
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Report
from digitpad.explain.timeline import Timeline
from digitpad.gui.jobs import Cancelled, Job
from digitpad.gui.language import explained
from digitpad.gui.model_choice import LIVE, ModelChoice
from digitpad.handwriting.teaching import Taught
from digitpad.models.library import keep
from digitpad.models.model import Model
from digitpad.training.loop import Progress, until_stopped

REFRESH_MS = 100


@dataclass(frozen=True)
class Task:
    # Called on the worker, with a function to call now and then while it loads its data.
    begin: Callable[[Report], Generator[Progress, None, Model | Taught]]
    name: str | None = None
    path: Path | None = None  # of the stopped run that it finishes


@dataclass(frozen=True)
class Outcome:
    model: Model
    path: Path | None  # None if it could not be saved anywhere
    problem: str = ""  # with saving it where it belongs
    taught: Taught | None = None


class Trainer(QObject):
    """Runs a series of tasks, and saves what each one learns.

    The worker only leaves its latest record in `progress`. The window looks there when it likes,
    so a fast run cannot flood it.
    """

    state_changed = Signal()
    progressed = Signal()

    def __init__(self, models: ModelChoice, parent: QObject, complain: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.models, self._complain = models, complain
        self.progress: Progress | None = None
        self.series: list[Outcome] = []  # the tasks of this series that have ended
        self._tasks: list[Task] = []
        self._shown: Model | None = None
        self._stopping = False
        self._going = threading.Event()
        self._job = Job(self, self._ended, self._failed)
        self._timer = QTimer(self, interval=REFRESH_MS)
        self._timer.timeout.connect(self._look)

    @property
    def is_running(self) -> bool:
        return bool(self._tasks)

    @property
    def is_paused(self) -> bool:
        return self.is_running and not self._going.is_set()

    @property
    def task(self) -> Task:
        return self._tasks[0]

    def start(self, *tasks: Task) -> None:
        if not self.is_running:
            self._tasks, self.series, self._stopping = list(tasks), [], False
            self._going.set()
            self._begin()

    def pause(self, paused: bool) -> None:
        (self._going.clear if paused and not self._stopping else self._going.set)()
        self.state_changed.emit()

    def stop(self) -> None:
        self._stopping = True
        self._going.set()

    def shut_down(self) -> None:
        """Stop, and wait until what was learned is on the disk."""
        self.stop()
        self._timer.stop()
        self._job.wait()

    def _begin(self) -> None:
        self.progress = self._shown = None
        timeline = Timeline()
        self.models.timeline = LIVE, timeline
        self._job.start(partial(self._work, self.task, timeline))
        self._timer.start()
        self.state_changed.emit()

    def _work(self, task: Task, timeline: Timeline) -> Outcome | None:
        def while_loading(done: float) -> None:
            if self._stopping:
                raise Cancelled

        def should_stop(progress: Progress) -> bool:
            self.progress = progress
            timeline.add(progress.done, progress.model)
            self._going.wait()
            return self._stopping

        try:
            result, so_far = until_stopped(task.begin(while_loading), should_stop)
        except Cancelled:
            return None
        taught, model = (result, result.model) if isinstance(result, Taught) else (None, result or so_far)
        if model is None:
            return None
        try:
            saved, problem = keep(model, task.name, task.path)
        except DigitpadError as error:
            return Outcome(model, None, explained(error), taught)
        return Outcome(
            replace(model, name=saved.name), saved.path, explained(problem) if problem else "", taught
        )

    def _look(self) -> None:
        progress = self.progress
        if progress and progress.model is not self._shown:
            live = replace(progress.model, name=self.tr("in training"))
            (self.models.follow if self._shown else partial(self.models.add, LIVE))(live)
            self._shown = progress.model
        self.progressed.emit()

    def _failed(self, problem: str) -> None:
        self._ended(None)
        self._complain(problem)

    def _ended(self, outcome: Outcome | None) -> None:
        self._timer.stop()
        self._tasks = self._tasks[1:] if outcome and not self._stopping else []
        if outcome:
            self.series.append(outcome)
            key = str(outcome.path or uuid.uuid4())
            self.models.settle(key, outcome.model if outcome.problem else None)
            if not self._shown:  # it was over before the window looked
                self.models.choose(key)
            self.models.overlay([str(each.path) for each in self.series])
            if outcome.problem:
                advice = self.tr(
                    "The model could not be saved among your runs: {0}. Use File > Save model as."
                )
                self._complain(advice.format(outcome.problem))
        else:
            self.models.settle(None)
        if self._tasks:
            self._begin()
        self.state_changed.emit()
