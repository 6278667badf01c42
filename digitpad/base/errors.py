"""The one exception that means "the user can fix this"."""

from collections.abc import Iterator
from contextlib import contextmanager


class DigitpadError(ValueError):
    """A mistake in a file or a setting. The message is one line that names the cause."""


@contextmanager
def blaming(file: object, problem: str = "", *damage: type[Exception]) -> Iterator[None]:
    """Name `file` in whatever goes wrong while it is read or written.

    The system's own errors ("No space left on device") are passed on in its words. Exceptions
    listed in `damage` are how a library rejects the file's contents; they become `problem`.
    """
    caught: tuple[type[Exception], ...] = (OSError, *damage)
    try:
        yield
    except DigitpadError as error:
        raise DigitpadError(f"{file}: {error}") from error
    except caught as error:
        cause = getattr(error, "strerror", None) or problem or error
        raise DigitpadError(f"{file}: {cause}") from error
