"""A .zip, which opens as the folder, or the one file, that it holds."""

import tempfile
import zipfile
import zlib
from pathlib import Path

from digitpad.base.errors import DigitpadError, blaming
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
            blaming(path, "not a zip, or a damaged or locked one", *damage),
            zipfile.ZipFile(path) as archive,
        ):
            members = archive.infolist()
            check_size(len(members), 1, 1)
            if sum(member.file_size for member in members) > MAX_UNPACKED:
                raise DigitpadError(f"it unpacks to over the limit of {MAX_UNPACKED // 10**9} GB")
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
            raise DigitpadError(str(error).replace(place, str(path))) from None
    return reading
