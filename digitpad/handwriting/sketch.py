"""What is on the canvas, and how it is read. Every edit makes a new Sketch, so undo is free."""

from dataclasses import dataclass, replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.handwriting.reading import Glyph, Reading, read_ink, read_picture, read_pixels
from digitpad.ink.picture import Picture
from digitpad.ink.render import SIDE, draw_in_place, normalise
from digitpad.ink.strokes import StrokeInk, erase
from digitpad.ink.warp import resized
from digitpad.models.model import Model

# In cells of the 28x28 grid, which are the units of the strokes
PEN_WIDTH = 1.6
ERASER_RADIUS = 1.6


@dataclass(frozen=True, eq=False)
class Sketch:
    strokes: tuple[Array, ...] = ()
    sample: Array | None = None  # a data set's picture, from 0 to 1, under the strokes
    label: str | None = None  # the sample's class, for as long as it is untouched
    picture: Picture | None = None  # shown alone
    part: Picture | None = None  # the part of it to read, if not all
    kept: frozenset[int] = frozenset()  # marks that were set aside, and that the user took back

    @property
    def is_empty(self) -> bool:
        return not self.strokes and self.sample is None and self.picture is None

    def is_like(self, other: "Sketch") -> bool:
        """Whether nothing that shows is different."""
        mine, theirs = ((each.picture, each.part, each.kept, len(each.strokes)) for each in (self, other))
        pairs = zip((self.sample, *self.strokes), (other.sample, *other.strokes))
        return mine == theirs and all(a is b or np.array_equal(a, b) for a, b in pairs)  # type: ignore[arg-type]

    def drawn_on(self, stroke: Array) -> "Sketch":
        return Sketch((*self.strokes, stroke), self.sample, kept=self.kept)

    def keeping(self, mark: int) -> "Sketch":
        return replace(self, kept=self.kept | {mark})

    def erased(self, path: Array) -> "Sketch":
        if self.picture:
            return self
        strokes = erase(self.strokes, path, ERASER_RADIUS + PEN_WIDTH / 2)
        if self.sample is None:
            return Sketch(strokes)
        return Sketch(
            strokes, replace(self, strokes=()).cells() * (1 - draw_in_place([path], 2 * ERASER_RADIUS))
        )

    def cells(self) -> Array:
        """The canvas itself as (28, 28) pixels, with nothing moved or scaled."""
        cells = (
            np.zeros((SIDE, SIDE), np.float32) if self.sample is None else resized(self.sample, (SIDE, SIDE))
        )
        return np.maximum(cells, draw_in_place(self.strokes, PEN_WIDTH)) if self.strokes else cells

    def read(self, model: Model, is_normalised: bool = True) -> Reading:
        if self.picture:
            return read_picture(self.part or self.picture, model, self.kept)
        if self.sample is not None and not self.strokes:
            return read_pixels(self.sample, model)
        if self.sample is not None or not is_normalised:
            return read_pixels(self.cells(), model)
        return read_ink(StrokeInk(self.strokes, dot_size=PEN_WIDTH), model, self.kept)

    def strokes_of(self, glyph: Glyph) -> list[Array]:
        return (
            [self.strokes[n] for n in sorted(glyph.pieces) or range(len(self.strokes))]
            if self.strokes
            else []
        )

    def example(self, glyph: Glyph) -> Array:
        """The glyph as it should be kept for training: normalised, even if it was not read that way."""
        if self.strokes and self.sample is None and not glyph.pieces:
            return normalise(self.strokes)
        return resized(glyph.pixels, (SIDE, SIDE))
