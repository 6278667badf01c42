"""Long work is a generator, so that whoever drives it can show progress, pause or stop."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, TypeVar, cast

from digitpad.base.threads import one_blas_thread

T = TypeVar("T")
Y = TypeVar("Y")
Steps = Generator[Any, None, T]  # pauses often, and returns a T at the end


def relay(steps: Generator[Any, None, T], record: Callable[[Any], Y]) -> Generator[Y, None, T]:
    """The same work, yielding `record` of each thing that it yields."""
    with closing(steps):
        while True:
            try:
                yielded = next(steps)
            except StopIteration as end:
                return cast(T, end.value)
            yield record(yielded)


def finish(steps: Generator[Y, None, T], at_pause: Callable[[Y], object] = lambda record: None) -> T:
    """Run the work to its end. `at_pause` sees each thing it yields, and may raise to stop it."""
    with closing(steps), one_blas_thread:
        watched = relay(steps, at_pause)
        while True:
            try:
                next(watched)
            except StopIteration as end:
                return cast(T, end.value)
