"""Writing files so that a crash or a full disk never leaves half of one."""

import csv
import io
import os
import re
import time
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from digitpad.base.errors import blaming

FileName = str | os.PathLike[str]

ABANDONED_SECONDS = 600  # no save that is still under way leaves its file alone for this long
_FORMULA = re.compile(r"\s*(?![-+](\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$)[-+=@]")  # but not a signed number


@contextmanager
def atomic_write(path: FileName) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only once everything is on the disk."""
    partial = _partial_in(Path(path).parent)
    with blaming(path):
        try:
            partial.parent.mkdir(parents=True, exist_ok=True)
            sweep(partial.parent)
            with partial.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            with suppress(OSError):
                partial.unlink()


def _partial_in(folder: Path) -> Path:
    return folder / f".{uuid.uuid4().hex}.partial"


def sweep(folder: Path) -> None:
    """Delete what saves that were killed have left behind."""
    for partial in folder.glob(f".{'[0-9a-f]' * 32}.partial"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > ABANDONED_SECONDS:
                partial.unlink()


def check_writable(folder: Path) -> None:
    """Find out before long work, not after it, that its result could not be saved."""
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        probe = _partial_in(folder)  # not tempfile's: on Windows it takes a refusal for a name in use
        try:
            probe.write_bytes(b"?")
        finally:
            with suppress(OSError):
                probe.unlink()


def write_csv(path: FileName, rows: Iterable[Sequence[object]]) -> None:
    """Write rows as CSV in which text can never run as a spreadsheet formula."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    with atomic_write(path) as file:
        # Excel needs the mark to know UTF-8. Other programs trip over it, so it is only there if it matters.
        file.write(text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig"))


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
