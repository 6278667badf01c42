"""Using the window as a person would, for the tests."""

from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QPushButton, QScrollArea, QTabBar, QWidget

from digitpad.gui.jobs import Job

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 60_000


def click(qtbot, window, name):
    qtbot.mouseClick(window.findChild(QPushButton, name), LEFT)


def press(parent, text):
    (button,) = (
        each for each in parent.findChildren(QPushButton) if each.text() == text and not each.isHidden()
    )
    button.click()


def choose(menu, data):
    assert menu.findData(data) >= 0
    menu.setCurrentIndex(menu.findData(data))
    menu.activated.emit(menu.currentIndex())


def choose_data(qtbot, window, source):
    choose(window.train_tab.form.findChild(QComboBox, "data"), source)
    settle(qtbot, window)


def settle(qtbot, window):
    qtbot.waitUntil(lambda: not any(job.is_busy for job in window.findChildren(Job)), timeout=PATIENCE)


def start(qtbot, window, preset=None, **settings):
    if preset:
        choose(window.findChild(QComboBox, "preset"), preset)
    for name, value in settings.items():
        window.train_tab.form.controls[name].setValue(value)
    click(qtbot, window, "train")


def finish(qtbot, window):
    qtbot.waitUntil(lambda: not window.findChild(QPushButton, "stop").isEnabled(), timeout=PATIENCE)


def train(qtbot, window, preset=None, **settings):
    start(qtbot, window, preset, **settings)
    finish(qtbot, window)
    settle(qtbot, window)


def open_view(window, name):
    window.show_view(name)
    tab = window.tabs.currentWidget().content
    return tab.views[tab.bar.currentIndex()] if hasattr(tab, "views") else tab


def every_page(widget):
    """Turn to each page of each visible tab bar inside the widget, and of those inside them."""
    seen = set()

    def visit():
        bar = next((bar for bar in widget.findChildren(QTabBar) if bar.isVisible() and bar not in seen), None)
        if bar is None:
            yield
            return
        seen.add(bar)
        for index in filter(bar.isTabVisible, range(bar.count())):
            bar.setCurrentIndex(index)
            yield from visit()

    return visit()


def flaws(window):
    """Whatever does not fit in the window, is cut short, or lies over its neighbour."""
    whole = window.centralWidget()
    found = ["the window scrolls"] * any(
        bar.maximum() for bar in (whole.horizontalScrollBar(), whole.verticalScrollBar())
    )
    for parent in (each for each in whole.findChildren(QWidget) if each.isVisible() and each.layout()):
        parts = [
            part
            for part in parent.children()
            if isinstance(part, QWidget) and part.isVisible() and not part.isWindow()
        ]
        if not isinstance(parent, QScrollArea):
            found += [
                f"{a} is over {b}" for a, b in combinations(parts, 2) if a.geometry().intersects(b.geometry())
            ]
        for part in parts:
            if type(part) is QLabel and part.wordWrap():
                is_cut = part.text() and part.heightForWidth(part.width()) > part.height()
            else:
                is_text = type(part) is QLabel or isinstance(part, QAbstractButton | QTabBar)
                is_cut = is_text and part.sizeHint().width() > part.width()
            found += [f"cut short: {getattr(part, 'text', part.accessibleName)()}"] * bool(is_cut)
    return found
