"""What the window asks of a run, and how the run's own thread heeds it between steps."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from digitpad.training.loop import Progress

# Tiny steps hardly let go of the GIL, which painting needs. So a run on the plane works and rests in turn.
WORK_SECONDS, REST_SECONDS = 0.006, 0.012


class Reins:
    """The window sets these fields through `pull`. The worker calls `hold` after every step."""

    def __init__(self, least_seconds: float, show: Callable[[Progress], object]) -> None:
        self.is_paused = self.is_stopping = self._is_stepping = False
        self.steps = 0  # that may be taken though it is paused
        self.changes: dict[str, float] = {}
        self.least_seconds = least_seconds  # that a whole run on a small problem takes
        self._show, self._pulled = show, threading.Condition()
        self._done = self._due = self._rested = 0.0

    def pull(self, **fields: object) -> None:
        with self._pulled:
            vars(self).update(fields)
            self._pulled.notify()

    def step(self) -> None:
        with self._pulled:
            self.pull(steps=self.steps + 1)

    def change(self, setting: str, value: float) -> None:
        with self._pulled:
            self.pull(changes=self.changes | {setting: value})

    def hold(self, progress: Progress) -> bool:
        """Returns when the next step is due, with whether to stop instead."""
        is_small = not progress.model.is_picture and progress.exact is not None
        gained, self._done = progress.done - self._done, progress.done
        if is_small:
            self._due = max(self._due, time.monotonic() - 0.1) + gained * self.least_seconds
        if self._is_stepping and not gained:  # it is still getting ready for that step
            return self.is_stopping
        self._is_stepping = False
        is_frame_due = progress.model.is_plane and time.monotonic() > self._rested + WORK_SECONDS
        while True:
            was_paused = self.is_paused
            if self._made_changes(progress) or is_frame_due or was_paused:
                progress = replace(progress, model=progress.now())
                self._rested = time.monotonic() + REST_SECONDS * is_frame_due
                is_frame_due = False
            self._show(progress)
            with self._pulled:
                wait = max(self._due, self._rested) - time.monotonic()
                if (self.changes and progress.state) or self.is_paused != was_paused:
                    continue
                if self.is_stopping or progress.done == 1 or (not self.is_paused and wait < 0.001):
                    return self.is_stopping
                if self.is_paused and self.steps:
                    self.steps, self._is_stepping, self._due = self.steps - 1, True, 0
                    return False
                self._pulled.wait(None if self.is_paused else wait)

    def _made_changes(self, progress: Progress) -> bool:
        if not (self.changes and progress.state):
            return False
        with self._pulled:
            changes, self.changes = self.changes, {}
        for setting, value in changes.items():
            progress.state.change(setting, value)
        return True
