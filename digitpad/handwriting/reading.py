"""Reading handwriting with a model: which glyphs there are, what each says, and how sure that is."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.data.dataset import is_handwriting
from digitpad.ink.layout import NEAR, Box, Cluster, arrange, merged
from digitpad.ink.picture import Picture, PictureSource, thumbnail
from digitpad.ink.render import FIT, SIDE
from digitpad.ink.strokes import StrokeInk
from digitpad.ink.warp import resized
from digitpad.models.library import load_model
from digitpad.models.model import Model

# A model vouches for a glyph if its best two outputs hold this share of all of them. One that
# trained on glyphs has learned to spread its outputs evenly over anything that is not a digit;
# one that has not is only doubted when it is plainly lost.
VOUCH_WITH_GLYPHS = 0.6
VOUCH_WITHOUT = 0.35
CLOSE = 0.35  # a runner-up with this share of the winner's output is named too
INK_RANGE = (10, 290)  # total ink in 28x28: less is a dot, and more a filled box

WIDEST = 1.7  # no digit is more than this many times as wide as the writing is tall
MOST_PARTS = 4
LETTER = 0.3  # how much to believe in a glyph of several parts that is no digit


class Ink(Protocol):
    boxes: list[Box]

    def pixels(self, pieces: Sequence[int]) -> Array:
        """Those pieces alone, as (28, 28) from 0 to 1."""


@dataclass(frozen=True, eq=False)
class Glyph:
    pixels: Array  # (28, 28) from 0 to 1: what the model was given
    outputs: Array  # one for each class
    guess: str
    vouched: bool
    rival: str | None  # a runner-up that came close
    box: Box  # in the units of the strokes, or in pixels of the upright picture
    pieces: tuple[int, ...] = ()  # which of the strokes it is made of

    @property
    def text(self) -> str:
        return self.guess if self.vouched else "?"


@dataclass(frozen=True, eq=False)
class Reading:
    lines: tuple[tuple[Glyph, ...], ...] = ()

    @property
    def glyphs(self) -> list[Glyph]:
        return [glyph for line in self.lines for glyph in line]

    @property
    def text(self) -> str:
        """What is written, with "?" for each glyph that the model will not vouch for."""
        return "\n".join("".join(glyph.text for glyph in line) for line in self.lines)

    @property
    def guess(self) -> str:
        return "\n".join("".join(glyph.guess for glyph in line) for line in self.lines)


def read_strokes(strokes: Iterable[ArrayLike], model: Model | None = None) -> Reading:
    """Read strokes, each a list of (x, y) points in any units with y down."""
    return read_ink(StrokeInk(strokes), model or load_model())


def read_image(picture: PictureSource, model: Model | None = None) -> Reading:
    """Read a picture file or a Pillow image."""
    return read_picture(Picture(picture), model or load_model())


def read_picture(picture: Picture, model: Model) -> Reading:
    _require_pictures(model)
    if not is_handwriting(model.classes):
        return read_pixels(thumbnail(picture.values), model, Box(0, 0, *picture.size))
    with blaming(picture.name):
        lines = read_ink(picture.ink, model).lines

    def enlarged(glyph: Glyph) -> Glyph:
        return replace(glyph, box=Box(*(float(edge * picture.shrunk) for edge in glyph.box)))

    return Reading(tuple(tuple(map(enlarged, line)) for line in lines))


def read_pixels(pixels: Array, model: Model, box: Box | None = None) -> Reading:
    """Read one square of pixels just as it is, with no search for glyphs and no normalising."""
    if not pixels.any():
        return Reading()
    (glyph,) = _glyphs([pixels], [Cluster(box or Box(0, 0, SIDE, SIDE), ())], model)
    return Reading(((glyph,),))


def read_ink(ink: Ink, model: Model) -> Reading:
    _require_pictures(model)
    lines = arrange(ink.boxes)
    if lines and not is_handwriting(model.classes):
        lines = [[merged([cluster for line in lines for cluster in line])]]
    return Reading(tuple(_best_grouping(line, ink, model) for line in lines))


def as_sample(pixels: Array, model: Model) -> Array:
    """The pixels at the model's own size. Small pictures have no room for MNIST's margin."""
    if pixels.shape == model.shape:
        return pixels
    margin = (SIDE - FIT) // 2 if max(model.shape) < FIT and pixels.shape == (SIDE, SIDE) else 0
    return resized(pixels[margin : -margin or None, margin : -margin or None], model.shape)


def _require_pictures(model: Model) -> None:
    if not model.is_picture:
        raise DigitpadError(
            f"the model {model.name} does not read pictures; it takes {model.shape[0]} values"
        )


def _best_grouping(line: list[Cluster], ink: Ink, model: Model) -> tuple[Glyph, ...]:
    """Is that a 4 in two strokes, or a 1 beside something else? Read it both ways, and compare."""
    spans = {(i, i + 1): 0.0 for i in range(len(line))}  # (first, end) -> how much its geometry favours it
    for first, end in list(spans):
        while end < min(len(line), first + MOST_PARTS):
            favour = _favour(merged(line[first:end]).box, line[end].box)
            if favour is None:
                break
            spans[first, end + 1] = spans[first, end] + favour
            end += 1
    clusters = [merged(line[first:end]) for first, end in spans]
    glyphs = dict(zip(spans, _glyphs([ink.pixels(c.pieces) for c in clusters], clusters, model)))

    best: dict[int, tuple[float, tuple[Glyph, ...]]] = {0: (0.0, ())}  # for the first so many clusters
    for (first, end), glyph in sorted(glyphs.items(), key=lambda item: item[0][::-1]):
        # Parts that touch and make no digit together are more likely one letter than two digits.
        belief = max(glyph.outputs.max(), LETTER if end > first + 1 else 1e-9)
        score = best[first][0] + spans[first, end] + math.log(belief)
        if end not in best or score > best[end][0]:
            best[end] = score, (*best[first][1], glyph)
    return best[len(line)][1]


def _favour(left: Box, right: Box) -> float | None:
    """The log of the odds that two neighbours are one glyph; None where they cannot be."""
    both = left.join(right)
    height = both.height or 1.0
    gap, width = left.gap_across(right) / height, both.width / height
    if gap > NEAR or width > WIDEST:
        return None
    unevenness = 1 - min(left.height, right.height) / height  # digits in a row are about as tall
    return 0.5 - 22 * max(gap, -0.06) + 3 * unevenness + 3 * min(1.05 - width, 0.4)


def _glyphs(pictures: list[Array], clusters: list[Cluster], model: Model) -> list[Glyph]:
    samples = np.stack([as_sample(pixels, model) for pixels in pictures])
    outputs = np.concatenate([model.predict(part) for part in model.in_chunks(samples)])
    vouched = vouches(model, np.array([pixels.sum() for pixels in pictures]), outputs).tolist()
    return [_judged(*found, model) for found in zip(pictures, outputs, vouched, clusters)]


def vouches(model: Model, ink: Array, outputs: Array) -> Array:
    """For each row, given the sum of its pixels: is it a digit? Models of other things always vouch."""
    needed = VOUCH_WITH_GLYPHS if model.run.recipe.glyphs else VOUCH_WITHOUT
    has_digit_ink = (model.shape != (SIDE, SIDE)) | ((INK_RANGE[0] < ink) & (ink < INK_RANGE[1]))
    is_sure = np.sort(outputs)[:, -2:].sum(axis=1) >= needed * outputs.sum(axis=1)
    return np.asarray((has_digit_ink & is_sure) | (not model.reads_digits))


def _judged(pixels: Array, outputs: Array, vouched: bool, cluster: Cluster, model: Model) -> Glyph:
    second, first = np.argsort(outputs)[-2:]
    rival = model.classes[second] if vouched and outputs[second] > CLOSE * outputs[first] else None
    return Glyph(pixels, outputs, model.classes[first], vouched, rival, cluster.box, cluster.pieces)
