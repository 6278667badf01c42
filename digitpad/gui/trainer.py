"""Driving the training loop on a worker thread."""

import uuid
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Report
from digitpad.explain.timeline import Timeline
from digitpad.gui.jobs import Cancelled, Job
from digitpad.gui.language import explained
from digitpad.gui.model_choice import LIVE, ModelChoice
from digitpad.gui.preferences import recall_number, remember
from digitpad.gui.reins import Reins
from digitpad.handwriting.teaching import Taught
from digitpad.models.library import keep
from digitpad.models.model import Model
from digitpad.training.loop import Diverged, Progress, until_stopped

REFRESH_MS = 100
SMALL_REFRESH_MS = 25  # for a model that does not read pictures, and so is cheap to show
PACES = (120, 40, 12, 4, 1.5, 0)  # the least seconds that a run on a small problem takes


@dataclass(frozen=True)
class Task:
    # Called on the worker, with a function to call now and then while it loads its data.
    begin: Callable[[Report], Generator[Progress, None, Model | Taught]]
    name: str | None = None
    path: Path | None = None  # where to save it, if not as a new run


@dataclass(frozen=True)
class Outcome:
    model: Model
    path: Path | None  # None if it could not be saved anywhere
    problem: str = ""  # with saving it where it belongs
    taught: Taught | None = None


class Trainer(QObject):
    """Runs one task at a time, and saves what it learns.

    The worker only leaves its latest record in `progress`. The window looks there when it likes,
    so a fast run cannot flood it.
    """

    state_changed = Signal()
    progressed = Signal()
    began = Signal()  # `live` is there
    ended = Signal()  # and `outcome`, if the run came to anything

    def __init__(self, models: ModelChoice, parent: QObject, complain: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.models, self._complain = models, complain
        self.task: Task | None = None
        self.progress: Progress | None = None
        self.live: Model | None = None  # the snapshot on show
        self.outcome: Outcome | None = None
        self.pace = int(recall_number("pace", 3, 0, len(PACES) - 1))
        self.reins = Reins(0, lambda progress: None)
        self._job = Job(self, self._ended, self._failed)
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._look)

    @property
    def is_running(self) -> bool:
        return self.task is not None

    @property
    def is_paused(self) -> bool:
        return self.is_running and self.reins.is_paused

    @property
    def can_change(self) -> bool:
        """Whether the run under way would heed a change of its settings."""
        return self.progress is None or self.progress.state is not None

    def start(self, task: Task) -> None:
        if self.is_running:
            return
        self.task, self.progress, self.live, self.outcome, timeline = task, None, None, None, Timeline()
        self.models.timeline = LIVE, timeline

        def show(progress: Progress) -> None:
            self.progress = progress
            timeline.add(progress.done, progress.model)

        self.reins = Reins(PACES[self.pace], show)
        self._job.start(partial(_work, task, self.reins))
        self._timer.start(SMALL_REFRESH_MS)
        self.state_changed.emit()

    def set_pace(self, pace: int) -> None:
        self.pace = pace
        self.reins.pull(least_seconds=PACES[pace])
        remember("pace", str(pace))

    def pause(self, paused: bool) -> None:
        self.reins.pull(is_paused=paused, steps=0)
        self.state_changed.emit()

    def stop(self) -> None:
        self.reins.pull(is_stopping=True)

    def shut_down(self) -> None:
        """Stop, and wait until what was learned is on the disk."""
        self.stop()
        self._timer.stop()
        self._job.wait()

    def _look(self) -> None:
        progress, was = self.progress, self.live
        if progress and (was is None or progress.model.run is not was.run):
            self.live = replace(progress.model, name=self.tr("in training"))
            (self.models.follow if was else partial(self.models.add, LIVE))(self.live)
            if was is None:
                self._timer.start(REFRESH_MS if self.live.is_picture else SMALL_REFRESH_MS)
                self.began.emit()
        self.progressed.emit()

    def _failed(self, problem: str) -> None:
        self._ended(None)
        self._complain(problem)

    def _ended(self, outcome: Outcome | None) -> None:
        self._timer.stop()
        was_seen, self.task, self.live, self.outcome = self.live is not None, None, None, outcome
        key = str(outcome.path or uuid.uuid4()) if outcome else None
        self.models.settle(key, outcome.model if outcome and outcome.problem else None)
        if key and not was_seen:
            self.models.choose(key)
        self.ended.emit()
        self.state_changed.emit()
        if outcome and outcome.problem:
            advice = self.tr("The model could not be saved among your runs: {0}. Use File > Save model as.")
            self._complain(advice.format(outcome.problem))


def _work(task: Task, reins: Reins) -> Outcome | None:
    def while_loading(done: float) -> None:
        if reins.is_stopping:
            raise Cancelled

    try:
        result, so_far = until_stopped(task.begin(while_loading), reins.hold)
    except Cancelled:
        return None
    except Diverged as error:
        result, so_far = None, error.model
    taught, model = (result, result.model) if isinstance(result, Taught) else (None, result or so_far)
    if model is None:
        return None
    try:
        saved, problem = keep(model, task.name, task.path)
    except DigitpadError as error:
        return Outcome(model, None, explained(error), taught)
    return Outcome(replace(model, name=saved.name), saved.path, explained(problem) if problem else "", taught)
