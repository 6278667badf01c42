"""What the grouping model learns from: the candidates in lines composed by code, each with what it is."""

import math
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps
from digitpad.data.dataset import DIGITS, Dataset, Rows
from digitpad.data.glyph_strokes import LETTER, written
from digitpad.data.line_strokes import SIGNS, STRAY, Written, composed
from digitpad.ink.candidates import SHAPE, Group, Line
from digitpad.ink.cuts import cut_across
from digitpad.ink.pieces import Piece
from digitpad.ink.strokes import StrokeInk, subdivided
from digitpad.ink.warp import resized

NAME = "composed-lines"  # what `load_dataset` and --data call them
NOT_ONE = "not one symbol"
CLASSES = (*DIGITS, LETTER, *SIGNS, STRAY, NOT_ONE)
ROWS = 540_000
TESTS = 15_000
PICTURE_SHARE = 0.36  # of the lines; the others are strokes
WHOLE = 0.75  # a candidate is a symbol if it is the best match for its ink, and matches this much of it

Owned = tuple[
    list[Piece], list[Piece], dict[Piece, Array]
]  # marks, pieces, and each one's ink in each symbol


def composing(mnist: Dataset) -> Steps[Dataset]:
    """Always the same rows. It takes a few minutes, and a gigabyte."""
    x, y, number = np.empty((ROWS + TESTS, math.prod(SHAPE)), np.uint8), list[int](), 0
    while len(y) < len(x):
        views, labels = labelled(np.random.default_rng([number := number + 1, 2]), mnist)
        x[len(y) : len(y) + len(views)] = views.reshape(-1, x.shape[1])[: len(x) - len(y)]
        y += map(CLASSES.index, labels)
        yield len(y) / len(x)
    rows = Rows(x, np.array(y[: len(x)]))
    return Dataset(
        NAME, rows[:ROWS], rows[ROWS:], CLASSES, SHAPE, scale=255.0, label="what a group of ink is"
    )


def labelled(rng: Generator, mnist: Dataset) -> tuple[Array, list[str]]:
    """The views of some of one line's candidates, and their labels."""
    is_picture, by_mouse = rng.random() < PICTURE_SHARE, rng.random() < 0.2
    is_mnist = is_picture and rng.random() < 0.4

    def digit(label: str) -> list[Array]:
        return _from_mnist(label, mnist, rng) if is_mnist else _broken(written(label, rng, by_mouse), rng)

    symbols = composed(rng, digit)
    marks, pieces, ink = _as_picture(symbols, is_mnist, rng) if is_picture else _as_strokes(symbols)
    line = Line(marks)
    groups: list[Group] = list({frozenset(g): g for g in (*line.candidates(pieces), *zip(marks))}.values())
    held = np.array([sum(ink[piece] for piece in group) for group in groups])  # (groups, symbols)
    whole = np.sum([ink[mark] for mark in marks], axis=0)
    match = held / np.maximum(held.sum(axis=1, keepdims=True) + whole - held, 1e-9)
    labels, share_kept = {}, min(1.5 * len(symbols) / len(groups), 0.8)  # wrong ones are far the commonest
    for index, shares in enumerate(match):
        symbol = shares.argmax()
        best, is_alone = match[:, symbol].max(), np.count_nonzero(held[index] > whole / 2) == 1
        if shares[symbol] == best >= WHOLE and is_alone:
            labels[index] = symbols[symbol].label
        elif is_picture and is_alone and shares[symbol] > 0.9 * best:
            continue  # a cut that only just misses is neither right nor wrong
        elif rng.random() < share_kept:
            labels[index] = NOT_ONE
    return line.views([groups[index] for index in labels]), list(labels.values())


def _from_mnist(label: str, mnist: Dataset, rng: Generator) -> list[Array]:
    """A digit as a cloud of spots. They are so close that drawing them as strokes fills it in."""
    while mnist.train.labels[row := rng.integers(len(mnist.train))] != int(label):
        pass
    pixels = resized(mnist.values(mnist.train.x[row]).reshape(mnist.shape), (84, 84))
    return [np.argwhere(pixels > rng.uniform(0.35, 0.85) * pixels.max())[:, ::-1].astype(float)]


def _broken(strokes: list[Array], rng: Generator) -> list[Array]:
    """Now and then a pen skips, a stroke is gone over again, or the pen leaves a dot where it lands."""
    which, chance = rng.integers(len(strokes)), rng.random()
    points = subdivided(strokes[which], 0.03)
    place = rng.integers(1, max(len(points) - 1, 2))
    if chance < 0.1:
        parts = [
            points[:place],
            points[min(place + rng.integers(3), len(points) - 1) :] + rng.normal(0, 0.015, 2),
        ]
    elif chance < 0.13:
        parts = [points, points[place : place + rng.integers(5, 40)] + rng.normal(0, 0.03, 2)]
    elif chance < 0.15:
        parts = [points[:2] + rng.normal(0, 0.03, 2), points]
    else:
        return strokes
    return [*strokes[:which], *parts, *strokes[which + 1 :]]


def _as_strokes(symbols: list[Written]) -> Owned:
    marks = StrokeInk(stroke for each in symbols for stroke in each.strokes).marks
    owners = np.eye(len(symbols)).repeat([len(each.strokes) for each in symbols], axis=0)
    return marks, marks, dict(zip(marks, owners))


def _as_picture(symbols: list[Written], is_mnist: bool, rng: Generator) -> Owned:
    from digitpad.ink.connected import find_blots  # it needs SciPy, which is slow to import

    height = rng.uniform(18, 40)
    radius = max(height * rng.triangular(0.012, 0.03, 0.085), 0.6)
    nib = np.argwhere(np.hypot(*np.mgrid[-8:9, -8:9]) <= 2 * radius) / 2 - 4
    paths = [list(each.strokes) for each in symbols]
    for (before, after), path in zip(pairwise(symbols), paths):
        if not is_mnist and (before.label + after.label).isdigit() and rng.random() < 0.08:
            join = np.array([before.strokes[-1][-1], after.strokes[0][0]])  # the pen was not lifted
            path += [join] * int(np.abs(join[1] - join[0]).max() < 0.7)
    clouds = []
    for each, path in zip(symbols, paths):
        if is_mnist and each.label.isdigit():
            clouds.append(path[0] * height)
        else:
            spots = np.concatenate([subdivided(stroke * height, 0.7) for stroke in path])
            clouds.append((spots[:, None] + nib).reshape(-1, 2))
    x, y = (np.concatenate(clouds) - np.concatenate(clouds).min(axis=0)).astype(np.intp).T
    owners = np.zeros((y.max() + 1, x.max() + 1), np.intp)
    owners[y, x] = np.arange(1, len(clouds) + 1).repeat([len(cloud) for cloud in clouds])
    for spot in rng.integers(len(x), size=rng.choice([0, 0, 0, len(symbols)])):  # where a pencil was faint
        owners[max(y[spot] - 2, 0) : y[spot] + 2, max(x[spot] - 2, 0) : x[spot] + 2] = 0
    owners[y[0], x[0]] = 1
    marks = find_blots(owners > 0)
    tall = Line(marks).height
    pieces = [part for mark in marks for part in cut_across(mark, tall)]

    def ink(piece: Piece) -> Array:
        return np.bincount(owners[piece.spots[:, 1], piece.spots[:, 0]], minlength=len(symbols) + 1)[1:]

    return marks, pieces, {piece: ink(piece) for piece in (*marks, *pieces)}
