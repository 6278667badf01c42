"""Opening a data file that may be gzipped."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from digitpad.base.errors import blaming
from digitpad.base.words import tr
from digitpad.data.dataset import Report


class _ReportingFile(io.FileIO):
    def __init__(self, path: Path, report: Report) -> None:
        super().__init__(path)
        self._size, self._report = max(path.stat().st_size, 1), report

    def readinto(self, buffer: Any) -> int:
        count = super().readinto(buffer)
        self._report(self.tell() / self._size)
        return count or 0


@contextmanager
def opened(path: Path, report: Report = lambda share: None) -> Iterator[io.BufferedIOBase]:
    """The file's bytes, unpacked. Errors raised while it is open get its name put in front."""
    with (
        blaming(path, tr("the gzip file is damaged or cut short"), EOFError, zlib.error),
        io.BufferedReader(_ReportingFile(path, report), 1 << 16) as file,
    ):
        # Browsers unpack downloads without renaming them, so the name proves nothing.
        yield gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
