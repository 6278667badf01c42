"""Slow work, off the window's thread."""

import threading
from collections.abc import Callable, Generator
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from digitpad.base.errors import DigitpadError
from digitpad.base.steps import finish
from digitpad.gui.language import explained


class Cancelled(Exception):
    pass


class Job(QObject):
    """Runs one piece of work at a time. Of the requests that arrive meanwhile, only the last is kept.

    Work may return a generator, which is run to its end and can be cancelled at each yield.
    """

    _ended = Signal()

    def __init__(
        self, parent: QObject, done: Callable[[Any], object], failed: Callable[[str], object]
    ) -> None:
        """One of the two hears how the work ended. An error that is a bug reaches sys.excepthook too."""
        super().__init__(parent)
        self._done, self._failed = done, failed
        self._thread: threading.Thread | None = None
        self._next: Callable[[], Any] | None = None
        self._cancelled = self._is_retired = False
        self._outcome: Any = None
        self.latest: object = None  # what the work last yielded
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._thread is not None

    def start(self, work: Callable[[], Any]) -> None:
        """Drop whatever is under way, as its result would be stale."""
        self.cancel()
        self.start_next(work)

    def start_next(self, work: Callable[[], Any]) -> None:
        """Let the work under way finish first: for a stream of requests that would starve each other."""
        self._next = work
        if self._thread is None and not self._is_retired:
            self._next, self._cancelled = None, False
            self._thread = threading.Thread(target=self._run, args=(work,), name="digitpad-job")
            self._thread.start()

    def cancel(self) -> None:
        self._next, self._cancelled, self.latest = None, True, None

    def pause_point(self, record: object = None) -> None:
        """For work to call now and then, if it is not a generator."""
        if self._cancelled:
            raise Cancelled
        self.latest = record

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    @staticmethod
    def stop_all(owner: QObject) -> None:
        """For good: a signal that is still on its way must not start them again."""
        jobs = owner.findChildren(Job)
        for job in jobs:
            job.cancel()
            job._is_retired = True
        for job in jobs:
            job.wait()

    def _run(self, work: Callable[[], Any]) -> None:
        try:
            result = work()
            self._outcome = finish(result, self.pause_point) if isinstance(result, Generator) else result
        except Exception as error:
            self._outcome = error
        self._ended.emit()

    def _deliver(self) -> None:
        self.wait()
        outcome, is_wanted = self._outcome, not self._cancelled
        self._thread = self._outcome = None
        if self._next:
            self.start_next(self._next)
        if is_wanted and not isinstance(outcome, Exception):
            self._done(outcome)
        elif is_wanted:
            self._failed(explained(outcome))
            if not isinstance(outcome, DigitpadError | MemoryError):
                raise outcome
