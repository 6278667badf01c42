import os
import random
import threading
from dataclasses import replace

import numpy as np
import pytest
from driving import LEFT, PATIENCE, settle
from handwriting import drag, draw, picture
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QLabel,
    QMessageBox,
    QPushButton,
    QSlider,
    QTabBar,
    QWidget,
)

import digitpad
from digitpad.data.dataset import Rows
from digitpad.gui import MainWindow
from digitpad.gui.crash import CrashDialog, report_crash
from digitpad.gui.inside.rewind import Rewind
from digitpad.gui.tabs import DATA, INSIDE, RESULTS, SYMBOLS, TEACH, TRAIN
from digitpad.gui.widgets.painting import Painted
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.picture import Picture


def open_tab(window, index):
    window.tabs.setCurrentIndex(index)
    return window.tabs.currentWidget().content


def open_page(window, index, page):
    tab = open_tab(window, index)
    tab.bar.setCurrentIndex(page)
    return tab.views[page]


def test_hidden_tabs_do_no_work(window, monkeypatch):
    calls = []
    views = [*open_tab(window, INSIDE).views, *open_tab(window, RESULTS).views, open_tab(window, DATA)]
    window.tabs.setCurrentIndex(TRAIN)
    for view in views:
        monkeypatch.setattr(view, "refresh", lambda view=view: calls.append(view))
    draw(window, "3")
    window.session.models.choose("cnn")
    assert calls == []


def test_switching_off_a_unit(window, qtbot):
    window.session.models.choose("cnn")
    draw(window, "3")
    view, subject = open_page(window, INSIDE, 0), window.session.subject
    before = subject.outputs
    qtbot.mouseClick(view.diagram, LEFT, pos=view.diagram.grids()[1].cell(5).center().toPoint())
    assert view.diagram.selected[:2] == (0, 5)
    view.unit.toggle.click()
    assert (subject.outputs != before).any()
    qtbot.waitUntil(lambda: "was 99" in window.pad.edit_bar.score.text(), timeout=PATIENCE)
    view.unit.toggle.click()
    np.testing.assert_array_equal(subject.outputs, before)


def test_rewinding_and_stepping(window, qtbot):
    window.session.models.choose("book")
    draw(window, "3")
    view = open_page(window, INSIDE, 3)
    view.right.setCurrentIndex(view.right.findData(8))
    assert view.step.new_outputs[8] > view.step.outputs[8]
    books = view.step.hidden_error
    view.rule.click()
    assert np.abs(view.step.hidden_error).max() < np.abs(books).max()

    window.findChild(Rewind).slider.setValue(0)
    assert window.session.subject.outputs.max() < 0.85
    window.tabs.setCurrentIndex(0)
    assert window.session.subject.outputs.max() > 0.9


def test_from_a_cell_of_the_matrix_to_the_canvas(window, qtbot, tmp_path):
    window.session.models.choose("best")
    view = open_page(window, RESULTS, 0)
    window.session.models.choose("book")  # the result for best would now be stale
    settle(qtbot, window)
    assert view.headline.text().startswith(f"{digitpad.load_model('book').run.accuracy:.2%}")
    qtbot.mouseClick(view.matrix, LEFT, pos=view.matrix.place(4, 9).center().toPoint())
    qtbot.mouseClick(
        view.grid.viewport(), LEFT, pos=view.grid.rect().topLeft() + view.grid.rect().center() / 20
    )
    assert (window.session.subject.label, window.session.subject.reading.guess) == ("4", "9")


def test_the_drawing_moves_across_the_map(window, qtbot):
    window.session.models.choose("mlp")
    view = open_page(window, RESULTS, 1)
    settle(qtbot, window)
    draw(window, "1")
    found = view.map.content
    nearby = np.square(found.points - view.map.trail[-1]).sum(axis=1).argsort()[:20]
    assert np.bincount(found.labels[nearby]).argmax() == 1


@pytest.mark.parametrize("tab", [INSIDE, RESULTS])
def test_charts_are_saved(window, qtbot, tmp_path, tab):
    window.session.models.choose("mlp")
    draw(window, "3")
    open_page(window, tab, 0)
    for name in ("a.png", "a.svg"):
        settle(qtbot, window)
        open_tab(window, tab).save(str(tmp_path / name))
    settle(qtbot, window)
    assert QImage(str(tmp_path / "a.png")).width() > 700
    assert "<svg" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_controls_have_names_and_labels_are_plain_text(window):
    for index in (INSIDE, RESULTS, DATA, TEACH, SYMBOLS):
        open_tab(window, index)
    kinds = QPushButton | QComboBox | QAbstractSpinBox | QSlider | Painted
    controls = [each for each in window.findChildren(QWidget) if isinstance(each, kinds)]
    assert [each for each in controls if not each.accessibleName()] == []
    assert all(
        each.focusPolicy() & Qt.FocusPolicy.TabFocus for each in controls if not isinstance(each, Painted)
    )
    assert all(control.toolTip() for control in window.train_tab.form.controls.values())
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_switching_model_never_shows_the_old_models_reading(window, qtbot, few):
    two = replace(few, classes=("even", "odd"), train=Rows(few.train.x, few.train.y % 2), test=None)
    model = digitpad.train("mlp", two, epochs=1)
    window.session.subject.commit(Sketch(picture=Picture(picture("7"))))
    qtbot.waitUntil(lambda: window.pad.answer.big.text() == "7", timeout=PATIENCE)
    for page in range(4):
        open_page(window, INSIDE, page)
        window.session.models.choose("best")
        settle(qtbot, window)
        window.session.models.add("two", model)
        assert window.session.subject.outputs is None
        window.grab()
    settle(qtbot, window)
    assert window.pad.answer.big.text() in two.classes


def test_a_run_whose_data_has_gone_says_so(window, qtbot, iris_model):
    recipe = replace(iris_model.run.recipe, source={"source": "gone.csv"})
    saved = digitpad.save_run(
        replace(iris_model, run=replace(iris_model.run, recipe=recipe, accuracy=None, stopped=True))
    )
    window.session.models.rescan()
    window.session.models.choose(str(saved.path))
    qtbot.waitUntil(lambda: "gone.csv" in window.banner.message.text())


def test_presentation_mode(window, qtbot):
    before = window.pad.canvas.width(), window.pad.bars.height(), window.pad.answer.height()
    qtbot.keyClick(window, Qt.Key.Key_F5)
    qtbot.wait(50)
    assert not window.tabs.isVisible()
    assert np.greater(
        (window.pad.canvas.width(), window.pad.bars.height(), window.pad.answer.height()),
        np.multiply(before, 1.25),
    ).all()


def test_language_and_theme_change_at_once_and_keep_the_drawing(window, qtbot):
    draw(window, "3")
    window.set_preference("language", "zh_CN")
    window.set_preference("theme", "dark")
    qtbot.waitUntil(lambda: window.train_tab.train.text() == "训练")
    qtbot.wait(20)
    assert window.findChild(QLabel, "answer").text() == "3"
    assert window.grab().toImage().pixelColor(2, 300).lightness() < 60


def test_an_unexpected_error_shows_its_details(window):
    draw(window, "3")
    for _ in range(2):
        report_crash(window, ZeroDivisionError, ZeroDivisionError("by nought"), None)
    (dialog,) = window.findChildren(CrashDialog)
    next(button for button in dialog.buttons() if button.text() == "Copy details").click()
    assert "ZeroDivisionError: by nought" in QApplication.clipboard().text()
    QApplication.clipboard().clear()
    assert window.pad.answer.big.text() == "3"


def test_damaged_files_do_not_stop_the_window_opening(qtbot, home):
    (home / "runs").mkdir(parents=True)
    (home / "runs" / "bad.npz").write_bytes(b"PK\3\4")
    (home / "settings.ini").write_text(
        f"[General]\nmodel={home.as_posix()}/runs/bad.npz\ngeometry=zz\ntheme=7\n", encoding="utf-8"
    )
    window = MainWindow()
    qtbot.addWidget(window)
    assert window.session.models.key == "best"
    assert "bad.npz" in window.banner.message.text()


@pytest.mark.parametrize("seed", range(int(os.environ.get("DIGITPAD_WALKS", 2))))
def test_a_random_walk_never_crashes_hangs_or_leaks(window, qtbot, monkeypatch, seed):
    for dialog in ("getOpenFileName", "getOpenFileNames", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: ("$x^$", True))
    monkeypatch.setattr(QMessageBox, "exec", lambda box: QMessageBox.StandardButton.Yes)
    rng = random.Random(seed)

    def any_of(*kinds):
        found = [
            each
            for kind in kinds
            for each in window.findChildren(kind)
            if each.isVisible() and each.isEnabled()
        ]
        return rng.choice(
            [each for each in found if not (isinstance(each, QPushButton) and each.menu())] or [None]
        )

    def choose(menu):
        menu.setCurrentIndex(rng.randrange(menu.count() or 1))
        menu.activated.emit(menu.currentIndex())

    def poke(widget):
        qtbot.mouseClick(
            widget, LEFT, pos=QPoint(rng.randint(0, widget.width()), rng.randint(0, widget.height()))
        )
        qtbot.keyClick(widget, rng.choice([Qt.Key.Key_Left, Qt.Key.Key_Down]))

    moves = [
        lambda: drag(
            window.pad.plane if window.pad.plane.isVisible() else window.pad.canvas,
            [(rng.uniform(-0.1, 1.1), rng.random()) for _ in range(rng.randint(1, 5))],
        ),
        lambda: any_of(QAbstractButton).click(),
        lambda: any_of(QAbstractButton).click(),
        lambda: choose(any_of(QComboBox)),
        lambda: (bar := any_of(QTabBar)) and bar.setCurrentIndex(rng.randrange(bar.count())),
        lambda: (bar := any_of(QTabBar)) and bar.setCurrentIndex(rng.randrange(bar.count())),
        lambda: poke(any_of(Painted, QSlider, QAbstractScrollArea)),
        lambda: rng.choice([window.train_tab.train, window.train_tab.stop]).click(),
        lambda: (
            rng.random() < 0.2 and window.start_lesson(rng.choice(["iris", "regression", "query", "neuron"]))
        ),
        lambda: rng.random() < 0.15 and window.set_presenting(not window.session.is_presenting),
        lambda: (
            rng.random() < 0.1
            and window.set_preference(*rng.choice([("theme", "dark"), ("theme", "light"), ("zoom", "0.9")]))
        ),
        lambda: rng.random() < 0.3 and window.pad.correct(rng.randrange(10)),
    ]
    for _ in range(250):
        rng.choice(moves)()
        qtbot.wait(rng.choice([0, 0, 1, 30]))
    window.close()
    qtbot.wait(150)
    assert [thread.name for thread in threading.enumerate() if thread.name.startswith("digitpad")] == []
