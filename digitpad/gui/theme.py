"""Light and dark, in one accent colour, at any zoom."""

import re
from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from digitpad.base.assets import RESOURCES
from digitpad.base.palette import DARK, LIGHT, SERIES, Palette

_ICONS = (RESOURCES / "icons").as_posix()

TEXT = 12
ZOOMS = (0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0)

_current, _zoom = LIGHT, 1.0


def colours() -> Palette:
    return _current


def zoom() -> float:
    return _zoom


def px(size: float) -> int:
    """A size at the usual zoom, as it is now."""
    return round(size * _zoom)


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


def palette_for(choice: str) -> Palette:
    """`choice` is "light" or "dark"; anything else follows the system."""
    system = DARK if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    return {"light": LIGHT, "dark": DARK}.get(choice, system)


@cache
def _system_font() -> QFont:
    return QApplication.font()


def use_theme(choice: str, zoom: float, window: QWidget) -> None:
    global _current, _zoom
    # The title bar, the Mac's menus and the file dialogs follow this.
    scheme = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(choice, Qt.ColorScheme.Unknown)
    QApplication.styleHints().setColorScheme(scheme)
    now = _current = palette_for(choice)
    font, _zoom = QFont(_system_font()), zoom
    font.setPixelSize(px(TEXT))  # the charts are laid out in pixels too
    QApplication.setFont(font)
    window.setFont(font)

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
    sheet = (RESOURCES / "style.qss").read_text(encoding="utf-8")
    style = Template(re.sub(r"(\d+)px", lambda size: f"{px(int(size[1]))}px", sheet))
    window.setStyleSheet(style.substitute(vars(now), tint=tint, warning=warning, icons=_ICONS))
