"""A user's own symbols, and sets of drawings that a class shares."""

import json
from dataclasses import replace

import numpy as np
import pytest
from handwriting import STROKES, drag, picture, ring
from PySide6.QtCore import QMimeData, Qt, QUrl

import digitpad
from digitpad import DigitpadError, read_strokes
from digitpad.cli import main
from digitpad.data.sets import DrawingSet, open_set, save_set
from digitpad.handwriting.symbols import example_of
from digitpad.training.prepare import data_of

SHAPES = {
    "smiley": [ring(50, 50, 48, 48), [(35, 35)], [(65, 35)], ring(50, 50, 28, 28, 0.33, 0.67)],
    "二": [[(20, 25), (80, 25)], [(0, 75), (100, 75)]],
    "三": [[(15, 10), (85, 10)], [(25, 50), (75, 50)], [(0, 90), (100, 90)]],
    "<b>peak": [[(0, 100), (50, 0), (100, 100), (0, 100)]],
}


def drawn(name, seed):
    rng = np.random.default_rng(seed)
    hand = np.eye(2) + rng.normal(0, 0.08, (2, 2))
    return [np.array(stroke) @ hand + rng.normal(0, 1.5, 2) for stroke in SHAPES[name]]


def a_set(seeds, names=SHAPES):
    examples = tuple(example_of(name, drawn(name, seed)) for name in names for seed in seeds)
    return DrawingSet("shapes", tuple(names), examples)


def test_one_example_of_each_is_enough_and_the_whole_canvas_is_one_symbol():
    model = digitpad.learn_symbols({name: [drawn(name, 0)] for name in SHAPES})
    assert [read_strokes(drawn(name, seed), model).text for name in SHAPES for seed in (1, 2)] == [
        name for name in SHAPES for _ in (1, 2)
    ]
    assert digitpad.read_image(picture(drawn("三", 3)), model).text == "三"
    assert [read_strokes(STROKES[other], model).text for other in "1X"] == ["?", "?"]
    assert model.run.accuracy is None


def test_it_is_a_model_like_any_other(tmp_path):
    model = digitpad.learn_symbols(
        {name: [drawn(name, 0), picture(drawn(name, 1)), drawn(name, 2)] for name in SHAPES}
    )
    assert (model.run.accuracy, model.run.test_rows, model.run.baseline) == (1, 12, 0.25)
    digitpad.save_model(model, tmp_path / "a.npz")
    digitpad.export_onnx(model, tmp_path / "a.onnx")
    (glyph,) = read_strokes(drawn("三", 5), digitpad.load_model(tmp_path / "a.npz")).glyphs
    assert glyph.guess == "三"
    np.testing.assert_allclose(
        digitpad.load_model(tmp_path / "a.onnx").predict(glyph.pixels)[0], glyph.outputs, atol=1e-4
    )


def test_the_score_is_on_examples_that_were_held_out():
    scribbles = np.random.default_rng(0).uniform(0, 100, (2, 15, 1, 6, 2))
    assert digitpad.learn_symbols(dict(zip("ab", scribbles))).run.accuracy < 0.8


@pytest.mark.parametrize(
    ("examples", "cause"),
    [
        ({"a": [STROKES["1"]]}, "two classes"),
        ({"a": [], "b": []}, "no examples"),
        ({"a": [[]]}, "no ink"),
        ({"?": []}, "name"),
    ],
)
def test_too_little_to_learn_is_explained(examples, cause):
    with pytest.raises(DigitpadError, match=cause):
        digitpad.learn_symbols(examples)


def test_the_command_line_learns_from_a_folder_for_each_class(tmp_path, capsys):
    for name in ("二", "三", "smiley"):
        (tmp_path / "shapes" / name).mkdir(parents=True)
        picture(drawn(name, 0)).save(tmp_path / "shapes" / name / "a.png")
    picture(drawn("三", 1)).save(tmp_path / "new.png")
    assert main(["symbols", str(tmp_path / "shapes")]) == 0
    assert main(["predict", str(tmp_path / "new.png"), "--model", "shapes", "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["text"] == "三"


def test_sets_merge_keep_who_drew_what_and_test_on_unseen_people(tmp_path, capsys):
    files = [str(tmp_path / f"{name}.json") for name in ("ann", "ben", "cy", "again")]
    for number, file in enumerate(files):
        save_set(a_set([2 * number % 6, 2 * number % 6 + 1]), file, "Ann" if number == 0 else "")
    assert main(["symbols", *files, "--out", str(tmp_path / "class.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["duplicates"] == 8
    whole = open_set(tmp_path / "class.json")
    assert [example.writer for example in whole.examples] == ["Ann"] * 8 + ["ben"] * 8 + ["cy"] * 8
    np.testing.assert_allclose(whole.examples[0].strokes[0], drawn("smiley", 0)[0], rtol=1e-5)

    model = digitpad.train(
        "cnn", digitpad.load_dataset(tmp_path / "class.json"), unseen_writers=True, epochs=40
    )
    data = data_of(digitpad.load_model(digitpad.save_run(model).path))
    assert (len(set(data.test.writers)), len(data.test), model.is_symbols) == (1, 8, True)
    assert not set(data.test.writers) & set(data.train.writers)
    assert model.run.accuracy > 0.7


def test_kept_digits_keep_their_strokes_and_merge_too(tmp_path, mnist):
    for row in range(2):
        digitpad.add_drawing(mnist.test.x[row].reshape(28, 28) / 255, 7, STROKES["7"])
    assert main(["drawings", "--out", str(tmp_path / "a.json"), "--writer", "Ann"]) == 0
    digitpad.delete_drawing(digitpad.list_drawings()[0])
    assert main(["drawings", "--add", str(tmp_path / "a.json")]) == 0
    own, anns = digitpad.list_drawings()
    assert (own.example.writer, anns.example.writer, anns.label) == ("", "Ann", 7)
    assert anns.strokes[1].tolist() == [list(point) for point in STROKES["7"][1]]


@pytest.mark.parametrize(
    "content", ["", "[1]", '{"format": 1, "kind": "symbols", "name": "", "classes": [], "examples": [{}]}']
)
def test_a_damaged_set_is_explained(tmp_path, content):
    (tmp_path / "a.json").write_text(content)
    with pytest.raises(DigitpadError, match=r"a\.json: not a set"):
        digitpad.load_dataset(tmp_path / "a.json")


def test_three_shapes_in_the_window(window, qtbot, home):
    window.open_tab(5)
    tab, work, left = window.tabs.currentWidget().content, window.session.symbols, Qt.MouseButton.LeftButton

    def draw(name, seed):
        window.session.subject.clear()
        for stroke in drawn(name, seed):
            drag(window.pad.canvas, stroke / 200 + 0.25)

    for name in ("smiley", "三", "二"):
        tab.new_name.setText(name)
        qtbot.keyClick(tab.new_name, Qt.Key.Key_Return)
        for seed in range(3):
            draw(name, seed)
            qtbot.mouseClick(tab.cards[-1].add, left)
    qtbot.waitUntil(lambda: "100% of 9 held-out" in tab.report.text())
    draw("三", 7)
    assert window.pad.answer.big.text() == "三"
    assert "smiley" in window.pad.bars.accessibleDescription()

    tab.cards[0].examples.setCurrentRow(0)
    tab.move_to.setCurrentIndex(3)
    tab.cards[1].examples.setCurrentRow(1)
    qtbot.mouseClick(tab.delete, left)
    assert [card.examples.count() for card in tab.cards] == [2, 2, 4]
    for _ in range(2):
        qtbot.mouseClick(tab.undo, left)
    assert [card.examples.count() for card in tab.cards] == [3, 3, 3]

    qtbot.mouseClick(tab.train, left)
    qtbot.waitUntil(
        lambda: "from nothing" in tab.report.text() and "of 3 held-out" in tab.report.text(), timeout=60_000
    )
    qtbot.mouseClick(tab.keep, left)
    assert {run.name for run in digitpad.list_runs()} == {"Symbols 1 from nothing", "Symbols 1"}
    window.close()
    assert len(open_set(work.path).examples) == 9


def test_dropping_many_sets_merges_them(window, qtbot, tmp_path):
    for number in range(3):
        save_set(
            replace(a_set([0, number + 1]), name="class 7"), tmp_path / f"{number}.json", f"pupil {number}"
        )
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(file)) for file in sorted(tmp_path.glob("*.json"))])
    window.files.take(content)
    qtbot.waitUntil(lambda: "Added 16 drawings, and skipped 8" in window.banner.message.text())
    assert window.tabs.currentWidget().content.cards[0].count.text() == "4 drawn, by 3 people"
    qtbot.waitUntil(lambda: window.session.models.model.classes == tuple(SHAPES))
