"""Redrawing one glyph of a picture MNIST's way."""

import math

import numpy as np
from scipy import ndimage

from digitpad.base.arrays import Array
from digitpad.ink.render import CENTRE, FIT, PEN, SIDE, centre_of_mass
from digitpad.ink.warp import resized

INK = 0.4  # a pixel with this share of the full strength counts as ink
_WORKING_SIDE = 72  # a glyph is thickened at this size, then shrunk


def redrawn(strength: Array) -> Array:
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
    grow = (wanted - width) / 2 / (1 - PEN / FIT)
    thick = ndimage.distance_transform_edt(~ink) <= grow if grow >= 1 else ink

    (inked,) = ndimage.find_objects(thick.astype(np.uint8))
    height, width = thick[inked].shape
    fitted = resized(thick[inked], tuple(math.ceil(n * FIT / max(height, width)) for n in (height, width)))
    top, left = ((SIDE - side) // 2 for side in fitted.shape)
    pixels = np.zeros((SIDE, SIDE), np.float32)
    pixels[top : top + fitted.shape[0], left : left + fitted.shape[1]] = fitted
    right, down = np.rint(CENTRE - centre_of_mass(pixels)).astype(int).tolist()
    roomy = np.zeros((3 * SIDE, 3 * SIDE), np.float32)
    roomy[SIDE + down : 2 * SIDE + down, SIDE + right : 2 * SIDE + right] = pixels
    return roomy[SIDE:-SIDE, SIDE:-SIDE].copy()
