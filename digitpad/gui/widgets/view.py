"""Pages of a tab. A page that is hidden does no work."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QPoint, QTimer, SignalInstance
from PySide6.QtGui import QColor, QImage, QPainter, QShowEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from digitpad.base.files import atomic_write
from digitpad.gui.session import Session
from digitpad.gui.theme import colours
from digitpad.gui.widgets.controls import button, label, page_bar
from digitpad.gui.widgets.dialogs import ask_save
from digitpad.gui.widgets.layouts import STRETCH, column, row

BUSY_MS = 40  # between refreshes while a hand draws and a network trains, which leaves both their time


class View(QWidget):
    """Calls `refresh` when it is shown, and on each of its signals while it stays visible."""

    title = ""
    caption = ""  # one line on what it shows
    figure: QWidget  # what "Save picture" saves

    def __init__(self, session: Session, *signals: SignalInstance) -> None:
        super().__init__()
        self.session = session
        self._soon = QTimer(self, singleShot=True, interval=BUSY_MS)
        self._soon.timeout.connect(self._refresh_if_visible)
        for signal in signals:
            signal.connect(self._heard)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _heard(self) -> None:
        if not (self.session.subject.is_drawing and self.session.trainer.is_running):
            self._refresh_if_visible()
        elif self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self.refresh()


class Pages(QWidget):
    """Several views, with a bar to choose between them and a button to save the one on show."""

    def __init__(self, session: Session, views: Sequence[View], *below: QWidget) -> None:
        super().__init__()
        self.session, self.views = session, views
        self.bar = page_bar(self.tr("Views"), (view.title for view in views))
        self._stack, self._caption = QStackedWidget(), label(role="muted", wrap=True)
        for view in views:
            self._stack.addWidget(view)
        self._save = button(self.tr("Save as PNG or SVG"), self._ask_to_save, picture="save")

        self.top = row(self.bar, STRETCH, self._save, spacing=4)
        self.whole = column(self.top, self._caption, (self._stack, 1), *below, spacing=4)
        self.setLayout(self.whole)
        self.bar.currentChanged.connect(self._turn_to)
        self._turn_to(0)
        session.lasting(type(self).__name__, self.bar.currentChanged, self.bar.setCurrentIndex)
        session.presenting_changed.connect(self._present)
        self._present()

    def _present(self) -> None:
        for part in (self.bar, self._save):
            part.setVisible(not self.session.is_presenting)

    def save(self, path: str) -> None:
        with self.session.explaining(), atomic_write(path) as file:
            file.write(_picture_of(self.views[self.bar.currentIndex()].figure, path.lower().endswith(".svg")))

    def _turn_to(self, index: int) -> None:
        for place, view in enumerate(self.views):  # a hidden page must not ask for room
            view.setSizePolicy(
                *[QSizePolicy.Policy.Preferred if place == index else QSizePolicy.Policy.Ignored] * 2
            )
        self._stack.setCurrentIndex(index)
        self._caption.setText(self.views[index].caption)

    def _ask_to_save(self) -> None:
        if path := ask_save(self, self.tr("Save as PNG or SVG"), "chart", "png", "svg"):
            self.save(path)


def _picture_of(widget: QWidget, as_svg: bool) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image, drawing = QImage(widget.size() * 2, QImage.Format.Format_RGB32), QSvgGenerator()
    image.setDevicePixelRatio(2)
    drawing.setOutputDevice(buffer)
    drawing.setSize(widget.size())
    drawing.setViewBox(widget.rect())
    with QPainter(drawing if as_svg else image) as painter:
        painter.fillRect(widget.rect(), QColor(colours().surface))
        widget.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
    if not as_svg:
        image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
