"""Ink in pieces, whether it came as strokes or as a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, Self

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.ink.render import bounds

MAX_GLYPHS = 2000


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def size(self) -> float:
        return max(self.width, self.height)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def gap_across(self, other: "Box") -> float:
        """Negative where the boxes overlap from left to right."""
        return max(self.left, other.left) - min(self.right, other.right)

    def gap_down(self, other: "Box") -> float:
        return max(self.top, other.top) - min(self.bottom, other.bottom)

    def gap(self, other: "Box") -> float:
        return max(self.gap_across(other), self.gap_down(other))


@dataclass(frozen=True, eq=False)
class Piece:
    """A mark, or a part cut from one. A mark is a stroke, or a connected blot in a picture."""

    spots: Array  # (spots, 2): the x and y of its ink, closely spaced
    box: Box
    mark: int  # which of the ink's marks it is, or was cut from

    @classmethod
    def of(cls, spots: Array, mark: int) -> Self:
        low, high = bounds(spots)
        return cls(spots, Box(*low.tolist(), *high.tolist()), mark)


class Ink(Protocol):
    marks: list[Piece]  # each at the place of its own number
    turn: float  # degrees anticlockwise by which it was turned, to be read

    def placed(self, spots: Array) -> Array:
        """Where spots of its pieces are in the drawing or the picture."""

    def blobs(self, marks: list[Piece]) -> list[list[Piece]]:
        """The marks, with those that touch each other together."""

    def parts(self, piece: Piece, height: float) -> list[Piece]:
        """The piece, cut wherever two symbols of that height may meet in it."""

    def pixels(self, pieces: Sequence[Piece]) -> Array:
        """Those pieces alone, as (28, 28) from 0 to 1."""


def box_of(pieces: Iterable[Piece]) -> Box:
    return joined(piece.box for piece in pieces)


def joined(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def check_count(count: int, each: int = 1) -> None:
    """`count` is of things that a glyph seldom has more than `each` of."""
    if count > each * MAX_GLYPHS:
        raise DigitpadError(tr("found more than the limit of {0:,} glyphs"), MAX_GLYPHS)
