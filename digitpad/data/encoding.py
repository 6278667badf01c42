"""From a table's rows to a network's inputs: gaps are filled, and words become one-hot inputs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.account import listed
from digitpad.data.dataset import Categories
from digitpad.data.names import GAPS, same_classes

UNSEEN = -1  # stands for a word that is not among a column's categories. All of its inputs are then 0

# Further inputs that a row of one or two numbers may be given: a column squared, their product, a sine.
EXTRAS: dict[str, tuple[int, ...]] = {
    "x^2": (0, 0),
    "y^2": (1, 1),
    "xy": (0, 1),
    "sin x": (0,),
    "sin y": (1,),
}


def read_extras(text: str, columns: int = 2) -> tuple[str, ...]:
    def plain(name: str) -> str:
        return re.sub(r"[\s^*()]", "", name.lower().replace("²", "2"))

    asked = {plain(name) for name in text.split(",")} - {"", "none"}
    usable = [name for name in EXTRAS if max(EXTRAS[name]) < columns]
    if unknown := asked - {*map(plain, usable)}:
        raise DigitpadError(
            tr("there is no extra input {0!r}; choose from {1}"), min(unknown), listed(usable)
        )
    return tuple(name for name in EXTRAS if plain(name) in asked)


@dataclass(frozen=True)
class Encoding:
    """In a row, a word is its place among its column's categories, and a gap is NaN."""

    categories: Categories = ()
    fills: tuple[float, ...] = ()  # for each column; none if the model has never needed any
    extras: tuple[str, ...] = ()  # of EXTRAS

    @classmethod
    def learned(cls, x: Array, categories: Categories, extras: tuple[str, ...]) -> Self:
        """From the training rows alone. A gap gets the median, or the commonest word."""
        fills = []
        for column, words in zip(x[:: x.size // 20_000_000 + 1].T, categories or [()] * x.shape[1]):
            known = column[column >= 0] if words else column[column == column]
            usual = np.bincount(known.astype(np.intp), minlength=1).argmax() if words else None
            fills.append(float(usual if usual is not None else np.median(known) if len(known) else 0))
        return cls(categories, tuple(fills), extras)

    def __call__(self, x: Array) -> Array:
        """(rows, inputs) from (rows, columns)."""
        if (gaps := np.isnan(x)).any():
            if not self.fills:
                raise DigitpadError(tr("the rows have gaps, and this model has nothing to fill them with"))
            x = np.where(gaps, self.fills, x)
        if self.extras:
            parts = (x[:, EXTRAS[name]] for name in self.extras)
            return np.column_stack([x, *(p.prod(axis=1) if p.shape[1] > 1 else np.sin(p) for p in parts)])
        if not self.categories:
            return x
        columns, codes = self.sources
        return np.where(np.isnan(codes), x[:, columns], x[:, columns] == codes)

    @cached_property
    def sources(self) -> tuple[Array, Array]:
        """For each input: its column, and the word that switches it on, or NaN if it is a number."""
        each = [
            (c, code) for c, words in enumerate(self.categories) for code in range(len(words)) or [np.nan]
        ]
        return np.array([column for column, _ in each]), np.array([code for _, code in each], float)

    def names(self, features: tuple[str, ...]) -> tuple[str, ...]:
        """Of the inputs."""
        if self.extras:
            return (*features, *(name.replace("^2", "²") for name in self.extras))
        each = zip(features, self.categories or [()] * len(features))
        return tuple(f"{name}: {word}" if words else name for name, words in each for word in words or [""])

    def coded(self, cells: Sequence[Any], features: tuple[str, ...]) -> list[float]:
        """One row as it would be typed: numbers, words, and None or "" for a gap."""
        row = []
        for column, cell in enumerate(cells):
            words = self.categories[column] if column < len(self.categories) else ()
            name = features[column] if column < len(features) else f"value {column + 1}"
            if cell is None or str(cell).strip().casefold() in GAPS:
                row.append(np.nan)
            elif not words:
                row.append(_finite(cell, name))
            elif (place := same_classes([str(cell)], words)[0]) is not None:
                row.append(place)
            else:
                raise DigitpadError(tr("{0} must be one of {1}; not {2!r}"), name, listed(words), cell)
        return row


def cell_text(value: float, words: tuple[str, ...] = ()) -> str:
    """The other way, for one cell."""
    if np.isnan(value):
        return ""
    return f"{value:.6g}" if not words else "?" if value == UNSEEN else words[int(value)]


def _finite(cell: Any, name: str) -> float:
    try:
        if abs(float(cell)) < 1e30:
            return float(cell)
    except ValueError:
        pass
    raise DigitpadError(tr("{0} must be a number, not {1!r}"), name, cell)
