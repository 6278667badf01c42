"""Ink that arrives as a picture: finding its blots, and redrawing them MNIST's way."""

import math
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np
from scipy import ndimage

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.ink.layout import MAX_GLYPHS, Box
from digitpad.ink.paper import INK, ink_strength
from digitpad.ink.render import CENTRE, FIT, PEN, SIDE, centre_of_mass
from digitpad.ink.ruling import line_width
from digitpad.ink.warp import resized, shift

_STRONG = 0.55  # a blot must be this dark somewhere
_WORKING_SIDE = 72  # a glyph is thickened at this size, then shrunk


class PictureInk:
    """Each connected blot is one piece. `values` is (height, width, channels) bytes."""

    def __init__(self, values: Array) -> None:
        self._strength = ink_strength(values)
        ink = self._strength > INK
        # A pen skips and a pencil is grainy, so ink on both sides of a tiny gap is one blot.
        gap = int(np.clip(line_width(ink) * 0.75, 2, 6))
        labels, count = ndimage.label(ndimage.maximum_filter(ink, gap), np.ones((3, 3)))
        self._labels = labels * ink
        strong = np.bincount(labels[self._strength > _STRONG], minlength=count + 1)
        if np.count_nonzero(strong) > 10 * MAX_GLYPHS:
            raise DigitpadError(f"found more than the limit of {MAX_GLYPHS:,} glyphs")

        self.boxes: list[Box] = []
        self._blots: list[int] = []  # the label of each box
        for label, found in enumerate(ndimage.find_objects(self._labels), start=1):
            if found and strong[label]:
                parts = self._parts(label, Box(found[1].start, found[0].start, found[1].stop, found[0].stop))
                self.boxes += parts
                self._blots += [label] * len(parts)
        if all(box.size < max(5, max(ink.shape) / 100) for box in self.boxes):  # only dust
            self.boxes = []

    def _parts(self, label: int, box: Box) -> list[Box]:
        """A wide blot may be digits that touch. Cut it where it is thinnest, for the model to judge."""
        if box.height < 12 or not 1.15 < box.width / box.height < 8:
            return [box]
        count = max(round(box.width / box.height / 0.72), 2)
        mask = self._labels[_slices(box)] == label
        column_ink, width = mask.sum(axis=0), box.width / count
        x = np.arange(len(column_ink))
        cuts = [
            int(np.argmin(column_ink / box.height + ((x - part * width) / width) ** 2 * 2))
            for part in range(1, count)
        ]
        parts = []
        for left, right in pairwise([0, *cuts, len(x)]):
            if len(rows := np.flatnonzero(mask[:, left:right].any(axis=1))):
                parts.append(
                    Box(box.left + left, box.top + rows[0], box.left + right, box.top + rows[-1] + 1)
                )
        return parts

    def pixels(self, pieces: Sequence[int]) -> Array:
        whole = reduce(Box.join, (self.boxes[piece] for piece in pieces))
        mask = np.zeros(self._labels.shape, bool)
        for piece in pieces:
            place = _slices(self.boxes[piece])
            mask[place] |= self._labels[place] == self._blots[piece]
        # Keep the soft pixels around the edge: in a small picture they hold much of the shape.
        around = _slices(
            Box(max(whole.left - 1, 0), max(whole.top - 1, 0), whole.right + 1, whole.bottom + 1)
        )
        return _redrawn(self._strength[around] * ndimage.maximum_filter(mask[around], 3))


def _slices(box: Box) -> tuple[slice, slice]:
    return slice(int(box.top), int(box.bottom)), slice(int(box.left), int(box.right))


def _redrawn(strength: Array) -> Array:
    """One glyph's ink at MNIST's line width, size and position."""
    zoom = _WORKING_SIDE / max(strength.shape)
    if zoom < 0.5:  # shrinking would fade a hairline away
        strength = ndimage.maximum_filter(strength, round(1 / zoom))
    shape = tuple(max(round(side * zoom), 1) for side in strength.shape)
    small = resized(strength.clip(0, 1), shape)
    ink = np.pad(small >= min(INK, 0.6 * small.max()), _WORKING_SIDE // 10)

    outline = np.hypot(*np.gradient(ndimage.gaussian_filter(ink.astype(np.float32), 1))).sum()
    width = 2 * ink.sum() / outline
    wanted = PEN / FIT * _WORKING_SIDE
    thick = ndimage.distance_transform_edt(~ink) <= max(wanted - width, 0) / 2 / (1 - PEN / FIT)

    (inked,) = ndimage.find_objects(thick.astype(np.uint8))
    height, width = thick[inked].shape
    fitted = resized(thick[inked], tuple(math.ceil(n * FIT / max(height, width)) for n in (height, width)))
    top, left = ((SIDE - side) // 2 for side in fitted.shape)
    pixels = np.zeros((SIDE, SIDE), np.float32)
    pixels[top : top + fitted.shape[0], left : left + fitted.shape[1]] = fitted
    centred: Array = shift(pixels[None], *np.rint(CENTRE - centre_of_mass(pixels)))[0]
    return centred
