"""Driving the training loop on a worker thread."""

import threading
import uuid
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Report
from digitpad.explain.timeline import Timeline
from digitpad.gui.jobs import Cancelled, Job, right_of_way
from digitpad.gui.model_choice import LIVE, ModelChoice
from digitpad.gui.warm_up import WarmUp
from digitpad.handwriting.teaching import Taught
from digitpad.models.library import save_run
from digitpad.models.model import Model
from digitpad.training.evaluation import finish
from digitpad.training.loop import Progress

REFRESH_MS = 100


@dataclass(frozen=True)
class Task:
    # Called on the worker, with a function to call now and then while it loads its data.
    begin: Callable[[Report], Generator[Progress, None, Model | Taught]]
    name: str | None = None


@dataclass(frozen=True)
class Outcome:
    model: Model
    path: Path | None  # None if it could not be saved
    problem: str = ""
    taught: Taught | None = None


class Trainer(QObject):
    """Runs a series of tasks, and saves what each one learns.

    The worker only leaves its latest record in `progress`. The window looks there when it likes,
    so a fast run cannot flood it.
    """

    state_changed = Signal()
    progressed = Signal()
    finished = Signal(Outcome)
    failed = Signal(str)

    def __init__(self, models: ModelChoice, parent: QObject) -> None:
        super().__init__(parent)
        self.models = models
        self.progress: Progress | None = None
        self.series: list[Outcome] = []  # the tasks of this series that have ended
        self._tasks: list[Task] = []
        self._shown: Model | None = None
        self._stopping = False
        self._going = threading.Event()
        self.warm_up = WarmUp(self)
        self._job = Job(self)
        self._job.done.connect(self._ended)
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
            self.warm_up.start()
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
        self.warm_up.cancel()
        self._job.wait()

    def _begin(self) -> None:
        self.progress = self._shown = None
        timeline = Timeline()
        self.models.timeline = LIVE, timeline
        self._job.start(partial(self._work, self.task, timeline))
        self._timer.start()
        self.state_changed.emit()

    def _work(self, task: Task, timeline: Timeline) -> "Outcome | _Failure | None":
        def pause_point(done: float = 0.0) -> None:
            right_of_way.give()
            if self._stopping:
                raise Cancelled

        def at_each_step(progress: Progress) -> None:
            self.progress = progress
            timeline.add(progress.done, progress.model)
            self._going.wait()
            pause_point()

        result: Any
        try:
            steps = task.begin(pause_point)
            # An import holds the GIL nearly all the time, and training beside one would crawl.
            while not self.warm_up.ready.wait(0.02):
                pause_point()
            result = finish(steps, at_each_step)
        except Cancelled:
            if not (self.progress and self.progress.done):
                return None
            result = self.progress.model
        except Exception as error:
            return _Failure(error)
        taught, model = (result, result.model) if isinstance(result, Taught) else (None, result)
        try:
            saved = save_run(model, task.name)
        except DigitpadError as error:
            return Outcome(model, None, str(error), taught)
        return Outcome(replace(model, name=saved.name), saved.path, taught=taught)

    def _look(self) -> None:
        progress = self.progress
        if progress and progress.model is not self._shown:
            live = replace(progress.model, name=self.task.name or self.tr("in training"))
            (self.models.follow if self._shown else partial(self.models.add, LIVE))(live)
            self._shown = progress.model
        self.progressed.emit()

    def _ended(self, outcome: "Outcome | _Failure | None") -> None:
        self._timer.stop()
        is_good = isinstance(outcome, Outcome)
        self._tasks = self._tasks[1:] if is_good and not self._stopping else []
        if isinstance(outcome, Outcome):
            self.series.append(outcome)
            key = str(outcome.path or uuid.uuid4())
            self.models.settle(key, None if outcome.path else outcome.model)
            if not self._shown:  # it was over before the window looked
                self.models.choose(key)
            self.finished.emit(outcome)
        else:
            self.models.settle(None)
        if self._tasks:
            self._begin()
        self.state_changed.emit()
        if isinstance(outcome, _Failure):
            if not isinstance(outcome.error, DigitpadError | MemoryError):
                raise outcome.error
            self.failed.emit(str(outcome.error))


@dataclass(frozen=True)
class _Failure:
    """Carried back as a result, so that the window is put in order before the error is shown."""

    error: Exception
