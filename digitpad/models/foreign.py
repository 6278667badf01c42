"""Somebody else's network. Its file does not say how its inputs were scaled, so the usual ways are tried."""

from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from digitpad.base.words import Note, tr
from digitpad.data.dataset import DIGITS, Rows
from digitpad.data.load import load_dataset
from digitpad.models.model import Model, Run, Scaling
from digitpad.models.recipe import Recipe
from digitpad.nn.network import Network

BOOK, UNIT = tr("from 0.01 to 1, as in the book"), tr("from 0 to 1")
SCALINGS = {
    BOOK: Scaling(0.99, 0.01),
    UNIT: Scaling(),
    tr("standardised, with a mean of 0.1307 and a deviation of 0.3081"): Scaling(
        1 / 0.3081, -0.1307 / 0.3081
    ),
    tr("from -1 to 1"): Scaling(2.0, -1.0),
    tr("from 0 to 255"): Scaling(255.0),
    tr("from 0 to 1, dark on white"): Scaling(-1.0, 1.0),
}
SAMPLE = 1000  # training rows on which each is tried
CLEARLY = 0.007  # better than the likeliest scaling, for another to be taken in its place


def adopted(network: Network, shape: tuple[int, ...], outputs: int, recipe: Recipe, name: str) -> Model:
    classes = tuple(map(str, range(outputs))) if outputs > 1 else ()
    features = () if len(shape) == 2 else tuple(f"x{i + 1}" for i in range(shape[0]))
    source = {"source": "mnist"} if (shape, classes) == ((28, 28), DIGITS) else {}
    run = Run(replace(recipe, source=source, for_amounts=not classes), created=datetime.now(UTC).isoformat())
    return Model(
        network, shape, classes, features=features, example=(0.0,) * len(features), name=name, run=run
    )


def with_scaling_found(model: Model, likeliest: str, is_certain: bool = False) -> Model:
    """The model's own scaling comes after the one that is found. Its notes say which, and how it scores."""

    def scaled(words: str) -> Model:
        first, then = SCALINGS[words], model.scaling
        return replace(
            model, scaling=Scaling(first.factor * then.factor, first.offset * then.factor + then.offset)
        )

    if not model.run.data:
        template = (
            tr("Pixels were assumed to run {0}.")
            if model.is_picture
            else tr("Inputs are given to it unscaled.")
        )
        return replace(
            scaled(likeliest) if model.is_picture else model, notes=(Note(template, (Note(likeliest),)),)
        )
    mnist = load_dataset("mnist")
    scores = {
        words: accuracy(scaled(words), mnist.train[:SAMPLE])
        for words in ([likeliest] if is_certain else SCALINGS)
    }
    words = max(scores, key=lambda each: scores[each] + CLEARLY * (each == likeliest))
    found = scaled(words)
    right, rows = accuracy(found, mnist.scored), len(mnist.scored)
    run = replace(
        found.run,
        accuracy=right,
        test_rows=rows,
        baseline=float(np.bincount(mnist.scored.labels).max() / rows),
    )
    template = tr("Of the usual scalings, it suits pixels {0}. It scores {1:.2%} on MNIST's test digits.")
    return replace(found, run=run, notes=(Note(template, (Note(words), right)),))


def accuracy(model: Model, rows: Rows) -> float:
    answers = [model.predict(chunk, 255).argmax(axis=1) for chunk in model.in_chunks(rows.x)]
    return float(np.mean(np.concatenate(answers) == rows.labels))
