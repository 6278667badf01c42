"""Lines of writing composed by code: crowded, touching, overlapping, slanted, and of uneven size.

Distances are in heights of a digit. A digit's top is at y = 0, and the baseline at y = 1.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from digitpad.base.arrays import Array
from digitpad.data.glyph_strokes import LETTER, written
from digitpad.ink.strokes import subdivided

STRAY = "stray"
_OPERATORS = "+++--××÷÷//=="
_ROWS = 12  # a symbol's outline is followed in this many bands, to tuck the next one under it

# Each sign's least and greatest size, and the y of its middle with its spread
_SIGNS = {
    ".": (0.01, 0.28, 0.92, 0.13),
    ",": (0.18, 0.6, 1.05, 0.12),
    "-": (0.2, 1.3, 0.55, 0.12),
    "+": (0.4, 1.25, 0.56, 0.12),
    "×": (0.35, 1.05, 0.58, 0.12),
    "÷": (0.5, 1.15, 0.54, 0.1),
    "=": (0.35, 1.1, 0.58, 0.12),
    "/": (1.1, 1.7, 0.55, 0.1),
    "(": (1.05, 1.7, 0.52, 0.08),
    ")": (1.05, 1.7, 0.52, 0.08),
}
SIGNS = tuple(_SIGNS)


class Written(NamedTuple):
    label: str  # a digit, a sign, LETTER or STRAY
    strokes: list[Array]


def composed(rng: Generator, digit: Callable[[str], list[Array]]) -> list[Written]:
    """One line. `digit` writes a digit, at any size."""
    text = _text(rng)
    gap = rng.choice(
        [rng.uniform(-0.08, 0.06), rng.uniform(0.05, 0.4), rng.uniform(0.3, 1.3)], p=[0.3, 0.58, 0.12]
    )
    unevenness, wobble, width = (
        rng.uniform(0.03, 0.2),
        rng.uniform(0.02, 0.11),
        np.exp(rng.normal(0.03, 0.17)),
    )
    round_signs, is_tucked = rng.uniform(0.05, 1.1), rng.random() < 0.4
    zeros = rng.uniform(0.55, 1) if rng.random() < 0.45 else 1  # many people make them small and round
    line: list[Written] = []
    for label in text:
        if label in _SIGNS:
            low, high, y, spread = _SIGNS[label]
            size, y = rng.uniform(low, high), rng.normal(y, spread)
            flat = rng.uniform(0.45, 1.1) if label in "+=÷" else 1
            strokes = [stroke * (1, flat) for stroke in written(label, rng, rng.random() < 0.2)]
        else:
            size = min(np.exp(rng.normal(0, unevenness)), 1.15 if label == "1" else 1.5)
            size *= zeros if label == "0" else 1
            y = rng.choice([0.5, 1 - size / 2]) + rng.normal(0, wobble)
            strokes = _unit(written(label, rng, False) if label == LETTER else digit(label))
        across = (
            size * width * (zeros**-0.8 if label == "0" else rng.choice([1, 1, 1, 2]) if label == "-" else 1)
        )
        strokes = [stroke * (across, size) + (0, y) for stroke in strokes]
        if line:
            beside = {label, line[-1].label}
            room = gap * rng.uniform(0.5, 1.5) + rng.normal(0, 0.05)
            if beside & set(_SIGNS):
                room = (
                    max(room, 0)
                    + 0.04
                    + rng.uniform(0, round_signs) * (1 if beside & set(_OPERATORS) else 0.5)
                )
            shift = _shift(line, strokes, room, is_tucked)
            strokes = [stroke + np.array([shift, 0]) for stroke in strokes]
        line.append(Written(label, strokes))
    for _ in range(rng.choice(3, p=[0.6, 0.35, 0.05] if len(text) == 1 else [0.88, 0.1, 0.02])):
        line += _stray([each for each in line if each.label != STRAY], rng)
    slant, slope = rng.normal(-0.08, 0.15), rng.normal(0, 0.045)
    tilt = np.array([[1, slope], [slant, 1]])
    return [Written(label, [stroke @ tilt for stroke in strokes]) for label, strokes in line]


def _text(rng: Generator) -> str:
    def number(longest: int) -> str:
        digits = rng.choice(list("0011123456789"), rng.integers(1, longest + 1))
        return "".join(digits[:1].repeat(len(digits)) if rng.random() < 0.06 else digits)

    kind = rng.random()
    if kind < 0.3:
        return str(rng.choice([LETTER] * 4 + list("0123456789") + [rng.choice(list("+=××÷"))]))
    if kind < 0.55:
        text = number(2) + ("0" * rng.integers(1, 4) if rng.random() < 0.2 else number(3))
    elif kind < 0.69:
        text = number(3) * (rng.random() > 0.04) + rng.choice([".", ".", ","]) + number(3)
    else:
        terms = [number(3) + ("." + number(2)) * (rng.random() < 0.06) for _ in range(rng.integers(2, 4))]
        terms[:-1] = [term + rng.choice(list(_OPERATORS)) for term in terms[:-1]]
        if rng.random() < 0.15:
            first = rng.integers(len(terms) - 1)
            terms[first] = "(" + terms[first]
            last = terms[first + 1]
            terms[first + 1] = last + ")" if last[-1].isdigit() else last[:-1] + ")" + last[-1]
        text = "".join(terms)
        text = text[: rng.integers(2, len(text))] if rng.random() < 0.1 else text  # still being written
    if rng.random() < 0.05:
        place = rng.integers(len(text) + 1)
        text = text[:place] + LETTER + text[place:]
    ending = rng.choice(["-", "=", "."]) if rng.random() < 0.06 and text[-1].isdigit() else ""
    return "-" * (rng.random() < 0.05) + text + ending


def _unit(strokes: list[Array]) -> list[Array]:
    """Centred on (0, 0), and one unit tall."""
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    return [(stroke - (low + high) / 2) / max(*(high - low) * (0.6, 1), 1e-9) for stroke in strokes]


def _shift(line: list[Written], strokes: list[Array], room: float, is_tucked: bool) -> float:
    """How far right the strokes go, to leave that much room between the boxes or, tucked, between the ink."""
    before = np.concatenate([subdivided(stroke, 0.1) for each in line[-2:] for stroke in each.strokes])
    own = np.concatenate([subdivided(stroke, 0.1) for stroke in strokes])
    by_box = before[:, 0].max() - own[:, 0].min()
    rights, lefts = np.full(_ROWS, -np.inf), np.full(_ROWS, np.inf)
    for extreme, edges, points in ((np.maximum, rights, before), (np.minimum, lefts, own)):
        extreme.at(edges, (points[:, 1] * 6 + 3).astype(int).clip(0, _ROWS - 1), points[:, 0])
    shift = max((rights - lefts).max(), by_box - 0.35) if is_tucked else by_box
    # However crowded they are, each symbol's middle is to the right of the last one's.
    last = np.concatenate(line[-1].strokes)[:, 0]
    return float(max(shift + room, (last.min() + last.max() - own[:, 0].min() - own[:, 0].max()) / 2 + 0.17))


def _stray(line: list[Written], rng: Generator) -> list[Written]:
    """A dot, a slip or an underline; but not where it would be a sign."""
    points = np.concatenate([stroke for each in line for stroke in each.strokes])
    left, right, bottom = points[:, 0].min(), points[:, 0].max(), points[:, 1].max()
    if rng.random() < 0.08 and len(line) > 1:
        y = bottom + rng.uniform(0.05, 0.35)
        return [Written(STRAY, [np.array([(left, y), (right, y)]) + rng.normal(0, (0.15, 0.03), (2, 2))])]
    spot = np.array([rng.uniform(left - 1.3, right + 1.3), rng.uniform(-0.5, 1.5)])
    is_point = 0.5 < spot[1] < 1.3 and left - 0.35 < spot[0] < right + 0.3 * (len(line) > 1)
    if is_point or np.hypot(*(points - spot).T).min() < 0.12:
        return []
    return [
        Written(STRAY, [spot + rng.uniform(-1, 1, (rng.integers(2, 4), 2)) * rng.choice([0.005, 0.04, 0.09])])
    ]
