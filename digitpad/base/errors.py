"""The one exception that means "the user can fix this"."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from digitpad.base.words import Note, tr

OUT_OF_MEMORY = tr("out of memory; try a smaller network, batch or data set")
# The system's own words for the rest are passed on as they are.
_USUAL_CAUSES: dict[object, str] = {
    errno.ENOENT: tr("No such file or directory"),
    errno.EACCES: tr("Permission denied"),
    errno.ENOSPC: tr("No space left on device"),
    errno.EROFS: tr("Read-only file system"),
    errno.EISDIR: tr("Is a directory"),
    errno.ENOTDIR: tr("Not a directory"),
    errno.EEXIST: tr("File exists"),
    errno.ENAMETOOLONG: tr("File name too long"),
}


class DigitpadError(ValueError):
    """A mistake in a file or a setting. The message is one line that names the cause."""

    def __init__(self, template: str, *values: object) -> None:
        self.note = Note(template, values)
        super().__init__(str(self.note))


@contextmanager
def blaming(file: object, problem: str = "", *damage: type[Exception]) -> Iterator[None]:
    """Name `file` in whatever goes wrong while it is read or written.

    Exceptions listed in `damage` are how a library rejects the file's contents; they become `problem`.
    """
    caught: tuple[type[Exception], ...] = (OSError, *damage)
    try:
        yield
    except DigitpadError as error:
        raise DigitpadError("{0}: {1}", file, error.note) from error
    except caught as error:
        cause = _USUAL_CAUSES.get(getattr(error, "errno", None)) or getattr(error, "strerror", None)
        raise DigitpadError("{0}: {1}", file, Note(cause or problem or str(error))) from error
