"""Learning new symbols from a few examples, on features borrowed from `best`.

Its convolutions already find the ends, bends and crossings of lines. Only a last layer is new, and least
squares gives its weights at once, with no training.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, lru_cache
from os import PathLike
from typing import Any

import numpy as np
from PIL import Image

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.base.words import tr
from digitpad.data.folder import one_symbol
from digitpad.data.glyphs import shipped_glyphs
from digitpad.data.sets import DrawingSet, Example
from digitpad.data.split import Split
from digitpad.ink.picture import Picture
from digitpad.ink.render import SIDE
from digitpad.ink.strokes import StrokeInk
from digitpad.ink.warp import random_warp
from digitpad.models.library import load_model
from digitpad.models.model import Model, Run
from digitpad.nn.activations import Softmax
from digitpad.nn.dense import Dense
from digitpad.nn.fast.folding import folded
from digitpad.nn.network import Network
from digitpad.nn.plan import read_plan, write_plan

COPIES = 8  # of each example: itself, and others as another hand might have drawn it
WARP = 1.1
OTHERS = 400  # glyphs that stand for all that is of no class. Together they count as much as one class
RIDGE = 0.05  # holds the weights down, so that one example is not taken too literally
GAIN = 6  # from the fit, which aims at 0 and 1, to the scores
FOLDS = 5


def learn_symbols(examples: Mapping[str, Iterable[Any]], name: str = "symbols") -> Model:
    """From each class's name to its examples. Each is strokes, a picture file or a Pillow image."""
    drawings = DrawingSet(name)
    for label, each in examples.items():
        drawings = drawings.with_class(str(label))
        new = tuple(example_of(drawings.classes[-1], drawing) for drawing in each)
        if not new:
            raise DigitpadError(tr("the class {0!r} has no examples"), label)
        drawings = replace(drawings, examples=drawings.examples + new)
    return scored(fitted(drawings), drawings)


def example_of(label: str, drawing: Any) -> Example:
    if isinstance(drawing, str | PathLike | Image.Image | Picture):
        pixels, strokes = one_symbol(drawing if isinstance(drawing, Picture) else Picture(drawing)), []
    else:
        ink = StrokeInk(drawing)
        pixels, strokes = ink.pixels(ink.marks) if ink.marks else np.zeros(1), ink.strokes
    if not pixels.any():
        raise DigitpadError(tr("an example of {0!r} has no ink"), label)
    return Example.of(label, pixels, strokes)


def fitted(drawings: DrawingSet) -> Model:
    classes = drawings.drawn_classes
    if len(classes) < 2:
        raise DigitpadError(tr("learning symbols needs examples of two classes at least"))
    best, layers = load_model(), _borrowed().copy().layers
    plan = write_plan([layer for layer in read_plan(best.run.recipe.layers) if layer.kind is not Dense])
    # It learns from every example, so it has no test rows: `scored` holds each back in turn instead.
    split = Split(seed=0, cuts=dict.fromkeys(classes, 0.0))
    recipe = replace(best.run.recipe, layers=plan, glyphs=0, source={}, split=split, learning_rate=0.002)
    network = Network([*layers, _head(*_labelled(drawings), len(classes)), Softmax()])
    run = Run(recipe, created=datetime.now(UTC).isoformat())
    return Model(network, (SIDE, SIDE), classes, best.scaling, name=drawings.name, run=run, is_symbols=True)


def scored(model: Model, drawings: DrawingSet, by_writer: bool = False) -> Model:
    """Each example is read by a last layer that was fitted without it, or without its writer."""
    x, y = _labelled(drawings)
    right, truth = [], []
    turns = np.array([np.count_nonzero(y[:row] == label) for row, label in enumerate(y)])
    if by_writer:
        turns = np.unique([example.writer for example in drawings.examples], return_inverse=True)[1]
    for held in (turns % FOLDS == turn for turn in range(FOLDS)):
        held &= np.isin(y, y[~held])  # a class must keep some example to learn from
        if held.any():
            head = _head(x[~held], y[~held], len(model.classes))
            truth += y[held].tolist()
            right += (head.forward(x[held, 0], None)[0].argmax(axis=1) == y[held]).tolist()
    if not right:
        return model
    baseline = float(np.bincount(truth).max() / len(right))
    return replace(
        model, run=replace(model.run, accuracy=float(np.mean(right)), test_rows=len(right), baseline=baseline)
    )


def _labelled(drawings: DrawingSet) -> tuple[Array, Array]:
    """(examples, copies, features), and each example's class."""
    classes = drawings.drawn_classes
    x = np.stack([_features(each.pixels.tobytes()) for each in drawings.examples])
    return x, np.array([classes.index(each.label) for each in drawings.examples])


def _head(x: Array, y: Array, classes: int) -> Dense:
    """Ridge regression, in which each class counts the same however many examples it has."""
    rows = np.vstack([x.reshape(-1, x.shape[-1]), _others()])
    targets = np.vstack([np.eye(classes)[y.repeat(COPIES)] - 1 / classes, np.zeros((OTHERS, classes))])
    counts = np.concatenate([(np.bincount(y)[y] * COPIES).repeat(COPIES), np.full(OTHERS, OTHERS)])
    shares = (1 / counts / (classes + 1)).astype(np.float32)[:, None]
    with one_blas_thread:
        mean = (rows * shares).sum(axis=0)
        weighted = (rows - mean) * np.sqrt(shares)
        spread = weighted.T @ weighted
        spread.flat[:: len(spread) + 1] += RIDGE * np.trace(spread) / (classes + 1)
        weights = GAIN * np.linalg.solve(spread, weighted.T @ (targets * np.sqrt(shares)).astype(np.float32))
    return Dense(weights, -mean @ weights)


@lru_cache(maxsize=5000)
def _features(pixels: bytes) -> Array:
    plain = np.frombuffer(pixels, np.uint8).reshape(1, SIDE, SIDE) / np.float32(255)
    warped = random_warp(plain.repeat(COPIES - 1, axis=0), WARP, np.random.default_rng(list(pixels[::7])))
    return _found_in(np.concatenate([plain, warped]))


@cache
def _others() -> Array:
    return np.concatenate(
        [_found_in(part / np.float32(255)) for part in np.split(shipped_glyphs().x[:OTHERS], 20)]
    )


def _found_in(pictures: Array) -> Array:
    return _finder().predict(load_model().inputs(pictures)).reshape(len(pictures), -1)


@cache
def _finder() -> Network:
    return folded(_borrowed())


@cache
def _borrowed() -> Network:
    layers = load_model().network.layers
    return Network(layers[: next(i for i, layer in enumerate(layers) if isinstance(layer, Dense))])
