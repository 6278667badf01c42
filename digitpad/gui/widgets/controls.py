"""Short ways to make the usual controls, each with its accessible name."""

import textwrap
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLabel,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QTabBar,
    QTreeWidget,
    QWidget,
)

from digitpad.gui.theme import icon, px

W = TypeVar("W", bound=QWidget)

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)
}  # fmt: skip


def named(widget: W, name: str, tip: str = "") -> W:
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    return widget


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Always plain text: a class or a run may be called <b>x</b>."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    if wrap:  # one long word, such as a path, must not widen the window
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        made.setSizePolicy(policy)
    return made


def button(
    text: str, action: Callable[[], object] | None = None, *, tip: str = "", role: str = "", picture: str = ""
) -> QPushButton:
    """With a `picture`, the text is only its accessible name and tooltip."""
    made = named(QPushButton("" if picture else text), text, tip or (text if picture else ""))
    made.setProperty("role", "flat" if picture else role)
    if picture:
        made.setIcon(icon(picture))
    made.setIconSize(QSize(px(16), px(16)))
    if action:
        made.clicked.connect(lambda: action())
    return made


def switch(text: str, tip: str, action: Callable[[bool], object], on: bool = False) -> QCheckBox:
    made = named(QCheckBox(text), text, tip)
    made.setChecked(on)
    made.toggled.connect(action)
    return made


def menu(name: str, action: Callable[[Any], object] | None = None, letters: int = 8) -> QComboBox:
    """`action` gets the chosen item's data. Long items never make it wider than `letters`."""
    made = named(QComboBox(minimumContentsLength=letters, maxVisibleItems=20), name, name)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    if action:
        made.currentIndexChanged.connect(lambda: action(made.currentData()))
    return made


def fill(box: QComboBox, items: Iterable[tuple[Any, str]], chosen: Any = None) -> None:
    """Set the (data, text) items without calling the menu's action."""
    items = list(items)
    with QSignalBlocker(box):
        if items != [(box.itemData(i), box.itemText(i)) for i in range(box.count())]:
            box.clear()
            for data, text in items:
                box.addItem(text, data)
            longest = max((text for _, text in items), key=len, default="")
            box.view().setMinimumWidth(min(box.fontMetrics().horizontalAdvance(longest) + px(36), px(400)))
        box.setCurrentIndex(next((i for i, (data, _) in enumerate(items) if data == chosen), 0))


def arrow(event: QKeyEvent) -> tuple[int, int] | None:
    """(right, down) for an arrow key. Any other is passed on."""
    move = _ARROWS.get(event.key())
    event.setAccepted(move is not None)
    return move


def page_bar(name: str, titles: Iterable[str]) -> QTabBar:
    made = named(QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), name)
    made.setObjectName("pages")
    for title in titles:
        made.addTab(title)
    return made


def progress_bar(name: str, steps: int = 100) -> QProgressBar:
    return named(QProgressBar(maximum=steps, textVisible=False), name)


class NumberBox(QDoubleSpinBox):
    """Shows 0.1 as 0.1 and not as 0.100000000. With no `step`, the arrow keys change its second digit."""

    def __init__(self, name: str, low: float, high: float, step: float = 0.1) -> None:
        super().__init__(decimals=10, minimum=low, maximum=high, singleStep=step or 0.1)
        if not step:
            self.setStepType(QAbstractSpinBox.StepType.AdaptiveDecimalStepType)
        self.setAccessibleName(name)
        self.setLocale(self.locale().c())
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)

    def sizeHint(self) -> QSize:
        """Qt's own would be wide enough for the longest number allowed."""
        return QSize(px(64), super().sizeHint().height())

    minimumSizeHint = sizeHint

    def textFromValue(self, value: float) -> str:
        return f"{value:.10f}".rstrip("0").rstrip(".")


class WholeBox(QSpinBox):
    """If its lowest value has a name, such as "all", that may be typed too."""

    def __init__(self, name: str, low: float, high: float, lowest: str = "") -> None:
        super().__init__(minimum=int(low), maximum=int(high))
        self.setSpecialValueText(lowest)
        self.setAccessibleName(name)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)

    def validate(self, text: str, place: int) -> tuple[QValidator.State, str, int]:
        if text and self.specialValueText().startswith(text.lower()):
            return QValidator.State.Acceptable, text, place
        return super().validate(text, place)

    def valueFromText(self, text: str) -> int:
        return (
            self.minimum()
            if self.specialValueText().startswith(text.lower())
            else super().valueFromText(text)
        )


def slider(name: str, low: int, high: int, value: int = 0) -> QSlider:
    made = named(QSlider(Qt.Orientation.Horizontal), name)
    made.setRange(low, high)
    made.setValue(value)
    made.setPageStep(max((high - low) // 20, 1))
    return made


def wrapped(text: str, letters: int) -> str:
    """For a button, which cannot wrap its own text, and would take & for a shortcut."""
    is_wide = sum(ord(each) > 0x2E80 for each in text) > len(text) / 3
    return textwrap.fill(text, letters // (2 if is_wide else 1)).replace("&", "&&")


def table(name: str, headings: list[str]) -> QTreeWidget:
    made = named(QTreeWidget(), name)
    made.setRootIsDecorated(False)
    made.setUniformRowHeights(True)
    made.setHeaderLabels(headings)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.header().setStretchLastSection(False)
    made.header().setSectionResizeMode(made.header().ResizeMode.ResizeToContents)
    made.header().setSectionResizeMode(0, made.header().ResizeMode.Stretch)
    return made
