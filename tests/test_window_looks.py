"""Every screen is whole, in both languages and at any zoom; and the first pointers, Help and presenting."""

import pytest
from driving import choose, choose_data, click, every_page, flaws, open_view, settle, train
from handwriting import drag, draw
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QAction, QKeySequence

from digitpad.base.assets import DOCS
from digitpad.gui import MainWindow
from digitpad.gui.help import PAGES, Manual, Shortcuts
from digitpad.gui.tabs import INSIDE, VIEWS

CONTROL = Qt.KeyboardModifier.ControlModifier


def restyle(qtbot, window, act):
    old = window.pad
    act()
    qtbot.waitUntil(lambda: window.pad is not old)
    qtbot.wait(20)


def assert_every_page_is_whole(qtbot, window, size):
    pages = 0
    for pages, _ in enumerate(every_page(window), start=1):  # noqa: B007
        settle(qtbot, window)
        qtbot.wait(10)
        window.grab()
        assert (window.size().toTuple(), flaws(window)) == (size, []), window.tabs.view
    assert pages >= 16


@pytest.mark.parametrize(("language", "zoom", "size"), [("en", 1, (1024, 640)), ("zh_CN", 1.5, (1920, 1080))])
@pytest.mark.parametrize("subject", ["digit", "plane", "table", "lesson"])
def test_every_page_is_whole(window, qtbot, subject, language, zoom, size):
    window.set_preference("zoom", str(zoom))
    restyle(qtbot, window, lambda: window.set_preference("language", language))
    window.resize(*size)
    window.first_steps.dismiss.click()
    draw(window, "3")
    if subject == "lesson":
        window.start_lesson("overfitting")
        window.session.course.turn_to(2)
        settle(qtbot, window)
    elif subject != "digit":
        choose_data(qtbot, window, "xor" if subject == "plane" else "iris")
    train(qtbot, window, "book" if subject == "digit" else None, epochs=1, rows=300)
    window.train_tab.form.layers.chips[0].click()
    assert_every_page_is_whole(qtbot, window, size)
    window.show_view("train")
    window.train_tab.form.more.click()
    qtbot.wait(10)
    assert flaws(window) == []


def test_zoom_scales_the_charts_and_the_pointer_too(window, qtbot):
    draw(window, "3")
    before = window.train_tab.train.height(), window.pad.answer.verdict.fontMetrics().height()
    for _ in range(3):
        restyle(qtbot, window, lambda: qtbot.keyClick(window, Qt.Key.Key_Plus, CONTROL))
    after = window.train_tab.train.height(), window.pad.answer.verdict.fontMetrics().height()
    assert [new / old for new, old in zip(after, before)] == pytest.approx([1.5, 1.5], abs=0.15)
    assert window.pad.bars.area().width() == pytest.approx(window.pad.bars.width() / 1.5)
    assert window.pad.answer.big.text() == "3"
    click(qtbot, window, "clear")
    drag(window.pad.canvas, [(0.5, 0.5), (0.5, 0.6)])
    assert window.session.subject.sketch.strokes[0][0] == pytest.approx([14, 14], abs=0.2)
    restyle(qtbot, window, lambda: qtbot.keyClick(window, Qt.Key.Key_Minus, CONTROL))
    assert window.preferences["zoom"] == "1.25"


@pytest.mark.parametrize(("size", "text"), [((1024, 768), 12), ((3840, 2160), 39)])
def test_presentation_mode_shows_any_one_view_large(window, qtbot, size, text):
    window.session.models.choose("mlp")
    draw(window, "3")
    window.resize(*size)
    qtbot.keyClick(window, Qt.Key.Key_F5)
    qtbot.waitUntil(lambda: window.font().pixelSize() == text)
    qtbot.wait(20)
    assert not window.tabs.isVisible()
    assert window.pad.canvas.width() > 0.4 * size[0]
    for name in VIEWS if text == 12 else ["network"]:
        choose(window.views, name)
        settle(qtbot, window)
        qtbot.wait(10)
        assert (window.tabs.view, window.tabs.tabBar().isVisible(), flaws(window)) == (name, False, [])
        assert window.pad.canvas.isVisible()
    assert open_view(window, "network").diagram.width() > 0.55 * size[0]
    qtbot.keyClick(window, Qt.Key.Key_F5)
    qtbot.waitUntil(lambda: window.tabs.tabBar().isVisible() and window.font().pixelSize() == 12)


def test_the_first_run_points_at_one_thing_at_a_time(window, qtbot):
    words = window.first_steps.message
    assert window.train_tab.chart.content is None
    assert "Draw a digit" in words.text()
    draw(window, "3")
    assert "Inside" in words.text()
    window.tabs.setCurrentIndex(INSIDE)
    assert "train your own" in words.text()
    window.first_steps.dismiss.click()
    draw(window, "1")
    assert not window.first_steps.isVisible()
    again = MainWindow()
    qtbot.addWidget(again)
    again.show()
    assert not again.first_steps.isVisible()


def action(window, text):
    return next(each for each in window.menus.findChildren(QAction) if each.iconText() == text)


def test_help_has_the_whole_manual_and_the_shortcuts(window):
    assert {page.stem for page in DOCS.glob("*.md")} == set(PAGES)
    action(window, "Manual").trigger()
    manual = window.findChild(Manual)
    assert "The canvas" in manual.text.toPlainText()
    manual.text.anchorClicked.emit(QUrl("formats.md#limits"))
    assert manual.contents.currentRow() == PAGES.index("formats")
    assert manual.text.verticalScrollBar().value() > 0
    action(window, "Shortcuts").trigger()
    assert "Presentation mode\nF5" in window.findChild(Shortcuts).text.toPlainText()


def test_menus_use_the_systems_keys_and_roles(window):
    actions = [each for each in window.menus.findChildren(QAction) if each.text() and not each.menu()]
    roles = {each.iconText(): each.menuRole().name for each in actions if each.menuRole().name != "NoRole"}
    assert roles == {"Quit": "QuitRole", "About digitpad": "AboutRole"}
    keys = [key.toString() for each in actions for key in each.shortcuts()]
    assert len(keys) == len(set(keys))  # Qt obeys neither of two actions that share a key
    system = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
    assert action(window, "Full screen").shortcuts() == (system or [QKeySequence("F11")])


def test_a_complaint_covers_nothing_and_goes_when_the_user_moves_on(window, qtbot, tmp_path):
    restyle(qtbot, window, lambda: window.set_preference("language", "zh_CN"))
    open_view(window, "network")
    (tmp_path / "bad.png").write_text("no picture")
    window.files.open(str(tmp_path / "bad.png"))
    qtbot.waitUntil(window.banner.isVisible)
    qtbot.wait(10)
    assert window.banner.message.text().endswith("bad.png: 不是图片，或已损坏")  # noqa: RUF001
    assert flaws(window) == []
    choose(window.pad.picker.first, "mlp")
    assert not window.banner.isVisible()


def test_training_rows_takes_all(window, qtbot):
    window.train_tab.form.more.click()
    rows = window.train_tab.form.controls["rows"]
    rows.setValue(500)
    rows.selectAll()
    qtbot.keyClicks(rows, "all")
    assert (rows.text(), window.session.plan.recipe().rows) == ("all", 0)
