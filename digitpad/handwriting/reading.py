"""Reading handwriting with a model: which glyphs there are, what each says, and how sure that is."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.steps import finish
from digitpad.base.words import tr
from digitpad.data.dataset import is_handwriting
from digitpad.data.folder import one_symbol
from digitpad.handwriting.grouping import Symbol
from digitpad.handwriting.layout import Layout, lay_out, spaces
from digitpad.handwriting.pages import lay_out_page
from digitpad.ink.picture import Picture, PictureSource, thumbnail
from digitpad.ink.pieces import Box, Ink, Piece, box_of
from digitpad.ink.render import FIT, SIDE
from digitpad.ink.strokes import StrokeInk
from digitpad.ink.warp import resized
from digitpad.models.library import load_model
from digitpad.models.model import Model
from digitpad.training.evaluation import predicting

# A model vouches for a glyph if its best two outputs hold this share of all of them. One that
# trained on glyphs has learned to spread its outputs evenly over anything that is not a digit;
# one that has not is only doubted when it is plainly lost.
VOUCH_WITH_GLYPHS = 0.6
VOUCH_WITHOUT = 0.35
VOUCH_FOR_SYMBOLS = 1.7  # the best score's lead over the others; a typical example has three times this
MANY = 12  # glyphs, for it to be worth getting the network ready to go faster
CLOSE = 0.35  # a runner-up with this share of the winner's output is named too
INK_RANGE = (10, 290)  # total ink in 28x28: less is a dot, and more a filled box


@dataclass(frozen=True, eq=False)
class Glyph:
    pixels: Array  # (28, 28) from 0 to 1: what the model was given
    outputs: Array  # one for each class; all 0 for a sign, which the model is not asked about
    guess: str
    vouched: bool
    rival: str | None  # a runner-up that came close
    box: Box  # in the units of the strokes, or in pixels of the upright picture
    pieces: tuple[int, ...] = ()  # which of the strokes, or of a picture's blots, it is made of
    is_sign: bool = False
    after_space: bool = False
    page: int = 0

    @property
    def text(self) -> str:
        return self.guess if self.vouched else "?"


@dataclass(frozen=True, eq=False)
class Reading:
    lines: tuple[tuple[Glyph, ...], ...] = ()
    aside: tuple[Piece, ...] = ()  # the marks that were taken for a stray, a ruling or an edge
    turned: float = 0.0  # degrees anticlockwise by which a picture was turned, to be read

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for line in self.lines for glyph in line]

    @property
    def text(self) -> str:
        """What is written, with "?" for each glyph that the model will not vouch for."""
        return "\n".join("".join(" " * g.after_space + g.text for g in line) for line in self.lines)

    @property
    def guess(self) -> str:
        return "\n".join("".join(" " * g.after_space + g.guess for g in line) for line in self.lines)

    @property
    def numbers(self) -> list[list[str]]:
        """The text of each line, parted at its spaces."""
        return [line.split() for line in self.text.splitlines()]


def read_strokes(strokes: Iterable[ArrayLike], model: Model | None = None) -> Reading:
    """Read strokes, each a list of (x, y) points in any units with y down."""
    return read_ink(StrokeInk(strokes), model or load_model())


def read_image(
    picture: PictureSource, model: Model | None = None, *, box: Iterable[float] | None = None
) -> Reading:
    """Read every page of a picture file, or a Pillow image; or just what is in (left, top, right, bottom)."""
    part = None if box is None else Box(*map(float, box))
    first = Picture(picture, part=part)
    pages = [
        read_picture(Picture(picture, page, part) if page else first, model or load_model())
        for page in range(first.pages)
    ]
    lines = (tuple(replace(g, page=n) for g in line) for n, each in enumerate(pages) for line in each.lines)
    return Reading(tuple(lines), sum((each.aside for each in pages), ()), pages[0].turned)


def read_picture(picture: Picture, model: Model, kept: Collection[int] = ()) -> Reading:
    _require_pictures(model)
    if model.is_symbols or not is_handwriting(model.classes):
        pixels = one_symbol(picture) if model.is_symbols else thumbnail(picture.values)
        return read_pixels(pixels, model, picture.part or Box(0, 0, *picture.size))
    ink = picture.ink
    with blaming(picture.name):
        return _named(lay_out_page(ink, kept), model)


def read_pixels(pixels: Array, model: Model, box: Box | None = None) -> Reading:
    """Read one square of pixels just as it is, with no search for glyphs and no normalising."""
    if not pixels.any():
        return Reading()
    return Reading((tuple(_glyphs([_Found(pixels, box or Box(0, 0, SIDE, SIDE))], model)),))


def read_ink(ink: StrokeInk, model: Model, kept: Collection[int] = ()) -> Reading:
    """No mark in `kept` is set aside."""
    _require_pictures(model)
    if len(ink.marks) == 1 or (ink.marks and (model.is_symbols or not is_handwriting(model.classes))):
        return Reading((tuple(_glyphs([_found(ink, ink.marks)], model)),))
    return _named(lay_out(ink, ink.marks, kept), model)


def as_sample(pixels: Array, model: Model) -> Array:
    """The pixels at the model's own size. Small pictures have no room for MNIST's margin."""
    if pixels.shape == model.shape:
        return pixels
    margin = (SIDE - FIT) // 2 if max(model.shape) < FIT and pixels.shape == (SIDE, SIDE) else 0
    return resized(pixels[margin : -margin or None, margin : -margin or None], model.shape)


def _require_pictures(model: Model) -> None:
    if not model.is_picture:
        raise DigitpadError(
            tr("the model {0} does not read pictures; it takes {1} values"), model.name, model.shape[0]
        )


class _Found(NamedTuple):
    pixels: Array
    box: Box
    pieces: tuple[int, ...] = ()


def _found(ink: Ink, pieces: Sequence[Piece]) -> _Found:
    left, top, right, bottom = box_of(pieces)
    corners = ink.placed(np.array([(left, top), (right, top), (left, bottom), (right, bottom)]))
    return _Found(ink.pixels(pieces), Piece.of(corners, 0).box, tuple({piece.mark: 0 for piece in pieces}))


def _named(layout: Layout, model: Model) -> Reading:
    """The layout knows the signs, and the model names all else. A model of letters has its own x."""
    ink, takes_signs = layout.ink, all(name.isdigit() for name in model.classes)

    def is_sign(symbol: Symbol) -> bool:
        return bool(symbol.kind) and (takes_signs or symbol.kind in ".,-=÷")

    symbols = [symbol for line in layout.lines for symbol in line]
    found = {symbol: _found(ink, symbol.pieces) for symbol in symbols}
    named = iter(_glyphs([found[symbol] for symbol in symbols if not is_sign(symbol)], model))

    def glyph(symbol: Symbol, after_space: bool) -> Glyph:
        if not is_sign(symbol):
            return replace(next(named), after_space=after_space)
        pixels, box, pieces = found[symbol]
        return Glyph(
            pixels, np.zeros(len(model.classes)), symbol.kind, True, None, box, pieces, True, after_space
        )

    lines = tuple(tuple(map(glyph, line, spaces(line))) for line in layout.lines)
    return Reading(
        lines, tuple(Piece.of(ink.placed(each.spots), each.mark) for each in layout.aside), ink.turn
    )


def _glyphs(found: list[_Found], model: Model) -> list[Glyph]:
    if not found:
        return []
    samples = np.stack([as_sample(each.pixels, model) for each in found])
    outputs = finish(predicting(model, samples)) if len(found) > MANY else model.predict(samples)
    vouched = vouches(model, np.array([each.pixels.sum() for each in found]), outputs).tolist()
    return [_judged(*each, model) for each in zip(found, outputs, vouched)]


def vouches(model: Model, ink: Array, outputs: Array) -> Array:
    """For each row, given the sum of its pixels: is it a digit, or one of the model's symbols?"""
    if model.is_symbols:
        logs = np.log(outputs + 1e-12)
        lead = (logs.max(axis=1) - logs.mean(axis=1)) / (1 - 1 / outputs.shape[1])
        return np.asarray(lead >= VOUCH_FOR_SYMBOLS)
    needed = VOUCH_WITH_GLYPHS if model.run.recipe.glyphs else VOUCH_WITHOUT
    has_digit_ink = (model.shape != (SIDE, SIDE)) | ((INK_RANGE[0] < ink) & (ink < INK_RANGE[1]))
    is_sure = np.sort(outputs)[:, -2:].sum(axis=1) >= needed * outputs.sum(axis=1)
    return np.asarray((has_digit_ink & is_sure) | (not model.reads_digits))


def _judged(found: _Found, outputs: Array, vouched: bool, model: Model) -> Glyph:
    second, first = np.argsort(outputs)[-2:]
    rival = model.classes[second] if vouched and outputs[second] > CLOSE * outputs[first] else None
    return Glyph(found.pixels, outputs, model.classes[first], vouched, rival, found.box, found.pieces)
