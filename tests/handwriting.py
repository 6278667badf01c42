"""Strokes and pictures for tests, each on a square from 0 to 100, and a hand to draw them with."""

import numpy as np
from PIL import Image, ImageDraw


def ring(x, y, across, down, start=0.0, end=1.0):
    turn = np.linspace(start, end, 24) * 2 * np.pi
    return np.column_stack([x + across * np.sin(turn), y - down * np.cos(turn)]).tolist()


STROKES = {
    "0": [ring(50, 50, 28, 48)],
    "1": [[(52, 0), (48, 100)]],
    "2": [[*ring(48, 26, 26, 25, -0.22, 0.33), (20, 98), (82, 98)]],
    "3": [[*ring(48, 24, 24, 23, -0.2, 0.5), *ring(48, 73, 28, 26, 0, 0.7)]],
    "4": [[(30, 0), (15, 60), (85, 60)], [(66, 15), (64, 100)]],
    "5": [[(30, 2), (27, 46), *ring(46, 70, 30, 29, -0.08, 0.66)], [(36, 2), (82, 0)]],
    "7": [[(15, 2), (85, 2), (40, 100)], [(35, 52), (85, 52)]],
    "8": [ring(50, 22, 21, 22), ring(50, 74, 26, 26)],
    ".": [[(48, 96)]],
    ",": [[(54, 90), (50, 108), (42, 120)]],
    "-": [[(20, 55), (80, 54)]],
    "+": [[(20, 55), (80, 55)], [(50, 25), (50, 85)]],
    "×": [[(25, 30), (75, 80)], [(75, 30), (25, 80)]],
    "÷": [[(15, 55), (85, 55)], [(50, 30)], [(50, 80)]],
    "=": [[(20, 42), (80, 42)], [(20, 68), (80, 68)]],
    "/": [[(80, -20), (20, 120)]],
    "(": [ring(75, 50, 35, 72, 0.55, 0.95)],
    ")": [ring(25, 50, 35, 72, 0.05, 0.45)],
    " ": [],
    "X": [[(10, 0), (90, 100)], [(90, 0), (10, 100)]],
    "M": [[(0, 100), (12, 0), (50, 70), (88, 0), (100, 100)]],
    "H": [[(15, 0), (15, 100)], [(85, 0), (85, 100)], [(15, 50), (85, 50)]],
}


def written(text):
    """The strokes of `text`, which may have several lines."""
    return [
        np.add(stroke, (100.0 * across, 160 * down))
        for down, line in enumerate(text.split("\n"))
        for across, glyph in enumerate(line)
        for stroke in STROKES[glyph]
    ]


def picture(text, paper="white", ink="black", mode="RGB", zoom=1.5, width=6, margin=60):
    """`text` may be strokes too."""
    strokes = [
        np.multiply(stroke, zoom) + margin for stroke in (written(text) if isinstance(text, str) else text)
    ]
    size = np.concatenate(strokes).max(axis=0) + margin
    image = Image.new(mode, tuple(size.astype(int).tolist()), paper)
    for stroke in strokes:
        ImageDraw.Draw(image).line([tuple(point) for point in stroke], ink, width, joint="curve")
    return image


def drag(canvas, points, button=None, release=True):
    """Real mouse events along `points`, given as shares of the canvas."""
    from PySide6.QtCore import QPoint, Qt
    from PySide6.QtTest import QTest

    button = button or Qt.MouseButton.LeftButton
    side = min(canvas.width(), canvas.height())
    corner = (np.array([canvas.width(), canvas.height()]) - side) / 2
    spots = [QPoint(*np.rint(corner + side * np.array(point)).astype(int).tolist()) for point in points]
    QTest.mousePress(canvas, button, pos=spots[0])
    for spot in spots[1:]:
        QTest.mouseMove(canvas, spot)
    if release:
        QTest.mouseRelease(canvas, button, pos=spots[-1])


def draw(window, text, size=0.6, corner=(0.2, 0.2)):
    for stroke in written(text):
        drag(window.pad.canvas, stroke / 100 * size + corner)
