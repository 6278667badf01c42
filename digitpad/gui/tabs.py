"""The right side of the window: the tabs, and every view in them by name."""

from PySide6.QtWidgets import QTabWidget

from digitpad.base.words import tr
from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.train.tab import TrainTab
from digitpad.gui.widgets.lazy_tab import LazyTab, margins
from digitpad.gui.widgets.view import Pages

TRAIN, INSIDE, RESULTS, DATA, TEACH, SYMBOLS = range(6)
_LATER = (
    (tr("Inside"), "inside.tab", "InsideTab"),
    (tr("Results"), "results.tab", "ResultsTab"),
    (tr("Data"), "data.tab", "DataTab"),
    (tr("Teach"), "data.teach_tab", "TeachTab"),
    (tr("Symbols"), "symbols.tab", "SymbolsTab"),
)
# name -> (its tab, its page there, its title)
VIEWS = {
    "train": (TRAIN, 0, tr("Curves")),
    "network": (INSIDE, 0, tr("Network")),
    "why": (INSIDE, 1, tr("Why")),
    "learned": (INSIDE, 2, tr("Learned")),
    "step": (INSIDE, 3, tr("One step")),
    "scores": (RESULTS, 0, tr("Scores")),
    "map": (RESULTS, 1, tr("Map")),
    "robustness": (RESULTS, 2, tr("Robustness")),
    "data": (DATA, 0, tr("Data")),
    "teach": (TEACH, 0, tr("Teach")),
    "symbols": (SYMBOLS, 0, tr("Symbols")),
}


class Tabs(QTabWidget):
    def __init__(self, session: Session) -> None:
        super().__init__(usesScrollButtons=False)
        self.setObjectName("tabs")
        self.setAccessibleName(self.tr("Tabs"))
        self.train = TrainTab(session)
        self.train.setContentsMargins(margins())
        self.addTab(self.train, self.tr("Train"))
        for title, module, name in _LATER:
            self.addTab(LazyTab(session, module, name), translated(title))

    @property
    def view(self) -> str:
        pages = self._pages()
        place = self.currentIndex(), pages.bar.currentIndex() if pages else 0
        return next(name for name, each in VIEWS.items() if each[:2] == place)

    def show_view(self, name: str) -> None:
        self.setCurrentIndex(VIEWS[name][0])
        if pages := self._pages():
            pages.bar.setCurrentIndex(VIEWS[name][1])

    def _pages(self) -> Pages | None:
        tab = self.currentWidget()
        content = tab.built() if isinstance(tab, LazyTab) else None
        return content if isinstance(content, Pages) else None
