"""Which pixels of a page are ink. Pencil and marker may share a page, so each has its own threshold."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from digitpad.base.arrays import Array
from digitpad.ink.boxes import without_boxes
from digitpad.ink.filters import nearby
from digitpad.ink.paper import FAINTEST, Sheet, peak_of
from digitpad.ink.redraw import INK
from digitpad.ink.ruling import line_width, without_ruling

NOISE = 4  # ink stands this many times as far from the paper as its grain does


class Inked(NamedTuple):
    strength: Array  # (height, width): 0 for paper, and about 1 for the page's darkest ink
    ink: Array  # (height, width): which pixels may be writing
    other: Array  # and which were dark, but are a ruling or are off the page
    least: float  # a blot that is nowhere this strong is only the paper's grain
    pen: float  # the width of a typical line


def find_ink(sheet: Sheet) -> Inked:
    darkness, on_page = sheet
    page = tuple(slice(*np.flatnonzero(on_page.any(axis=axis))[[0, -1]] + (0, 1)) for axis in (1, 0))
    step = max(darkness[page].shape) // 150 + 1
    low, floor = np.percentile(darkness[::step, ::step][on_page[::step, ::step]], [15, 50]).tolist()
    marked = np.maximum(darkness - floor, 0)
    strength = marked * on_page
    ruled_peak = peak_of(strength[page])
    strength[page] = without_boxes(strength[page], max(0.25 * ruled_peak, NOISE * (floor - low)))
    strength[page] = without_ruling(strength[page], ruled_peak)
    peak, noise = peak_of(strength[page]), floor - low
    pen = line_width(strength[page] > peak / 2)
    removed = marked - strength
    if noise > peak / 20:  # a pattern or grain is finer than the pen, so blurring fades it more
        strength = ndimage.gaussian_filter(strength, np.clip(pen / 4, 0.6, 2), truncate=2)
        peak = peak_of(strength[page])
        noise = float(np.percentile(strength[page][::step, ::step], 60))
    if peak < max(FAINTEST, 0.3 * ruled_peak):
        return Inked(strength, np.zeros_like(on_page), removed > max(FAINTEST, ruled_peak / 2), 1, pen)
    strength /= peak
    level = max(NOISE * noise / peak, 1.15 * _everywhere(strength[page], max(round(4 * pen), 8)))
    least = float(np.clip(level, max(0.1, FAINTEST / 2 / peak), INK))
    around = nearby(np.maximum, (strength.clip(0, 1) * 255).astype(np.uint8), max(round(1.5 * pen), 2))
    ink = (strength > least) & (strength * (255 / INK) > around)
    return Inked(strength, ink, (removed > max(FAINTEST, least * peak)) & ~ink, 1.5 * least, pen)


def _everywhere(strength: Array, side: int) -> float:
    """The strength that most squares of that side reach somewhere: that of a pattern, if there is one."""
    down, across = (length // side for length in strength.shape)
    if down * across < 50:
        return 0.0
    tops = strength[: down * side, : across * side].reshape(down, side, -1).max(axis=1)
    return float(np.percentile(tops.reshape(down, across, side).max(axis=2), 35))
