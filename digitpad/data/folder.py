"""A folder of pictures for each class, perhaps inside train/ and test/ folders."""

from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import tr
from digitpad.data.account import Account, Note, listed
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import Options, Report, check_size, is_handwriting
from digitpad.ink.lines import REACH, SPECK
from digitpad.ink.picture import Picture, is_picture_file, thumbnail
from digitpad.ink.pieces import box_of
from digitpad.ink.render import SIDE


def accepts(path: Path) -> bool:
    return path.is_dir()


def read(path: Path, options: Options, report: Report) -> Reading:
    inside = {child.name.lower().removesuffix("ing"): child for child in visible(path) if child.is_dir()}
    train, test = inside.get("train"), inside.get("test")
    val = next((inside[name] for name in ("val", "valid", "validation") if name in inside), None)
    groups: list[list[Path | None]] = [[train, val], [test]] if test and _listing(test) else [[train], [val]]
    found = [
        [each for part in group if part for each in _listing(part)]
        for group in (groups if train else [[path]])
    ]
    # Among folders named by single characters, one with a longer name is not a class.
    names = {label for label, _ in found[0]}
    letters = {name for name in names if len(name) == 1}
    strays = names - letters if len(letters) >= max(2, 2 * len(names - letters)) else set()
    listings = [
        [each for each in listing if each[0] not in strays]
        for listing in [found[0], *filter(None, found[1:])]
    ]
    used = {file.relative_to(path).parts[0] for listing in listings for _, file in listing}
    unused = sorted(strays | {child.name for child in inside.values() if child.name not in used})
    notes = [Note(tr("These folders were left out: {0}."), (listed(unused),))] * bool(unused)
    if train and val:
        template = tr("{0} was trained on too.") if val in groups[0] else tr("{0} is the test part.")
        notes.append(Note(template, (val.name + "/",)))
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
    return Reading(parts, label="*/", account=Account(notes=tuple(notes)))


def visible(folder: Path) -> list[Path]:
    with blaming(folder):
        return sorted(child for child in folder.iterdir() if not child.name.startswith((".", "__")))


def _listing(path: Path) -> list[tuple[str, Path]]:
    files = ((each.name, file) for each in visible(path) if each.is_dir() for file in sorted(each.rglob("*")))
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
