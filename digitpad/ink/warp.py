"""Turning, moving, bending and thickening batches of pictures shaped (rows, height, width)."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from digitpad.base.arrays import Array

_UNTOUCHED = 0.1
_KNOTS = 4  # a bend moves this many points along each side, and the rest follow smoothly


def random_warp(pictures: Array, strength: float, rng: np.random.Generator) -> Array:
    """Each picture as another hand might have written it. At strength 1 a digit stays itself."""
    rows, side = len(pictures), pictures.shape[1]
    strengths = strength * rng.uniform(0.3, 1.1, rows)
    noise = rng.uniform(-1, 1, (7, rows)) * strengths
    matrices = _rotations(noise[0] * 13)
    matrices[:, 0] *= np.exp(noise[1] * 0.1 + noise[2] * 0.13)[:, None]
    matrices[:, 1] *= np.exp(noise[1] * 0.1)[:, None]
    matrices[:, 0, 1] += noise[3] * 0.2  # slant
    shifts = noise[4:6].T[:, :, None] * side / 20
    knots = rng.normal(0, strengths[:, None, None] * side / 36, (rows, 2, _KNOTS**2)).astype(np.float32)
    warped = _resample(pictures, matrices, shifts + knots @ _smooth_basis(*pictures.shape[1:]))
    warped = thicken(warped, noise[6] * 0.5 + strengths * 0.1)
    # Warping also blurs, so some pictures stay as they are: a network must know sharp ones too.
    return np.where(rng.random((rows, 1, 1)) < _UNTOUCHED, pictures, warped)


def rotate(pictures: Array, degrees: ArrayLike) -> Array:
    return _resample(pictures, _rotations(np.broadcast_to(degrees, len(pictures))), np.zeros((1, 2, 1)))


def shift(pictures: Array, right: float, down: float = 0) -> Array:
    return _resample(pictures, _rotations(np.zeros(len(pictures))), -np.array([[[right], [down]]]))


def scaled(pictures: Array, factor: float) -> Array:
    """About their middles."""
    return _resample(pictures, _rotations(np.zeros(len(pictures))) / factor, np.zeros((1, 2, 1), np.float32))


def thicken(pictures: Array, amount: ArrayLike) -> Array:
    """Widen lines by up to a pixel on each side (amount 1), or narrow them (amount -1)."""
    padded = np.pad(pictures, ((0, 0), (1, 1), (1, 1)))
    around = [padded[:, :-2, 1:-1], padded[:, 2:, 1:-1], padded[:, 1:-1, :-2], padded[:, 1:-1, 2:]]
    widest, narrowest = pictures, pictures
    for neighbour in around:
        widest, narrowest = np.maximum(widest, neighbour), np.minimum(narrowest, neighbour)
    share = np.asarray(amount, np.float32).clip(-1, 1).reshape(-1, 1, 1)
    mixed = pictures + share * np.where(share > 0, widest - pictures, pictures - narrowest)
    # Thinning also dims a line, so bring back the brightness it had.
    peaks = [batch.max(axis=(1, 2), keepdims=True) for batch in (pictures, mixed)]
    restored: Array = mixed * (peaks[0] / np.maximum(peaks[1], 1e-6))
    return restored


def resized(pixels: Array, shape: tuple[int, ...]) -> Array:
    """One picture of values from 0 to 1, at another size."""
    image = Image.fromarray(pixels.astype(np.float32))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BICUBIC)).clip(0, 1)


def _rotations(degrees: Array) -> Array:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.stack([cos, -sin, sin, cos], axis=1).reshape(-1, 2, 2)


def _resample(pictures: Array, matrices: Array, offsets: Array) -> Array:
    """Each output pixel p reads the input at matrix @ p + offset, blending the four pixels there."""
    rows, height, width = pictures.shape
    middle = np.array([[width - 1], [height - 1]], np.float32) / 2
    grid = np.indices((height, width), np.float32)[::-1].reshape(2, -1) - middle  # (x or y, pixels)
    spots = matrices.astype(np.float32) @ grid + (offsets.astype(np.float32) + middle + 1)
    x, y = spots[:, 0].clip(0, width + 1), spots[:, 1].clip(0, height + 1)

    flat = np.pad(pictures, ((0, 0), (1, 2), (1, 2))).ravel()  # blank beyond the edges
    left, top, line = np.floor(x), np.floor(y), width + 3
    corner = (top * line + left).astype(np.intp) + np.arange(rows)[:, None] * (line * (height + 3))
    a, b, c, d = (flat[step:].take(corner) for step in (0, 1, line, line + 1))
    upper, lower = a + (b - a) * (x - left), c + (d - c) * (x - left)
    blended: Array = upper + (lower - upper) * (y - top)
    return blended.reshape(pictures.shape)


@cache
def _smooth_basis(height: int, width: int) -> Array:
    """(knots, pixels): how far each pixel follows each knot."""
    down, across = (
        np.exp(-(np.subtract.outer(np.arange(_KNOTS), np.linspace(0, _KNOTS - 1, n)) ** 2) * 1.5)
        for n in (height, width)
    )
    return np.kron(down, across).astype(np.float32)
