"""A message that does not interrupt."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from digitpad.gui.widgets.controls import button, label, row

NEWS_MS = 6000  # problems stay until they are dismissed


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = row((self.message, 1), button(self.tr("Dismiss"), self.hide, picture="close"))
        layout.setContentsMargins(10, 2, 4, 2)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True, interval=NEWS_MS)
        self._timer.timeout.connect(self.hide)

    def float_over(self, page: QWidget) -> None:
        """It covers a corner of the page rather than moving things about under the pointer."""
        self.setParent(page)
        self.hide()

    def say(self, text: str) -> None:
        self._show(text, problem=False)
        self._timer.start()

    def complain(self, text: str) -> None:
        self._show(text, problem=True)
        self._timer.stop()

    def _show(self, text: str, problem: bool) -> None:
        self.message.setText(text)
        self.setProperty("problem", problem)
        self.style().polish(self)
        if page := self.parentWidget():
            width = page.width() * 6 // 10
            height = max(self.message.heightForWidth(width - 60) + 16, 36)
            self.setGeometry(page.width() - width - 20, page.height() - height - 50, width, height)
        self.raise_()
        self.show()
