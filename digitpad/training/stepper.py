"""One step of a run: the next rows, one update, and now and then a point on the curve."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.threads import one_blas_thread
from digitpad.data.dataset import Dataset, Rows
from digitpad.models.model import Model, Point
from digitpad.training.components import basis_for
from digitpad.training.feed import Feed
from digitpad.training.rules import rule_of
from digitpad.training.state import TrainingState

POINTS_PER_EPOCH = 20
MAX_POINTS = 300
ROWS_A_POINT = 100  # at least, or the curve would be all noise
BLOWN_UP = 1e3  # no healthy network has a weight this large
SAMPLE = 3000  # rows from which the principal components are found
TEST_SAMPLE = 500  # rows scored after each epoch; the finished model is scored on all of them


class Stepper:
    """Advances a state. It holds nothing that could not be made again from that state and the data."""

    def __init__(self, state: TrainingState, model: Model, data: Dataset, rows: Rows) -> None:
        self.state, self._model, recipe, began = state, model, state.run.recipe, time.perf_counter()
        self._feed = Feed(rows, data.scale, model)
        if recipe.components:
            self._use_components()
        self._test = self._test_sample(data)
        self._rule = rule_of(recipe)(state, self._feed)
        self._per_epoch = math.ceil(len(self._feed) / self._rule.rows_a_step)
        self.steps = self._per_epoch * recipe.epochs
        self._point_steps = _point_steps(self._per_epoch, recipe.epochs, len(self._feed))
        self._order = -1, np.arange(len(self._feed))  # an epoch, and its rows
        self._seen: list[tuple[Array, Array]] = []  # outputs and targets that are not yet in the sums
        self._added_up_at = state.run.step
        seconds = state.run.seconds + time.perf_counter() - began
        state.run = replace(state.run, seconds=seconds, steps_an_epoch=self._per_epoch)

    def step(self) -> None:
        began, run, size = time.perf_counter(), self.state.run, self._rule.rows_a_step
        epoch, place = divmod(run.step, self._per_epoch)
        if run.recipe.shuffle and self._order[0] != epoch:
            self._order = epoch, np.random.default_rng([run.recipe.seed, epoch]).permutation(len(self._feed))
        rows, step = self._order[1][place * size : (place + 1) * size], run.step + 1
        with one_blas_thread, np.errstate(all="ignore"):  # the loop explains a blow-up
            self._seen += self._rule.learn(rows, run.recipe.after(run.step), (step - 0.5) / self.steps)
            self.state.run = run = replace(run, step=step, stopped=step < self.steps)
            is_point = step in self._point_steps and self.is_sound()
            curve = (*run.curve, self._next_point(step)) if is_point else run.curve
        self.state.run = replace(run, curve=curve, seconds=run.seconds + time.perf_counter() - began)

    @property
    def is_at_a_point(self) -> bool:
        return self.state.run.step in self._point_steps

    def is_sound(self) -> bool:
        return all(w.min() > -BLOWN_UP and w.max() < BLOWN_UP for w in self.state.network.learned())

    def snapshot(self) -> Model:
        """The model as it is now, which further steps will not touch."""
        self._add_up()
        return self.state.kept_in(self._model)

    def last_points(self) -> tuple[Point, ...]:
        """For a run that is blowing up: its loss in each of the steps since the last snapshot."""
        seen, first, last = self._seen, self._added_up_at, self.state.run.step
        each = len(seen) // max(last - first, 1)  # one for each thread
        found = (
            _point((first + place // each + 1) / self._per_epoch, self._sums(seen[place : place + each]))
            for place in range(0, len(seen), max(each, 1) * (len(seen) // MAX_POINTS + 1))
        )
        return tuple(takewhile(lambda point: point.loss < 1e30, found))

    def close(self) -> None:
        self._rule.close()

    def _use_components(self) -> None:
        state, count = self.state, self.state.run.recipe.components
        if "basis" not in state.memory:
            first = state.network.learned()[0]
            sample = np.arange(0, len(self._feed), len(self._feed) // SAMPLE + 1)
            x = self._feed(sample, state.randomness(0))[0].reshape(len(sample), -1)
            # The weights are random, so any of their rows will do, once they suit the fewer inputs.
            state.learn_on(basis_for(x, count), first[:count] * (len(first) / count / 4) ** 0.5)
        self._feed.project(state.memory["basis"])

    def _test_sample(self, data: Dataset) -> list[tuple[Array, Array]]:
        """Inputs and targets, in chunks. Every test dot is for these same rows."""
        if not data.test:
            return []
        model, rows = self._model, data.test[:: math.ceil(len(data.test) / TEST_SAMPLE)]
        x, basis = model.inputs(rows.x, data.scale), self.state.memory.get("basis")
        x = x if basis is None else x.reshape(len(x), -1) @ basis
        return list(zip(model.in_chunks(x), model.in_chunks(model.targets(rows.labels))))

    def _sums(self, seen: list[tuple[Array, Array]]) -> tuple[float, ...]:
        """Of outputs and targets: the rows, their loss, those that have a class, and those that are right."""
        model, (o, t) = self._model, (np.concatenate(arrays) for arrays in zip(*seen))
        has_class = t.max(axis=1) > t.min(axis=1)
        with np.errstate(all="ignore"):
            error = np.abs(o - t).sum() * model.target_scaling.factor
            loss = model.run.recipe.loss.value(o, t) if model.classes else error
        return len(t), loss, has_class.sum(), (o.argmax(axis=1) == t.argmax(axis=1))[has_class].sum()

    def _add_up(self) -> Array:
        """The sums since the last point."""
        sums = self.state.remembered("sums", 4)
        if self._seen:
            with np.errstate(all="ignore"):
                sums += self._sums(self._seen)
        self._seen, self._added_up_at = [], self.state.run.step
        return sums

    def _next_point(self, step: int) -> Point:
        sums = self._add_up()
        point = _point(step / self._per_epoch, sums.tolist())
        sums.fill(0)
        if step % self._per_epoch or not self._test:
            return point
        tested = _point(0, self._sums([(self.state.network.predict(x), t) for x, t in self._test]))
        return replace(point, test_accuracy=tested.accuracy, test_loss=tested.loss)


def _point(epoch: float, sums: Sequence[float]) -> Point:
    rows, loss, classed, right = map(float, sums)
    return Point(epoch, loss / rows, right / classed if classed else None)


def _point_steps(per_epoch: int, epochs: int, rows: int) -> set[int]:
    """The steps that add a point to the curve: several an epoch, or in a long run one every few."""
    each = min(POINTS_PER_EPOCH, per_epoch, MAX_POINTS // epochs)
    if rows > POINTS_PER_EPOCH:  # or else each row is worth seeing by itself
        each = min(each, max(rows // ROWS_A_POINT, 1))
    if each and epochs < 50:
        return {per_epoch * point // each for point in range(1, each * epochs + 1)}
    return {per_epoch * epoch for epoch in range(epochs, 0, -math.ceil(epochs / MAX_POINTS))}
