"""Light and dark, in one accent colour."""

from functools import lru_cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from digitpad.base.assets import RESOURCES
from digitpad.base.palette import DARK, LIGHT, SERIES, Palette

_ICONS = (RESOURCES / "icons").as_posix()

_current = LIGHT


def colours() -> Palette:
    return _current


def series_colour(index: int) -> QColor:
    return QColor(SERIES[index % len(SERIES)] if index % len(SERIES) else _current.accent)


def icon(name: str) -> QIcon:
    return QIcon(f"{_ICONS}/{name}.svg")


@lru_cache(maxsize=1024)
def blend(a: str, b: str, share: float) -> QColor:
    """`a` with a share of `b`. The colour is shared, so it must not be changed."""
    first, second = QColor(a), QColor(b)
    parts = zip((first.red(), first.green(), first.blue()), (second.red(), second.green(), second.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in parts)
    return QColor(red, green, blue)


def use_theme(choice: str, window: QWidget) -> None:
    """`choice` is "light" or "dark"; anything else follows the system."""
    global _current
    system = DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    now = _current = {"light": LIGHT, "dark": DARK}.get(choice, system)

    palette, role = QPalette(QColor(now.window)), QPalette.ColorRole
    for colour, roles in (
        (now.window, (role.Window, role.AlternateBase)),
        (now.surface, (role.Base, role.Button, role.HighlightedText)),
        (now.text, (role.WindowText, role.Text, role.ButtonText)),
        (now.muted, (role.PlaceholderText,)),
        (now.accent, (role.Highlight, role.Accent, role.Link)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, blend(now.muted, now.surface, 0.4))
    QApplication.setPalette(palette)
    tint, warning = (blend(now.surface, colour, 0.16).name() for colour in (now.accent, now.positive))
    style = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    window.setStyleSheet(style.substitute(vars(now), tint=tint, warning=warning, icons=_ICONS))
