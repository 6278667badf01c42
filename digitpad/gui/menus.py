"""The menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from digitpad.course.lessons import COURSE, NAMES, load_lesson
from digitpad.gui.help import About, Manual, Shortcuts
from digitpad.gui.language import LANGUAGES, in_our_language

if TYPE_CHECKING:
    from digitpad.gui.window import MainWindow

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Menus(QMenuBar):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._file(self.addMenu(self.tr("&File")))
        self._edit(self.addMenu(self.tr("&Edit")))
        self._view(self.addMenu(self.tr("&View")))
        self._train(self.addMenu(self.tr("&Train")))
        self.lessons = self.addMenu(self.tr("&Lessons"))
        _add(self.lessons, self.tr("The &course"), partial(window.session.course.set_open, True), "Ctrl+K")
        for name in NAMES:
            if name in (NAMES[0], NAMES[len(COURSE)]):
                self.lessons.addSeparator()
            _add(self.lessons, in_our_language(load_lesson(name).title), partial(window.start_lesson, name))
        self._help(self.addMenu(self.tr("&Help")))
        window.session.trainer.state_changed.connect(self._enable)
        self._enable()

    def _file(self, menu: QMenu) -> None:
        files = self._window.files
        _add(menu, self.tr("&Open…"), files.ask_to_open, Key.Open)
        _add(menu, self.tr("Open &folder…"), files.ask_for_folder)
        _add(menu, self.tr("&Save model as…"), files.ask_to_save_model, Key.Save)
        menu.addSeparator()
        _add(menu, self.tr("&Quit"), self._window.close, Key.Quit, "Ctrl+Q").setMenuRole(Role.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        session, pad = self._window.session, self._window.pad
        _add(menu, self.tr("&Undo"), session.history.undo, Key.Undo)
        _add(menu, self.tr("&Redo"), session.history.redo, Key.Redo, "Ctrl+Shift+Z")
        _add(menu, self.tr("&Clear"), session.clear, Key.Delete, "Backspace", "Ctrl+L")
        _add(menu, self.tr("Copy &text"), self._window.files.copy_text, Key.Copy)
        _add(menu, self.tr("Save the &numbers as CSV…"), self._window.files.ask_to_save_numbers)
        _add(menu, self.tr("&Paste picture"), self._window.files.paste, Key.Paste)
        _add(menu, self.tr("Test &sample"), session.show_random_sample, "Ctrl+R")
        menu.addSeparator()
        _add(menu, self.tr("&Eraser on or off"), pad.eraser.click, "E")
        _add(menu, self.tr("It read me &wrong…"), pad.wrong.click, "W")

    def _view(self, menu: QMenu) -> None:
        window = self._window
        for index in range(window.tabs.count()):
            _add(menu, window.tabs.tabText(index), partial(window.open_tab, index), f"Ctrl+{index + 1}")
        menu.addSeparator()
        _add(menu, self.tr("Zoom &in"), partial(window.zoom_by, 1), Key.ZoomIn, "Ctrl+=")
        _add(menu, self.tr("Zoom &out"), partial(window.zoom_by, -1), Key.ZoomOut)
        _add(menu, self.tr("&Usual size"), partial(window.set_preference, "zoom", "1"), "Ctrl+0")
        self.present = _add(
            menu, self.tr("&Presentation mode"), lambda: window.set_presenting(self.present.isChecked()), "F5"
        )
        self.present.setCheckable(True)
        full = Qt.WindowState.WindowFullScreen
        keys = QKeySequence.keyBindings(Key.FullScreen)  # some Linux desktops name none
        _add(
            menu,
            self.tr("&Full screen"),
            lambda: window.setWindowState(window.windowState() ^ full),
            Key.FullScreen if keys else "F11",
        )
        menu.addSeparator()
        system = {"": self.tr("As the system")}
        themes = {"light": self.tr("Light"), "dark": self.tr("Dark")}
        self._choice(menu.addMenu(self.tr("&Theme")), "theme", system | themes)
        self._choice(menu.addMenu(self.tr("&Language")), "language", system | LANGUAGES)

    def _choice(self, menu: QMenu, key: str, titles: dict[str, str]) -> None:
        menu.menuAction().setMenuRole(Role.NoRole)
        group = QActionGroup(menu)
        for value, title in titles.items():
            action = group.addAction(_add(menu, title, partial(self._window.set_preference, key, value)))
            action.setCheckable(True)
            action.setChecked(self._window.preferences[key] == value)

    def _train(self, menu: QMenu) -> None:
        tab = self._window.train_tab
        self._buttons = {
            _add(menu, title, control.click, key): control
            for title, control, key in (
                (self.tr("&Train"), tab.train, "Ctrl+T"),
                (self.tr("&Pause or resume"), tab.pause, "Ctrl+P"),
                (self.tr("&One step"), tab.step, "Ctrl+Right"),
                (self.tr("&Stop"), tab.stop, "Ctrl+."),
            )
        }

    def _help(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, self.tr("&Manual"), lambda: Manual(window).show(), Key.HelpContents)
        _add(menu, self.tr("&Shortcuts"), lambda: Shortcuts(window, self).show())
        _add(menu, self.tr("&About digitpad"), lambda: About(window).open()).setMenuRole(Role.AboutRole)

    def _enable(self) -> None:
        for action, control in self._buttons.items():
            is_train = control is self._window.train_tab.train
            action.setEnabled(
                not self._window.session.trainer.is_running if is_train else control.isEnabled()
            )


def _add(menu: QMenu, title: str, act: Callable[[], object], *keys: str | Key) -> QAction:
    action = menu.addAction(title)
    action.setMenuRole(Role.NoRole)  # on a Mac, Qt would guess a role from the words, and take over Paste
    action.triggered.connect(lambda: act())
    shortcuts = [
        QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys
    ]
    action.setShortcuts(list({key.toString(): key for each in shortcuts for key in each}.values()))
    return action
