"""Telling ink from paper, whatever their colours and however the light falls."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from digitpad.base.arrays import Array
from digitpad.ink.filters import enlarged, filled_in, nearby, top_channel
from digitpad.ink.page import find_page, ink_is_light
from digitpad.ink.ruling import line_width

FAINTEST = 0.06  # ink is at least this much darker than its paper
_COARSE = 200  # the paper's brightness is worked out on a copy with about this many pixels a side


class Sheet(NamedTuple):
    darkness: Array  # (height, width): the share of the paper's light that each pixel lacks
    on_page: Array  # (height, width)


def find_sheet(values: Array) -> Sheet:
    """`values` is (height, width, channels) bytes."""
    image = Image.fromarray(values[..., 0] if values.shape[2] == 1 else values)
    coarse = np.atleast_3d(np.asarray(image.reduce(max(max(image.size) // _COARSE, 1))))
    is_light = ink_is_light(coarse)
    if is_light:
        # A negative's background can be nearly black, so lift it to where paper would be.
        values, coarse = (np.subtract(255, each >> 1) for each in (values, coarse))

    # The paper is what remains when every dark mark narrower than a window is filled in.
    # The first window is wider than any pen. The second is only a few lines wide, so that
    # shadows and fingers count as paper too.
    side = max(values.shape[:2])
    paper = _paper(coarse, 1 / 3, cropped=False)
    darkness = _darkness(values, paper)
    peak = peak_of(darkness)
    ink = darkness > 0.6 * peak
    width = line_width(ink)
    if (
        min(ink.any(axis=0).mean(), ink.any(axis=1).mean()) > 0.65
        and width > side / 60
        and peak > 2 * FAINTEST
    ):
        return Sheet(_darkness(values, _paper(coarse, 1 / 3, cropped=True)), np.ones(ink.shape, bool))
    if width < side / 20:
        paper = _paper(coarse, min(max(4 * line_width(ink, 75) / side, 1 / 25), 1 / 3), cropped=False)
        darkness = _darkness(values, paper)
    colours = 2 * (255 - paper) if is_light else paper  # as they really are
    return Sheet(darkness, enlarged(find_page(colours, top_channel(paper - np.minimum(paper, coarse))), ink))


def peak_of(darkness: Array) -> float:
    """That of the darkest ink, passing over a few freak pixels."""
    tops = np.sort(darkness.max(axis=1))
    return float(tops[-1 - min(len(tops) // 12, 8)])


def _paper(coarse: Array, window: float, cropped: bool) -> Array:
    reach = max(round(window / 2 * max(coarse.shape[:2])), 2)
    margin = ((reach, reach), (reach, reach), (0, 0))
    # A dark edge is a desk or a shadow that carries on outside the picture, unless the picture
    # is cropped so tightly that it is the digit itself.
    padded = np.pad(coarse, margin, "maximum") if cropped else np.pad(coarse, margin, "edge")
    return nearby(
        np.minimum, filled_in(padded, reach)[reach:-reach, reach:-reach], 1
    )  # no outline to a shadow


def _darkness(values: Array, paper: Array) -> Array:
    """In the colour where each pixel lacks the most."""
    lack = np.zeros(values.shape[:2], np.uint8)
    for channel in range(values.shape[2]):
        plane = enlarged(paper[..., channel], lack)
        np.maximum(lack, plane - np.minimum(plane, values[..., channel]), out=lack)
    light = top_channel(paper).astype(np.float32)
    darkness: Array = lack * enlarged(1 / np.maximum(light, light.max() / 3 + 1), lack)
    return darkness
