"""Asking the user for a file, or for a yes."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QWidget

from digitpad.gui.preferences import recall, remember


def ask_open(parent: QWidget, title: str) -> str:
    return _noted(QFileDialog.getOpenFileName(parent, title, recall("folder"))[0])


def ask_open_many(parent: QWidget, title: str) -> list[str]:
    return [*map(_noted, QFileDialog.getOpenFileNames(parent, title, recall("folder"))[0])]


def ask_folder(parent: QWidget, title: str) -> str:
    return _noted(QFileDialog.getExistingDirectory(parent, title, recall("folder")))


def ask_save(
    parent: QWidget, title: str, name: str, *suffixes: str, names: dict[str, str] | None = None
) -> str:
    """The path always ends in one of the suffixes."""
    kinds = [f"{(names or {}).get(suffix, suffix.upper())} (*.{suffix})" for suffix in suffixes]
    path, kind = QFileDialog.getSaveFileName(
        parent, title, str(Path(recall("folder"), name)), ";;".join(kinds)
    )
    if not path or Path(path).suffix.lower()[1:] in suffixes:
        return _noted(path)
    # The dialog asked about replacing the name as typed, not about this one.
    path += "." + (suffixes[kinds.index(kind)] if kind in kinds else suffixes[0])
    return _noted(path) if may_replace(parent, title, Path(path)) else ""


def may_replace(parent: QWidget, title: str, path: Path) -> bool:
    question = QCoreApplication.translate("Dialogs", "Replace {0}?").format(path.name)
    return not path.exists() or confirm(parent, title, question)


def ask_text(parent: QWidget, title: str, question: str, text: str) -> str:
    answer, is_given = QInputDialog.getText(parent, title, question, text=text)
    return " ".join(answer.split()) if is_given else ""


def ask_writer(parent: QWidget) -> str:
    question = QCoreApplication.translate("Dialogs", "Your name, to go with your drawings")
    if name := ask_text(parent, "digitpad", question, recall("writer")):
        remember("writer", name)
    return name


def confirm(parent: QWidget, title: str, question: str) -> bool:
    yes, cancel = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.Cancel
    box = QMessageBox(QMessageBox.Icon.Question, title, question, yes | cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(cancel)
    answer = box.exec()
    box.deleteLater()
    return answer == yes


def _noted(path: str) -> str:
    if path:
        remember("folder", str(Path(path).parent))
    return path
