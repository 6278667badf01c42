"""Opening a picture of any kind as plain colour values, at a size that is quick to work on."""

import math
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import ExifTags, Image, ImageOps

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName
from digitpad.base.words import tr
from digitpad.ink import pdf
from digitpad.ink.lines import writing_height
from digitpad.ink.pieces import Box
from digitpad.ink.render import SIDE
from digitpad.ink.warp import resized

if TYPE_CHECKING:
    from digitpad.ink.blots import PictureInk

MAX_PIXELS = 150_000_000
MAX_PAGES = 500
WORKING_PIXELS = 1_000_000  # larger pictures are shrunk by a whole factor until they fit...
CLOSER_PIXELS = 5_000_000  # ...or until they fit this, if their writing is then
SMALL_WRITING = 18  # fewer pixels tall than this
SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".bmp", ".gif", ".tif", ".tiff", ".webp", ".avif", ".heic",
            ".heif", ".pdf", ".pgm", ".ppm", ".pbm")  # fmt: skip

_UNREAD = (".svg", ".eps", ".psd", ".xcf", ".jxl", ".dng", ".raw", ".cr2", ".cr3", ".nef", ".arw")
_BEGINNINGS = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|mif|avi)", re.S
)

_TOO_LARGE = tr("the picture is over the limit of {0} megapixels"), MAX_PIXELS // 10**6

# Pillow warns of sizes that are within our limit, and of damage to tags that we do not use.
warnings.filterwarnings("ignore", module=r"PIL\.")

PictureSource = FileName | Image.Image


def is_picture_file(path: Path) -> bool:
    """By its name or, failing that, by how it begins. It may still be of a kind that cannot be read."""
    if path.suffix.lower() in SUFFIXES + _UNREAD or not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        return path.suffix.lower() in SUFFIXES + _UNREAD
    with suppress(OSError), path.open("rb") as file:
        return bool(_BEGINNINGS.match(file.read(12)))
    return False


class Picture:
    """One page of a file, or the `part` of it that lies in a box. Places are in pixels of the whole page."""

    def __init__(self, source: PictureSource, page: int = 0, part: Box | None = None) -> None:
        self.source, self.page, self.part = source, page, part
        self.name = "the picture" if isinstance(source, Image.Image) else str(source)
        self.pages, self.size = 1, (0.0, 0.0)  # (width, height), upright
        self.values, self._zoom = self._read(WORKING_PIXELS)  # (height, width, 1 or 3) bytes

    @cached_property
    def ink(self) -> "PictureInk":
        from digitpad.ink.blots import PictureInk  # it needs SciPy, which is slow to import

        corner = self.part[:2] if self.part else (0, 0)
        with blaming(self.name):
            ink = PictureInk(self.values, self._zoom, corner)
        boxes = [mark.box for mark in ink.chosen(ink.strong)]
        if self._zoom > 1.5 and (not boxes or writing_height(boxes) < SMALL_WRITING):
            values, zoom = self._read(CLOSER_PIXELS)
            with blaming(self.name):
                ink = PictureInk(values, zoom, corner)
        return ink

    def _read(self, pixels: int) -> tuple[Array, float]:
        """Upright and opaque values, and the factor that they were shrunk by."""
        with self._opened() as image:
            if image.width * image.height > MAX_PIXELS:
                raise DigitpadError(*_TOO_LARGE)
            width, height = size = image.size
            if self.part and not (min(self.part) >= 0 and min(self.part.width, self.part.height) > 0):
                raise DigitpadError(
                    tr("a box is its left, top, right and bottom, in pixels from the top left")
                )
            share = min(self.part.width * self.part.height / (width * height), 1) if self.part else 1
            factor = _factor(width * height * share, pixels)
            if image is not self.source:  # a JPEG can be decoded straight to a half, a quarter or an eighth
                image.draft(None, (max(width // factor, 1), max(height // factor, 1)))
            image.load()
            shrunk = _eight_bit(image).reduce(_factor(image.width * image.height * share, pixels))
            upright = _upright(shrunk, image)
        zoom = max(size) / max(upright.size)
        self.size = upright.width * zoom, upright.height * zoom
        if self.part:
            left, top, right, bottom = (int(edge / zoom) for edge in self.part)
            if left >= upright.width or top >= upright.height:
                raise DigitpadError(tr("{0}: the box is outside the picture"), self.name)
            right, bottom = (
                min(max(right, left + 1), upright.width),
                min(max(bottom, top + 1), upright.height),
            )
            upright = upright.crop((left, top, right, bottom))
        values = np.atleast_3d(np.asarray(upright))
        return _opaque(values) if upright.mode == "RGBA" else values, zoom

    @contextmanager
    def _opened(self) -> Iterator[Image.Image]:
        if isinstance(self.source, Image.Image):
            yield self.source
            return
        problem = tr("not a picture, or a damaged one")
        if Path(self.source).suffix.lower() in _UNREAD:  # Pillow would read only a preview, or run it
            raise DigitpadError(
                tr("{0}: this kind of picture cannot be read; save it as PNG or JPEG"), self.name
            )
        with blaming(self.source, problem, SyntaxError, ValueError, EOFError, RuntimeError, TypeError):
            if Path(self.source).suffix.lower() == ".pdf":
                image, self.pages = pdf.drawn(self.source, self.page)
            else:
                image = _open(self.source)
                if image.format == "EPS":
                    raise DigitpadError(problem)
                if image.format == "TIFF":  # in other formats, further frames are an animation or a preview
                    self.pages = getattr(image, "n_frames", 1)
                    image.seek(self.page)
            with image:
                if self.pages > MAX_PAGES:
                    raise DigitpadError(tr("{0:,} pages is over the limit of {1}"), self.pages, MAX_PAGES)
                yield image


def _open(path: FileName) -> Image.Image:
    if sys.version_info >= (3, 15):  # pi-heif has no wheels for these; this is the same, with an encoder
        from pillow_heif import register_heif_opener
    else:
        from pi_heif import register_heif_opener

    register_heif_opener()
    try:
        return Image.open(path)
    except Image.DecompressionBombError:
        raise DigitpadError(*_TOO_LARGE) from None


def _factor(pixels: float, wanted: int) -> int:
    return max(math.ceil(math.sqrt(pixels / wanted)), 1)


def _upright(shrunk: Image.Image, original: Image.Image) -> Image.Image:
    """Only the orientation is passed on, as Pillow cannot write a tag of the wrong type back."""
    exif, orientation = Image.Exif(), original.getexif().get(ExifTags.Base.Orientation)
    exif[ExifTags.Base.Orientation] = next((n for n in range(1, 9) if orientation in (n, str(n))), 1)
    shrunk.info = {"exif": exif.tobytes()}
    return ImageOps.exif_transpose(shrunk)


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
