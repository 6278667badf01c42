"""Slow work, off the window's thread."""

import math
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from digitpad.base.errors import DigitpadError
from digitpad.training.evaluation import finish


class _RightOfWay:
    """Workers stand aside from a mouse move until its repaint, so the window never queues for the GIL."""

    def __init__(self) -> None:
        self._clear = threading.Event()
        self._clear.set()
        self._is_claimed = False  # repeats the event, as `give` can run at every call and must be cheap
        self._last_move = -math.inf

    def claim(self) -> None:
        self._is_claimed = True
        self._clear.clear()

    def claim_for_move(self) -> None:
        self._last_move = time.monotonic()
        self.claim()

    def release(self) -> None:
        self._is_claimed = False
        self._clear.set()

    def give(self, *ignored: object) -> None:
        if self._is_claimed and not self._clear.wait(0.03):  # that move led to no repaint
            self.release()

    @contextmanager
    def given_at_every_call(self, always: bool = False) -> Iterator[None]:
        """For other people's Python code, such as an import or a chart, which has no pauses of ours.

        Watching every call slows it down, so short work is only watched if the user is drawing.
        """
        was = sys.gettrace()
        if always or time.monotonic() < self._last_move + 1:
            sys.settrace(self.give)
        try:
            yield
        finally:
            sys.settrace(was)


right_of_way = _RightOfWay()


class Cancelled(Exception):
    pass


class Job(QObject):
    """Runs one piece of work at a time. Of the requests that arrive meanwhile, only the last is kept.

    Work may return a generator, which is run to its end and can be cancelled at each yield.
    """

    done = Signal(object)
    failed = Signal(str)  # with a DigitpadError's message; any other error reaches sys.excepthook
    _ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: threading.Thread | None = None
        self._next: Callable[[], Any] | None = None
        self._cancelled = self._is_retired = False
        self._outcome: Any = None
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
        self._next, self._cancelled = None, True

    def pause_point(self, record: object = None) -> None:
        """For work to call now and then, if it is not a generator."""
        right_of_way.give()
        if self._cancelled:
            raise Cancelled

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
        if not is_wanted:
            return
        if isinstance(outcome, DigitpadError):
            self.failed.emit(str(outcome))
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self.done.emit(outcome)
