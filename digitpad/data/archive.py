"""A .zip, which opens as the folder, or the one file, that it holds."""

import tempfile
import zipfile
import zlib
from pathlib import Path

from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import Note, tr
from digitpad.data import folder, idx, npz, sets, tables
from digitpad.data.assemble import Reading
from digitpad.data.dataset import MAX_BYTES, Options, Report, check_size

MAX_UNPACKED = 5 * MAX_BYTES


def accepts(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def read(path: Path, options: Options, report: Report) -> Reading:
    with tempfile.TemporaryDirectory(prefix="digitpad-") as place:
        damage = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
        with (
            blaming(path, tr("not a zip, or a damaged or locked one"), *damage),
            zipfile.ZipFile(path) as archive,
        ):
            members = archive.infolist()
            check_size(len(members), 1, 1)
            if sum(member.file_size for member in members) > MAX_UNPACKED:
                raise DigitpadError(tr("it unpacks to over the limit of {0} GB"), MAX_UNPACKED // 10**9)
            for member in members:
                archive.extract(member, place)
                report(0)
        inside = Path(place)
        while inside.is_dir() and len(held := folder.visible(inside)) == 1:
            inside = held[0]
        reader = next(each for each in (npz, sets, idx, folder, tables) if each.accepts(inside))
        try:
            reading: Reading = reader.read(inside, options, report)
        except DigitpadError as error:
            raise DigitpadError("{0}", _moved(error.note, place, path)) from None
    return reading


def _moved(note: Note, place: str, path: Path) -> Note:
    """With the files that were unpacked at `place` named as parts of the zip."""

    def move(value: object) -> object:
        if isinstance(value, Note):
            return _moved(value, place, path)
        return str(value).replace(place, str(path)) if isinstance(value, str | Path) else value

    return Note(note.template, tuple(map(move, note.values)))
