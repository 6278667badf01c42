"""Glyphs drawn by code: the writing styles that MNIST lacks, and things that are not digits."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from digitpad.base.arrays import Array
from digitpad.base.assets import RESOURCES
from digitpad.data.dataset import NO_CLASS
from digitpad.ink.render import PEN, normalise

OTHER_SHARE = 0.25  # of the glyphs are not digits


def glyphs(rng: Generator) -> Iterator[tuple[Array, int]]:
    """Without end: (28, 28) pixels and their label, which is a digit or NO_CLASS."""
    while True:
        for label in np.where(rng.random(20) < OTHER_SHARE, NO_CLASS, rng.integers(10, size=20)):
            strokes = _other(rng) if label == NO_CLASS else digit_strokes(label, rng)
            yield normalise(strokes, PEN * rng.uniform(0.8, 1.2)), label


def digit_strokes(digit: int, rng: Generator) -> list[Array]:
    """The digit in a random style and hand, about one unit tall."""
    return _written(str(digit), rng)


def _other(rng: Generator) -> list[Array]:
    kind = rng.random()
    if kind < 0.72:
        return _written("x", rng)
    if kind < 0.86:  # two digits, so that reading "42" as one glyph scores badly
        left, right = (digit_strokes(digit, rng) for digit in rng.integers(10, size=2))
        gap = np.concatenate(left)[:, 0].max() - np.concatenate(right)[:, 0].min() + rng.uniform(0.05, 0.3)
        return left + [stroke + np.array([gap, 0]) for stroke in right]
    if kind < 0.95:  # a scribble
        points = rng.random((rng.integers(10, 30), 2)) * rng.uniform(0.6, 1, 2)
        return [_curve(points) if rng.random() < 0.6 else points]
    lines = rng.integers(7, 30)  # a box or a disc, shaded in
    y = np.linspace(-1, 1, lines)
    x = (-1.0) ** np.arange(lines) * (np.sqrt(1.05 - y * y) if rng.random() < 0.4 else 1)
    shading = np.column_stack([x, y])[:, :: rng.choice([1, -1])]
    return [shading * rng.uniform(0.55, 1, 2) + rng.normal(0, 0.04, (lines, 2))]


def _written(label: str, rng: Generator) -> list[Array]:
    shape = _shapes(label)[rng.integers(len(_shapes(label)))]
    angular = rng.random() < 0.12  # a quick mouse reports few points, joined by straight lines
    strokes = []
    for optional, points, corners in _parse(shape):
        if optional and rng.random() < 0.5:
            continue
        moved = points + rng.normal(0, 0.028, points.shape) + rng.normal(0, 0.022, 2)
        for end, inner in ((0, 1), (-1, -2)):  # stop short, or overshoot
            along = moved[end] - moved[inner]
            moved[end] += along * rng.normal(0, 0.16) * min(1, 0.4 / (np.hypot(*along) + 1e-9))
        if not angular:
            moved = np.concatenate([_curve(moved[a : b + 1]) for a, b in pairwise(corners)])
        if rng.random() < 0.15:  # a hook, where the pen lands or leaves
            moved = moved[:: rng.choice([1, -1])]
            moved = np.vstack([moved, moved[-1] + rng.normal(0, 0.06, 2)])
        strokes.append(moved)
    if len(strokes) > 1 and rng.random() < 0.06:  # the pen was not lifted
        strokes = [np.concatenate(strokes)] if np.hypot(*(strokes[0][-1] - strokes[1][0])) < 0.6 else strokes
    return _in_a_hand(strokes, rng)


def _in_a_hand(strokes: list[Array], rng: Generator) -> list[Array]:
    """One writer's proportions, slant, bends and tremor."""
    points = np.concatenate(strokes) - 0.5
    points += rng.normal(0, (0.12, 0.28)) * (0.25 - points**2).clip(0)  # one part grows as the other shrinks
    for _ in range(2):
        points += np.sin(points @ rng.normal(0, 3.2, (2, 2)) + rng.uniform(0, 7, 2)) * 0.033
    if rng.random() < 0.25:
        points += rng.normal(0, rng.uniform(0.004, 0.016), points.shape)
    width, slant, tilt = np.exp(rng.normal(-0.05, 0.2)), rng.normal(-0.08, 0.15), rng.normal(-0.02, 0.09)
    points = points @ np.array([[width, tilt], [slant, 1]])
    return np.split(points, np.cumsum([len(stroke) for stroke in strokes])[:-1])


@cache
def _shapes(label: str) -> list[str]:
    lines = (RESOURCES / "glyph_shapes.txt").read_text(encoding="utf-8").splitlines()
    return [line[2:].split("#")[0] for line in lines if line.startswith(label)]


@cache
def _parse(shape: str) -> list[tuple[bool, Array, list[int]]]:
    """For each stroke: whether it is optional, its points, and which of them are ends or corners."""
    strokes = []
    for text in shape.split(" | "):
        words = text.lstrip("?").split()
        points = np.array([(int(word[:2]), int(word[2:4])) for word in words]) / 99
        corners = {0, len(words) - 1} | {i for i, word in enumerate(words) if word.endswith(">")}
        strokes.append((text.startswith("?"), points, sorted(corners)))
    return strokes


def _curve(points: Array) -> Array:
    curve: Array = _spline(len(points)) @ points
    return curve


@cache
def _spline(count: int) -> Array:
    """The matrix that turns `count` points into a smooth curve through them."""
    # A natural cubic spline. Importing SciPy's would hold up the window for longer than a frame.
    points, inner = np.eye(count), max(count - 2, 0)
    bends = np.zeros((count, count))  # the second derivative at each point, over 6
    bends[1:-1] = np.linalg.solve(
        4 * np.eye(inner) + np.eye(inner, k=1) + np.eye(inner, k=-1), np.diff(points, 2, 0)
    )
    along = np.linspace(0, count - 1, 6 * count)
    first = np.minimum(along.astype(int), count - 2)
    t = (along - first)[:, None]
    straight = (1 - t) * points[first] + t * points[first + 1]
    curve: Array = straight + ((1 - t) ** 3 - (1 - t)) * bends[first] + (t**3 - t) * bends[first + 1]
    return curve
