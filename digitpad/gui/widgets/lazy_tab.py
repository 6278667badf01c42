"""A tab that is imported and built when it is first opened, so that the window opens sooner."""

from importlib import import_module

from PySide6.QtCore import QMargins
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.layouts import column


def margins() -> QMargins:
    return QMargins(px(10), px(8), px(10), px(6))


class LazyTab(QWidget):
    def __init__(self, session: Session, module: str, name: str) -> None:
        """`name` is a widget class in `module`, which is named from digitpad.gui down."""
        super().__init__()
        self.content: QWidget | None = None
        self._session, self._module, self._name = session, module, name
        self._layout = column()
        self._layout.setContentsMargins(margins())
        self.setLayout(self._layout)

    def showEvent(self, event: QShowEvent) -> None:
        self.built()

    def built(self) -> QWidget:
        if self.content is None:
            kind = getattr(import_module(f"digitpad.gui.{self._module}"), self._name)
            self.content = content = kind(self._session)
            self._layout.addWidget(content)
            content.show()
            self._layout.activate()
        return self.content
