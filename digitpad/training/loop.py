"""The one training loop. The window, the command line and `digitpad.train` all drive it."""

import math
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.data.dataset import Dataset, Rows
from digitpad.models.model import Model, Point, Run
from digitpad.nn.network import Network
from digitpad.training.architecture import untrained_model
from digitpad.training.command import command_for, source_of
from digitpad.training.evaluation import Steps, evaluate, evaluating, finish, with_score
from digitpad.training.feed import Batches
from digitpad.training.learners import Learner, learner_for
from digitpad.training.prepare import prepared, training_rows
from digitpad.training.presets import settings_for
from digitpad.training.settings import Settings

POINTS_PER_EPOCH = 20
MAX_POINTS = 300
TEST_SAMPLE = 500  # rows scored after each epoch; the finished model is scored on all of them
SNAPSHOT_SECONDS = 0.08
BLOWN_UP = 1e3  # no healthy network has a weight this large


@dataclass(frozen=True)
class Progress:
    done: float  # from 0 to 1
    model: Model  # a snapshot, at most a moment old; its `run` has the curve so far


def train(preset: str, data: Dataset, *, further: Model | None = None, **changes: Any) -> Model:
    """Train a new model, or a copy of `further`. Other keywords change the preset's settings."""
    return finish(training(settings_for(preset, data, further, **changes), data, further))


def training(
    settings: Settings, data: Dataset, start: Model | None = None
) -> Generator[Progress, None, Model]:
    """Yields after every step, and returns the scored model.

    To pause, do not ask for the next record. To stop, close the generator and keep the last model.
    """
    data = prepared(settings, data, start)
    run = Run(
        asdict(settings),
        source_of(data),
        command_for(settings, data, start),
        stopped=True,
        created=datetime.now(UTC).isoformat(),
    )
    model = replace(start or untrained_model(settings, data), run=run)
    yield Progress(0.0, model)
    rows = yield from reporting(training_rows(settings, data), Progress(0.0, model))
    batches = Batches(rows, data.scale, model, settings)

    with closing(learner_for(model, settings, len(batches))) as learner:
        model = yield from _epochs(learner, batches, model, settings, data)

    score = yield from reporting(evaluating(model, data), Progress(1.0, model))
    return with_score(model, score)


def _epochs(
    learner: Learner, batches: Batches, model: Model, settings: Settings, data: Dataset
) -> Generator[Progress, None, Model]:
    rng = np.random.default_rng(settings.seed)
    per_epoch = math.ceil(len(batches) / learner.batch_size)
    steps = per_epoch * settings.epochs
    point_steps = _point_steps(per_epoch, settings.epochs)
    test = data.test and data.test[:: math.ceil(len(data.test) / TEST_SAMPLE)]
    seen: list[tuple[Array, Array]] = []  # outputs and targets since the last point
    seconds = 0.0  # spent in here; the clock stands still while the caller has paused

    for step in range(1, steps + 1):
        began = time.perf_counter()
        first = (step - 1) % per_epoch * learner.batch_size
        if first == 0:
            order = rng.permutation(len(batches)) if settings.shuffle else np.arange(len(batches))
        with one_blas_thread:
            seen += learner.step(batches, order[first : first + learner.batch_size], (step - 0.5) / steps)

        run = model.run
        if step in point_steps or step == 1 or seconds - run.seconds > SNAPSHOT_SECONDS:
            model = replace(model, network=_checked(learner.snapshot(), settings))
            if step in point_steps:
                point = _point(step / per_epoch, seen, learner, model)
                if step % per_epoch == 0 and test and model.classes:
                    point = replace(point, test_accuracy=_accuracy(model, data, test))
                run, seen = replace(run, curve=(*run.curve, point)), []
            spent = seconds + time.perf_counter() - began
            model = replace(model, run=replace(run, seconds=spent, stopped=step < steps))
        seconds += time.perf_counter() - began
        yield Progress(step / steps, model)
    return model


def _point_steps(per_epoch: int, epochs: int) -> set[int]:
    """The steps that add a point to the curve: several an epoch, or in a long run one every few."""
    each = min(POINTS_PER_EPOCH, per_epoch, MAX_POINTS // epochs)
    if each and epochs < 50:
        return {per_epoch * point // each for point in range(1, each * epochs + 1)}
    return {per_epoch * epoch for epoch in range(epochs, 0, -math.ceil(epochs / MAX_POINTS))}


def _point(epoch: float, seen: list[tuple[Array, Array]], learner: Learner, model: Model) -> Point:
    outputs, targets = (np.concatenate(arrays) for arrays in zip(*seen))
    labels = targets.argmax(axis=1)
    has_class = targets[np.arange(len(labels)), labels] > 1.01 * targets.mean(axis=1)
    right = (outputs.argmax(axis=1) == labels)[has_class]
    accuracy = float(right.mean()) if model.classes and len(right) else None
    return Point(epoch, learner.loss(outputs, targets), accuracy)


def _accuracy(model: Model, data: Dataset, rows: Rows) -> float | None:
    return evaluate(model, replace(data, test=rows)).accuracy


def _checked(network: Network, settings: Settings) -> Network:
    if not all(array.min() > -BLOWN_UP and array.max() < BLOWN_UP for array in network.learned()):
        raise DigitpadError(
            f"training blew up: the weights became huge or not finite. The learning rate "
            f"({settings.learning_rate:g}) is probably too high; try a much smaller one"
        )
    return network


def reporting(steps: Steps[Any], progress: Progress) -> Generator[Progress, None, Any]:
    """Run other slow work, repeating `progress` whenever it pauses so that the caller can stop."""
    with closing(steps):
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return end.value
            yield progress
