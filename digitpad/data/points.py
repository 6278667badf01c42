"""Small sets of points on a plane: made by code from a seed, or painted by the user."""

import zlib
from collections.abc import Callable
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.assets import home
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import write_csv
from digitpad.base.words import tr
from digitpad.data.dataset import Dataset, Options, Rows

REACH = 6  # the plane runs this far from its middle, each way
NOISE = 0.2  # how far points are usually shaken: a standard deviation, in the plane's units
COUNT = 500
MAX_PAINTED = 5000
CLASSES = ("A", "B", "C")
MINE = "my-points"  # a plane with nothing on it yet
_PAINTED = ".points.csv"
_unkept: WeakValueDictionary[str, Dataset] = WeakValueDictionary()  # painted, and perhaps in no file yet

# Each takes `along`, random from 0 to 1, and `side`, which is -1 or 1 by class. It gives x and y.
Pattern = Callable[[Array, Array, np.random.Generator], tuple[Array, Array]]


def _blobs(along: Array, side: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    x, y = _round(np.where(side < 0, 4.1, 1.0) * np.sqrt(along), rng.uniform(0, 2 * np.pi, len(side)))
    return x + 2.4 * side + 1.2, y + 1.8 * side + 0.6  # of unequal sizes, so that a neuron needs its bias


def _xor(along: Array, side: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    right = np.resize([1, 1, -1, -1], len(side))
    return right * (0.4 + 4.6 * along), -right * side * rng.uniform(0.4, 5, len(side))


def _circles(along: Array, side: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    radius = np.where(side < 0, 2.4 * np.sqrt(along), 3.5 + 1.5 * along)
    return _round(radius, rng.uniform(0, 2 * np.pi, len(side)))


def _moons(along: Array, side: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    x, y = _round(rng.uniform(2.9, 3.5, len(side)), np.pi * along)
    return side * (x + 1.6), side * (0.8 - y)


def _spiral(along: Array, side: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    turned = along**0.7  # the outer turns are longer, so they get more points
    return _round(side * (0.5 + 4.7 * turned), 3 * np.pi * turned)


def _wave(along: Array, side: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    x = 11 * along - 5.5
    return x, 2.5 * np.sin(x) + 0.3 * x


def _round(radius: Array, angle: Array) -> tuple[Array, Array]:
    return radius * np.cos(angle), radius * np.sin(angle)


SETS: dict[str, Pattern] = {
    "blobs": _blobs, "xor": _xor, "circles": _circles, "moons": _moons, "spiral": _spiral, "wave": _wave
}  # fmt: skip


def accepts(source: object) -> bool:
    return source in (*SETS, MINE) or str(source).endswith(_PAINTED)


def load(source: str, noise: float | None = None) -> Dataset:
    if unkept := _unkept.get(source):
        return unkept
    options = Options(noise=noise)
    if source == MINE:
        return _dataset(MINE, np.empty((0, 3)), options)
    if source not in SETS:
        with blaming(source, tr("not a file of painted points, or a damaged one"), ValueError):
            marks = np.loadtxt(source, delimiter=",", skiprows=1, ndmin=2, encoding="utf-8-sig")
            if marks.shape[1] not in (2, 3) or not np.isin(marks[:, 2:], range(len(CLASSES))).all():
                raise ValueError
        return _dataset(str(Path(source).absolute()), marks, options)
    rng, labels = np.random.default_rng(0), np.arange(COUNT) % 2
    places = np.column_stack(SETS[source](rng.random(COUNT), 2 * labels - 1, rng))
    places += rng.normal(0, NOISE if noise is None else noise, places.shape)
    marks = places if source == "wave" else np.column_stack([places, labels])
    return _dataset(source, rng.permutation(marks).round(3), options)


def marks_of(data: Dataset) -> Array:
    """(points, 3): x, y and the class. Or (points, 2), where y is the amount to be predicted from x."""
    return np.column_stack([data.train.x, data.train.labels])


def painted(marks: Array) -> Dataset:
    """It is named after its points, so a run's data can never change under it. `keep` puts it there."""
    if len(marks) > MAX_PAINTED:
        raise DigitpadError(tr("the plane holds at most {0:,} points"), MAX_PAINTED)
    marks = marks.round(3)
    path = home() / "points" / f"{zlib.crc32(marks.tobytes()):08x}-{len(marks)}{_PAINTED}"
    return _unkept.setdefault(str(path), _dataset(str(path), marks, Options()))


def is_painted(source: str) -> bool:
    return source == MINE or source.endswith(_PAINTED)


def keep(data: Dataset) -> None:
    if data.name.endswith(_PAINTED) and len(data.train) and not Path(data.name).exists():
        marks = marks_of(data)
        write_csv(data.name, [("x", "y", "class")[: marks.shape[1]], *marks.tolist()])


def _dataset(name: str, marks: Array, options: Options) -> Dataset:
    x, y = marks[:, :-1].copy(), marks[:, -1].copy()
    if x.shape[1] == 1:
        return Dataset(name, Rows(x, y), None, (), (1,), features=("x",), label="y", options=options)
    classes, rows = CLASSES[: int(y.max(initial=1)) + 1], Rows(x, y.astype(np.intp))
    return Dataset(name, rows, None, classes, (2,), features=("x", "y"), label="class", options=options)
