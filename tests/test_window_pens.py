"""Pens, palms and fingers; and an undo that always does something."""

import pytest
from handwriting import drag, draw
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QInputDevice, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

NONE, TIP, BARREL = Qt.MouseButton.NoButton, Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PRESS, MOVE, RELEASE = QEvent.Type.TabletPress, QEvent.Type.TabletMove, QEvent.Type.TabletRelease


def stylus(end):
    kinds = QInputDevice.DeviceType.Stylus, end, QInputDevice.Capability.Pressure
    return QPointingDevice("stylus", 7, *kinds, 1, 3)


@pytest.fixture
def pen(window):
    ends = {False: stylus(QPointingDevice.PointerType.Pen), True: stylus(QPointingDevice.PointerType.Eraser)}

    def send(kind, y, button, buttons, is_eraser=False):
        at, pressure = QPointF(150, y), 0.5 if buttons & TIP else 0
        event = QTabletEvent(
            kind,
            ends[is_eraser],
            at,
            at,
            pressure,
            0,
            0,
            0,
            0,
            0,
            Qt.KeyboardModifier.NoModifier,
            button,
            buttons,
        )
        QApplication.sendEvent(window.pad.canvas, event)

    return send


def stroke_down(pen, top=80, bottom=240, is_eraser=False):
    pen(PRESS, top, TIP, TIP, is_eraser)
    pen(MOVE, bottom, NONE, TIP, is_eraser)
    pen(RELEASE, bottom, TIP, NONE, is_eraser)


@pytest.fixture
def touch(window):
    screen, canvas = QTest.createTouchDevice(), window.pad.canvas

    def send(action, x, y):
        getattr(QTest.touchEvent(window.windowHandle(), screen, False), action)(
            0, canvas.mapTo(window, QPointF(x, y)).toPoint()
        ).commit()
        QApplication.processEvents()

    return send


def strokes(window):
    return window.session.subject.sketch.strokes


def test_a_finger_draws(window, touch):
    for action, y in (("press", 80), ("move", 160), ("move", 240), ("release", 240)):
        touch(action, 150, y)
    assert window.pad.answer.big.text() == "1"


@pytest.mark.parametrize("lifts_first", [False, True])
def test_a_palm_that_lands_before_the_pen_leaves_no_mark(window, pen, touch, lifts_first):
    touch("press", 260, 260)
    touch("move", 280, 280)
    assert len(strokes(window)) == 1
    if lifts_first:
        touch("release", 280, 280)
    pen(PRESS, 80, TIP, TIP)
    touch("press" if lifts_first else "move", 250, 290)
    touch("release", 250, 290)
    pen(MOVE, 240, NONE, TIP)
    pen(RELEASE, 240, TIP, NONE)
    assert (len(strokes(window)), window.pad.answer.big.text()) == (1, "1")
    window.pad.undo.click()
    assert (strokes(window), window.pad.undo.isEnabled()) == ((), False)


def test_the_barrel_button_does_not_break_a_stroke(window, pen):
    pen(PRESS, 80, TIP, TIP)
    pen(MOVE, 120, NONE, TIP)
    pen(PRESS, 120, BARREL, TIP | BARREL)
    pen(MOVE, 160, NONE, TIP | BARREL)
    pen(RELEASE, 160, BARREL, TIP)
    pen(MOVE, 240, NONE, TIP)
    pen(RELEASE, 240, TIP, NONE)
    assert [len(stroke) for stroke in strokes(window)] == [4]


def test_the_eraser_end_erases(window, pen):
    stroke_down(pen)
    stroke_down(pen, 150, 170, is_eraser=True)
    assert len(strokes(window)) == 2
    assert strokes(window)[0][-1, 1] < strokes(window)[1][0, 1] - 3


def test_undo_never_spends_a_press_on_nothing(window):
    draw(window, "1")
    drag(window.pad.canvas, [(0.02, 0.02), (0.05, 0.1)], button=BARREL)  # it rubs out bare paper
    window.pad.undo.click()
    assert strokes(window) == ()
    window.pad.clear.click()
    assert (window.pad.undo.isEnabled(), window.pad.redo.isEnabled()) == (False, True)
