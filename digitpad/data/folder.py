"""A folder of pictures for each class, perhaps inside train/ and test/ folders."""

from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import Note, tr
from digitpad.data.account import Account, listed
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import Options, Report, check_size, is_handwriting
from digitpad.ink.lines import REACH, SMALL
from digitpad.ink.picture import Picture, is_picture_file, thumbnail
from digitpad.ink.pieces import box_of
from digitpad.ink.render import SIDE


def accepts(path: Path) -> bool:
    return path.is_dir()


def read(path: Path, options: Options, report: Report) -> Reading:
    inside = {child.name.lower().removesuffix("ing"): child for child in visible(path) if child.is_dir()}
    train, test = inside.get("train"), inside.get("test")
    val = next((inside[name] for name in ("val", "valid", "validation") if name in inside), None)
    groups: list[list[Path | None]] = (
        [[train, val], [test]] if test and listing_of(test) else [[train], [val]]
    )
    found = [
        [each for part in group if part for each in listing_of(part)]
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
            raise DigitpadError(tr("expected IDX files, or a folder of pictures for each class"))
        check_size(total, SIDE * SIDE, 1)
    written = is_handwriting(tuple(label for label, _ in listings[0]))

    parts, done = [], 0
    for listing in listings:
        x = np.empty((len(listing), SIDE, SIDE), np.uint8)
        for row, (_, file) in enumerate(listing):
            x[row] = np.rint(_sample(Picture(file), written) * 255)
            report((done := done + 1) / total)
        parts.append(Part(x, np.array([label for label, _ in listing])))
    return Reading(parts, label="*/", account=Account(notes=tuple(notes)))


def visible(folder: Path) -> list[Path]:
    with blaming(folder):
        return sorted(child for child in folder.iterdir() if not child.name.startswith((".", "__")))


def listing_of(path: Path) -> list[tuple[str, Path]]:
    files = ((each.name, file) for each in visible(path) if each.is_dir() for file in sorted(each.rglob("*")))
    return [(label, file) for label, file in files if not file.name.startswith(".") and is_picture_file(file)]


def one_symbol(picture: Picture) -> Array:
    """All of its ink as (28, 28), but for dust and what runs along the edge."""
    ink = picture.ink
    marks = ink.chosen(ink.strong - ink.at_edge or ink.strong)
    if not marks:
        return np.zeros((SIDE, SIDE))
    large = max(mark.box.size for mark in marks)
    body = box_of(mark for mark in marks if mark.box.size > SMALL * large)
    return ink.pixels(
        [mark for mark in marks if mark.box.gap(body) < REACH * body.size * (mark.box.size > large / 50)]
    )


def _sample(picture: Picture, written: bool) -> Array:
    is_like_mnist = picture.size == (SIDE, SIDE) and not np.median(picture.values)
    return one_symbol(picture) if written and not is_like_mnist else thumbnail(picture.values)
