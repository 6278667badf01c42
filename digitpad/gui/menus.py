"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QMessageBox

from digitpad import __version__
from digitpad.base.assets import RESOURCES
from digitpad.course.lessons import LESSONS
from digitpad.gui.language import LANGUAGES, in_our_language
from digitpad.gui.theme import icon

if TYPE_CHECKING:
    from digitpad.gui.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._file(self.addMenu(self.tr("&File")))
        self._edit(self.addMenu(self.tr("&Edit")))
        self._view(self.addMenu(self.tr("&View")))
        self._train(self.addMenu(self.tr("&Train")))
        self.lessons = self.addMenu(self.tr("&Lessons"))
        for name, lesson in LESSONS.items():
            _add(self.lessons, in_our_language(lesson.title), partial(window.start_lesson, name))
        _add(self.addMenu(self.tr("&Help")), self.tr("&About digitpad"), self._about, Key.HelpContents)
        window.session.trainer.state_changed.connect(self._enable)
        self._enable()

    def _file(self, menu: QMenu) -> None:
        files = self._window.files
        _add(menu, self.tr("&Open picture…"), files.ask_for_picture, Key.Open)
        _add(menu, self.tr("Open &data file…"), partial(files.ask_for_data, False), "Ctrl+D")
        _add(menu, self.tr("Open data &folder…"), partial(files.ask_for_data, True))
        _add(menu, self.tr("Mer&ge drawings…"), files.ask_for_sets)
        menu.addSeparator()
        _add(menu, self.tr("Open &model…"), files.ask_for_model, "Ctrl+Shift+O")
        _add(menu, self.tr("&Save model as…"), files.ask_to_save_model, Key.Save)
        _add(menu, self.tr("Export as ONN&X…"), files.ask_to_export)
        _add(menu, self.tr("Export as &wih and who…"), files.ask_to_export_weights)
        _add(menu, self.tr("Export &curves…"), self._window.train_tab.ask_to_export, "Ctrl+E")
        _add(menu, self.tr("Save the &numbers as CSV…"), files.ask_to_save_numbers)
        menu.addSeparator()
        _add(menu, self.tr("&Quit"), self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        session, pad = self._window.session, self._window.pad
        _add(menu, self.tr("&Undo"), session.subject.history.undo, Key.Undo)
        _add(menu, self.tr("&Redo"), session.subject.history.redo, Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y")
        _add(menu, self.tr("&Clear"), session.subject.clear, "Ctrl+L", "Backspace", "Delete")
        _add(menu, self.tr("Copy &text"), self._window.files.copy_text, Key.Copy)
        _add(menu, self.tr("&Paste picture"), self._window.files.paste, Key.Paste)
        _add(menu, self.tr("Test &sample"), session.show_random_sample, "Ctrl+R")
        menu.addSeparator()
        _add(menu, self.tr("Pe&n"), pad.pen.click, "P")
        _add(menu, self.tr("&Eraser"), pad.eraser.click, "E")
        _add(menu, self.tr("It read me &wrong…"), pad.wrong.click, "W")

    def _view(self, menu: QMenu) -> None:
        window = self._window
        for index in range(window.tabs.count()):
            _add(menu, window.tabs.tabText(index), partial(window.open_tab, index), f"Ctrl+{index + 1}")
        menu.addSeparator()
        self.present = _add(
            menu, self.tr("&Presentation mode"), lambda: window.set_presenting(self.present.isChecked()), "F5"
        )
        self.present.setCheckable(True)
        full = Qt.WindowState.WindowFullScreen
        _add(menu, self.tr("&Full screen"), lambda: window.setWindowState(window.windowState() ^ full), "F11")
        menu.addSeparator()
        system = {"": self.tr("As the system")}
        themes = {"light": self.tr("Light"), "dark": self.tr("Dark")}
        self._choice(menu.addMenu(self.tr("&Theme")), "theme", system | themes)
        self._choice(menu.addMenu(self.tr("&Language")), "language", system | LANGUAGES)

    def _choice(self, menu: QMenu, key: str, titles: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, title in titles.items():
            action = group.addAction(_add(menu, title, partial(self._window.set_preference, key, value)))
            action.setCheckable(True)
            action.setChecked(self._window.preferences[key] == value)

    def _train(self, menu: QMenu) -> None:
        tab = self._window.train_tab
        self._start = _add(menu, self.tr("&Train"), tab.train.click, "Ctrl+T")
        self._while_running = [
            _add(menu, self.tr("&Pause or resume"), tab.pause.click, "Ctrl+P"),
            _add(menu, self.tr("&Stop"), tab.stop.click, "Ctrl+."),
        ]

    def _enable(self) -> None:
        running = self._window.session.trainer.is_running
        for action in (self._start, *self.lessons.actions(), *self._while_running):
            action.setEnabled(running == (action in self._while_running))

    def _about(self) -> None:
        paragraphs = [
            f"### digitpad {__version__}",
            self.tr("Draw a digit, watch a neural network read it, and retrain it in seconds. MIT licence."),
            (RESOURCES / "CREDITS.md").read_text(encoding="utf-8"),
            self.tr("The Chinese translation is model-made."),
        ]
        box = QMessageBox(self._window, textFormat=Qt.TextFormat.MarkdownText)
        box.setWindowTitle(self.tr("About digitpad"))
        box.setText("\n\n".join(paragraphs))
        box.setIconPixmap(icon("digitpad").pixmap(64))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()


def _add(menu: QMenu, title: str, act: Callable[[], object], *keys: str | Key) -> QAction:
    action = menu.addAction(title)
    action.triggered.connect(lambda: act())
    shortcuts = [
        QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys
    ]
    action.setShortcuts(list({key.toString(): key for each in shortcuts for key in each}.values()))
    return action
