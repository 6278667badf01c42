import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from handwriting import drag, draw, picture, written
from PIL.ImageQt import ImageQt
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

import digitpad

LEFT = Qt.MouseButton.LeftButton
CTRL = Qt.KeyboardModifier.ControlModifier


def answer(window):
    return window.findChild(QLabel, "answer").text()


def test_draw_clear_undo_and_redo(window, qtbot):
    assert (answer(window), window.session.subject.outputs) == ("", None)
    draw(window, "3")
    assert answer(window) == "3"
    qtbot.mouseClick(window.findChild(QPushButton, "clear"), LEFT)
    assert answer(window) == ""
    qtbot.keyClick(window, Qt.Key.Key_Z, CTRL)
    assert answer(window) == "3"
    qtbot.keyClick(window, Qt.Key.Key_Y, CTRL)
    assert answer(window) == ""


def test_the_bars_move_in_mid_stroke_and_the_answer_stays_calm(window, qtbot):
    (stroke,) = written("2")
    drag(window.pad.canvas, stroke / 160 + 0.2, release=False)
    qtbot.waitUntil(lambda: window.session.subject.outputs.argmax() == 2)
    assert "2: 0.9" in window.pad.bars.accessibleDescription()
    assert window.pad.answer.verdict.text() == ""
    qtbot.waitUntil(lambda: answer(window) == "2")
    qtbot.mouseRelease(window.pad.canvas, LEFT)


def test_place_and_size_matter_only_without_normalising(window, qtbot):
    window.session.models.choose("book")
    draw(window, "3", size=0.3, corner=(0.68, 0.03))
    assert answer(window) == "3"
    window.pad.normalise.click()
    assert answer(window) != "3"
    assert not window.session.subject.values[14:].any()


def test_the_eraser(window, qtbot):
    drag(window.pad.canvas, [(0.2, 0.2), (0.8, 0.2), (0.6, 0.9)])
    assert answer(window) == "7"
    qtbot.keyClick(window, Qt.Key.Key_E)
    drag(window.pad.canvas, [(0.1, 0.2), (0.9, 0.2)])
    assert answer(window) == "1"


def test_a_click_is_not_a_digit(window):
    drag(window.pad.canvas, [(0.5, 0.5), (0.5, 0.51)])
    assert answer(window) == "?"
    assert "doesn't look like a digit" in window.pad.answer.verdict.text()


def test_a_click_on_a_box_shows_its_bars(window):
    draw(window, "42", size=0.4, corner=(0.1, 0.3))
    subject = window.session.subject
    assert (answer(window), subject.outputs.argmax()) == ("42", 2)
    drag(window.pad.canvas, [(0.3, 0.45)])
    assert (answer(window), subject.outputs.argmax(), len(subject.sketch.strokes)) == ("42", 4, 3)


def test_a_second_model(window):
    second = window.pad.picker.second
    second.setCurrentIndex(second.findData("book"))
    draw(window, "3")
    subject = window.session.subject
    np.testing.assert_array_equal(
        subject.rival_outputs, digitpad.load_model("book").predict(subject.values)[0]
    )


def test_a_test_digit_is_read_exactly_as_it_is(window, qtbot, mnist):
    qtbot.keyClick(window, Qt.Key.Key_R, CTRL)
    qtbot.waitUntil(lambda: answer(window) != "")
    assert (mnist.test.x == np.rint(window.session.subject.values.ravel() * 255)).all(axis=1).any()


def test_dropping_and_pasting_pictures(window, qtbot, tmp_path):
    picture("42\n7").save(tmp_path / "a.png")
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(tmp_path / "a.png"))])
    window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, LEFT, Qt.KeyboardModifier.NoModifier)
    )
    qtbot.waitUntil(lambda: answer(window) == "42\n7")
    QApplication.clipboard().setImage(QImage(ImageQt(picture("3"))).copy())
    qtbot.keyClick(window, Qt.Key.Key_V, CTRL)
    qtbot.waitUntil(lambda: answer(window) == "3")
    QApplication.clipboard().clear()


def test_a_bad_picture_is_explained_and_the_drawing_survives(window, qtbot, tmp_path):
    draw(window, "3")
    (tmp_path / "a.png").write_text("<html>")
    window.files.open(str(tmp_path / "a.png"))
    qtbot.waitUntil(window.banner.isVisible)
    assert "not a picture" in window.banner.message.text()
    assert answer(window) == "3"


def test_fields_replace_the_canvas_for_a_model_of_measurements(window, qtbot, iris_model):
    window.session.models.add("iris", iris_model)
    assert (window.pad.canvas.isVisible(), answer(window)) == (False, "setosa")
    for box, value in zip(window.pad.fields.boxes, ("6.3", "3.3", "6.0", "2.5"), strict=True):
        box.selectAll()
        qtbot.keyClicks(box, value)
    assert answer(window) == "virginica"


def test_a_drawing_of_a_hundred_thousand_points(window):
    turn = np.linspace(0, 2 * np.pi, 100_000)
    subject = window.session.subject
    subject.commit(subject.sketch.drawn_on(14 + np.column_stack([6 * np.sin(turn), 10 * np.cos(turn)])))
    image = window.pad.canvas.grab().toImage()
    assert answer(window) == "0"
    assert (
        image.pixelColor(
            image.width() // 2, round(image.height() / 2 - min(image.size().toTuple()) * 10 / 28)
        ).lightness()
        < 80
    )


INK_UNDER_POINTER = """
from handwriting import drag
from PySide6.QtWidgets import QApplication
from digitpad.gui import MainWindow
import sys
app = QApplication([])
window = MainWindow()
window.show()
app.processEvents()
canvas = window.pad.canvas
drag(canvas, [(0.8, 0.7), (0.8, 0.72)])
image = canvas.grab().toImage()
side = min(image.width(), image.height())
def lightness(x):
    spot = image.width() / 2 + (x - 0.5) * side, image.height() / 2 + 0.21 * side
    return image.pixelColor(*map(round, spot)).lightness()
print(image.devicePixelRatio(), *(lightness(x) < 80 for x in (0.755, 0.785, 0.815, 0.845)), end=" ")
print(not {"matplotlib", "scipy"} & set(sys.modules))
window.close()
"""


@pytest.mark.parametrize("scale", ["1.0", "1.5", "2.0"])
def test_ink_lands_under_the_pointer_and_launching_stays_light(scale):
    environment = os.environ | {"QT_SCALE_FACTOR": scale, "PYTHONPATH": str(Path(__file__).parent)}
    done = subprocess.run(
        [sys.executable, "-c", INK_UNDER_POINTER], env=environment, capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == [scale, "False", "True", "True", "False", "True"]


def click(canvas, x, y):
    drag(canvas, [(x, y)])


def test_a_decimal_is_written_with_a_click_and_copied(window, qtbot):
    draw(window, "3 4", size=0.25, corner=(0.15, 0.3))
    click(window.pad.canvas, 0.5, 0.54)
    assert answer(window) == "3.4"
    assert window.session.subject.glyph.guess == "4"  # a sign has no bars
    qtbot.keyClick(window, Qt.Key.Key_C, CTRL)
    assert QApplication.clipboard().text() == "3.4"
    QApplication.clipboard().clear()


def test_a_stray_is_greyed_and_a_click_takes_it_back(window):
    canvas, subject = window.pad.canvas, window.session.subject

    def shade():
        board = canvas.overlay().board
        spot = board.topLeft() + QPointF(0.9 * board.width(), 0.1 * board.height())
        return canvas.grab().toImage().pixelColor(spot.toPoint()).lightness()

    draw(window, "7", size=0.5)
    click(canvas, 0.9, 0.1)
    greyed = shade()
    assert (answer(window), len(subject.reading.aside)) == ("7", 1)
    click(canvas, 0.9, 0.1)
    assert (len(subject.sketch.strokes), len(subject.reading.glyphs), subject.reading.aside) == (3, 2, ())
    assert shade() < greyed - 80
    subject.history.undo()
    assert answer(window) == "7"


def test_pages_a_dragged_box_and_saving_the_numbers(window, qtbot, tmp_path, monkeypatch):
    picture("42\n37").save(tmp_path / "a.tif", save_all=True, append_images=[picture("15   8")])
    window.files.open(str(tmp_path / "a.tif"))
    qtbot.waitUntil(lambda: answer(window) == "42\n37")
    drag(window.pad.canvas, [(0.1, 0.52), (0.5, 0.7), (0.9, 0.98)])
    qtbot.waitUntil(lambda: answer(window) == "37")
    bar = window.pad.picture_bar
    qtbot.mouseClick(bar.whole, LEFT)
    qtbot.waitUntil(lambda: answer(window) == "42\n37")
    qtbot.mouseClick(bar.onward, LEFT)
    qtbot.waitUntil(lambda: answer(window) == "15 8")
    assert not bar.onward.isEnabled()
    monkeypatch.setattr("digitpad.gui.file_actions.ask_save", lambda *_: str(tmp_path / "out.csv"))
    qtbot.mouseClick(bar.save, LEFT)
    qtbot.waitUntil((tmp_path / "out.csv").exists)
    assert (tmp_path / "out.csv").read_text(encoding="utf-8-sig").split() == ["15,8"]
