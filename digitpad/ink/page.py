"""Finding the page in a picture, and whether its ink is darker or lighter than it is."""

import numpy as np
from PIL import Image
from scipy import ndimage

from digitpad.base.arrays import Array
from digitpad.ink.clutter import is_plain
from digitpad.ink.filters import enlarged, filled_in, nearby, top_channel
from digitpad.ink.pieces import Piece

STEP = 0.22  # a change in the paper's light by this share, within a few pixels, is the edge of something
_NO_SKEW = 1e-5  # what grain alone can give; the ink is then taken to be dark


def ink_is_light(coarse: Array) -> bool:
    """Ink is rare and stands far from its paper, so it skews the picture's differences from its median."""
    grey = coarse.mean(axis=2, dtype=np.float32) / 255
    plain = grey - np.median(grey)
    rim = np.concatenate([plain[0], plain[-1], plain[:, 0], plain[:, -1]])
    middle = plain[tuple(slice(side // 4, side - side // 4) for side in plain.shape)]
    figure = np.argwhere(np.abs(plain) > 0.3)
    is_flat = np.mean(np.abs(rim) > 0.1) < 0.25 and len(figure) > 0.7 * np.count_nonzero(np.abs(plain) > 0.1)
    is_bold = is_flat and len(figure) > 0.04 * plain.size
    if is_bold and not is_plain(
        [Piece.of(figure, 0)]
    ):  # a sheet on a desk is solid, and bold strokes are not
        return bool((plain * plain * plain).sum() > 0)
    # What is fine is far more often writing; on a sheet that has something all round it, always.
    is_surrounded = np.mean(np.abs(rim - np.median(middle)) > 0.06) > 0.8 and max(grey.shape) > 100
    if is_surrounded:  # finer still, or a corner of the sheet that is out of the shade would pass for chalk
        return _skew(grey, 140) * 100 > _NO_SKEW
    return _skew(grey, 72) * 100 + _skew(grey, 24) > _NO_SKEW


def _skew(grey: Array, cells: int) -> float:
    """From the median of 9 cells a side, where the whole picture has so many."""
    image, zoom = Image.fromarray(grey), min(cells / max(grey.shape), 1)
    small = image.resize([max(round(side * zoom), 1) for side in image.size], Image.Resampling.NEAREST)
    median = ndimage.median_filter(np.asarray(small), 9, mode="reflect")
    # A median rounds off the corners of a sheet. So only what no background nearby explains is counted.
    low, high = (enlarged(nearby(extreme, median, 4), grey) for extreme in (np.minimum, np.maximum))
    beyond = grey - grey.clip(low, high)
    return float((beyond * beyond * beyond).mean())


def find_page(paper: Array, lack: Array) -> Array:
    """Which pixels are the page, given a coarse picture with its marks filled in, and what that added.

    Sharp edges cut it into regions. The page is where a few marks stand out most: a desk has none, and
    the grain of wood is everywhere. A shadow may cut the page itself in two.
    """
    low, high = (nearby(extreme, paper, 1).astype(np.float32) for extreme in (np.minimum, np.maximum))
    regions, count = ndimage.label(top_channel((high - low) / (high + 30)) < STEP)
    areas = np.bincount(regions.ravel(), minlength=count + 1)
    large = [number for number in np.flatnonzero(areas > regions.size / 100) if number]
    if not large:
        return np.ones(regions.shape, bool)
    (scores, grains), colours = np.zeros((2, count + 1)), np.ones((count + 1, paper.shape[2]))
    for number in large:
        inside = regions == number
        marks, colours[number] = lack[inside], paper[inside].mean(axis=0) + 10
        grains[number] = np.percentile(marks, 70)
        scores[number] = np.sum((marks - 4 * grains[number] - 8).clip(0) ** 2) + areas[number] / 1e6
    middle = np.bincount(
        regions[tuple(slice(n // 3, n - n // 3) for n in regions.shape)].ravel(), minlength=2
    )
    main = middle[1:].argmax() + 1  # people aim at what they mean to show
    main = main if scores[main] > 0.005 * scores.max() else scores.argmax()
    ratios = colours / colours[main]
    is_shaded = (ratios.min(axis=1) > 0.3) & (ratios.max(axis=1) < 1.3 * ratios.min(axis=1))
    is_written_on = scores >= scores[main] * np.where(is_shaded, 0.02, 0.4)
    page = (is_written_on & (is_shaded | (grains < 2 * grains[main] + 3)))[regions]
    return np.asarray(ndimage.binary_fill_holes(filled_in(page, 3)))
