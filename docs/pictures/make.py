"""Makes the pictures in this folder by using the real window: python docs/pictures/make.py"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import ImageQt
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from digitpad.gui import MainWindow
from digitpad.gui.jobs import Job
from digitpad.gui.preferences import remember

HERE, LEFT = Path(__file__).parent, Qt.MouseButton.LeftButton
FRAME_MS = 90


def arc(x, y, radius, start, end, count):
    turns = np.radians(np.linspace(start, end, count))
    return np.column_stack([x + 1.15 * radius * np.cos(turns), y + radius * np.sin(turns)])


THREE = np.vstack([arc(0.48, 0.34, 0.15, -160, 90, 18), arc(0.48, 0.66, 0.17, -90, 160, 20)])
TWO = np.vstack(
    [
        arc(0.49, 0.36, 0.16, -170, 35, 16),
        np.linspace((0.62, 0.48), (0.3, 0.8), 8),
        np.linspace((0.3, 0.8), (0.73, 0.8), 8),
    ]
)


def wait(milliseconds):
    end = time.monotonic() + milliseconds / 1000
    while time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.002)


def film(count=1):
    for _ in range(count):
        wait(FRAME_MS)
        frames.append(ImageQt.fromqpixmap(window.grab()).convert("RGB"))


def settle(meanwhile=lambda: wait(20)):
    while any(job.is_busy for job in window.findChildren(Job)):
        meanwhile()
    wait(200)


def draw(path, meanwhile=lambda: None):
    canvas = window.pad.canvas
    board = canvas.overlay().board
    spots = [
        QPoint(round(board.left() + x * board.width()), round(board.top() + y * board.height()))
        for x, y in path
    ]
    window.pad.clear.click()
    QTest.mousePress(canvas, LEFT, pos=spots[0])
    for count, spot in enumerate(spots):
        QTest.mouseMove(canvas, spot)
        if count % 2:
            meanwhile()
    QTest.mouseRelease(canvas, LEFT, pos=spots[-1])


def train(meanwhile=lambda: wait(20)):
    settle()
    window.train_tab.train.click()
    settle(meanwhile)


def save(name):
    settle()
    ImageQt.fromqpixmap(window.grab()).convert("RGB").quantize(255).save(HERE / name, optimize=True)


with tempfile.TemporaryDirectory() as os.environ["DIGITPAD_HOME"]:
    for key, value in {"pointer": "4", "theme": "light", "language": "en"}.items():
        remember(key, value)
    app, frames = QApplication([]), []
    window = MainWindow()
    window.resize(1024, 640)
    window.show()
    settle()
    film(4)
    draw(THREE, film)
    film(8)
    train(film)
    film(12)
    save("window.png")
    window.show_view("map")
    window.tabs.currentWidget().content.views[1].method.setCurrentIndex(1)
    save("results.png")

    window.session.data.choose("spiral")
    settle()
    window.show_view("network")
    train(lambda: (film(), wait(FRAME_MS)))
    film(14)
    save("plane.png")
    colours = frames[0].resize((2048, 640))
    for place, frame in enumerate((frames[30], frames[-1])):
        colours.paste(frame, (1024 * place, 0))
    first, *rest = (frame.quantize(palette=colours.quantize(96), dither=0) for frame in frames)
    first.save(HERE / "demo.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)

    window.start_lesson("overfitting")
    window.session.course.predict(2)
    for _ in range(3):
        window.course.page.next.click()
        train()
    window.course.page.next.click()
    save("lesson.png")
    window.session.course.set_open(False)
    window.set_preference("theme", "dark")
    wait(100)
    window.session.models.pick("book")
    window.show_view("network")
    draw(TWO)
    save("network.png")
    window.close()
