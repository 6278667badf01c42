"""How quickly the window answers: python benchmarks/window.py [PART ...]

The parts are launch, drawing, training, plane, tsne, lessons and memory.
Run it under a real display or Xvfb; with QT_QPA_PLATFORM=offscreen it leaves out the last copy to the screen.
"""

import gc
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
from common import digitpad_train, heading, line, run
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT = Qt.MouseButton.LeftButton
BARE = """
import os, numpy
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.show()
app.processEvents()
os._exit(0)
"""
OURS = """
import os, numpy, digitpad.cli
from digitpad.gui.app import MainWindow, QApplication
app = QApplication([])
window = MainWindow()
window.show()
subject = window.session.subject
subject.commit(subject.sketch.drawn_on(numpy.array([[9.0, 4], [9, 24]])))
app.processEvents()
os._exit(window.pad.answer.big.text() != "1")
"""
PAGES = ("train", "network", "why", "learned", "step", "scores", "map", "robustness", "data")


class Hand:
    """Draws 8s at 125 moves a second. Times each move to its repaint, and the event loop's stalls."""

    def __init__(self, window, draws=True):
        self.window, self.latencies, self.stalls, self.moved, self.count = window, [], [0.0], None, 0
        self.last = time.perf_counter()
        self.timers = [QTimer(interval=each, timerType=Qt.TimerType.PreciseTimer) for each in (8, 2)]
        self.timers[0].timeout.connect(self.move if draws else lambda: None)
        self.timers[1].timeout.connect(self.tick)
        handle = window.event

        def event(event):  # the window repaints all that has changed, and shows it, in one event
            handled = handle(event)
            if event.type() == event.Type.UpdateRequest and self.moved and self.is_read:
                self.latencies.append(time.perf_counter() - self.moved)
                self.moved = None
            return handled

        window.event = event
        window.session.subject.changed.connect(self.read)

    def read(self):
        self.is_read = True

    def tick(self):
        self.stalls.append(time.perf_counter() - self.last)
        self.last = time.perf_counter()

    def move(self):
        canvas, turn = self.window.pad.canvas, self.count % 60 / 59 * 2 * np.pi
        spot = QPoint(
            int(canvas.width() * (0.5 - 0.2 * np.sin(2 * turn))),
            int(canvas.height() * (0.5 - 0.3 * np.cos(turn))),
        )
        if self.count % 60 == 0:
            QTest.mouseRelease(canvas, LEFT, pos=spot)
            self.window.session.subject.clear()
            QTest.mousePress(canvas, LEFT, pos=spot)
        else:
            self.moved, self.is_read = self.moved or time.perf_counter(), False
            QTest.mouseMove(canvas, spot)
        self.count += 1

    def until(self, is_over):
        loop = QEventLoop()
        self.timers[1].timeout.connect(lambda: is_over() and loop.quit())
        for timer in self.timers:
            timer.start()
        loop.exec()
        for timer in self.timers:
            timer.stop()
        del self.window.event
        self.window.session.subject.changed.disconnect(self.read)
        return 1000 * np.percentile(self.latencies or [0], 95), 1000 * max(self.stalls)


def open_window():
    from digitpad.gui import MainWindow
    from digitpad.gui.preferences import remember

    remember("pace", "3")
    window = MainWindow()
    window.resize(1180, 740)
    window.show()
    QTest.qWaitForWindowExposed(window)
    return window


def launch():
    heading("Launch", "Bare PySide6 and NumPy, ms", "digitpad, ms", "Ratio")
    bare, ours = np.median([[run("-c", code)["process"] for code in (BARE, OURS)] for _ in range(9)], axis=0)
    line("to a canvas that has answered", f"{bare * 1000:.0f}", f"{ours * 1000:.0f}", f"{ours / bare:.1f}x")


def drawing():
    models = ("book", "mlp", "cnn", "best")
    heading("Move to repaint, p95 ms (longest stall)", *models)
    window = open_window()
    for page in PAGES:
        cells = []
        for model in models:
            hand = Hand(window)
            window.session.models.choose(model)
            window.show_view(page)
            cells.append("{:.1f} ({:.0f})".format(*hand.until(lambda hand=hand: hand.count > 240)))
        line(page, *cells)
    window.close()


def one_run(preset, page, draws):
    """In a fresh process, so that it includes loading MNIST."""
    window = open_window()
    form, trainer = window.train_tab.form, window.session.trainer
    form.preset.setCurrentIndex(form.preset.findData(preset))
    window.show_view(page)
    hand, began = Hand(window, draws == "draws"), time.perf_counter()
    window.train_tab.train.click()
    latency, stall = hand.until(lambda: not trainer.is_running or time.perf_counter() > began + 20)
    began = time.perf_counter()
    trainer.stop()
    Hand(window, False).until(lambda: not trainer.is_running)
    seconds = trainer.outcome.model.run.seconds if trainer.outcome else 0
    print(
        json.dumps(
            {"latency": latency, "stall": stall, "seconds": seconds, "stop": time.perf_counter() - began}
        )
    )
    window.close()


def training():
    def runs(preset, page, hand):
        return [run(__file__, "one", preset, page, hand) for _ in range(3)]

    def middle(results, key):
        return median(each[key] for each in results)

    heading("Preset", "Command line, s", "Window, s", "While drawing, s", "p95, ms", "Longest stall, ms")
    for preset in ("book", "mlp", "cnn"):
        alone = middle([digitpad_train(preset) for _ in range(3)], "train_seconds")
        rests, draws = runs(preset, "train", "rests"), runs(preset, "train", "draws")
        times = (f"{seconds:.2f}" for seconds in (alone, middle(rests, "seconds"), middle(draws, "seconds")))
        line(
            preset, *times, f"{middle(draws, 'latency'):.1f}", f"{max(r['stall'] for r in rests + draws):.0f}"
        )
    heading("Drawing while cnn trains, on", "Training, s", "p95, ms", "Longest stall, ms")
    for page in PAGES[1:]:
        draws = runs("cnn", page, "draws")
        seconds, latency = (f"{middle(draws, key):.1f}" for key in ("seconds", "latency"))
        line(page, seconds, latency, f"{max(each['stall'] for each in draws):.0f}")


def settle(window):
    from digitpad.gui.jobs import Job

    return Hand(window, False).until(lambda: not any(job.is_busy for job in window.findChildren(Job)))[1]


def plane():
    """A frame counts only if it shows another model than the last."""
    heading("The plane, with spiral", "Frames a second", "Longest stall, ms")
    window = open_window()
    session, shown, paint = window.session, [], window.pad.plane.paint
    window.pad.plane.paint = lambda *given: (paint(*given), shown.append(session.models.model))
    session.data.choose("spiral")
    settle(window)

    def measure(name):
        shown.clear()
        began = time.perf_counter()
        _, stall = Hand(window, False).until(lambda: time.perf_counter() > began + 3)
        line(name, f"{len(set(shown)) / 3:.0f}", f"{stall:.0f}")

    for pace, epochs, speed in ((3, 200, "the usual speed"), (5, 5000, "full speed")):
        for page in ("train", "network"):
            window.show_view(page)
            session.trainer.set_pace(pace)
            session.plan.edit(epochs=epochs)
            window.train_tab.train.click()
            measure(f"Training at {speed}, beside {page}")
            session.trainer.stop()
            settle(window)
    slider, timer = window.tabs.currentWidget().content.views[0].unit.sliders[0], QTimer(interval=8)
    slider.setSliderDown(True)
    timer.timeout.connect(lambda: slider.setValue(round(150 * np.sin(3 * time.perf_counter()))))
    timer.start()
    measure("Dragging a weight")
    timer.stop()
    window.close()


def tsne():
    heading("t-SNE of 2,000 digits", "Seconds", "Longest stall, ms")
    window = open_window()
    window.show_view("map")
    view = window.tabs.currentWidget().content.views[1]
    view.method.setCurrentIndex(1)
    for model in ("book", "best"):
        window.session.models.choose(model)
        began = time.perf_counter()
        stall = settle(window)
        line(model, f"{time.perf_counter() - began:.1f}", f"{stall:.0f}")
    window.close()


def lessons():
    from digitpad.course.lessons import NAMES

    heading("Lesson", "Longest wait at a step, s")
    window = open_window()
    course = window.session.course
    for name in NAMES:
        window.start_lesson(name)
        waits = []
        while not course.is_at_the_end:
            began = time.perf_counter()
            course.turn_to(course.notebook.page + 1)
            settle(window)
            if course.step and course.step.run:
                window.train_tab.train.click()
                settle(window)
            waits.append(time.perf_counter() - began)
        line(name, f"{max(waits):.1f}")
    window.close()


def memory():
    from digitpad.handwriting.sketch import Sketch

    def resident():
        gc.collect()
        return round(
            int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
        )

    heading("Resident memory, MB", "After a fifth", "At the end")
    window, sizes = open_window(), []
    subject, rng = window.session.subject, np.random.default_rng(0)
    for count in range(1, 10_001):
        subject.commit(Sketch((rng.uniform(3, 25, (6, 2)),)))
        QApplication.processEvents()
        if count in (2000, 10_000):
            sizes.append(resident())
    line("10,000 drawings", *sizes)
    form, sizes = window.train_tab.form, []
    form.preset.setCurrentIndex(form.preset.findData("mlp"))
    form.controls["rows"].setValue(10_000)
    for count in range(1, 51):
        window.train_tab.train.click()
        Hand(window, False).until(lambda: not window.session.trainer.is_running)
        if count in (10, 50):
            sizes.append(resident())
    line("50 runs", *sizes)

    heading("With 100,000 points on the canvas", "p95, ms", "Longest stall, ms")
    for name, strokes in (("in one stroke", 1), ("in 500 strokes", 500)):
        scribble = Sketch(
            tuple(np.split(14 + 12 * np.sin(rng.normal(0, 0.02, (100_000, 2)).cumsum(axis=0)), strokes))
        )
        hand = Hand(window)
        subject.commit(scribble)
        QTest.mousePress(window.pad.canvas, LEFT)
        hand.count = 1
        line(name, *(f"{each:.0f}" for each in hand.until(lambda hand=hand: hand.count > 58)))
    window.close()


if __name__ == "__main__":
    app = QApplication([])
    if sys.argv[1:2] == ["one"]:
        one_run(*sys.argv[2:])
    elif len(sys.argv) == 2:
        globals()[sys.argv[1]]()
    else:  # each in a process of its own, so that none inherits another's memory
        for part in sys.argv[1:] or ("launch", "drawing", "training", "plane", "tsne", "lessons", "memory"):
            subprocess.run([sys.executable, __file__, part], check=True)
