"""Ink that arrives as a picture. Each connected blot of it is one mark."""

import copy
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from PIL import Image
from scipy import ndimage

from digitpad.base.arrays import Array
from digitpad.ink.clutter import is_plain
from digitpad.ink.connected import find_blots
from digitpad.ink.cuts import cut_across
from digitpad.ink.filters import nearby
from digitpad.ink.lines import writing_height
from digitpad.ink.paper import find_sheet
from digitpad.ink.pieces import MAX_GLYPHS, Piece, box_of, check_count
from digitpad.ink.redraw import redrawn
from digitpad.ink.threshold import find_ink

STRONG = 0.5  # a blot that is nowhere this share of the darkest ink is faint
_MOST = 4 * MAX_GLYPHS
_FAINT = MAX_GLYPHS // 2
_SHOWN = 300  # of the blots that are a ruling or are off the page, only the largest are kept


class PictureInk:
    """`values` is (height, width, channels) bytes. Its (x, y) is at corner + zoom * (x, y) on the page."""

    def __init__(self, values: Array, zoom: float = 1.0, corner: tuple[float, float] = (0, 0)) -> None:
        self._zoom, self._corner, self.turn = zoom, corner, 0.0
        sheet = find_sheet(values)
        self._strength, ink, other, least, pen = find_ink(sheet)
        self.marks = find_blots(ink, self._strength >= least, min(0.3 * pen * pen, 12), _MOST)
        self.strong = _strong(self.marks, self._strength)
        # A mark that is neither strong nor among the largest faint ones is only ever shown.
        pale = sorted((m for m in self.marks if m.mark not in self.strong), key=lambda m: -len(m.spots))
        self.faint = {mark.mark for mark in pale[:_FAINT]}
        check_count(len(self.strong), each=3)
        if all(mark.box.size < 5 for mark in self.marks):  # only dust
            self.marks, self.strong, self.faint = [], set(), set()
        self.at_edge = _at_edge(self.marks, sheet.on_page)
        for blot in find_blots(other, most=_SHOWN):
            if blot.box.size > 3 * pen:
                self.marks.append(replace(blot, mark=len(self.marks)))
        self._gap = float(np.clip(pen * 0.75, 2, 5))

    def chosen(self, numbers: Iterable[int]) -> list[Piece]:
        return [self.marks[number] for number in sorted(numbers)]

    def turned(self, degrees: float) -> Self:
        """The same ink, turned anticlockwise."""
        if not degrees:
            return self
        turned = copy.copy(self)
        turned.turn = self.turn + degrees
        turned.marks = [Piece.of(mark.spots @ _rotation(degrees), mark.mark) for mark in self.marks]
        return turned

    def placed(self, spots: Array) -> Array:
        return np.asarray((spots @ _rotation(-self.turn) + 0.5) * self._zoom + self._corner)

    def blobs(self, marks: list[Piece]) -> list[list[Piece]]:
        """A pen skips and a pencil is grainy, so ink on both sides of a tiny gap is one blob."""
        if len(marks) < 2:
            return [[mark] for mark in marks]
        corner = box_of(marks)[:2]
        x, y = ((np.concatenate([mark.spots for mark in marks]) - corner) / self._gap).astype(np.intp).T
        cells = np.zeros((y.max() + 1, x.max() + 1), bool)
        cells[y, x] = True
        firsts = np.cumsum([0, *(len(mark.spots) for mark in marks[:-1])])
        blobs, usual = defaultdict(list), writing_height(mark.box for mark in marks)
        for mark, label in zip(
            marks, ndimage.label(cells, np.ones((3, 3)))[0][y[firsts], x[firsts]].tolist()
        ):
            is_whole = len(marks) > 6 and mark.box.height > 0.4 * usual  # on a page, lines may be that close
            blobs[mark if is_whole else label].append(mark)
        return list(blobs.values())

    def parts(self, piece: Piece, height: float) -> list[Piece]:
        return cut_across(piece, height)

    def pixels(self, pieces: Sequence[Piece]) -> Array:
        spots = np.concatenate([piece.spots for piece in pieces])
        x, y = (np.rint(spots @ _rotation(-self.turn)).astype(np.intp) if self.turn else spots).T
        left, top = max(x.min() - 1, 0), max(y.min() - 1, 0)
        strength = self._strength[top : y.max() + 2, left : x.max() + 2]
        mask = np.zeros(strength.shape, bool)
        mask[y - top, x - left] = True
        # Keep the soft pixels round the edge: in a small picture they hold much of the shape.
        patch = np.maximum(strength / max(strength[mask].max(), 1e-3), 0.5 * mask) * nearby(
            np.maximum, mask, 1
        )
        if self.turn:
            image = Image.fromarray(patch.astype(np.float32)).rotate(
                self.turn, Image.Resampling.BILINEAR, True
            )
            patch = np.asarray(image.crop(image.getbbox()))
        return redrawn(patch)


def _strong(marks: list[Piece], strength: Array) -> set[int]:
    """The dark marks, and those within one that are nearly as dark: a pencil's lighter moments."""
    darkest = np.array([strength[mark.spots[:, 1], mark.spots[:, 0]].max() for mark in marks])
    boxes, is_strong = np.array([mark.box for mark in marks]).reshape(-1, 4), darkest >= STRONG
    starts, ends, peaks = boxes[is_strong, :2], boxes[is_strong, 2:], darkest[is_strong]
    for number in np.flatnonzero(~is_strong & (darkest >= STRONG / 2)):
        middle = marks[number].box.x, marks[number].box.y
        around = ((starts <= middle) & (ends >= middle)).all(axis=1)
        is_strong[number] = (darkest[number] > STRONG * peaks[around]).any()
    return set(np.flatnonzero(is_strong).tolist())


def _at_edge(marks: list[Piece], on_page: Array) -> set[int]:
    """The marks that run along the page's edge, and the plain ones that touch it."""
    step = min(on_page.shape) // 150 + 1
    off_page = np.pad(~on_page[::step, ::step], 1, constant_values=True)
    rim = nearby(np.maximum, off_page, min(on_page.shape) // step // 35 + 1)[1:-1, 1:-1]
    shares = (rim[mark.spots[:, 1] // step, mark.spots[:, 0] // step].mean() for mark in marks)
    return {mark.mark for mark, share in zip(marks, shares) if share > 0.5 or (share and is_plain([mark]))}


def _rotation(degrees: float) -> Array:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])
