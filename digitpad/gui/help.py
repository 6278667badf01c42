"""The Help menu's windows. They need no network."""

import html
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QDialog, QListWidget, QMenu, QMenuBar, QMessageBox, QTextBrowser, QWidget

from digitpad import __version__
from digitpad.base.assets import DOCS, RESOURCES
from digitpad.base.threads import UNHELD, one_blas_thread
from digitpad.gui.language import translated
from digitpad.gui.theme import icon, px
from digitpad.gui.widgets.controls import named
from digitpad.gui.widgets.layouts import row

PAGES = (
    "window",
    "lessons",
    "networks",
    "formats",
    "command-line",
    "python",
    "installing",
    "accuracy",
    "performance",
    "architecture",
)
PICTURE_WIDTH = 620


class _Reader(QDialog):
    def __init__(self, window: QWidget, width: int) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = QTextBrowser(openLinks=False)
        self.text.document().setDocumentMargin(px(14))
        self.resize(px(width), px(600))
        self.setLayout(layout := row((self.text, 1), spacing=0))
        self.parts = layout

    def call_it(self, title: str) -> None:
        self.setWindowTitle(title)
        self.text.setAccessibleName(title)


class Manual(_Reader):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, 900)
        self.call_it(self.tr("Manual"))
        self.contents = named(QListWidget(), self.tr("Contents"))
        self.contents.setFixedWidth(px(190))
        self.contents.addItems([_read(page).splitlines()[0].lstrip("# ") for page in PAGES])
        self.parts.insertWidget(0, self.contents)
        self.text.setSearchPaths([str(DOCS)])
        self.text.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.contents.setCurrentRow(0)

    def _turn_to(self, index: int) -> None:
        self.text.setMarkdown(_read(PAGES[index]))
        block = self.text.document().begin()
        while block.isValid():  # Qt sets paragraphs with no room between them
            cursor, spacing = QTextCursor(block), block.blockFormat()
            if not (cursor.currentTable() or spacing.nonBreakableLines()):
                spacing.setTopMargin(
                    px(22 if spacing.headingLevel() > 1 else 3 if cursor.currentList() else 10)
                )
                cursor.setBlockFormat(spacing)
            block = block.next()
        cursor = QTextCursor()
        while not (cursor := self.text.document().find("\ufffc", cursor)).isNull():  # each picture
            look = cursor.charFormat().toImageFormat()
            look.setWidth(px(PICTURE_WIDTH))
            cursor.setCharFormat(look)

    def _follow(self, link: QUrl) -> None:
        if link.isRelative() and (page := Path(link.path()).stem) in PAGES:
            self.contents.setCurrentRow(PAGES.index(page))
        block = self.text.document().begin()
        while link.fragment() and block.isValid():
            if block.blockFormat().headingLevel() and _slug(block.text()) == link.fragment():
                top = self.text.document().documentLayout().blockBoundingRect(block).top()
                self.text.verticalScrollBar().setValue(round(top))
            block = block.next()


class Shortcuts(_Reader):
    """Read off the menus, so that they are this system's own keys."""

    def __init__(self, window: QWidget, menus: QMenuBar) -> None:
        super().__init__(window, 460)
        self.call_it(self.tr("Shortcuts"))
        native, lines = QKeySequence.SequenceFormat.NativeText, []
        for menu in menus.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            keyed = [action for action in menu.actions() if action.shortcuts()]
            lines += [f"<tr><td><h3>{html.escape(menu.menuAction().iconText())}</h3></td></tr>"] * bool(keyed)
            for action in keyed:
                keys = ", ".join(key.toString(native) for key in action.shortcuts()[:2])
                lines.append(
                    f"<tr><td>{html.escape(action.iconText())}</td><td>{html.escape(keys)}</td></tr>"
                )
        self.text.setHtml(f'<table width="100%" cellpadding="2">{"".join(lines)}</table>')


class About(QMessageBox):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.MarkdownText)
        paragraphs = [
            f"### digitpad {__version__}",
            self.tr("Draw a digit, watch a neural network read it, and retrain it in seconds. MIT licence."),
            (RESOURCES / "CREDITS.md").read_text(encoding="utf-8"),
            self.tr("The Chinese translation is model-made."),
            "" if one_blas_thread.is_possible else translated(UNHELD),
        ]
        self.setWindowTitle(self.tr("About digitpad"))
        self.setText("\n\n".join(paragraphs))
        self.setIconPixmap(icon("digitpad").pixmap(64))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)


def _read(page: str) -> str:
    return (DOCS / f"{page}.md").read_text(encoding="utf-8")


def _slug(heading: str) -> str:
    return "".join(each for each in heading.lower().replace(" ", "-") if each.isalnum() or each == "-")
