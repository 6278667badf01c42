"""What a lesson is, and reading one from its TOML file. Nothing in such a file is ever run."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from digitpad.base.assets import RESOURCES
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName
from digitpad.base.words import tr
from digitpad.course.figures import Claim, figures_in, read_claim
from digitpad.data import points
from digitpad.data.dataset import Options
from digitpad.data.load import NAMED
from digitpad.models.library import SHIPPED, checked_name
from digitpad.models.recipe import SETTINGS
from digitpad.training.presets import PRESETS, settings_for

MAX_BYTES = 200_000
VIEWS = ("train", "network", "why", "learned", "step", "scores", "map", "robustness", "data")
UNTRAINED, QUERY = "untrained", "query"  # models that a step may show, beside shipped ones and its runs
# In the order of the course. The rest are further experiments, mostly from the book.
COURSE = ("neuron", "hidden-layers", "learning-rate", "overfitting", "my-handwriting", "convolution")
NAMES = (*COURSE, "query", "regression", "symmetry", "iris", "hidden-size", "epochs", "gradient", "rotation")

Text = dict[str, str]  # by language


@dataclass(frozen=True)
class Step:
    say: Text
    preset: str
    source: dict[str, Any]  # the arguments that load its data
    settings: dict[str, Any]
    own: tuple[str, ...]  # those of the settings that the step itself names
    run: str  # the name of the run that the student makes here, if any
    called: Text  # and that name in the window
    model: str = ""  # or else the model to look at
    show: str = "train"
    goal: float = 0.0  # an accuracy to reach by dragging weights
    normalise: bool = True


@dataclass(frozen=True)
class Lesson:
    name: str
    title: Text
    question: Text
    choices: tuple[Text, ...]  # of which the student predicts one
    steps: tuple[Step, ...]
    explanation: Text
    claims: tuple[Claim, ...]  # that the explanation rests on

    @property
    def runs(self) -> dict[str, Step]:
        return {step.run: step for step in self.steps if step.run}

    @property
    def figures(self) -> set[tuple[str, str]]:
        """Each (model, figure) that its words quote or its claims compare."""
        quoted = {each for text in self.explanation.values() for each in figures_in(text)}
        return quoted | {side for claim in self.claims for side in claim[:2] if isinstance(side, tuple)}


def in_language(text: Text, language: str = "en") -> str:
    return text.get(language) or text.get("en") or next(iter(text.values()))


def load_lesson(name: FileName) -> Lesson:
    """One of the NAMES, or a file."""
    if name in NAMES:
        return _shipped(str(name))
    if Path(name).suffix.lower() != ".toml":
        raise DigitpadError(tr("there is no lesson {0!r}; choose from {1}"), name, ", ".join(NAMES))
    return _read(Path(name).absolute(), f"own-{Path(name).stem}")


@cache
def _shipped(name: str) -> Lesson:
    return _read(RESOURCES / "lessons" / f"{name}.toml", name)


def _read(path: Path, name: str) -> Lesson:
    with blaming(path, tr("not a lesson, or a damaged one"), UnicodeError, RecursionError):
        if path.stat().st_size > MAX_BYTES:
            raise DigitpadError(tr("a lesson is at most {0:,} bytes"), MAX_BYTES)
        try:
            stored = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except tomllib.TOMLDecodeError as error:
            raise DigitpadError(tr("it is not valid TOML: {0}"), error) from None
        _check_keys(stored, _LESSON, "title", "question", "steps", "explanation")
        lesson = Lesson(
            name,
            _text(stored["title"]),
            _text(stored["question"]),
            tuple(map(_text, stored.get("choices", ()))),
            tuple(_step(each, stored, path.parent) for each in stored["steps"]),
            _text(stored["explanation"]),
            tuple(read_claim(str(each)) for each in stored.get("claims", ())),
        )
        known = [*SHIPPED, QUERY]
        for step in lesson.steps:
            _check_one_of("model", step.model, ["", UNTRAINED, *known])
            known.append(step.run)
        for model, _ in lesson.figures:
            _check_one_of("model", model, known)
    return lesson


# The keys that a lesson and each of its steps may have, with the types of their values.
_SHARED = {"preset": str, "data": str, "noise": int | float, "label_column": str | int, "settings": dict}
_LESSON: dict[str, Any] = _SHARED | dict.fromkeys(("title", "question", "explanation"), str | dict)
_LESSON |= dict.fromkeys(("choices", "steps", "claims"), list)
_STEP = _SHARED | {
    "say": str | dict,
    "run": str | dict,
    "model": str,
    "show": str,
    "goal": float,
    "normalise": bool,
}


def _step(stored: Any, lesson: dict[str, Any], folder: Path) -> Step:
    _check_keys(stored, _STEP, "say")
    both = lesson | stored
    preset, settings = both.get("preset", "mlp"), lesson.get("settings", {}) | stored.get("settings", {})
    settings.setdefault("glyphs", 0)  # an experiment is on its data alone, unless it says otherwise
    for name in settings:
        _check_one_of("settings", name, [*SETTINGS])
    settings_for(preset, None, **settings)
    _check_one_of("show", stored.get("show", "train"), [*VIEWS])
    data = both.get("data", PRESETS[preset].data)
    options = {key: both[key] for key in ("noise", "label_column") if key in both}
    Options(**options)
    source = {"source": data if data in (*NAMED, points.MINE) else str(folder / data), **options}
    rest = {key: stored[key] for key in ("model", "show", "goal", "normalise") if key in stored}
    called = (
        {language: checked_name(name) for language, name in _text(stored["run"]).items()}
        if "run" in stored
        else {}
    )
    run = in_language(called) if called else ""
    return Step(
        _text(stored["say"]), preset, source, settings, tuple(stored.get("settings", ())), run, called, **rest
    )


def _text(stored: Any) -> Text:
    text = stored if isinstance(stored, dict) else {"en": stored}
    if not text or not all(isinstance(each, str) for each in text.values()):
        raise DigitpadError(tr("expected words in quotation marks, not {0!r}"), stored)
    # As in Markdown, only an empty line starts a new paragraph.
    return {language: re.sub(r"(?<!\n)\n(?!\n)", " ", words.strip()) for language, words in text.items()}


def _check_keys(stored: Any, kinds: dict[str, Any], *required: str) -> None:
    for key in required:
        if not isinstance(stored, dict) or not stored.get(key):
            raise DigitpadError(tr("{0!r} is missing"), key)
    for key, value in stored.items():
        if key not in kinds:
            raise DigitpadError(tr("there is no key {0!r}; choose from {1}"), key, ", ".join(kinds))
        if not isinstance(value, kinds[key]):
            raise DigitpadError(tr("{0!r} cannot be {1!r}"), key, value)


def _check_one_of(key: str, value: str, choices: list[str]) -> None:
    if value not in choices:
        raise DigitpadError(
            tr("{0} must be one of {1}; not {2!r}"), key, ", ".join(filter(None, choices)), value
        )
