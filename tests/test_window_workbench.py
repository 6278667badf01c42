"""The plane, the layer editor, and hands on the run and on the weights."""

import os
import random

import numpy as np
import pytest
from driving import LEFT, PATIENCE, choose, choose_data, click, finish, open_view, settle, start, train
from handwriting import draw
from numerics import weights
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

import digitpad
from digitpad.cli import main
from digitpad.explain import BIAS, Link
from digitpad.gui import MainWindow
from digitpad.gui.model_choice import DRAFT


def at(plane, x, y):
    board = plane.board()
    return (board.center() + QPointF(x, -y) * board.width() / 12).toPoint()


def paint(qtbot, plane, *places, button=LEFT):
    qtbot.mousePress(plane, button, pos=at(plane, *places[0]))
    for place in places[1:]:
        qtbot.mouseMove(plane, at(plane, *place))
    qtbot.mouseRelease(plane, button, pos=at(plane, *places[-1]))


def pause_at_a_step(qtbot, window):
    trainer = window.session.trainer
    qtbot.waitUntil(lambda: trainer.live is not None and trainer.live.run.step > 0, timeout=PATIENCE)
    click(qtbot, window, "pause")
    qtbot.wait(250)
    return trainer.live.run.step


def test_the_plane_shows_the_regions_and_the_bars_follow_the_pointer(window, qtbot):
    choose_data(qtbot, window, "xor")
    plane = window.pad.plane
    assert (plane.isVisible(), window.pad.canvas.isVisible(), window.session.models.key) == (
        True,
        False,
        DRAFT,
    )
    train(qtbot, window)
    picture = plane.grab().toImage()
    for x, y, answer in [(5.7, 5.7, "A"), (-5.7, 4, "B"), (-5.7, -4, "A"), (4, -5.7 + 0.6, "B")]:
        qtbot.mouseMove(plane, at(plane, x, y))
        qtbot.waitUntil(lambda x=x: abs(window.session.subject.typed[0] - x) < 0.1)
        assert window.pad.answer.big.text() == answer
    blue, orange = (picture.pixelColor(at(plane, x, 3)) for x in (5.8, -5.8))
    assert (blue.blue() > blue.red(), orange.red() > orange.blue()) == (True, True)
    assert [each.shape[2] for each in open_view(window, "network").diagram.maps] == [2, 12, 8, 2]


def test_painted_points_are_learned_and_can_be_erased_and_undone(window, qtbot):
    choose_data(qtbot, window, "my-points")
    plane, data = window.pad.plane, window.session.data
    click(qtbot, window, "train")
    qtbot.waitUntil(lambda: "no points yet" in window.banner.message.text())
    for brush, x in enumerate((-4, 0, 4)):
        window.pad.brush.setCurrentIndex(brush)
        paint(qtbot, plane, *[(x, y) for y in np.linspace(-4, 4, 20)])
    paint(qtbot, plane, (0, -4), (0, -3.5), button=Qt.MouseButton.RightButton)
    assert 50 < len(data.loaded.train) < 60
    window.pad.undo.click()
    settle(qtbot, window)
    assert (len(data.loaded.train), data.loaded.classes) == (60, ("A", "B", "C"))
    train(qtbot, window)
    model = window.session.models.model
    assert model.predict([[-4, 0], [0, 0], [4, 0]]).argmax(axis=1).tolist() == [0, 1, 2]
    assert np.loadtxt(model.run.data, delimiter=",", skiprows=1, encoding="utf-8-sig").shape == (60, 3)


def test_a_curve_and_two_columns_of_a_table(window, qtbot):
    choose_data(qtbot, window, "wave")
    train(qtbot, window)
    assert window.pad.plane.isVisible()
    qtbot.mouseMove(window.pad.plane, at(window.pad.plane, 1.57, 0))
    qtbot.waitUntil(lambda: abs(float(window.pad.answer.big.text()) - 2.97) < 0.6)

    choose_data(qtbot, window, "iris")
    tab = open_view(window, "data")
    choose(tab.pair.menus[0], 2)
    choose(tab.pair.menus[1], 3)
    tab.pair.use.click()
    settle(qtbot, window)
    assert (window.pad.plane.isVisible(), len(window.session.scene.places)) == (True, 150)
    assert [name[:5] for name in window.session.models.model.features] == ["petal", "petal"]


def test_the_layer_editor(window, qtbot):
    editor, plan = window.train_tab.form.layers, window.session.plan
    while plan.recipe().layers != "none":
        editor.chips[0].click()
        editor.remove.click()
    for kind in (0, 1, 2):
        editor.add.menu().actions()[kind].trigger()
    editor.chips[0].click()
    editor.numbers[1].setValue(5)
    settle(qtbot, window)
    assert plan.recipe().layers == "conv 8 5, pool 2, dense 8"
    assert [chip.text().split("\n")[1] for chip in editor.chips] == ["24×24×8 · 208", "12×12×8", "8 · 9,224"]
    editor.chips[1].click()
    editor.numbers[0].setValue(30)
    settle(qtbot, window)
    assert not window.train_tab.train.isEnabled()
    assert "leaves nothing of 24x24" in window.train_tab.note.text()
    editor.numbers[0].setValue(3)
    settle(qtbot, window)
    assert window.train_tab.train.isEnabled()


def test_extra_inputs_let_one_neuron_learn_xor(window, qtbot):
    choose_data(qtbot, window, "xor")
    window.session.plan.edit(layers="none")
    window.train_tab.form.extras.switches["xy"].click()
    train(qtbot, window)
    model = window.session.models.model
    assert (model.input_names, model.run.accuracy > 0.95) == (("x", "y", "xy"), True)


def test_steps_and_a_new_rate_in_mid_run_are_repeated_by_the_command(window, qtbot, tmp_path):
    choose_data(qtbot, window, "moons")
    form, trainer = window.train_tab.form, window.session.trainer
    window.train_tab.speed.setValue(0)
    assert not window.train_tab.step.isEnabled()
    start(qtbot, window, epochs=20)
    step = pause_at_a_step(qtbot, window)
    assert {name for name, each in form.controls.items() if each.isEnabled()} == {
        "learning_rate",
        "weight_decay",
        "l1",
    }
    for more in (1, 2):
        before = weights(trainer.live)
        click(qtbot, window, "step")
        qtbot.waitUntil(lambda more=more: trainer.live.run.step == step + more)
        assert (weights(trainer.live) != before).any()
    window.findChild(QWidget, "learning_rate").setValue(0.004)
    qtbot.waitUntil(
        lambda: (
            (window.train_tab.chart.content and window.train_tab.chart.content[0].marks != ())
            or trainer.live.run.recipe.changes != ""
        )
    )
    assert trainer.live.run.step == step + 2
    window.train_tab.speed.setValue(5)
    click(qtbot, window, "pause")
    finish(qtbot, window)
    model = window.session.models.model
    assert model.run.recipe.timetable == [(step + 2, "learning_rate", 0.004)]
    assert [(x, str(words)) for x, words in window.train_tab.chart.content[0].marks] == [
        ((step + 2) / 13, "learning rate 0.004")
    ]
    assert main([*model.run.command[1:], "--out", str(tmp_path / "again.npz")]) == 0
    np.testing.assert_array_equal(weights(digitpad.load_model(tmp_path / "again.npz")), weights(model))
    assert (weights(digitpad.train("mlp", digitpad.load_dataset("moons"), epochs=20)) != weights(model)).any()


def test_a_rate_edited_before_resume_or_train_further_counts(window, qtbot):
    choose_data(qtbot, window, "moons")
    window.train_tab.speed.setValue(0)
    start(qtbot, window, epochs=20)
    step = pause_at_a_step(qtbot, window)
    window.close()
    again = MainWindow()
    qtbot.addWidget(again)
    again.show()
    again.train_tab.speed.setValue(5)
    again.train_tab.runs.table.topLevelItem(0).setSelected(True)
    settle(qtbot, again)
    for rate, button in ((0.002, again.train_tab.runs.resume), (0.007, again.train_tab.runs.further)):
        again.findChild(QWidget, "learning_rate").setValue(rate)
        button.click()
        finish(qtbot, again)
        settle(qtbot, again)
    first, second = (saved.run for saved in digitpad.list_runs())
    assert (first.recipe.timetable, first.stopped) == ([(step, "learning_rate", 0.002)], False)
    assert (second.recipe.learning_rate, second.recipe.changes) == (0.007, "")
    again.session.plan.edit(layers="dense 3")
    assert not again.train_tab.runs.further.isEnabled()


def test_a_diverged_run_keeps_its_own_curves(window, qtbot):
    train(qtbot, window, "mlp", learning_rate=1e6)
    (saved,) = digitpad.list_runs()
    (series,) = window.train_tab.chart.content[0].series
    assert (saved.run.diverged, series.name, len(series.line) > 0) == (True, saved.name, True)
    assert "learning rate" in window.train_tab.note.text()
    window.close()
    again = MainWindow()
    qtbot.addWidget(again)
    assert again.session.models.key == "best"


def test_a_dragged_weight_moves_the_answer_and_is_marked_undone_and_kept(window, qtbot):
    choose_data(qtbot, window, "blobs")
    window.session.plan.edit(layers="none")
    train(qtbot, window, epochs=20)
    view, subject, models = open_view(window, "network"), window.session.subject, window.session.models
    subject.type_in((3.0, 1.0))
    before, original = subject.outputs, weights(models.model)
    middle = next(line.ends for line in view.diagram.lines() if line.link == Link(0, 0, 0)).center().toPoint()
    qtbot.mousePress(view.diagram, LEFT, pos=middle)
    for down in (40, 200):
        qtbot.mouseMove(view.diagram, middle + QPoint(0, down))
    qtbot.mouseRelease(view.diagram, LEFT, pos=middle + QPoint(0, 200))
    assert subject.outputs[1] < before[1]
    assert (weights(models.model) != original).sum() == 1
    qtbot.keyClick(view.unit.sliders[2], Qt.Key.Key_PageUp)
    assert list(models.edits.weights) == [Link(0, 0, 0), Link(0, 0, BIAS)]
    assert window.pad.edit_bar.words.text() == "Edited: 2 set"
    open_view(window, "scores")
    assert window.tabs.currentWidget().content.edited.isVisible()

    edited = weights(models.model)
    for _ in range(2):
        window.pad.undo.click()
    assert not window.pad.edit_bar.isVisible()
    np.testing.assert_array_equal(weights(models.model), original)
    for _ in range(2):
        window.pad.redo.click()
    window.pad.edit_bar.save.click()
    settle(qtbot, window)
    first, second = digitpad.list_runs()
    assert (second.name, models.key, models.edits.weights) == ("mlp-1, edited", str(second.path), {})
    assert second.run.accuracy < first.run.accuracy
    np.testing.assert_array_equal(weights(digitpad.load_model(second.path)), edited)
    np.testing.assert_array_equal(weights(digitpad.load_model(first.path)), original)


def test_training_starts_from_weights_that_were_set_by_hand(window, qtbot):
    choose_data(qtbot, window, "blobs")
    window.session.plan.edit(layers="none")
    settle(qtbot, window)
    assert not window.train_tab.form.controls["activation"].isEnabled()
    open_view(window, "network").unit.sliders[2].setValue(150)
    train(qtbot, window, epochs=1, learning_rate=1e-6)
    assert weights(digitpad.load_model("mlp-1"))[2] == pytest.approx(3, abs=0.01)


def test_pruning_shows_its_score_and_is_what_is_saved(window, qtbot, tmp_path, monkeypatch):
    choose(window.pad.picker.first, "cnn")
    view = open_view(window, "learned")
    view.prune.setValue(80)
    qtbot.waitUntil(lambda: "was 99" in view.pruned.text(), timeout=PATIENCE)
    assert "score 99" not in view.pruned.text()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "pruned.npz"), ""))
    window.files.ask_to_save_model()
    qtbot.waitUntil(lambda: "with your edits" in window.banner.message.text())
    saved = digitpad.load_model(tmp_path / "pruned.npz")
    assert saved.run.accuracy is None
    assert [round(np.mean(layer.weights == 0), 2) for _, layer in saved.network.weighted_layers()] == [
        0.8
    ] * 4


@pytest.mark.parametrize("name", ["book", "mlp", "cnn", "best"])
def test_the_diagram_has_the_winners_links_and_one_step_has_something_to_learn(window, qtbot, name):
    choose(window.pad.picker.first, name)
    view = open_view(window, "step")
    settle(qtbot, window)
    assert window.session.subject.label is not None
    assert np.abs(view.step.new_outputs - view.step.outputs).max() > 1e-3
    click(qtbot, window, "clear")
    draw(window, "3")
    assert np.abs(view.step.last_change).max() > 1e-4
    diagram = open_view(window, "network").diagram
    last = [line.link.unit for line in diagram.lines() if line.link.stage == len(diagram.grids()) - 2]
    assert (len(last) > 10, set(last)) == (True, {3})


def test_tsne_is_seen_forming(window, qtbot):
    choose(window.pad.picker.first, "mlp")
    view, seen = open_view(window, "map"), set()
    view.method.setCurrentIndex(1)
    qtbot.waitUntil(lambda: bool(seen.add(view.map.content) or view.data), timeout=PATIENCE)
    assert len(seen) > 4
    draw(window, "1")
    found = view.map.content
    nearby = np.square(found.points - view.map.trail[-1]).sum(axis=1).argsort()[:20]
    assert (len(found.points), np.bincount(found.labels[nearby]).argmax()) == (2000, 1)


def test_the_table_shows_the_settings_in_which_runs_differ(window, qtbot):
    choose_data(qtbot, window, "xor")
    for rate in (0.01, 0.02):
        train(qtbot, window, epochs=2, learning_rate=rate)
    table = window.train_tab.runs.table
    assert [table.headerItem().text(c) for c in range(table.columnCount())] == [
        "Run",
        "Score",
        "Learning rate",
        "Time",
    ]
    assert [table.topLevelItem(r).text(2).strip() for r in (0, 1)] == ["0.02", "0.01"]


@pytest.mark.parametrize("seed", range(int(os.environ.get("DIGITPAD_WALKS", 2))))
def test_after_any_walk_a_chosen_run_is_shown_everywhere(window, qtbot, monkeypatch, seed):
    monkeypatch.setattr(QMessageBox, "exec", lambda box: QMessageBox.StandardButton.Yes)
    rng, tab, session = random.Random(seed), window.train_tab, window.session

    def pick():
        if session.models.runs:
            saved = rng.choice(session.models.runs)
            tab.runs.table.setCurrentItem(tab.runs.table.topLevelItem(session.models.runs[::-1].index(saved)))
            window.pad.picker.first.setCurrentIndex(0)
            session.complained.emit("an old error")
            choose(window.pad.picker.first, str(saved.path))
            settle(qtbot, window)
            check(saved)

    def check(saved):
        recipe = saved.run.recipe
        assert window.pad.picker.first.currentText() == saved.name
        assert [item.text(0).strip() for item in tab.runs.table.selectedItems()] == [saved.name]
        assert [series.name for series in tab.chart.content[0].series] == [saved.name]
        assert tab.status.text().startswith(saved.name)
        assert (tab.form.preset.currentData(), session.data.loaded.source) == (recipe.preset, recipe.source)
        assert session.plan.recipe().settings() == recipe.settings()
        assert tab.form.controls["learning_rate"].value() == recipe.learning_rate
        assert window.pad.plane.isVisible() == session.data.loaded.is_plane
        assert not window.banner.isVisible()

    def run():
        train(qtbot, window, epochs=rng.randint(1, 3), rows=rng.choice([100, 300]))
        check(session.models.runs[-1])

    moves = [
        lambda: choose_data(qtbot, window, rng.choice(["xor", "wave", "iris", "mnist", "regression"])),
        lambda: choose(tab.form.preset, rng.choice(["mlp", "book", "iris", "cnn"])),
        lambda: tab.form.controls["learning_rate"].setValue(rng.choice([0.01, 0.2])),
        lambda: tab.form.noise.isVisible() and tab.form.noise.setValue(rng.choice([0.1, 0.5])),
        lambda: session.plan.edit(layers=f"dense {rng.randint(2, 9)}"),
        lambda: choose(window.pad.picker.first, rng.choice(["book", "cnn"])),
        tab.runs.delete.click, run, run, pick, pick,
    ]  # fmt: skip
    for _ in range(40):
        rng.choice(moves)()
        settle(qtbot, window)
