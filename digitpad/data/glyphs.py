"""Glyphs drawn by code, as rows like MNIST's. The first ones ship ready drawn, as each takes a while."""

from functools import cache

import numpy as np

from digitpad.base.assets import RESOURCES
from digitpad.base.files import FileName, atomic_write
from digitpad.base.steps import Steps
from digitpad.data.dataset import DIGITS, NO_CLASS, Dataset, Rows
from digitpad.data.glyph_strokes import other_strokes, written
from digitpad.ink.render import PEN, SIDE, normalise

NAME = "mouse-digits"  # what `load_dataset` and --data call the test ones
SHIPPED = 60_000
TESTS = 2000
OTHER_SHARE = 0.22  # of the training glyphs are not digits
MOUSE_SHARE = 0.3
_SHADES = 15  # so few that the file is small


def drawing(numbers: range, is_test: bool = False) -> Steps[Rows]:
    """Each number always gives the same glyph. The test ones are other glyphs: all digits, by mouse."""
    x, y = np.empty((len(numbers), SIDE * SIDE), np.uint8), np.empty(len(numbers), int)
    for row, number in enumerate(numbers):
        rng = np.random.default_rng([number, is_test])
        by_mouse = is_test or rng.random() < MOUSE_SHARE
        y[row] = number % 10 if is_test or rng.random() > OTHER_SHARE else NO_CLASS
        strokes = other_strokes(rng, by_mouse) if y[row] == NO_CLASS else written(str(y[row]), rng, by_mouse)
        x[row] = np.rint(normalise(strokes, PEN * rng.uniform(0.85, 1.15)).ravel() * _SHADES) * (
            255 // _SHADES
        )
        yield row / len(numbers)
    return Rows(x, y)


def training_glyphs(count: int) -> Steps[list[Rows]]:
    """The shipped ones and, past those, new ones."""
    return [shipped_glyphs()[:count], (yield from drawing(range(SHIPPED, count)))]


def shipped_glyphs() -> Rows:
    return _shipped("train")


def mouse_digits() -> Dataset:
    """Digits as a mouse draws them, which nothing is trained on."""
    return Dataset(NAME, _shipped("test"), None, DIGITS, (SIDE, SIDE), scale=255.0, label="the digit")


def saving_glyphs(path: FileName) -> Steps[None]:
    train, test = (yield from drawing(range(SHIPPED))), (yield from drawing(range(TESTS), is_test=True))
    with atomic_write(path) as file:
        np.savez_compressed(file, x_train=train.x, y_train=train.labels, x_test=test.x, y_test=test.labels)


@cache
def _shipped(part: str) -> Rows:
    with np.load(RESOURCES / "glyphs.npz") as file:
        return Rows(file[f"x_{part}"], file[f"y_{part}"])
