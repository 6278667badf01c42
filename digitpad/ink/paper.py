"""Telling ink from paper, whatever their colours and however the light falls."""

from itertools import pairwise

import numpy as np
from PIL import Image

from digitpad.base.arrays import Array
from digitpad.ink.ruling import line_width, without_ruling

FAINTEST = 0.07  # ink is at least this much darker than its paper
INK = 0.38  # a pixel with this share of the full strength counts as ink

_COARSE = 250  # the paper's brightness is worked out on a copy with about this many pixels a side


def ink_strength(values: Array) -> Array:
    """From (height, width, channels) bytes to (height, width): 0 for paper, about 1 for full ink."""
    image = Image.fromarray(values[..., 0] if values.shape[2] == 1 else values)
    coarse = np.atleast_3d(np.asarray(image.reduce(max(max(image.size) // _COARSE, 1))))
    if _ink_is_light(coarse):
        # A negative's background can be nearly black, so lift it to where paper would be.
        values, coarse = (np.subtract(255, each >> 1) for each in (values, coarse))

    # The paper is what remains when every dark mark narrower than a window is filled in.
    # The first window is wider than any pen. The second is only a few lines wide, so that
    # shadows count as paper too.
    side = max(values.shape[:2])
    strength = _darkness(values, coarse, side / 3, cropped=False)
    peak = _peak(strength)
    if peak < FAINTEST:
        return np.zeros_like(strength)
    ink = strength > 0.6 * peak
    width = line_width(ink)
    if ink.any(axis=1).mean() > 0.65 and width > side / 60 and peak > 2 * FAINTEST:
        strength = _darkness(values, coarse, side / 3, cropped=True)
    elif width < side / 20:
        strength = _darkness(values, coarse, max(5 * width, side / 25), cropped=False)

    sample = strength[:: len(strength) // 100 + 1]
    quartile, floor = np.percentile(sample, [20, 45])
    ruled_peak = _peak(strength) - floor
    strength = without_ruling(np.maximum(strength - floor, 0, dtype=np.float32), ruled_peak)
    peak = _peak(strength)
    is_blank = peak < max(
        FAINTEST, 9 * (floor - quartile), 5 * _grain(values), 0.35 * ruled_peak
    )  # just grain, or traces of lines
    return np.zeros_like(strength) if is_blank else strength / np.float32(peak)


def _ink_is_light(coarse: Array) -> bool:
    """Are the narrow marks light or dark? Gaps between marks are narrow too, so start with the finest."""
    grey = coarse.mean(axis=2, dtype=np.float32) / 255

    def marks(share: int) -> Array:
        """How much there is that is narrower than this share of the picture: (light, dark)."""
        reach = max(grey.shape) // share // 2 + 1
        found = grey + _filled_in(-grey, reach), _filled_in(grey, reach) - grey
        return np.array([(each * each * each).sum() for each in found])

    for narrow, wider in pairwise(map(marks, (45, 20, 9, 4))):
        # A line is all there once the window is as wide as it is. A corner keeps growing.
        is_lines = narrow > 0.4 * wider
        if narrow.max() > 2 * narrow.min() and is_lines[narrow.argmax()]:
            return bool(narrow[0] > narrow[1])
    return bool(wider[0] > wider[1])


def _darkness(values: Array, coarse: Array, window: float, cropped: bool) -> Array:
    """How much of the paper's light each pixel lacks, in the colour where it lacks the most."""
    height, width, channels = values.shape
    reach = max(round(window / 2 * max(coarse.shape[:2]) / max(height, width)), 2)
    margin = ((reach, reach), (reach, reach), (0, 0))
    # A dark edge is a desk or a shadow that carries on outside the picture, unless the picture
    # is cropped so tightly that it is the digit itself.
    padded = np.pad(coarse, margin, "maximum") if cropped else np.pad(coarse, margin, "edge")
    paper = _filled_in(padded, reach)[reach:-reach, reach:-reach]
    paper = _nearby(np.minimum, paper, 1)  # so that a shadow's edge is not outlined

    def enlarged(plane: Array) -> Array:
        return np.asarray(Image.fromarray(plane).resize((width, height), Image.Resampling.NEAREST))

    lack = np.zeros((height, width), np.int16)
    for channel in range(channels):
        np.maximum(lack, enlarged(paper[..., channel]).astype(np.int16) - values[..., channel], out=lack)
    light = paper.max(axis=2).astype(np.float32) + 1
    on_page = light > 0.35 * np.percentile(light, 90)
    darkness: Array = lack * enlarged(on_page / light)
    return darkness


def _filled_in(values: Array, reach: int) -> Array:
    """Without the dark marks that are narrower than twice `reach`."""
    return _nearby(np.minimum, _nearby(np.maximum, values, reach), reach)


def _nearby(extreme: np.ufunc, values: Array, reach: int) -> Array:
    """The extreme within `reach` of each pixel. Doubling the window is several times quicker than SciPy."""
    for _ in range(2):  # down, then across
        values, window = values[np.arange(-reach, len(values) + reach).clip(0, len(values) - 1)], 1
        while step := min(window, 2 * reach + 1 - window):
            values, window = extreme(values[step:], values[:-step]), window + step
        values = values.swapaxes(0, 1)
    return values


def _grain(values: Array) -> float:
    """How much neighbouring pixels of bare paper differ, as a share of its light where it is dim."""
    rows = values[:: len(values) // 50 + 1, :, -1].astype(np.int16)
    dim, bright = np.percentile(rows, [25, 90])
    return float(np.median(np.abs(np.diff(rows, append=0))) / (max(dim, bright / 2) + 1))


def _peak(strength: Array) -> float:
    """The strength of the darkest ink, passing over a few freak pixels."""
    tops = np.sort(strength.max(axis=1))
    return float(tops[-1 - min(len(tops) // 12, 8)])
