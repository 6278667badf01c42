"""Loading matplotlib once the window is up and the user is not drawing."""

import gc
import sys
import threading
from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from digitpad.gui.jobs import Job, right_of_way

IDLE_MS = 1200


class WarmUp(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.ready = threading.Event()
        self.job = Job(self)
        self._timer = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._timer.timeout.connect(self.start)
        self._timer.start()

    def postpone(self) -> None:
        if self._timer.isActive():
            self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()

    def start(self) -> None:
        self._timer.stop()
        if not (self.ready.is_set() or self.job.is_busy):
            self.job.start(self._work)

    def _work(self) -> None:
        # A full garbage collection stops every thread for as long as it takes to visit each object.
        # Modules are many objects that never die, so they are put out of its sight.
        is_first = "matplotlib" not in sys.modules
        gc.disable()
        try:
            with right_of_way.given_at_every_call(always=True):
                import_module("digitpad.charts.screen").warm_up()
            if is_first:
                gc.freeze()
        finally:
            gc.enable()
            self.ready.set()
