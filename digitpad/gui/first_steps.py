"""One quiet pointer at a time, for somebody who has never seen the window."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QTabWidget, QWidget

from digitpad.gui.preferences import recall_number, remember
from digitpad.gui.session import Session
from digitpad.gui.theme import colours, px
from digitpad.gui.widgets.banner import Banner

DRAW, LOOK, TRAIN, COURSE, OVER = range(5)


class Ring(QWidget):
    """Round a part of its parent. Clicks go through it."""

    def __init__(self, parent: QWidget, place: QRect) -> None:
        super().__init__(parent, geometry=place)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().positive), px(2)))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(6), px(6))


class FirstSteps(Banner):
    """Each goes when what it suggests has been done. Once dismissed, none ever returns."""

    def __init__(self, session: Session, tabs: QTabWidget) -> None:
        super().__init__()
        self.stage = int(recall_number("pointer", OVER if session.models.runs else DRAW, DRAW, OVER))
        self._session, self._tabs, self._ring = session, tabs, list[Ring]()
        self.dismiss.clicked.connect(lambda: self._reach(OVER))
        session.subject.sketched.connect(self._drawn)
        tabs.currentChanged.connect(self._turned)
        session.trainer.began.connect(self._began)
        session.course.changed.connect(self._dismiss)
        session.presenting_changed.connect(self.refresh)

    def refresh(self) -> None:
        words = {
            DRAW: self.tr("← Draw a digit on the canvas, and watch the ten bars under it."),
            LOOK: self.tr("↑ Open Inside, to see how the network read it."),
            TRAIN: self.tr("↑ Now train your own: open Train, and press Train. It takes a few seconds."),
            COURSE: self.tr("The Lessons menu has a short course, from one neuron to convolutions."),
        }.get(self.stage)
        self.show_text(words) if words and not self._session.is_presenting else self.clear()
        while self._ring:
            self._ring.pop().deleteLater()
        bar, tab = self._tabs.tabBar(), {LOOK: 1, TRAIN: 0}.get(self.stage)
        if tab is not None and tab != bar.currentIndex():
            self._ring.append(Ring(bar, bar.tabRect(tab)))

    def _reach(self, stage: int) -> None:
        if stage > self.stage:
            self.stage = stage
            remember("pointer", str(OVER if stage >= COURSE else stage))
        self.refresh()

    def _drawn(self) -> None:
        if self.stage == DRAW and not self._session.subject.sketch.is_empty:
            self._reach(LOOK)

    def _turned(self, tab: int) -> None:
        self._reach(TRAIN if tab == 1 and self.stage == LOOK else self.stage)

    def _began(self) -> None:
        self._reach(OVER if self.stage >= COURSE else COURSE)

    def _dismiss(self) -> None:
        self._reach(OVER)
