import csv
import subprocess
import sys
import threading

import numpy as np
import pytest
from driving import PATIENCE, choose, click, finish, press, settle, start
from handwriting import draw
from numerics import weights
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QMessageBox, QPushButton

import digitpad
from digitpad.gui import MainWindow
from digitpad.training.loop import training
from digitpad.training.presets import settings_for


def wait_for_learning(qtbot, window):
    qtbot.waitUntil(
        lambda: (
            len(window.session.models.model.run.curve) in range(1, 200)
            and window.session.models.model.run.stopped
        ),
        timeout=PATIENCE,
    )


def test_retraining_is_there_after_a_restart(window, qtbot):
    draw(window, "3")
    assert not window.findChild(QPushButton, "stop").isEnabled()
    start(qtbot, window, "mlp", epochs=1)
    finish(qtbot, window)
    (saved,) = digitpad.list_runs()
    assert saved.run.accuracy > 0.95
    assert window.pad.picker.first.currentText() == saved.name
    assert window.pad.answer.big.text() == "3"
    assert window.train_tab.chart.content[1].series[0].tested == [
        (1, 100 * saved.run.curve[-1].test_accuracy)
    ]

    window.resize(700 + 400, 700)
    window.close()
    again = MainWindow()
    qtbot.addWidget(again)
    assert (again.session.models.model.name, again.height()) == (saved.name, 700)


def test_glyphs_are_one_plain_choice_and_the_result_names_it(window, qtbot):
    tab = window.train_tab
    tab.form.preset.setCurrentIndex(tab.form.preset.findData("mlp"))
    assert tab.form.variety.currentText() == "glyphs drawn by code"
    qtbot.keyClick(tab.form.variety, Qt.Key.Key_Up)
    click(qtbot, window, "train")
    finish(qtbot, window)
    run = digitpad.list_runs()[0].run
    assert (run.recipe.glyphs, run.recipe.epochs) == (0, 2)
    assert f"without glyphs\n{run.accuracy:.2%} on test rows, {run.mouse_accuracy:.1%}" in tab.status.text()


def test_drawing_pausing_and_stopping_in_mid_run(window, qtbot):
    start(qtbot, window, "mlp", epochs=200)
    wait_for_learning(qtbot, window)
    draw(window, "3")
    subject, trainer = window.session.subject, window.session.trainer
    outputs = subject.outputs
    qtbot.waitUntil(lambda: (subject.outputs != outputs).any(), timeout=PATIENCE)

    click(qtbot, window, "pause")
    qtbot.wait(300)
    paused_at = trainer.progress.done
    qtbot.wait(100)
    assert trainer.progress.done == paused_at
    click(qtbot, window, "pause")
    qtbot.waitUntil(lambda: trainer.progress.done > paused_at)

    click(qtbot, window, "stop")
    finish(qtbot, window)
    qtbot.waitUntil(lambda: digitpad.list_runs()[0].run.is_scored, timeout=PATIENCE)
    run = digitpad.list_runs()[0].run
    assert run.stopped
    assert run.accuracy > 0.8


@pytest.mark.parametrize("paused", [False, True])
def test_closing_in_mid_run_saves_and_leaves_no_thread(window, qtbot, paused):
    start(qtbot, window, "mlp", epochs=200)
    wait_for_learning(qtbot, window)
    window.session.trainer.pause(paused)
    window.close()
    qtbot.wait(150)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("digitpad")]
    assert [run.run.stopped for run in digitpad.list_runs()] == [True]


def test_a_stopped_run_is_finished_after_a_restart(qtbot):
    data = digitpad.load_dataset("iris")
    digitpad.save_run(
        next(each.model for each in training(settings_for("mlp", data), data) if each.done > 0.5)
    )
    window = MainWindow()
    qtbot.addWidget(window)
    window.show()
    window.train_tab.runs.table.topLevelItem(0).setSelected(True)
    settle(qtbot, window)
    window.session.trainer.set_pace(5)
    window.train_tab.runs.resume.click()
    finish(qtbot, window)
    assert [(run.name, run.run.stopped) for run in digitpad.list_runs()] == [("mlp-1", False)]
    np.testing.assert_array_equal(weights(window.session.models.model), weights(digitpad.train("mlp", data)))


def test_a_new_theme_keeps_the_form_and_the_work_under_way(window, qtbot, tmp_path):
    start(qtbot, window, "mlp", epochs=200, learning_rate=0.05)
    window.train_tab.form.more.click()
    may_end, old = threading.Event(), window.train_tab

    def slow_save():
        yield may_end.wait(60)
        (tmp_path / "saved").touch()

    window.session.save(slow_save)
    window.set_preference("theme", "dark")
    qtbot.waitUntil(lambda: window.train_tab is not old)
    may_end.set()
    form = window.train_tab.form
    assert (form.preset.currentData(), form.more.isChecked(), window.train_tab.stop.isEnabled()) == (
        "mlp",
        True,
        True,
    )
    assert [form.controls[name].text() for name in ("epochs", "learning_rate")] == ["200", "0.05"]
    qtbot.waitUntil((tmp_path / "saved").exists)


def test_the_window_leaves_the_interpreter_and_matplotlib_alone():
    code = """
import gc, sys, time
from PySide6.QtWidgets import QApplication
from digitpad.gui import MainWindow

app, before = QApplication([]), (sys.getswitchinterval(), gc.get_freeze_count())
window = MainWindow()
window.show()
window.session.plan.choose_preset("iris")
window.session.trainer.set_pace(5)
window.train_tab.train.click()
window.open_tab(2)
while window.session.trainer.is_running:
    app.processEvents()
    time.sleep(0.01)
window.close()
assert (sys.getswitchinterval(), gc.get_freeze_count()) == before
assert not {"matplotlib", "scipy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_model_that_cannot_be_saved_is_not_lost(window, qtbot, home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.mkdir(exist_ok=True)
    (home / "runs").write_text("a file where the folder should be")
    start(qtbot, window, "iris", epochs=5)
    finish(qtbot, window)
    assert "could not be saved" in window.banner.message.text()
    assert len(list(tmp_path.glob("digitpad-*.npz"))) == 1
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "rescued"), ""))
    window.files.ask_to_save_model()
    qtbot.waitUntil((tmp_path / "rescued.npz").exists)
    assert digitpad.load_model(tmp_path / "rescued.npz").classes[0] == "setosa"


def test_runs_are_overlaid_and_managed(window, qtbot, tmp_path, monkeypatch):
    tab = window.train_tab
    for shuffle in (False, True):
        choose(tab.form.preset, "iris")
        tab.form.controls["shuffle"].setChecked(shuffle)
        start(qtbot, window)
        finish(qtbot, window)
    tab.runs.table.selectAll()
    assert list(tab.shown_runs()) == ["iris-1", "iris-2"]

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "c.csv"), ""))
    tab.save.click()
    qtbot.waitUntil((tmp_path / "c.csv").exists)
    assert len(list(csv.DictReader((tmp_path / "c.csv").read_text().splitlines()))) == 200

    tab.runs.table.setCurrentItem(tab.runs.table.topLevelItem(1))
    press(tab, "Copy command")
    assert "--no-shuffle" in QApplication.clipboard().text()
    QApplication.clipboard().clear()
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: ("<b>x</b>", True))
    press(tab, "Rename")
    assert window.pad.picker.first.currentText() == "<b>x</b>"
    settle(qtbot, window)
    press(tab, "Train further")
    finish(qtbot, window)
    for reply, left in ((QMessageBox.StandardButton.Cancel, 3), (QMessageBox.StandardButton.Yes, 2)):
        monkeypatch.setattr(QMessageBox, "exec", lambda box, reply=reply: reply)
        tab.runs.delete.click()
        assert len(digitpad.list_runs()) == left
    assert {run.name for run in digitpad.list_runs()} == {"<b>x</b>", "iris-2"}


def test_the_users_own_table_is_corrected_and_learned(window, qtbot, tmp_path):
    rows = [(i % 2, (i % 3) * 2.5 + 0.01 * i, i % 3) for i in range(60)]
    np.savetxt(tmp_path / "mine.csv", rows, "%g", ",")
    window.files.open(str(tmp_path / "mine.csv"))
    tab = window.tabs.currentWidget().content
    qtbot.waitUntil(lambda: window.session.data.is_asking and tab.question.isVisible())
    window.open_tab(0)
    click(qtbot, window, "train")  # it asks again, and trains on no guess
    assert tab.isVisible()
    assert not window.session.trainer.is_running
    names = tab.columns.horizontalHeader()
    qtbot.mouseClick(
        names.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(names.sectionPosition(2) + 20, 8)
    )
    qtbot.waitUntil(lambda: "predicts column 3: one of 3 classes" in tab.summary.text())
    tab.columns.roles[0].setCurrentIndex(2)
    qtbot.waitUntil(lambda: "Left out: column 1 (as you asked)" in tab.summary.text())
    tab.pages.setCurrentIndex(0)
    assert window.train_tab.form.preset.currentData() == "mlp"
    click(qtbot, window, "train")
    finish(qtbot, window)
    assert digitpad.list_runs()[0].run.accuracy == 1
    tab.filter.setCurrentIndex(3)
    qtbot.keyClick(tab.grid, Qt.Key.Key_Down)
    assert window.pad.answer.big.text() == "2"


def test_a_table_of_words_and_amounts_in_every_view(window, qtbot, tmp_path):
    rows = [f"{'' if i % 9 == 0 else i % 7},<b>{'xyz'[i % 3]},{100.5 * (i % 3) + i % 7}" for i in range(90)]
    (tmp_path / "mine.csv").write_text("\n".join(["rooms,town,target", *rows]))
    window.files.open(str(tmp_path / "mine.csv"))
    qtbot.waitUntil(lambda: "rooms (10)" in window.tabs.currentWidget().content.summary.text())
    click(qtbot, window, "train")
    finish(qtbot, window)
    window.open_tab(0)
    assert "18 test rows" in window.train_tab.status.text()
    town = window.pad.fields.boxes[1]
    town.setCurrentIndex(town.findText("<b>z"))
    assert float(window.pad.answer.big.text()) == pytest.approx(204, abs=8)
    for index in (1, 3, 2):
        window.open_tab(index)
        page = window.tabs.currentWidget().content
        bar = page.pages if index == 3 else page.bar
        for view in reversed(range(bar.count())):
            bar.setCurrentIndex(view)
            qtbot.wait(30)
    qtbot.waitUntil(lambda: page.views[0].fit.content is not None)
    assert len(page.views[0].fit.content[0].series[0].dots) == 18
    page.views[0].grid.choose(0)
    assert window.session.subject.typed_label is not None


def test_correcting_and_teaching(window, qtbot):
    window.session.models.choose("mlp")
    draw(window, "X")
    window.pad.wrong.menu().actions()[5].trigger()
    window.pad.wrong.menu().actions()[-1].trigger()
    tab = window.tabs.currentWidget().content
    qtbot.waitUntil(tab.teach.isEnabled)
    tab.grid.choose(0)
    tab.relabel.setCurrentIndex(4)
    assert [drawing.label for drawing in digitpad.list_drawings()] == [4]
    tab.teach.click()
    finish(qtbot, window)
    assert "100.0% after" in tab.report.text()
    assert (window.session.models.model.name, window.pad.answer.big.text()) == ("mlp taught", "4")
