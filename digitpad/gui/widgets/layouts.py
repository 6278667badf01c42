"""Short ways to set widgets side by side, or one under another."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from digitpad.gui.theme import px

STRETCH = None  # in `row` and `column`


def scrolling(page: QWidget, sideways: bool = False) -> QScrollArea:
    """With no frame or background of its own."""
    made = QScrollArea(widgetResizable=True)
    made.setFrameShape(QFrame.Shape.NoFrame)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    made.setWidget(page)
    for part in (page, made.viewport()):
        part.setAutoFillBackground(False)
    if not sideways:
        made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


def lines_high(count: int) -> int:
    """In the window's language: Chinese lines are taller."""
    sample = "\n".join([QCoreApplication.translate("Controls", "Train")] * count)
    return QFontMetrics(QApplication.font()).boundingRect(QRect(), 0, sample).height()


Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # alone, or with its stretch


def row(*items: Item, spacing: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing)


def column(*items: Item, spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing)


def panel(layout: QLayout) -> QWidget:
    made = QWidget()
    made.setLayout(layout)
    return made


def _filled(layout: QBoxLayout, items: Iterable[Item], spacing: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(spacing))
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout
