"""A message that does not interrupt, and covers nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, label
from digitpad.gui.widgets.layouts import row

NEWS_MS = 6000  # a problem stays until it is dismissed, or the user has moved on
LONGEST = 600


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.hide()
        self.setObjectName("banner")
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss = button(self.tr("Dismiss"), self.clear, picture="close")
        layout = row((self.message, 1), self.dismiss)
        layout.setContentsMargins(px(10), px(2), px(4), px(2))
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True, interval=NEWS_MS)
        self._timer.timeout.connect(self.clear)

    def say(self, text: str) -> None:
        self.show_text(text)
        self._timer.start(NEWS_MS + 40 * len(text))

    def complain(self, text: str) -> None:
        self.show_text(f"⚠ {text}", problem=True)

    def clear(self) -> None:
        self.message.clear()
        self.hide()

    def show_text(self, text: str, problem: bool = False) -> None:
        self._timer.stop()
        self.message.setText(text if len(text) < LONGEST else text[:LONGEST] + "…")
        self.setProperty("problem", problem)
        self.style().polish(self)
        self.show()
