import ast
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import PySide6
import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

import digitpad
from digitpad.base.assets import RESOURCES


def placeholders(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


def test_every_string_in_the_source_is_in_the_shipped_translation(tmp_path):
    lupdate = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
    if not any(Path(PySide6.__file__).parent.glob("lupdate*")) or not shutil.which(lupdate):
        pytest.skip("needs pyside6-lupdate")
    subprocess.run(
        [lupdate, "-extensions", "py", Path(digitpad.__file__).parent, "-ts", tmp_path / "now.ts"], check=True
    )
    shipped = QTranslator()
    assert shipped.load("digitpad_zh_CN", str(RESOURCES / "translations"))
    strings = [
        (context.findtext("name"), source.text)
        for context in ElementTree.parse(tmp_path / "now.ts").iter("context")
        for source in context.iter("source")
    ]
    assert len(strings) > 300
    assert [text for context, text in strings if not shipped.translate(context, text)] == []
    assert [
        text
        for context, text in strings
        if placeholders(shipped.translate(context, text)) != placeholders(text)
    ] == []


def test_no_english_is_left_in_the_chinese_window(window, qtbot):
    window.set_preference("language", "zh_CN")
    qtbot.waitUntil(lambda: window.train_tab.train.text() == "训练")
    for index in range(window.tabs.count()):
        window.tabs.setCurrentIndex(index)
    window.tabs.setCurrentIndex(0)
    parts = [*window.centralWidget().findChildren(QWidget), *window.menus.findChildren(QAction)]
    texts = {part.toolTip() for part in parts}
    texts |= {part.text() for part in parts if isinstance(part, QLabel | QAbstractButton | QAction)}
    texts |= {part.accessibleName() for part in parts if isinstance(part, QWidget)}
    assert {text for text in texts if text.isascii() and re.search("[a-z]{3}", text)} == {
        "English",
        "sin x",
        "sin y",
    }


def test_no_message_about_a_mistake_escapes_the_translator():
    source, escaped = Path(digitpad.__file__).parent, []
    for file in (each for each in source.rglob("*.py") if each.parent.name != "cli"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            place = {"DigitpadError": 0, "blaming": 1}.get(getattr(getattr(node, "func", None), "id", None))
            for words in node.args[place : place + 1] if place is not None else ():
                if isinstance(words, ast.JoinedStr | ast.Constant) and re.search(
                    "[a-z]{3}", ast.unparse(words)
                ):
                    escaped.append((file.name, node.lineno))
    assert escaped == []
