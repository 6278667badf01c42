"""The docs and the package list, which no other test would notice going stale."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest
from handwriting import picture

import digitpad
from digitpad.base.steps import finish
from digitpad.cli.parser import parse
from digitpad.course.experiments import concluding
from digitpad.course.lessons import load_lesson

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "weights" / "README.md"]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    picture("42").save("photo.jpg")
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
        # A line such as `reading.text  # "7"` promises a value.
        for expression, promised in re.findall(r'^([\w.]+) +# ("[^"]*")$', block, re.MULTILINE):
            assert eval(expression, names) == eval(promised)


def test_command_examples_parse():
    commands = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    parsed = [
        parse(shlex.split(line, comments=True)[1:]) for line in commands if line.startswith("digitpad ")
    ]
    assert len(parsed) > 15


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_package_is_listed_for_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"][
        "packages"
    ]
    found = {".".join(file.parent.relative_to(ROOT).parts) for file in ROOT.glob("digitpad/**/*.py")}
    assert set(listed) == found | {"digitpad_docs", "digitpad_resources", "digitpad_weights"}


def test_the_example_lesson_works(tmp_path):
    (text,) = blocks(ROOT / "docs" / "lessons.md", "toml")
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    assert finish(
        concluding(load_lesson(tmp_path / "a.toml"), digitpad.run_lesson(tmp_path / "a.toml"))
    ).is_usual
