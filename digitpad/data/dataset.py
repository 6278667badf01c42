"""A data set in memory, whatever file it came from."""

import math
import shlex
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import Note, tr
from digitpad.data.account import Account, listed

MAX_BYTES = 1_000_000_000  # of values in memory; all of EMNIST is 640 MB
MAX_ROWS = 5_000_000
MAX_FEATURES = 100_000
MAX_CLASSES = 1000
MAX_NOISE = 3
DIGITS = tuple("0123456789")
NO_CLASS = -1  # the label of a glyph that is not a digit

Report = Callable[[float], None]  # told the share of a file that has been read
Categories = tuple[tuple[str, ...], ...]  # each column's words, none for one of numbers; or empty if all are


@dataclass(frozen=True)
class Options:
    """Corrections to how a file is read. None means "work it out"."""

    label_column: str | None = None  # a name, a number from 1, "first", "last" or "none"
    labels: str | None = None  # a file that holds the labels
    header: bool | None = None
    scale: float | Literal["none"] | None = None  # the brightest pixel value; "none" if not pictures
    transpose: bool | None = None
    invert: bool | None = None  # for pictures that are dark on white
    task: Literal["classes", "amounts"] | None = None
    ignore: tuple[str, ...] = ()  # columns to leave out
    use: tuple[str, ...] = ()  # and to learn from, though they would be left out
    encoding: str | None = None
    decimal: Literal["point", "comma"] | None = None
    sheet: str | None = None  # of a workbook
    noise: float | None = None  # for the sets of points

    def __post_init__(self) -> None:
        if isinstance(self.label_column, int):
            object.__setattr__(self, "label_column", str(self.label_column))
        for name in ("ignore", "use"):
            given = getattr(self, name) or ()
            object.__setattr__(
                self, name, tuple(map(str, [given] if isinstance(given, str | int) else given))
            )
        for name, choices in (("task", ("classes", "amounts")), ("decimal", ("point", "comma"))):
            if getattr(self, name) not in (None, *choices):
                raise DigitpadError(tr("{0} must be {1} or {2}"), name, *choices)
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError:
            raise DigitpadError(
                tr("there is no encoding {0!r}; try utf-8, cp1252 or gbk"), self.encoding
            ) from None
        if self.noise is not None and not 0 <= self.noise <= MAX_NOISE:
            raise DigitpadError(tr("the noise must be from 0 to {0}"), MAX_NOISE)
        if self.scale not in (None, "none") and not (isinstance(self.scale, float | int) and self.scale > 0):
            raise DigitpadError(tr("the pixel scale must be a number above 0, or none; not {0}"), self.scale)


@dataclass(frozen=True, eq=False)
class Rows:
    x: Array  # (rows, features), as in the file. A word is its place among the categories, and a gap is NaN
    y: Array | None  # (rows,): indexes into the classes, or numbers to predict; None if unlabelled
    writers: Array | None = None  # (rows,): who drew each, where that is known

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, which: Array | slice) -> "Rows":
        return Rows(
            self.x[which], *(None if each is None else each[which] for each in (self.y, self.writers))
        )

    @property
    def labels(self) -> Array:
        if self.y is None:
            raise DigitpadError(tr("the rows have no labels; name them with --label-column or --labels"))
        return self.y


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str  # what `load_dataset` takes to read it again
    train: Rows
    test: Rows | None
    classes: tuple[str, ...]  # empty for a regression, or with no labels
    shape: tuple[int, ...]  # (height, width) for pictures, else (features,)
    scale: float = 1.0  # the value of a full-bright pixel
    features: tuple[str, ...] = ()  # column names, where the inputs are not a picture
    label: str = ""  # the column or the file that the labels came from
    has_header: bool = False
    options: Options = field(default_factory=Options)
    test_name: str | None = None  # where the test rows came from, if from another file
    categories: Categories = ()
    account: Account = field(default_factory=Account)
    is_symbols: bool = False  # whether each picture is one symbol of a user's own, however many parts it has

    @property
    def is_picture(self) -> bool:
        return len(self.shape) == 2

    @property
    def is_plane(self) -> bool:
        return is_plane(self.shape, self.categories, self.classes)

    @property
    def has_digits(self) -> bool:
        """Whether the rows are like MNIST's, so that glyphs drawn by code belong among them."""
        return self.shape == (28, 28) and self.classes == DIGITS and not self.is_symbols

    @property
    def has_writers(self) -> bool:
        """Whether several people drew it."""
        return self.train.writers is not None and len(np.unique(self.train.writers)) > 1

    @cached_property
    def is_ordered(self) -> bool:
        """Whether rows that lie near each other have labels more alike than chance would make them."""
        labels = self.train.labels
        if not self.classes:  # sort amounts into four classes: the lowest quarter, and so on
            labels = np.searchsorted(np.sort(labels), labels) * 4 // len(labels)
        by_chance = np.sum((np.bincount(labels) / len(labels)) ** 2)
        for length in {2, 8, 64, len(labels) // 10} - {0, 1}:
            stretches = np.arange(len(labels)) // length
            counts = np.unique(stretches * (labels.max() + 1) + labels, return_counts=True)[1]
            sizes = np.bincount(stretches)
            pairs_alike, pairs = (np.sum(n * (n - 1)) for n in (counts, sizes))
            if pairs_alike > pairs * (by_chance + 0.1 * (1 - by_chance)) + 2:
                return True
        return False

    @property
    def scored(self) -> Rows:
        """The rows that a model is judged on: the test part where there is one."""
        return self.train if self.test is None else self.test

    @property
    def source(self) -> dict[str, Any]:
        """The arguments with which `load_dataset` reads this data again."""
        given = {"source": self.name, "test": self.test_name, **asdict(self.options)}
        return {name: value for name, value in given.items() if value not in (None, ())}

    @property
    def digest(self) -> int:
        """Tells these training rows from others, by all of the labels and a large sample of the rest."""
        sample = self.train.x[:: self.train.x.size // 2_000_000 + 1]
        return zlib.crc32(sample.tobytes(), zlib.crc32(self.train.labels.astype(np.float64).tobytes()))

    def values(self, x: Array) -> Array:
        """Rows of `x` as a model takes them: pixels from 0 to 1, other features as they are."""
        return x * np.float32(1 / self.scale) if self.is_picture else x

    def require_rows(self) -> None:
        """Only the plane can be empty: a file with no rows is refused as it is read."""
        if not len(self.scored):
            raise DigitpadError(tr("there are no points yet; paint some on the plane"))

    def require_labels(self) -> None:
        if self.train.y is None and (likely := self.account.suggestion) is not None:
            names = [column.name for column in self.account.columns]
            choice = names[likely] if self.has_header else likely + 1
            raise DigitpadError(
                tr("{0}: which column is to be predicted? It has {1}. If it is {2}, add --label-column {3}"),
                self.name,
                listed(names, 40),
                names[likely],
                shlex.quote(str(choice)),
            )
        if self.train.y is None or self.scored.y is None:
            raise DigitpadError(
                tr(
                    "{0}: found {1} values a row and no labels; name the column with --label-column, or "
                    "their file with --labels"
                ),
                self.name,
                math.prod(self.shape),
            )

    def label_text(self, rows: Rows, row: int) -> str | None:
        if rows.y is None:
            return None
        return self.classes[rows.y[row]] if self.classes else f"{rows.y[row]:g}"


def is_plane(shape: tuple[int, ...], categories: Categories, classes: tuple[str, ...]) -> bool:
    """Whether a row is a point that can be drawn: two numbers, or one and the amount to predict."""
    return not any(categories) and (shape == (2,) or (shape == (1,) and not classes))


def describe_shape(shape: tuple[int, ...]) -> Note:
    return Note(tr("{0}x{1} pictures") if len(shape) == 2 else tr("{0} values a row"), shape)


def is_handwriting(classes: tuple[str, ...]) -> bool:
    """Classes named by single characters are written; anything else is a picture of a thing."""
    return all(len(name) == 1 for name in classes)


def check_size(rows: int, features: int, item_bytes: int) -> None:
    if features > MAX_FEATURES:
        raise DigitpadError(tr("{0:,} values a row is over the limit of {1:,}"), features, MAX_FEATURES)
    if rows > MAX_ROWS:
        raise DigitpadError(tr("{0:,} rows is over the limit of {1:,}"), rows, MAX_ROWS)
    if rows * features * item_bytes > MAX_BYTES:
        raise DigitpadError(
            tr("{0:,} rows of {1:,} values is over the limit of {2} GB in memory"),
            rows,
            features,
            MAX_BYTES // 10**9,
        )
