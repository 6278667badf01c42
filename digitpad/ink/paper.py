"""Telling ink from paper, whatever their colours and however the light falls."""

import numpy as np
from PIL import Image
from scipy import ndimage

from digitpad.arrays import Array
from digitpad.ink.ruling import without_ruling

FAINTEST = 0.07  # ink is at least this much darker than its paper
INK = 0.38  # a pixel with this share of the full strength counts as ink

_COARSE = 250  # the paper's brightness is worked out on a copy with about this many pixels a side


def ink_strength(values: Array) -> Array:
    """From (height, width, channels) bytes to (height, width): 0 for paper, about 1 for full ink."""
    image = Image.fromarray(values[..., 0] if values.shape[2] == 1 else values)
    coarse = np.atleast_3d(np.asarray(image.reduce(max(max(image.size) // _COARSE, 1))))
    if _ink_is_light(coarse):
        values, coarse = 255 - values, 255 - coarse

    # The paper is what remains when every dark mark narrower than a window is filled in.
    # The first window is wider than any pen. The second is only a few lines wide, so that
    # shadows count as paper too.
    side = max(values.shape[:2])
    strength = _darkness(values, coarse, side / 3, cropped=False)
    rows = np.flatnonzero((strength > 0.6 * _peak(strength)).any(axis=1))
    cropped = side < 64 or (
        len(rows) > 0.7 * len(strength) and line_width(strength > INK * _peak(strength)) > side / 60
    )
    window = max(5 * line_width(strength > 0.6 * _peak(strength)), side / 25)
    if cropped or window < side / 4:
        strength = _darkness(values, coarse, side / 3 if cropped else window, cropped)

    sample = strength[:: len(strength) // 100 + 1]
    quartile, floor = np.percentile(sample, [20, 45])
    strength = without_ruling(np.maximum(strength - floor, 0, dtype=np.float32), _peak(strength) - floor)
    peak = _peak(strength)
    is_blank = peak < max(FAINTEST, 9 * (floor - quartile))  # no darker than the paper's own grain
    return np.zeros_like(strength) if is_blank else strength / np.float32(peak)


def line_width(ink: Array) -> float:
    """A typical line's width, from the lengths of the runs of ink along rows and columns."""
    lengths = []
    for lines in (ink, ink.T):
        edges = np.flatnonzero(np.diff(lines[:: len(lines) // 150 + 1], prepend=False, append=False))
        lengths.append(edges[1::2] - edges[::2])
    runs = np.concatenate(lengths)
    return float(np.percentile(runs, 40)) if len(runs) else 0.0


def _ink_is_light(coarse: Array) -> bool:
    """Ink is the minority: a few pixels far from their surroundings, rather than many a little off."""
    grey = coarse.mean(axis=2, dtype=np.float32)
    detail = grey - ndimage.uniform_filter(grey, max(grey.shape) // 2 + 1)
    fine = grey - ndimage.uniform_filter(grey, max(grey.shape) // 10 + 3)
    return sum(float((d * d * d).sum() / (np.abs(d * d * d).sum() + 1e-6)) for d in (detail, fine)) > 0


def _darkness(values: Array, coarse: Array, window: float, cropped: bool) -> Array:
    """How much of the paper's light each pixel lacks, in the colour where it lacks the most."""
    height, width, channels = values.shape
    reach = max(round(window / 2 * coarse.shape[1] / width), 2)
    margin = ((reach, reach), (reach, reach), (0, 0))
    # A dark edge is a desk or a shadow that carries on outside the picture, unless the picture
    # is cropped so tightly that it is the digit itself.
    padded = np.pad(coarse, margin, "maximum") if cropped else np.pad(coarse, margin, "edge")
    paper = ndimage.grey_closing(padded, (2 * reach + 1, 2 * reach + 1, 1))[reach:-reach, reach:-reach]
    paper = ndimage.minimum_filter(paper, (3, 3, 1))  # so that a shadow's edge is not outlined

    def enlarged(plane: Array) -> Array:
        return np.asarray(Image.fromarray(plane).resize((width, height), Image.Resampling.NEAREST))

    lack = np.zeros((height, width), np.int16)
    for channel in range(channels):
        np.maximum(lack, enlarged(paper[..., channel]).astype(np.int16) - values[..., channel], out=lack)
    light = paper.max(axis=2).astype(np.float32) + 1
    on_page = light > 0.35 * np.percentile(light, 90)
    darkness: Array = lack * enlarged(on_page / light)
    return darkness


def _peak(strength: Array) -> float:
    """The strength of the darkest ink, passing over a few freak pixels."""
    tops = np.sort(strength.max(axis=1))
    return float(tops[-1 - min(len(tops) // 12, 8)])
