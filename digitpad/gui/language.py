"""Choosing the window's language."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from digitpad.base.assets import RESOURCES
from digitpad.base.errors import OUT_OF_MEMORY, DigitpadError
from digitpad.base.words import Note
from digitpad.course.lessons import in_language

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_installed: list[QTranslator] = []


def use_language(choice: str) -> None:
    """`choice` is one of LANGUAGES; anything else follows the system."""
    if choice not in LANGUAGES:
        choice = "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("digitpad", str(RESOURCES / "translations"))):
        translator = QTranslator()
        if choice != "en" and translator.load(f"{name}_{choice}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def in_our_language(texts: dict[str, str]) -> str:
    """Of the same text in several languages, the window's."""
    return in_language(texts, _installed[-1].language() if _installed else "en")


def translated(text: str) -> str:
    """Text that was marked with `tr` outside the window's package."""
    return QCoreApplication.translate("", text)


def in_words(notes: Iterable[Note], between: str = " ") -> str:
    return between.join("⚠ " * note.is_warning + note.worded(translated) for note in notes)


def explained(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return translated(OUT_OF_MEMORY)
    return error.note.worded(translated) if isinstance(error, DigitpadError) else str(error)
