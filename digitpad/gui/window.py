"""The main window."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QTabWidget

from digitpad.base.errors import DigitpadError
from digitpad.gui.file_actions import FileActions
from digitpad.gui.jobs import Job
from digitpad.gui.language import explained, use_language
from digitpad.gui.menus import Menus
from digitpad.gui.model_choice import LIVE
from digitpad.gui.pad.pad import Pad
from digitpad.gui.preferences import recall, remember
from digitpad.gui.session import Session
from digitpad.gui.theme import icon, use_theme
from digitpad.gui.train.tab import TrainTab
from digitpad.gui.widgets.banner import Banner
from digitpad.gui.widgets.controls import named, panel, row
from digitpad.gui.widgets.lazy_tab import MARGINS, LazyTab
from digitpad.models.file import read_model

TRAIN, INSIDE, RESULTS, DATA, TEACH, SYMBOLS = range(6)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        if QApplication.style().name() != "fusion":
            QApplication.setStyle("Fusion")
        self.setWindowTitle("digitpad")
        self.setWindowIcon(icon("digitpad"))
        self.setAcceptDrops(True)
        self.preferences = {key: recall(key) for key in ("theme", "language")}
        self.session = Session(self)
        self.files = FileActions(self.session, self)
        self.files.data_opened.connect(partial(self.open_tab, DATA))
        self.files.merged.connect(lambda is_digits: self.open_tab(TEACH if is_digits else SYMBOLS))
        self.session.data.asked.connect(partial(self.open_tab, DATA))
        QApplication.styleHints().colorSchemeChanged.connect(self._rebuild)

        self._restore()
        self._build()
        if problems := self.session.models.problems:
            self.banner.complain(
                self.tr("A saved run could not be read, and was left as it is: {0}").format(
                    explained(problems[0])
                )
            )

    def start_lesson(self, name: str) -> None:
        self.open_tab(TRAIN)
        self.train_tab.form.more.setChecked(False)
        self.session.plan.start_lesson(name)

    def open_tab(self, index: int) -> None:
        self.set_presenting(False)
        self.tabs.setCurrentIndex(index)

    def set_presenting(self, on: bool) -> None:
        self.menus.present.setChecked(on)
        self.tabs.setVisible(not on)
        self.pad.set_presenting(on)

    def set_preference(self, key: str, value: str) -> None:
        self.preferences[key] = value
        remember(key, value)
        QTimer.singleShot(0, self, self._rebuild)  # not while the menu that asked is still in use

    def _restore(self) -> None:
        self.resize(self.screen().availableSize().boundedTo(QSize(1180, 740)))
        self.restoreGeometry(QByteArray.fromHex(recall("geometry").encode()))
        models, key = self.session.models, recall("model")
        models.rescan()
        with suppress(DigitpadError):  # it has gone since; the default will do
            if key in models.names():
                models.choose(key)
            elif key:
                models.add(key, read_model(key))

    def _build(self) -> None:
        use_language(self.preferences["language"])
        use_theme(self.preferences["theme"], self)
        session = self.session
        self.pad, self.banner = Pad(session, self.files), Banner()
        self.train_tab = TrainTab(session)
        self.tabs = named(QTabWidget(), self.tr("Tabs"))
        self.tabs.setObjectName("tabs")
        self.tabs.addTab(self.train_tab, self.tr("Train"))
        self.train_tab.setContentsMargins(*MARGINS)
        for title, module, name in (
            (self.tr("Inside"), "inside.tab", "InsideTab"),
            (self.tr("Results"), "results.tab", "ResultsTab"),
            (self.tr("Data"), "data.tab", "DataTab"),
            (self.tr("Teach"), "data.teach_tab", "TeachTab"),
            (self.tr("Symbols"), "symbols.tab", "SymbolsTab"),
        ):
            self.tabs.addTab(LazyTab(session, module, name), title)

        page = panel(row((self.pad, 36), (self.tabs, 64), spacing=14))
        page.setContentsMargins(12, 4, 12, 10)
        self.setCentralWidget(page)
        self.banner.float_over(page)
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        session.said.connect(self.banner.say)
        session.complained.connect(self.banner.complain)
        self.pad.teach_requested.connect(partial(self.open_tab, TEACH))
        self.pad.canvas.setFocus()
        session.subject.read()

    def _rebuild(self) -> None:
        """The session holds all the state, so a new theme or language is simply new widgets."""
        tab, is_presenting = self.tabs.currentIndex(), self.tabs.isHidden()
        if old := self.takeCentralWidget():
            Job.stop_all(old)
            old.deleteLater()
        self._build()
        self.tabs.setCurrentIndex(tab)
        self.set_presenting(is_presenting)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.files.accepts(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.trainer.shut_down()
        Job.stop_all(self)
        with suppress(DigitpadError):  # that was said when it first failed
            self.session.symbols.save()
        remember("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        if self.session.models.key != LIVE:
            remember("model", self.session.models.key)
