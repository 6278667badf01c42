"""Long work is a generator, so that whoever drives it can show progress, pause or stop."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any, TypeVar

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
                result: T = end.value
                return result
            yield record(yielded)


def finish(steps: Generator[Y, None, T], at_pause: Callable[[Y], object] = lambda record: None) -> T:
    """Run the work to its end. `at_pause` sees each thing it yields, and may raise to stop it."""
    results: list[T] = []

    def whole() -> Steps[None]:
        results.append((yield from relay(steps, at_pause)))

    with one_blas_thread:
        for _ in whole():
            pass
    return results[0]
