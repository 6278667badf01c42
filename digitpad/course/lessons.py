"""The course: ready-made experiments, each a short series of runs to compare."""

import tomllib
from dataclasses import dataclass, field
from typing import Any

from digitpad.base.assets import RESOURCES
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.dataset import DIGITS
from digitpad.data.load import load_dataset
from digitpad.models.model import Model, Run
from digitpad.training.loop import train
from digitpad.training.presets import PRESETS, settings_for
from digitpad.training.rules import rule_of


@dataclass(frozen=True)
class Lesson:
    title: dict[str, str]  # both are by language
    notice: dict[str, str]
    preset: str
    runs: dict[str, dict[str, Any]] = field(default_factory=dict)  # name -> changes to the preset

    def __post_init__(self) -> None:
        for changes in self.runs.values():
            changes.setdefault("glyphs", 0)  # an experiment is on its data alone, unless it says otherwise


_TEXT = (RESOURCES / "lessons.toml").read_text(encoding="utf-8")
LESSONS = {name: Lesson(**lesson) for name, lesson in tomllib.loads(_TEXT).items()}


def run_lesson(name: str) -> dict[str, Model]:
    """Train each of the lesson's runs, and return the models by name."""
    if name not in LESSONS:
        raise DigitpadError(tr("there is no lesson {0!r}; choose from {1}"), name, ", ".join(LESSONS))
    lesson = LESSONS[name]
    if not lesson.runs:
        return {"query": query_model()}
    data = load_dataset(PRESETS[lesson.preset].data)
    return {run: train(lesson.preset, data, **changes) for run, changes in lesson.runs.items()}


def query_model() -> Model:
    """The untrained 3-15-10 network of the course notes."""
    recipe = settings_for("iris", hidden=15, start="course", learning_rate=0.01)
    network, run = rule_of(recipe).build(recipe, (3,), 10), Run(recipe)
    return Model(
        network, (3,), DIGITS, features=("x1", "x2", "x3"), name="query", run=run, example=(0.0, 0.5, -5.0)
    )
