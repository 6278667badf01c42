"""The main window."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from digitpad.base.errors import DigitpadError
from digitpad.course.lessons import load_lesson
from digitpad.gui import theme
from digitpad.gui.course.panel import CoursePanel
from digitpad.gui.file_actions import FileActions
from digitpad.gui.first_steps import FirstSteps
from digitpad.gui.jobs import Job
from digitpad.gui.language import explained, translated, use_language
from digitpad.gui.menus import Menus
from digitpad.gui.model_choice import DRAFT, LIVE
from digitpad.gui.pad.pad import Pad
from digitpad.gui.preferences import recall, recall_number, remember
from digitpad.gui.session import Session
from digitpad.gui.tabs import DATA, SYMBOLS, TEACH, VIEWS, Tabs
from digitpad.gui.theme import ZOOMS, icon, px
from digitpad.gui.widgets.banner import Banner
from digitpad.gui.widgets.controls import button, fill, menu
from digitpad.gui.widgets.layouts import STRETCH, column, panel, row, scrolling
from digitpad.models.file import read_model
from digitpad.models.library import SHIPPED

WHOLE = QSize(1024, 640)  # the window has room for everything at this size, times the zoom


class Page(QWidget):
    def heightForWidth(self, width: int) -> int:
        """A scroll area would give it all the height that it likes. It is only to scroll if it must."""
        return self.minimumSizeHint().height()


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        if QApplication.style().name() != "fusion":
            QApplication.setStyle("Fusion")
        self.setWindowTitle("digitpad")
        self.setWindowIcon(icon("digitpad"))
        self.setAcceptDrops(True)
        self.preferences = {key: recall(key) for key in ("theme", "language", "zoom")}
        self.session = session = Session(self)
        self.files = FileActions(session, self)
        self.files.data_opened.connect(partial(self.open_tab, DATA))
        self.files.merged.connect(lambda is_digits: self.open_tab(TEACH if is_digits else SYMBOLS))
        session.data.asked.connect(partial(self.open_tab, DATA))
        session.course.view_wanted.connect(self._show_for_lesson)
        session.course.changed.connect(self._arrange)
        self._is_alone = False  # whether the left side is presented with no view beside it
        self._view_before_lesson = ""
        self._looks: object = None  # the theme, language and zoom that the widgets were built for
        self._restyling = QTimer(self, singleShot=True)  # never while the menu that asked is still in use
        self._restyling.timeout.connect(self._restyle)
        QApplication.styleHints().colorSchemeChanged.connect(self._system_changed)

        self._restore()
        self._build()
        if problems := session.models.problems:
            words = self.tr("A saved run could not be read, and was left as it is: {0}")
            self.banner.complain(words.format(explained(problems[0])))

    def start_lesson(self, name: str) -> None:
        with self.session.explaining():
            self.session.course.start(load_lesson(name))

    def open_tab(self, index: int) -> None:
        self._is_alone = False
        self.tabs.setCurrentIndex(index)
        self._arrange()

    def show_view(self, name: str) -> None:
        """One of the VIEWS; or, in presentation mode, "" for none."""
        self._is_alone = not name
        if name:
            self.tabs.show_view(name)
        self._arrange()

    def set_presenting(self, on: bool) -> None:
        self.session.is_presenting = on
        self._is_alone = on and self.tabs.view == "train" and not self.session.trainer.is_running
        self.session.presenting_changed.emit()
        self._arrange()
        self._restyling.start(0)

    def zoom_by(self, steps: int) -> None:
        now = min(range(len(ZOOMS)), key=lambda place: abs(ZOOMS[place] - self._zoom()))
        self.set_preference("zoom", str(ZOOMS[min(max(now + steps, 0), len(ZOOMS) - 1)]))

    def set_preference(self, key: str, value: str) -> None:
        self.preferences[key] = value
        remember(key, value)
        self._restyling.start(0)

    def _zoom(self) -> float:
        """Presentation mode grows with the window, so that it is as large at 4K as on an old projector."""
        room = min(self.width() / WHOLE.width(), self.height() / WHOLE.height()) // 0.25 * 0.25
        chosen = recall_number("zoom", 1, ZOOMS[0], ZOOMS[-1])
        return max(chosen, room) if self.session.is_presenting else chosen

    def _restore(self) -> None:
        self.resize(self.screen().availableSize().boundedTo(QSize(1180, 740)))
        self.restoreGeometry(QByteArray.fromHex(recall("geometry").encode()))
        models, key = self.session.models, recall("model")
        models.rescan()
        with suppress(DigitpadError):  # it has gone since; the default will do
            if key and key not in models.names():
                models.add(key, read_model(key))
            if key:
                models.choose(key) if key in SHIPPED else models.pick(key)

    def _build(self) -> None:
        use_language(self.preferences["language"])
        theme.use_theme(self.preferences["theme"], self._zoom(), self)
        session, self._looks = self.session, self._looks_wanted()
        self.pad, self.tabs, self.course = Pad(session, self.files), Tabs(session), CoursePanel(session)
        self.train_tab, self.banner = self.tabs.train, Banner()
        self.first_steps = FirstSteps(session, self.tabs)
        self.views = menu(self.tr("What to show beside the canvas"), self.show_view, letters=14)
        leave = button(
            self.tr("Leave presentation mode"), partial(self.set_presenting, False), picture="close"
        )
        self._chooser = panel(row(STRETCH, self.views, leave))

        self._right = column((self.tabs, 1), spacing=6)
        self._messages = panel(column(self.first_steps, self.banner, spacing=4))
        self._sides = row((self.pad, 36), (self._right, 64), self.course, spacing=12)
        self._whole = column(self._chooser, (self._sides, 1), spacing=4)
        page = Page()
        page.setLayout(self._whole)
        page.setContentsMargins(px(10), px(4), px(10), px(8))
        central = scrolling(page, sideways=True)
        self.setCentralWidget(central)
        central.show()  # at once, so that no frame is blank after a restyle
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        session.said.connect(self.banner.say)
        session.complained.connect(self.banner.complain)
        session.moved_on.connect(self.banner.clear)
        self.pad.teach_requested.connect(partial(self.open_tab, TEACH))
        session.subject.read()
        self._arrange()
        self.first_steps.refresh()
        self.pad.canvas.setFocus()

    def _arrange(self) -> None:
        course, is_presenting = self.session.course, self.session.is_presenting
        if self._view_before_lesson and not course.lesson:
            self.tabs.show_view(self._view_before_lesson)
            self._view_before_lesson = ""
        is_alone = is_presenting and self._is_alone
        self.menus.present.setChecked(is_presenting)
        self.course.setVisible(course.is_open)
        self.tabs.setVisible(not is_alone)
        self.tabs.tabBar().setVisible(not is_presenting)
        self.pad.set_alone(is_alone)
        self._sides.setStretch(1, 0 if is_alone else 64)
        (self._whole if is_alone else self._right).addWidget(self._messages)
        self._chooser.setVisible(is_presenting)
        views = [("", self.tr("The outputs alone")), *((name, translated(v[2])) for name, v in VIEWS.items())]
        fill(self.views, views, "" if is_alone or not is_presenting else self.tabs.view)

    def _show_for_lesson(self, view: str) -> None:
        self._view_before_lesson = self._view_before_lesson or self.tabs.view
        self.train_tab.form.more.setChecked(False)
        self.show_view(view)

    def _looks_wanted(self) -> object:
        return theme.palette_for(self.preferences["theme"]), self.preferences.copy(), self._zoom()

    def _system_changed(self) -> None:
        self._restyling.start(0)

    def _restyle(self) -> None:
        """The session holds all the state, so a new theme, language or zoom is simply new widgets."""
        if self._looks == self._looks_wanted():
            return
        tab, was = self.tabs.currentIndex(), theme.zoom()
        self.menus.deleteLater()  # first: a signal from the worker must not find it without its buttons
        if old := self.takeCentralWidget():
            Job.stop_all(old)
            old.deleteLater()
        self._build()
        self.tabs.setCurrentIndex(tab)
        self._arrange()
        if theme.zoom() > was and not (
            self.isMaximized() or self.isFullScreen() or self.session.is_presenting
        ):
            self.resize(
                (WHOLE * theme.zoom()).boundedTo(self.screen().availableSize()).expandedTo(self.size())
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.session.is_presenting:
            self._restyling.start(150)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.files.accepts(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        session = self.session
        self._restyling.stop()
        session.trainer.shut_down()
        Job.stop_all(self)
        session.course.save()
        with suppress(DigitpadError):  # that was said when it first failed
            session.symbols.save()
        remember("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        key = session.course.model_before if session.course.lesson else session.models.key
        if key not in (LIVE, DRAFT) and (session.course.lesson or not session.models.chosen.run.diverged):
            remember("model", key)
