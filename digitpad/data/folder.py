"""A folder of pictures for each class, perhaps inside train/ and test/ folders."""

from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import Options, Report, check_size, is_handwriting
from digitpad.ink.lines import REACH, SPECK
from digitpad.ink.picture import Picture, is_picture_file, thumbnail
from digitpad.ink.pieces import box_of
from digitpad.ink.render import SIDE


def accepts(path: Path) -> bool:
    return path.is_dir()


def read(path: Path, options: Options, report: Report) -> Reading:
    inside = {child.name.lower(): child for child in _folders(path)}
    train, test = (inside.get(name) or inside.get(name + "ing") for name in ("train", "test"))
    listings = [_listing(folder) for folder in ([train, test] if train else [path]) if folder]
    total = sum(map(len, listings))
    with blaming(path):
        if not all(listings):
            raise DigitpadError("expected IDX files, or a folder of pictures for each class")
        check_size(total, SIDE * SIDE, 1)
    written = is_handwriting(tuple(label for label, _ in listings[0]))

    parts, done = [], 0
    for listing in listings:
        x = np.empty((len(listing), SIDE, SIDE), np.uint8)
        for row, (_, file) in enumerate(listing):
            x[row] = np.rint(_sample(file, written) * 255)
            report((done := done + 1) / total)
        parts.append(Part(x, np.array([label for label, _ in listing])))
    return Reading(parts, label_source="*/")


def _folders(path: Path) -> list[Path]:
    with blaming(path):
        return sorted(child for child in path.iterdir() if child.is_dir() and child.name[0] not in "._")


def _listing(path: Path) -> list[tuple[str, Path]]:
    files = ((each.name, file) for each in _folders(path) for file in sorted(each.rglob("*")))
    return [(label, file) for label, file in files if not file.name.startswith(".") and is_picture_file(file)]


def _sample(file: Path, written: bool) -> Array:
    """The same 28x28 that `read_image` would make of the picture, if it holds one glyph."""
    picture = Picture(file)
    is_like_mnist = picture.size == (SIDE, SIDE) and not np.median(picture.values)
    if not written or is_like_mnist:
        return thumbnail(picture.values)
    ink = picture.ink
    blobs = ink.blobs(ink.chosen(ink.strong))
    if not blobs:
        return np.zeros((SIDE, SIDE))
    largest = max(map(box_of, blobs), key=lambda box: box.size)
    near = (blob for blob in blobs if box_of(blob).gap(largest) < REACH * largest.size)
    return ink.pixels([mark for blob in near for mark in blob if box_of(blob).size > SPECK * largest.size])
