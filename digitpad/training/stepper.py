"""One step of a run: the next rows, one update, and now and then a point on the curve."""

import math
import time
from dataclasses import replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.base.words import tr
from digitpad.data.dataset import Dataset, Rows
from digitpad.models.model import Model, Point
from digitpad.training.components import basis_for
from digitpad.training.evaluation import evaluate
from digitpad.training.feed import Feed
from digitpad.training.rules import rule_of
from digitpad.training.state import TrainingState

POINTS_PER_EPOCH = 20
MAX_POINTS = 300
SAMPLE = 3000  # rows from which the principal components are found
TEST_SAMPLE = 500  # rows scored after each epoch; the finished model is scored on all of them


class Stepper:
    """Advances a state. It holds nothing that could not be made again from that state and the data."""

    def __init__(self, state: TrainingState, model: Model, data: Dataset, rows: Rows) -> None:
        self.state, self._model, recipe, began = state, model, state.run.recipe, time.perf_counter()
        self._data = replace(data, test=data.test and data.test[:: math.ceil(len(data.test) / TEST_SAMPLE)])
        self._feed = Feed(rows, data.scale, model)
        if recipe.components:
            self._use_components()
        self._rule = rule_of(recipe)(state, self._feed)
        self._per_epoch = math.ceil(len(self._feed) / self._rule.rows_a_step)
        self.steps = self._per_epoch * recipe.epochs
        self._point_steps = _point_steps(self._per_epoch, recipe.epochs)
        self._order = -1, np.arange(len(self._feed))  # an epoch, and its rows
        self._seen: list[tuple[Array, Array]] = []  # outputs and targets that are not yet in the sums
        state.run = replace(state.run, seconds=state.run.seconds + time.perf_counter() - began)

    def step(self) -> None:
        began, run, size = time.perf_counter(), self.state.run, self._rule.rows_a_step
        epoch, place = divmod(run.step, self._per_epoch)
        if run.recipe.shuffle and self._order[0] != epoch:
            self._order = epoch, np.random.default_rng([run.recipe.seed, epoch]).permutation(len(self._feed))
        rows, step = self._order[1][place * size : (place + 1) * size], run.step + 1
        with one_blas_thread, np.errstate(all="ignore"):  # the loop explains a blow-up
            self._seen += self._rule.learn(rows, run.recipe.after(run.step), (step - 0.5) / self.steps)
            curve = (*run.curve, self._point(step)) if step in self._point_steps else run.curve
        seconds = run.seconds + time.perf_counter() - began
        self.state.run = replace(run, step=step, curve=curve, seconds=seconds, stopped=step < self.steps)

    def snapshot(self) -> Model:
        """The model as it is now, which further steps will not touch."""
        self._add_up()
        return self.state.kept_in(self._model)

    def close(self) -> None:
        self._rule.close()

    def _use_components(self) -> None:
        state, count = self.state, self.state.run.recipe.components
        if "basis" not in state.memory:
            first = state.network.learned()[0]
            if first.ndim != 2 or count > len(first):
                raise DigitpadError(tr("components need a dense first layer, with at least that many inputs"))
            sample = np.arange(0, len(self._feed), len(self._feed) // SAMPLE + 1)
            x = self._feed(sample, state.randomness(0))[0].reshape(len(sample), -1)
            # The weights are random, so any of their rows will do, once they suit the fewer inputs.
            state.learn_on(basis_for(x, count), first[:count] * (len(first) / count / 4) ** 0.5)
        self._feed.project(state.memory["basis"])

    def _add_up(self) -> Array:
        """Since the last point: the rows, their loss, those that have a class, and those that were right."""
        sums, model = self.state.remembered("sums", 4), self._model
        if self._seen:
            o, t = (np.concatenate(arrays) for arrays in zip(*self._seen))
            has_class = t.max(axis=1) > t.min(axis=1)
            with np.errstate(all="ignore"):
                error = np.abs(o - t).sum() * model.target_scaling.factor
                loss = model.run.recipe.loss.value(o, t) if model.classes else error
                sums += len(t), loss, has_class.sum(), (o.argmax(axis=1) == t.argmax(axis=1))[has_class].sum()
            self._seen = []
        return sums

    def _point(self, step: int) -> Point:
        sums = self._add_up()
        rows, loss, classed, right = sums.tolist()
        sums.fill(0)
        is_tested = step % self._per_epoch == 0 and self._data.test and self._model.classes
        tested = evaluate(self.snapshot(), self._data).accuracy if is_tested else None
        return Point(step / self._per_epoch, loss / rows, right / classed if classed else None, tested)


def _point_steps(per_epoch: int, epochs: int) -> set[int]:
    """The steps that add a point to the curve: several an epoch, or in a long run one every few."""
    each = min(POINTS_PER_EPOCH, per_epoch, MAX_POINTS // epochs)
    if each and epochs < 50:
        return {per_epoch * point // each for point in range(1, each * epochs + 1)}
    return {per_epoch * epoch for epoch in range(epochs, 0, -math.ceil(epochs / MAX_POINTS))}
