"""Lessons: their files, their claims, and the way through them in the window."""

import re
from functools import partial
from html.parser import HTMLParser

import pytest
from driving import LEFT, PATIENCE, choose, click, flaws, settle, train
from handwriting import draw
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFileDialog

import digitpad
from digitpad.base.steps import finish as run_through
from digitpad.cli import main
from digitpad.course.experiments import experiment, model_named
from digitpad.course.figures import figures_in, measuring, read_claim
from digitpad.course.lessons import NAMES, load_lesson
from digitpad.gui import MainWindow

OWN = """
title = "Ours <b>"
question = "Is wider better? {not a figure}"
choices = ["Yes & no", "<script>"]
explanation = "Wide got {wide.accuracy}. {0.__class__ }"
claims = ["{wide.weights} > 100"]
data = "moons"
settings = { epochs = 5 }

[[steps]]
say = "Press Train."
run = "wide"
settings = { layers = "dense 50" }
"""


def walk(qtbot, window, at_each_page=lambda: None):
    """From the question to the explanation."""
    page, course = window.course.page, window.session.course
    settle(qtbot, window)
    assert not page.next.isEnabled()
    qtbot.mouseClick(page.choices[-1], LEFT, pos=QPoint(6, page.choices[-1].height() // 2))
    while not course.is_at_the_end:
        at_each_page()
        qtbot.mouseClick(page.next, LEFT)
        settle(qtbot, window)
        if course.step and course.step.run:
            assert not page.next.isEnabled()
            train(qtbot, window)
    at_each_page()


@pytest.mark.parametrize("name", NAMES)
def test_each_lesson_is_walked_and_its_claims_hold_over_five_seeds(window, qtbot, name):
    lesson, course = load_lesson(name), window.session.course

    def is_whole():
        qtbot.wait(10)
        assert flaws(window) == []

    window.start_lesson(name)
    walk(qtbot, window, is_whole)
    assert course.conclusion.is_usual
    assert not re.search(r"[{?]", window.course.page.words.text())
    assert digitpad.list_runs() == []
    for run, saved in course.runs.items():
        assert saved.run.recipe.settings().items() >= lesson.runs[run].settings.items()
        if (run, "accuracy") in figures_in(lesson.explanation["en"]):
            assert f"{saved.run.accuracy:.1%}" in window.course.page.words.text()

    for seed in range(1, 5):  # the window's was 0
        runs = {run: run_through(experiment(step, seed=seed)) for run, step in lesson.runs.items()}
        figures = run_through(measuring(lesson.figures, partial(model_named, runs)))
        assert [claim for claim in lesson.claims if not claim.holds(figures)] == []


@pytest.mark.parametrize("name", NAMES)
def test_each_lesson_is_in_both_languages_and_rests_on_claims(name):
    lesson = load_lesson(name)
    texts = [
        lesson.title,
        lesson.question,
        lesson.explanation,
        *lesson.choices,
        *(s.say for s in lesson.steps),
    ]
    assert all(text.keys() == {"en", "zh_CN"} for text in texts)
    assert set(figures_in(lesson.explanation["en"])) == set(figures_in(lesson.explanation["zh_CN"]))
    assert lesson.claims


def test_a_claim_compares_figures_and_numbers():
    figures = {("a b", "loss"): 0.5, ("c", "loss"): 0.3, ("c", "accuracy"): None}
    texts = ["{a b.loss} > {c.loss}", "{a b.loss} > {c.loss} + 0.25", "0.4 > {c.loss}", "1 > {c.accuracy}"]
    assert [read_claim(text).holds(figures) for text in texts] == [True, False, True, False]


def test_the_neuron_can_be_taught_by_hand(window, qtbot):
    window.start_lesson("neuron")
    window.session.course.turn_to(1)
    settle(qtbot, window)
    sliders = window.tabs.currentWidget().content.views[0].unit.sliders
    for slider, stop in zip(sliders, (160, 120)):
        slider.setValue(stop)
    assert "Aim for" in window.course.page.remark.text()
    sliders[2].setValue(-110)
    assert "Well done" in window.course.page.remark.text()


def test_leaving_restores_everything_and_progress_is_remembered(window, qtbot):
    session = window.session
    draw(window, "3")
    choose(window.pad.picker.first, "book")
    window.train_tab.form.controls["epochs"].setValue(7)
    window.show_view("why")
    window.start_lesson("hidden-layers")
    session.course.predict(1)
    session.course.turn_to(1)
    settle(qtbot, window)
    train(qtbot, window)
    window.train_tab.runs.keep.click()
    session.course.turn_to(2)
    settle(qtbot, window)
    assert [name for name in session.models.names().values() if "layer" in name] == ["no hidden layer"]
    window.train_tab.speed.setValue(0)
    click(qtbot, window, "train")
    window.course.leave.click()  # in mid-run
    qtbot.waitUntil(lambda: session.course.lesson is None, timeout=PATIENCE)
    settle(qtbot, window)
    assert (session.models.key, session.data.source, session.plan.recipe().epochs) == ("book", "mnist", 7)
    assert (window.pad.answer.big.text(), window.tabs.view) == ("3", "why")
    assert list(session.models.names().values()) == ["best", "cnn", "mlp", "book", "no hidden layer"]

    again = MainWindow()
    qtbot.addWidget(again)
    again.start_lesson("hidden-layers")
    notebook = again.session.course.notebook
    assert (notebook.page, notebook.prediction) == (2, 1)
    assert "no hidden layer" in again.session.course.runs


def test_the_explanation_says_when_the_students_runs_were_unusual(window, qtbot):
    window.start_lesson("iris")
    for page in (1, 2):
        window.session.course.turn_to(page)
        settle(qtbot, window)
        train(qtbot, window, learning_rate=1e-6)
    window.course.page.next.click()
    settle(qtbot, window)
    assert window.course.page.words.text().startswith("⚠ These runs did not come out")


def test_a_teachers_lesson_and_its_report(window, qtbot, tmp_path, monkeypatch):
    (tmp_path / "ours.toml").write_text(OWN, encoding="utf-8-sig")
    window.files.open(str(tmp_path / "ours.toml"))
    walk(qtbot, window)
    qtbot.keyClicks(window.course.page.notes, "<img src=x onerror=alert(1)>")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "report"), ""))
    window.course.page.report.click()
    settle(qtbot, window)
    tags, words, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = words.append
    parser.feed((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert {"Ours <b>", "<script>", "<img src=x onerror=alert(1)>", "wide", "dense 50"} <= set(words)
    assert any(re.fullmatch(r"Wide got \d+\.\d%\. \{0.__class__ }", each) for each in words)
    assert not {"script", "b", "link", "a"} & {tag for tag, _ in tags}
    assert [each["src"][:22] for tag, each in tags if tag == "img"] == ["data:image/png;base64,"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('title = "Ours <b>"', "", "'title' is missing"),
        ("say =", "code = 'print(1)'\nsay =", "no key 'code'"),
        ("epochs = 5", "epochs = -5", "epochs must be from"),
        ("epochs = 5", "further = 5", "not 'further'"),
        ("wide.accuracy", "wide.__dict__", "no figure '__dict__'"),
        ("wide.accuracy", "narrow.accuracy", "not 'narrow'"),
        ("> 100", "> exit()", "is not a claim"),
        ('run = "wide"', "run = 7", "'run' cannot be 7"),
        ('"moons"', '"moons', "not valid TOML"),
        ('"Yes & no"', "1", "expected words"),
    ],
)
def test_a_bad_lesson_names_its_fault(tmp_path, old, new, cause):
    (tmp_path / "bad.toml").write_text(OWN.replace(old, new))
    with pytest.raises(digitpad.DigitpadError, match=f"bad.toml: .*{re.escape(cause)}"):
        load_lesson(tmp_path / "bad.toml")


def test_the_command_explains_only_after_the_runs(capsys, tmp_path):
    assert main(["lesson", "hidden-layers", "--out", str(tmp_path / "report.html")]) == 0
    printed, runs = capsys.readouterr().out, digitpad.list_runs()
    assert (
        printed.index("What does a network need")
        < printed.index("8 tanh units: ")
        < printed.index("One neuron scored")
    )
    assert f"One neuron scored {runs[0].run.accuracy:.1%}" in printed
    assert "8 linear units" in (tmp_path / "report.html").read_text(encoding="utf-8")
