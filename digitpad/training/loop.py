"""The one training loop. The window, the command line and `digitpad.train` all drive it."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from digitpad.base.errors import DigitpadError
from digitpad.base.steps import T, finish, relay
from digitpad.base.threads import one_blas_thread
from digitpad.base.words import tr
from digitpad.data.dataset import Dataset
from digitpad.models.model import Model, Point, Run
from digitpad.models.recipe import Recipe
from digitpad.training.beginning import beginning
from digitpad.training.evaluation import scoring
from digitpad.training.prepare import prepared, source_of, training_rows
from digitpad.training.presets import settings_for
from digitpad.training.state import TrainingState, changed
from digitpad.training.stepper import Stepper

SNAPSHOT_SECONDS = 0.08


@dataclass(frozen=True)
class Progress:
    done: float  # from 0 to 1
    model: Model  # a snapshot, at most a moment old, which can be saved and resumed
    state: TrainingState | None = None  # the live one: only for the thread that drives the loop
    exact: Callable[[], Model] | None = None

    def now(self) -> Model:
        """A snapshot after this very step: likewise only for that thread."""
        return self.exact() if self.exact else self.model


class Diverged(DigitpadError):
    model: Model  # the last sound snapshot, with the curve of how it went on


Training = Generator[Progress, None, Model]


def train(preset: str, data: Dataset, *, further: Model | None = None, **changes: Any) -> Model:
    """Train a new model, or a copy of `further`. Other keywords change the preset's settings."""
    return finish(training(settings_for(preset, data, further, **changes), data, further))


def resume(model: Model, data: Dataset | None = None, **changes: float) -> Model:
    """Finish a run that was stopped. By default its data is read again from where it came."""
    return finish(resuming(model, data, **changes))


def training(settings: Recipe, data: Dataset, start: Model | None = None) -> Training:
    """Yields after every step, and returns the scored model.

    To pause, do not ask for the next record. To stop, close the generator and keep the last model.
    """
    recipe, ready = prepared(settings, data, start)
    return (yield from _to_the_end(beginning(recipe, ready, start), ready))


def resuming(model: Model, data: Dataset | None = None, **changes: float) -> Training:
    """Other keywords change settings from here on, as they may in mid-run."""
    if not model.unfinished:
        raise DigitpadError(tr("the model {0} has no unfinished run; train it further instead"), model.name)
    data = prepared(model.run.recipe, data or source_of(model), model)[1]
    if data.digest != model.run.digest:
        raise DigitpadError(
            tr("{0}: has changed since {1} stopped; train it further instead"), data.name, model.name
        )
    model = replace(
        model, run=replace(model.run, accuracy=None, mean_error=None, mouse_accuracy=None), origin=""
    )
    for setting, value in changes.items():
        model = replace(model, run=changed(model.run, setting, value))
    return (yield from _to_the_end(model, data))


def until_stopped(
    steps: Generator[Progress, None, T], should_stop: Callable[[Progress], object]
) -> tuple[T | None, Model | None]:
    """The work's result if it came to its end; or else the model so far, if it has learned anything."""

    def look(progress: Progress) -> None:
        if should_stop(progress):
            model = progress.now()
            raise _Stop(model if model.run.step else None)

    try:
        return finish(steps, look), None
    except _Stop as stop:
        return None, stop.args[0]


class _Stop(Exception):
    pass


def _to_the_end(model: Model, data: Dataset) -> Training:
    state, snapshot_due = TrainingState.of(model), 0.0
    waiting = Progress(0.0, model, state)
    yield waiting
    rows = yield from relay(training_rows(model.run.recipe, data), lambda _: waiting)
    with one_blas_thread:
        stepper = Stepper(state, model, data, rows)

    def snapshot() -> Model:
        nonlocal model, snapshot_due
        if not stepper.is_sound():
            raise _diverged(model, state.run, stepper.last_points())
        model, snapshot_due = stepper.snapshot(), time.monotonic() + SNAPSHOT_SECONDS
        return model

    with closing(stepper):
        while state.run.stopped:
            stepper.step()
            if stepper.is_at_a_point or time.monotonic() > snapshot_due:
                snapshot()
            yield Progress(state.run.step / stepper.steps, model, state, snapshot)
    return (yield from relay(scoring(snapshot(), data), lambda _: Progress(1.0, model)))


def _diverged(sound: Model, run: Run, last_points: tuple[Point, ...]) -> Diverged:
    error = Diverged(
        tr(
            "training blew up: the weights became huge or not finite. The learning rate "
            "({0:g}) is probably too high; try a much smaller one"
        ),
        run.recipe.after(run.step).learning_rate,
    )
    run = replace(run, curve=run.curve + last_points, stopped=False, diverged=True)
    error.model = replace(sound, run=run, unfinished={})
    return error
