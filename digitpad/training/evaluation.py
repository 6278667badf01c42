"""Scoring a model on labelled rows."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.files import FileName, write_csv
from digitpad.base.steps import Steps, finish
from digitpad.base.threads import Team
from digitpad.data import glyphs
from digitpad.data.dataset import Dataset
from digitpad.data.load import matched
from digitpad.models.model import Model, Run
from digitpad.nn.activations import Relu
from digitpad.nn.fast.folding import folded
from digitpad.nn.fast.scratch import Scratch

TURN = 3  # chunks that each thread takes between pauses


@dataclass(frozen=True, eq=False)
class Evaluation:
    classes: tuple[str, ...]  # the model's; empty for a regression
    truth: Array  # (rows,): indexes into the classes, or the numbers to predict
    outputs: Array  # (rows, outputs)

    @property
    def rows(self) -> int:
        return len(self.truth)

    @cached_property
    def predicted(self) -> Array:
        return np.asarray(self.outputs.argmax(axis=1))

    @property
    def accuracy(self) -> float | None:
        return float(np.mean(self.predicted == self.truth)) if self.classes else None

    @property
    def mean_error(self) -> float | None:
        return None if self.classes else float(np.abs(self.outputs[:, 0] - self.truth).mean())

    @property
    def score(self) -> str:
        return Run(accuracy=self.accuracy, mean_error=self.mean_error).score

    @property
    def baseline(self) -> float:
        """The accuracy of always giving the commonest class, or the mean error of always giving the mean."""
        if self.classes:
            return float(np.bincount(self.truth).max() / self.rows)
        return float(np.abs(self.truth - self.truth.mean()).mean())

    @cached_property
    def confusion(self) -> Array:
        """(true class, predicted class) counts."""
        count = len(self.classes)
        return np.bincount(self.truth * count + self.predicted, minlength=count**2).reshape(count, count)

    @property
    def precision(self) -> Array:
        """For each class: of the rows given that answer, the share that were right."""
        return self._share_right(axis=0)

    @property
    def recall(self) -> Array:
        """For each class: of the rows that truly are that class, the share that were found."""
        return self._share_right(axis=1)

    def _share_right(self, axis: int) -> Array:
        confusion = self.confusion
        shares: Array = confusion.diagonal() / np.maximum(confusion.sum(axis=axis), 1)
        return shares

    def samples(self, cell: tuple[int, int] | None = None) -> Array:
        """Row numbers in a (true, predicted) cell, or of all mistakes; the most confident first."""
        truth, predicted = self.truth, self.predicted
        if not self.classes:  # every answer of a regression is off by something
            return np.argsort(-np.abs(self.outputs[:, 0] - truth))
        chosen = np.flatnonzero((truth == cell[0]) & (predicted == cell[1]) if cell else truth != predicted)
        return chosen[np.argsort(-self.outputs[chosen].max(axis=1), kind="stable")]


def scoring(model: Model, data: Dataset) -> Steps[Model]:
    """The model, with its scores written into its run. Only the course is scored on its training rows."""
    if not data.test and model.run.recipe.split.share:
        return model
    score, by_mouse = (yield from evaluating(model, data)), None
    if data.has_digits and data.name != glyphs.NAME:
        by_mouse = (yield from evaluating(model, glyphs.mouse_digits())).accuracy
    run = replace(model.run, accuracy=score.accuracy, mean_error=score.mean_error, mouse_accuracy=by_mouse)
    run = replace(run, baseline=score.baseline, test_rows=score.rows, dead_units=_dead_units(model, data))
    return replace(model, run=run)


def _dead_units(model: Model, data: Dataset) -> float:
    """The largest share of a ReLU layer's units that give 0 for every one of some rows."""
    layers = model.network.layers
    is_alive = {index: np.array(False) for index, layer in enumerate(layers, 1) if isinstance(layer, Relu)}
    for chunk in model.in_chunks(data.train.x[:: len(data.train) // 200 + 1]) if is_alive else ():
        values, _ = model.network.forward(model.inputs(chunk, data.scale))
        for index, was in is_alive.items():
            is_alive[index] = was | values[index].reshape(-1, values[index].shape[-1]).any(axis=0)
    return max((1 - float(each.mean()) for each in is_alive.values()), default=0.0)


def evaluate(model: Model, data: Dataset) -> Evaluation:
    """Score the model on the data's test part, or on every row if it has none."""
    return finish(evaluating(model, data))


def evaluating(model: Model, data: Dataset) -> Steps[Evaluation]:
    data = matched(data, model)
    return Evaluation(
        model.classes, data.scored.labels, (yield from predicting(model, data.scored.x, data.scale))
    )


def predict(model: Model, data: Dataset) -> Array:
    """(rows, outputs) for the data's test part, or for every row if it has none. They need no labels."""
    data = matched(data, model, with_labels=False)
    return finish(predicting(model, data.scored.x, data.scale))


def predicting(model: Model, x: Array, full_bright: float = 1.0) -> Steps[Array]:
    """The outputs for rows as the model takes them. Yields the share that is done."""
    model = replace(model, network=folded(model.network))
    chunks, scratch = model.in_chunks(x), (Scratch(), Scratch())
    outputs: list[Array] = []
    threads = 2 if len(chunks) > 2 * TURN else 1

    def predict_some(first: int, thread: int) -> list[Array]:
        found = []
        for chunk in chunks[first + thread * TURN : first + (thread + 1) * TURN]:
            with scratch[thread]:
                found.append(model.predict(chunk, full_bright))
        return found

    with closing(Team(threads)) as team:
        for first in range(0, len(chunks), threads * TURN):
            outputs += chain(*team.each(partial(predict_some, first)))
            yield len(outputs) / len(chunks)
    return np.concatenate(outputs)


def saving_answers(model: Model, data: Dataset, is_test: bool, path: FileName) -> Steps[None]:
    data = matched(data, model, with_labels=False)
    outputs = yield from predicting(model, (data.scored if is_test else data.train).x, data.scale)
    answers = map(model.answer, outputs) if model.classes else outputs[:, 0].tolist()
    write_csv(path, [("row", "answer"), *enumerate(answers, start=1)])
