"""Scoring a model on labelled rows."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.files import FileName, write_csv
from digitpad.base.steps import Steps, finish
from digitpad.base.threads import Team
from digitpad.data import glyphs
from digitpad.data.dataset import Dataset, Rows, describe_shape
from digitpad.models.model import Model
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
    """The model, with its scores written into its run."""
    score, by_mouse = (yield from evaluating(model, data)), None
    if data.has_digits and data.name != glyphs.NAME:
        by_mouse = (yield from evaluating(model, glyphs.mouse_digits())).accuracy
    run = replace(model.run, accuracy=score.accuracy, mean_error=score.mean_error, mouse_accuracy=by_mouse)
    return replace(model, run=run)


def evaluate(model: Model, data: Dataset) -> Evaluation:
    """Score the model on the data's test part, or on every row if it has none."""
    return finish(evaluating(model, data))


def evaluating(model: Model, data: Dataset) -> Steps[Evaluation]:
    data.require_labels()
    rows = data.scored
    truth = labels_for(model, data, rows)
    return Evaluation(model.classes, truth, (yield from predicting(model, data, rows.x)))


def predict(model: Model, data: Dataset) -> Array:
    """(rows, outputs) for the same rows as `evaluate` scores. They need no labels."""
    return finish(predicting(model, data, data.scored.x))


def predicting(model: Model, data: Dataset, x: Array) -> Steps[Array]:
    """The outputs for `x`, which is some of the data's rows. Yields the share that is done."""
    check_fit(model, data)
    chunks, scratch = model.in_chunks(data.columns_for(x, model.features)), (Scratch(), Scratch())
    outputs: list[Array] = []
    threads = 2 if len(chunks) > 2 * TURN else 1

    def predict_some(first: int, thread: int) -> list[Array]:
        found = []
        for chunk in chunks[first + thread * TURN : first + (thread + 1) * TURN]:
            with scratch[thread]:
                found.append(model.predict(chunk, data.scale))
        return found

    with closing(Team(threads)) as team:
        for first in range(0, len(chunks), threads * TURN):
            outputs += chain(*team.each(partial(predict_some, first)))
            yield len(outputs) / len(chunks)
    return np.concatenate(outputs)


def saving_answers(model: Model, data: Dataset, rows: Rows, path: FileName) -> Steps[None]:
    outputs = yield from predicting(model, data, rows.x)
    answers = map(model.answer, outputs) if model.classes else outputs[:, 0].tolist()
    write_csv(path, [("row", "answer"), *enumerate(answers, start=1)])


def check_fit(model: Model, data: Dataset) -> None:
    if model.shape != data.shape:
        raise DigitpadError(
            f"{data.name}: has {describe_shape(data.shape)}, but the model {model.name} "
            f"takes {describe_shape(model.shape)}"
        )


def labels_for(model: Model, data: Dataset, rows: Rows) -> Array:
    """The rows' labels in the model's own numbering of the classes."""
    check_fit(model, data)
    if not model.classes:
        return data.as_regression(rows).labels
    if not data.classes:
        raise DigitpadError(f"{data.name}: its labels are amounts, but the model {model.name} names classes")
    return data.numbered_as(model.classes, f"the model {model.name}")[rows.labels]
