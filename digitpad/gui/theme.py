"""Light and dark, in one accent colour."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from digitpad.assets import RESOURCES
from digitpad.palette import DARK, LIGHT, Palette

_ICONS = (RESOURCES / "icons").as_posix()

_STYLE = """
QMainWindow, QDialog, QMenuBar {{ background: {window}; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="heading"] {{ font-weight: 600; }}
QFrame#banner, QLabel[role="note"] {{ background: {tint}; border-radius: 6px; }}
QLabel[role="note"] {{ padding: 6px 10px; }}
QFrame#banner[problem="true"] {{ background: {warning}; }}
QTabWidget::pane {{ background: {surface}; border: 1px solid {line}; border-radius: 8px; }}
QTabWidget::tab-bar {{ left: 10px; }}
QTabBar::tab {{ color: {muted}; padding: 6px 14px; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-color: {accent}; }}
QTabBar::tab:focus {{ background: {tint}; }}
QTabBar#pages::tab {{ border: none; border-radius: 6px; padding: 5px 11px; margin-right: 2px; }}
QTabBar#pages::tab:selected {{ background: {tint}; color: {text}; }}
QTabBar#pages::tab:focus {{ color: {accent}; }}
QPushButton, QComboBox, QLineEdit, QAbstractSpinBox {{
    background: {surface}; border: 1px solid {line}; border-radius: 6px; padding: 3px 7px; min-height: 18px;
}}
QPushButton {{ padding: 3px 11px; }}
QPushButton::menu-indicator {{ width: 0; }}
QPushButton[role="primary"]:enabled {{ background: {accent}; border-color: {accent}; color: {surface}; font-weight: 600; }}
QPushButton[role="flat"] {{ background: transparent; border-color: transparent; padding: 3px 5px; }}
QPushButton[role="flat"]:hover, QPushButton:checked {{ background: {tint}; }}
QPushButton:hover, QPushButton:focus, QComboBox:focus, QLineEdit:focus, QAbstractSpinBox:focus {{ border-color: {accent}; }}
QPushButton[role="primary"]:focus {{ border-color: {text}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 20px; }}
QComboBox::down-arrow {{ image: url("{icons}/down.svg"); width: 13px; height: 13px; }}
QCheckBox::indicator {{ width: 13px; height: 13px; border: 1px solid {muted}; border-radius: 4px; }}
QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent}; image: url("{icons}/tick.svg"); }}
QCheckBox::indicator:disabled {{ background: {line}; border-color: {line}; }}
QCheckBox:focus {{ color: {accent}; }}
QProgressBar {{ background: {line}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 3px; }}
QTreeView {{ background: {surface}; border: none; }}
QTreeView::item {{ padding: 2px 0; }}
QTreeView::item:selected {{ background: {tint}; color: {text}; }}
QHeaderView::section {{ background: {surface}; color: {muted}; border: none; border-bottom: 1px solid {line}; padding: 3px; }}
QScrollBar {{ background: transparent; width: 10px; }}
QScrollBar::handle {{ background: {line}; border-radius: 5px; min-height: 28px; }}
QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{ height: 0; background: none; }}
QMenu {{ background: {surface}; border: 1px solid {line}; padding: 4px; }}
QMenu::item:selected, QMenuBar::item:selected {{ background: {tint}; color: {text}; }}
QToolTip {{ background: {surface}; color: {text}; border: 1px solid {line}; }}
"""

_current = LIGHT


def colours() -> Palette:
    return _current


def icon(name: str) -> QIcon:
    return QIcon(f"{_ICONS}/{name}.svg")


def blend(a: str, b: str, share: float) -> QColor:
    """`a` with a share of `b`."""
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
    window.setStyleSheet(_STYLE.format(**vars(now), tint=tint, warning=warning, icons=_ICONS))
