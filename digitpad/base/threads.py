"""How digitpad uses two cores.

BLAS threads spin while they wait for each other, so one busy program elsewhere on the machine
makes them many times slower. digitpad holds BLAS to one thread while it computes, and splits its
work between two Python threads instead; NumPy lets go of the GIL for anything large. Where
BLAS cannot be held, the two would fight with its threads, so one does both shares in turn.
"""

import threading
from collections.abc import Callable
from functools import cached_property
from queue import SimpleQueue
from typing import Any, TypeVar

import numpy  # noqa: F401 (only a library that has been loaded can be found)
from threadpoolctl import OpenBLASController, ThreadpoolController, register

from digitpad.base.words import tr

T = TypeVar("T")

UNHELD = tr(
    "This system's BLAS library cannot be held to one thread, so it is left to share out the work. "
    "Training may be slower."
)


class _WindowsOpenBlas(OpenBLASController):  # type: ignore[misc]
    """NumPy's wheels for Windows give the library a name that threadpoolctl does not know."""

    filename_prefixes = ("scipy_openblas",)


register(_WindowsOpenBlas)


class _OneBlasThread:
    """A context manager that any thread may enter; the last to leave restores the caller's setting."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._limit: Any = None

    @cached_property
    def _blas(self) -> Any:
        return ThreadpoolController().select(user_api="blas")

    @cached_property
    def is_possible(self) -> bool:
        """Apple's Accelerate, for one, takes no limit. It is NumPy's library that counts, not SciPy's."""
        with self:
            held = [
                each["num_threads"] == 1 for each in self._blas.info() if "scipy.libs" not in each["filepath"]
            ]
        return bool(held) and all(held)

    # threadpoolctl silently ignores every thread but the one that last set a limit, until that one
    # lets go. Here the thread that restores is often not the one that held, so each lets go at once.

    def __enter__(self) -> None:
        with self._lock:
            if self._users == 0:
                self._limit = self._blas.limit(limits=1)
                OpenBLASController.clear_controlling_thread()
            self._users += 1

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._users -= 1
            if self._users == 0:
                self._limit.restore_original_limits()
                OpenBLASController.clear_controlling_thread()


one_blas_thread = _OneBlasThread()


class Team:
    """The calling thread and its helpers. Handing over takes half as long as with an executor."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._lines: list[tuple[SimpleQueue[Any], SimpleQueue[Any]]] = [
            (SimpleQueue(), SimpleQueue())
            for _ in range(size - 1 if size > 1 and one_blas_thread.is_possible else 0)
        ]
        self._helpers = [
            threading.Thread(target=self._serve, args=(member, *line), name="digitpad-shard", daemon=True)
            for member, line in enumerate(self._lines, start=1)
        ]
        for helper in self._helpers:
            helper.start()

    def each(self, work: Callable[[int], T]) -> list[T]:
        """Call work(0), work(1), ... at the same time, and wait for them all."""
        if not self._lines:
            return [work(member) for member in range(self.size)]
        for jobs, _ in self._lines:
            jobs.put(work)
        results = [work(0), *[replies.get() for _, replies in self._lines]]
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def close(self) -> None:
        for (jobs, _), helper in zip(self._lines, self._helpers):
            jobs.put(None)
            helper.join()

    @staticmethod
    def _serve(member: int, jobs: SimpleQueue[Any], replies: SimpleQueue[Any]) -> None:
        while work := jobs.get():
            try:
                replies.put(work(member))
            except Exception as error:
                replies.put(error)
