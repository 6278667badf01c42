"""A data set in memory, whatever file it came from."""

import math
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError

MAX_BYTES = 1_000_000_000  # of values in memory; all of EMNIST is 640 MB
MAX_ROWS = 5_000_000
MAX_FEATURES = 100_000
MAX_CLASSES = 1000
DIGITS = tuple("0123456789")
NO_CLASS = -1  # the label of a glyph that is not a digit

Report = Callable[[float], None]  # told the share of a file that has been read


@dataclass(frozen=True)
class Options:
    """Corrections to how a file is read. None means "work it out"."""

    label_column: str | None = None  # a name, a number from 1, "first", "last" or "none"
    labels: str | None = None  # a file that holds the labels
    header: bool | None = None
    scale: float | Literal["none"] | None = None  # the brightest pixel value; "none" if not pictures
    transpose: bool | None = None
    features: int | None = None  # how many a model takes: a table of just that many has no label

    def __post_init__(self) -> None:
        if isinstance(self.label_column, int):
            object.__setattr__(self, "label_column", str(self.label_column))
        if self.scale not in (None, "none") and not (isinstance(self.scale, float | int) and self.scale > 0):
            raise DigitpadError(f"the pixel scale must be a number above 0, or none; not {self.scale}")


@dataclass(frozen=True, eq=False)
class Rows:
    x: Array  # (rows, features), as in the file
    y: Array | None  # (rows,): indexes into the classes, or numbers to predict; None if unlabelled

    def __len__(self) -> int:
        return len(self.x)

    def __getitem__(self, which: Array | slice) -> "Rows":
        return Rows(self.x[which], None if self.y is None else self.y[which])

    @property
    def labels(self) -> Array:
        if self.y is None:
            raise DigitpadError("the rows have no labels; name them with --label-column or --labels")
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
    label_source: str = ""  # where the labels were found, in words
    has_header: bool = False
    options: Options = field(default_factory=Options)
    test_name: str | None = None  # where the test rows came from, if from another file

    @property
    def is_picture(self) -> bool:
        return len(self.shape) == 2

    @property
    def has_digits(self) -> bool:
        """Whether the rows are like MNIST's, so that glyphs drawn by code belong among them."""
        return self.shape == (28, 28) and self.classes == DIGITS

    @property
    def scored(self) -> Rows:
        """The rows that a model is judged on: the test part where there is one."""
        return self.train if self.test is None else self.test

    @property
    def source(self) -> dict[str, Any]:
        """The arguments with which `load_dataset` reads this data again."""
        given = {"source": self.name, "test": self.test_name, **asdict(self.options)}
        return {name: value for name, value in given.items() if value is not None}

    @property
    def digest(self) -> int:
        """Tells these training rows from others, by all of the labels and a large sample of the rest."""
        sample = self.train.x[:: self.train.x.size // 2_000_000 + 1]
        return zlib.crc32(sample.tobytes(), zlib.crc32(self.train.labels.astype(np.float64).tobytes()))

    def values(self, x: Array) -> Array:
        """Rows of `x` as a model takes them: pixels from 0 to 1, other features as they are."""
        return x * np.float32(1 / self.scale) if self.is_picture else x

    def require_labels(self) -> None:
        if self.train.y is None or self.scored.y is None:
            raise DigitpadError(
                f"{self.name}: found {math.prod(self.shape)} values a row and no labels; name the column "
                "with --label-column, or their file with --labels"
            )

    def label_text(self, rows: Rows, row: int) -> str | None:
        if rows.y is None:
            return None
        return self.classes[rows.y[row]] if self.classes else f"{rows.y[row]:g}"

    def numbered_as(self, classes: tuple[str, ...], owner: str) -> Array:
        """For each of this data's classes, its place among `classes`, which belong to `owner`."""
        numbers = []
        for name in self.classes:
            alike = [i for i, known in enumerate(classes) if _same_class(name, known)]
            if name not in classes and len(alike) != 1:
                known = ", ".join(classes[:12]) + (", ..." if len(classes) > 12 else "")
                raise DigitpadError(f"{self.name}: has the class {name!r}, but {owner} has only {known}")
            numbers.append(classes.index(name) if name in classes else alike[0])
        return np.array(numbers)

    def columns_for(self, x: Array, features: tuple[str, ...]) -> Array:
        """Rows of `x` with their columns in the order of `features`, if those are the same names."""
        own, wanted = ([name.casefold() for name in names] for names in (self.features, features))
        if own == wanted or sorted(own) != sorted(wanted) or len(set(own)) < len(own):
            return x
        return x[:, [own.index(name) for name in wanted]]

    def as_regression(self, rows: Rows) -> Rows:
        """The rows with their labels as amounts, even if whole numbers made them look like classes."""
        if not self.classes:
            return rows
        try:
            return Rows(rows.x, np.array(self.classes, np.float64)[rows.labels])
        except ValueError:
            raise DigitpadError(
                f"{self.name}: a regression predicts a number, but the labels are names such as "
                f"{self.classes[0]!r}"
            ) from None


def describe_shape(shape: tuple[int, ...]) -> str:
    return f"{shape[0]}x{shape[1]} pictures" if len(shape) == 2 else f"{shape[0]} values a row"


def is_handwriting(classes: tuple[str, ...]) -> bool:
    """Classes named by single characters are written; anything else is a picture of a thing."""
    return all(len(name) == 1 for name in classes)


def _same_class(a: str, b: str) -> bool:
    """One source writes "setosa" and the next "Iris-setosa"."""
    short, long = sorted((a.casefold(), b.casefold()), key=len)
    return len(short) > 2 and (long == short or long.endswith(("-" + short, "_" + short, " " + short)))


def check_size(rows: int, features: int, item_bytes: int) -> None:
    if features > MAX_FEATURES:
        raise DigitpadError(f"{features:,} values a row is over the limit of {MAX_FEATURES:,}")
    if rows > MAX_ROWS:
        raise DigitpadError(f"{rows:,} rows is over the limit of {MAX_ROWS:,}")
    if rows * features * item_bytes > MAX_BYTES:
        raise DigitpadError(
            f"{rows:,} rows of {features:,} values is over the limit of {MAX_BYTES // 10**9} GB in memory"
        )
