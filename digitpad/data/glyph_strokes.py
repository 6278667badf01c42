"""Pen paths made by code: the ways of writing a digit that MNIST lacks, and things that are not digits.

A shape from resources/glyph_shapes.txt passes through three kinds of variation: how carefully each
stroke is made, the writer's proportions, and the pen or mouse that it is written with.
"""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from digitpad.base.arrays import Array
from digitpad.base.assets import RESOURCES
from digitpad.ink.strokes import subdivided

LETTER = "x"  # the label of every shape that is neither a digit nor one of a line's signs


def other_strokes(rng: Generator, by_mouse: bool) -> list[Array]:
    kind = rng.random()
    if kind < 0.76:
        return written(LETTER if kind < 0.66 else rng.choice(list("+-=××")), rng, by_mouse)
    if kind < 0.9:  # two digits, so that reading "42" as one glyph scores badly
        left, right = (written(str(digit), rng, by_mouse) for digit in rng.integers(10, size=2))
        gap = np.concatenate(left)[:, 0].max() - np.concatenate(right)[:, 0].min() + rng.uniform(0.05, 0.3)
        return left + [stroke + np.array([gap, 0]) for stroke in right]
    if kind < 0.96:  # a scribble
        points = rng.random((rng.integers(10, 30), 2)) * rng.uniform(0.6, 1, 2)
        return [_spline(len(points)) @ points if rng.random() < 0.6 else points]
    lines = rng.integers(7, 30)  # a box or a disc, shaded in
    y = np.linspace(-1, 1, lines)
    x = (-1.0) ** np.arange(lines) * (np.sqrt(1.05 - y * y) if rng.random() < 0.4 else 1)
    shading = np.column_stack([x, y])[:, :: rng.choice([1, -1])]
    return [shading * rng.uniform(0.55, 1, 2) + rng.normal(0, 0.04, (lines, 2))]


def written(label: str, rng: Generator, by_mouse: bool) -> list[Array]:
    """A digit, a sign or a letter in a random style and hand, about one unit tall and centred on (0, 0)."""
    shapes = _shapes(label)
    is_angular = rng.random() < (0.25 if by_mouse else 0.06)  # few points, joined by straight lines
    texts = [text for text in shapes[rng.integers(len(shapes))] if text[0] != "?" or rng.random() < 0.5]
    strokes = [_stroke(text, is_angular, rng) for text in texts]
    if len(strokes) > 1 and rng.random() < 0.06:  # the pen was not lifted
        strokes = [np.concatenate(strokes)] if np.hypot(*(strokes[0][-1] - strokes[1][0])) < 0.6 else strokes
    strokes = _in_a_hand(strokes, rng)
    stiffness = rng.uniform(0.3, 1)
    return [_with_a_mouse(stroke, stiffness, rng) for stroke in strokes] if by_mouse else strokes


def _stroke(text: str, is_angular: bool, rng: Generator) -> Array:
    points, corners, runs_on = _parse(text)
    points = points + rng.normal(0, 0.028, points.shape) + rng.normal(0, 0.022, 2)
    for end, inner in ((0, 1), (-1, -2)):  # stop short, overshoot or, at a free end, run on
        along = points[end] - points[inner]
        length = np.hypot(*along) + 1e-9
        further = rng.exponential(0.2) if runs_on[end] and rng.random() < 0.5 else 0
        points[end] += along / length * (rng.normal(0, 0.18) * min(length, 0.4) + min(further, 0.7))
    if not is_angular:
        points = np.concatenate([_spline(b + 1 - a) @ points[a : b + 1] for a, b in pairwise(corners)])
    if rng.random() < 0.18:  # a hook, where the pen lands or leaves
        points = points[:: rng.choice([1, -1])]
        points = np.vstack([points, points[-1] + rng.normal(0, rng.choice([0.05, 0.1]), 2)])
    return np.asarray(points)


def _in_a_hand(strokes: list[Array], rng: Generator) -> list[Array]:
    """One writer's proportions, slant, bends and tremor."""
    points = np.concatenate(strokes) - 0.5
    points += rng.normal(0, (0.14, 0.32)) * (0.25 - points**2).clip(0)  # one part grows as the other shrinks
    points[:, 0] *= 1 + rng.normal(0, 0.28) * points[:, 1]  # wider at the top, or at the foot
    for _ in range(2):
        points += np.sin(points @ rng.normal(0, 3.2, (2, 2)) + rng.uniform(0, 7, 2)) * 0.033
    if rng.random() < 0.2:
        points += rng.normal(0, rng.uniform(0.004, 0.014), points.shape)
    width, slant, tilt = np.exp(rng.normal(-0.08, 0.26)), rng.normal(-0.07, 0.16), rng.normal(-0.01, 0.08)
    points = points @ np.array([[width, tilt], [slant, 1]])
    return np.split(points, np.cumsum([len(stroke) for stroke in strokes])[:-1])


def _with_a_mouse(stroke: Array, stiffness: float, rng: Generator) -> Array:
    """A mouse likes to go straight across or straight down, so a curve becomes a flight of stairs."""
    path = subdivided(stroke, 0.02)
    travelled = np.cumsum(np.hypot(*np.diff(path, axis=0, prepend=path[:1]).T))
    marks = np.searchsorted(travelled, np.cumsum(rng.uniform(0.06, 0.3 * stiffness, 60)))
    points = np.vstack([path[:1], path[marks[marks < len(path)]], path[-1:]])
    is_across_first = rng.random((len(points) - 1, 1)) < 0.5
    elbows = np.where(is_across_first == (True, False), points[1:], points[:-1])
    middles = (points[1:] + points[:-1]) / 2
    elbows = middles + (elbows - middles) * stiffness * rng.random((len(middles), 1))
    return np.vstack([np.hstack([points[:-1], elbows]).reshape(-1, 2), points[-1:]])


@cache
def _shapes(label: str) -> list[list[str]]:
    lines = (RESOURCES / "glyph_shapes.txt").read_text(encoding="utf-8").splitlines()
    return [line[2:].split("#")[0].split(" | ") for line in lines if line.startswith(label)]


@cache
def _parse(text: str) -> tuple[Array, list[int], list[bool]]:
    """A stroke's points, which of them are ends or corners, and whether each may run on."""
    words = text.lstrip("?").split()
    points = np.array([(int(word[:2]), int(word[2:4])) for word in words]) / 99
    corners = {0, len(words) - 1} | {i for i, word in enumerate(words) if word.endswith(">")}
    return points, sorted(corners), [word.endswith("+") for word in words]


@cache
def _spline(count: int) -> Array:
    """The matrix that turns `count` points into a smooth curve through them: a natural cubic spline."""
    points = np.eye(count)
    inner = 4 * np.eye(count - 2) + np.eye(count - 2, k=1) + np.eye(count - 2, k=-1)
    bends = np.pad(np.linalg.solve(inner, np.diff(points, 2, axis=0)), ((1, 1), (0, 0)))  # none at the ends
    along = np.linspace(0, count - 1, 6 * count)
    first = np.minimum(along.astype(int), count - 2)
    t = (along - first)[:, None]
    straight = (1 - t) * points[first] + t * points[first + 1]
    return np.asarray(straight + ((1 - t) ** 3 - (1 - t)) * bends[first] + (t**3 - t) * bends[first + 1])
