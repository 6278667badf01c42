"""Opening a picture of any kind as plain colour values, at a size that is quick to work on."""

import math
import warnings
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageOps

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName
from digitpad.ink.render import SIDE
from digitpad.ink.warp import resized

if TYPE_CHECKING:
    from digitpad.ink.blots import PictureInk

MAX_PIXELS = 150_000_000
WORKING_PIXELS = 1_000_000  # larger pictures are shrunk by a whole factor until they fit
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".tif", ".tiff", ".webp",
            ".pgm", ".ppm", ".pbm")  # fmt: skip

_TOO_LARGE = f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels"

# Pillow warns of sizes that are within our limit, and of damage to tags that we do not use.
warnings.filterwarnings("ignore", module=r"PIL\.")

PictureSource = FileName | Image.Image


def is_picture_file(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


class Picture:
    def __init__(self, source: PictureSource) -> None:
        self.name = "the picture" if isinstance(source, Image.Image) else str(source)
        self.values, self.shrunk = _open(source)

    @property
    def size(self) -> tuple[float, float]:
        """(width, height) before it was shrunk."""
        return self.values.shape[1] * self.shrunk, self.values.shape[0] * self.shrunk

    @cached_property
    def ink(self) -> "PictureInk":
        from digitpad.ink.blots import PictureInk  # it needs SciPy, which is slow to import

        return PictureInk(self.values)


def _open(source: PictureSource) -> tuple[Array, float]:
    """(height, width, 1 or 3) bytes, upright and opaque; and the factor it was shrunk by."""
    if isinstance(source, Image.Image):
        return _values(source), _shrink_factor(source)
    problem = "not a picture, or a damaged one"
    with blaming(source, problem, SyntaxError, ValueError, EOFError):
        try:
            image = Image.open(source)
        except Image.DecompressionBombError:
            raise DigitpadError(_TOO_LARGE) from None
        with image:
            if image.format == "EPS":  # Pillow would run it as a program
                raise DigitpadError(problem)
            longest, factor = max(image.size), _shrink_factor(image)
            # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
            image.draft(None, (max(image.width // factor, 1), max(image.height // factor, 1)))
            values = _values(image)
            return values, longest / max(values.shape[:2])


def _shrink_factor(image: Image.Image) -> int:
    if image.width * image.height > MAX_PIXELS:
        raise DigitpadError(_TOO_LARGE)
    return max(math.ceil(math.sqrt(image.width * image.height / WORKING_PIXELS)), 1)


def _values(image: Image.Image) -> Array:
    image.load()
    shrunk = _eight_bit(image).reduce(_shrink_factor(image))
    shrunk.info["exif"] = image.getexif().tobytes()
    upright = ImageOps.exif_transpose(shrunk)
    values = np.atleast_3d(np.asarray(upright))
    return _opaque(values) if upright.mode == "RGBA" else values


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow's own conversion would clip these at 255
        deep = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0).clip(0)
        return Image.fromarray((deep * (255 / (deep.max() or 1))).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "L" if image.mode in ("1", "L") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _opaque(values: Array) -> Array:
    colours, alpha = values[..., :3], values[..., 3:]
    if alpha.min() == alpha.max():
        return colours
    solid = colours[alpha[..., 0] > alpha.max() / 2]
    darkest, lightest = np.percentile(solid.mean(axis=1), [0.2, 99.8])
    if lightest - darkest < 40 or len(solid) < 0.2 * alpha.size:
        return np.subtract(255, alpha)  # what is not see-through is the ink, whatever its colour
    share = alpha / np.float32(255)
    on_paper: Array = colours * share + np.median(solid, axis=0) * (1 - share)
    return on_paper.astype(np.uint8)


def thumbnail(values: Array) -> Array:
    """The whole picture as (28, 28) from 0 to 1, with a dark background as in MNIST."""
    grey = resized(values.mean(axis=2, dtype=np.float32) / 255, (SIDE, SIDE))
    return 1 - grey if np.median([grey[0], grey[-1], grey[:, 0], grey[:, -1]]) > 0.5 else grey
