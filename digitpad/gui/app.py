"""Starting the application."""

import signal
import sys
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from digitpad.gui.crash import report_crash
from digitpad.gui.window import MainWindow


def run(file: str | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("digitpad")
    # By default Qt merges mouse moves that arrive together, which would cut a fast stroke's corners.
    app.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    window = MainWindow()
    sys.excepthook = partial(report_crash, window)
    window.show()
    if file:
        window.files.open(file)

    for number in (signal.SIGINT, signal.SIGTERM):  # closing the window saves a run that is under way
        signal.signal(number, lambda number, _: app.exit(128 + number))
    # Python only notices a signal while it is running, so wake it now and then.
    heartbeat = QTimer(window, interval=250)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    status = app.exec()
    window.close()
    return status
