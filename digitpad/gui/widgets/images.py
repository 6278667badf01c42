"""Arrays as pictures, in the theme's colours."""

from functools import cache

import numpy as np
from PySide6.QtGui import QColor, QImage

from digitpad.base.arrays import Array
from digitpad.base.palette import Palette
from digitpad.gui.theme import colours, series_colour


@cache
def _shades(low: str, middle: str, high: str) -> Array:
    """255 colours as ARGB, from `low` through `middle` to `high`; then a clear one for NaN."""
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in (low, middle, high)])
    red, green, blue = (
        np.interp(np.arange(255), (0, 127, 254), part).round().astype(np.uint32) for part in stops.T
    )
    return np.pad(0xFF000000 | red << 16 | green << 8 | blue, (0, 1))


def _signed_shades(palette: Palette) -> Array:
    return _shades(palette.negative, palette.window, palette.positive)


def signed_colour(value: float) -> QColor:
    """For a value from -1 to 1, on the one scale that all signed values share."""
    return QColor(int(_signed_shades(colours())[round(127 * (min(1, max(-1, value)) + 1))]))


def signed_image(values: Array, limit: float | None = None) -> QImage:
    """`limit` gets the full colour; by default, the largest value either way."""
    limit = float(np.fmax.reduce(np.abs(values), axis=None)) if limit is None else limit
    return _indexed(values / max(limit, 1e-20), _signed_shades(colours()))


def marked_image(values: Array) -> QImage:
    """The same, with a minus sign in each cell that is clearly negative: colour is not the only clue."""
    if values.size > 2000:
        return signed_image(values)
    limit = float(np.fmax.reduce(np.abs(values), axis=None))
    cells = np.tile(values[:, None, :, None], (1, 5, 1, 5))
    cells[:, 2, :, 1:4] *= values[..., None] > -0.2 * limit
    return signed_image(cells.reshape(5 * len(values), -1), limit)


def mixed_image(shares: Array, strength: float) -> QImage:
    """(height, width, classes) as each class's colour, the paler the closer the contest."""
    tints = np.array([series_colour(index).getRgb()[:3] for index in range(shares.shape[2])])  # type: ignore[index]
    shares = shares / np.maximum(shares.sum(axis=2, keepdims=True), 1e-9)
    lead = strength * (0.15 + 0.85 * (shares.max(axis=2) * len(tints) - 1) / (len(tints) - 1))[..., None]
    paper = np.array(list(bytes.fromhex(colours().surface[1:])))
    pixels = (paper + lead * (tints[shares.argmax(axis=2)] - paper)).astype(np.uint8)
    return QImage(
        pixels.data, pixels.shape[1], len(pixels), 3 * pixels.shape[1], QImage.Format.Format_RGB888
    ).copy()


def ink_image(values: Array, paper: str | None = None) -> QImage:
    """Pixels from 0 to 1, as ink on paper."""
    paper = paper or colours().window
    return _indexed(values, _shades(paper, paper, colours().text))


def _indexed(values: Array, shades: Array) -> QImage:
    codes = np.fmin(values.clip(-1, 1) * 127 + 127.5, 255).astype(np.uint8)  # fmin turns NaN into 255
    height, width = codes.shape
    return QImage(shades.take(codes).data, width, height, QImage.Format.Format_ARGB32_Premultiplied).copy()
