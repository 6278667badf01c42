"""A table's file as lines of text, and those as records."""

import csv
import io
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import Note, tr
from digitpad.data.dataset import MAX_BYTES, Options, Report
from digitpad.data.names import same_columns
from digitpad.data.stream import opened

SHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
EXCELS_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030")
_SAMPLE = 1 << 20  # bytes from which the encoding is told
_MAX_LINE = 4_000_000  # characters

Record = tuple[int, list[str]]  # the number of its line in the file, and its cells


@contextmanager
def lines_of(path: Path, options: Options, report: Report) -> Iterator[tuple[Iterator[str], Note]]:
    """The lines, and how they were come by. Errors raised meanwhile get the file's name put in front."""
    if path.suffix.lower() in SHEETS:
        with blaming(path):
            yield _sheet(path, options.sheet)
        return
    import chardet

    with opened(path, report) as file:
        found = chardet.detect(
            file.read(_SAMPLE), max_bytes=_SAMPLE, include_encodings=("ascii", *EXCELS_ENCODINGS)
        )
        encoding = options.encoding or ("utf-8" if found["encoding"] == "ascii" else found["encoding"])
        if encoding is None:
            raise DigitpadError(tr("not a table, nor any other format that digitpad reads"))
        file.seek(0)
        text = io.TextIOWrapper(cast(BinaryIO, file), encoding)
        try:
            yield (_limited(text), Note(tr("The text was read as {0}."), (encoding,)))
        except UnicodeError:
            raise DigitpadError(
                tr("it is not all {0} text; name its encoding with --encoding"), encoding
            ) from None


def records(lines: Iterable[str], separator: str, first: int, count: int) -> list[Record]:
    """Those that begin in the next `count` lines and are not blank. A quoted cell may run on past them."""
    spaced = (" ".join(line.split()) for line in lines) if separator == " " else lines
    reader, found, done = csv.reader(spaced, delimiter=separator, skipinitialspace=True, strict=True), [], 0
    try:
        while done < count and (cells := next(reader, None)) is not None:
            if "".join(cells).strip(" \t\x1a"):
                found.append((first + done, cells))
            done = reader.line_num
    except csv.Error as error:
        raise DigitpadError(
            tr("line {0}: its quotation marks do not pair up ({1})"), first + done, error
        ) from None
    return found


def _limited(text: io.TextIOWrapper) -> Iterator[str]:
    while line := text.readline(_MAX_LINE):
        if len(line) == _MAX_LINE:
            raise DigitpadError(tr("a line is over the limit of {0:,} characters"), _MAX_LINE)
        yield line


def _sheet(path: Path, name: str | None) -> tuple[Iterator[str], Note]:
    """A sheet is written out as CSV, so that every table is read in the one way."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                    raise DigitpadError(tr("it unpacks to over the limit of {0} GB"), MAX_BYTES // 10**9)
        with CalamineWorkbook.from_path(path) as book:
            names = book.sheet_names
            (place,) = same_columns([name], names) if name else [None]
            if name and place is None:
                raise DigitpadError(tr("there is no sheet {0!r}; choose from {1}"), name, ", ".join(names))
            wanted = names if place is None else [names[place]]
            sheets = (book.get_sheet_by_name(each, load_merged_cells=False) for each in wanted)
            sheet = next((each for each in sheets if each.height > 1), None)
    except (CalamineError, zipfile.BadZipFile):
        raise DigitpadError(tr("not a spreadsheet, or a damaged or locked one")) from None
    if sheet is None:
        raise DigitpadError(tr("the sheet is empty"))
    text = io.StringIO("\n" * (sheet.start or (0, 0))[0], newline=None)
    text.seek(0, io.SEEK_END)
    csv.writer(text).writerows([_cell(cell) for cell in row] for row in sheet.to_python())
    text.seek(0)
    template = (
        tr("The sheet {0} was read, of {1} in all.") if len(names) > 1 else tr("The sheet {0} was read.")
    )
    return text, Note(template, (sheet.name, len(names)))


def _cell(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
