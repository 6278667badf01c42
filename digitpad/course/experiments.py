"""A lesson's runs, made without the window, and what the lesson then says of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from digitpad.base.files import FileName
from digitpad.base.steps import Steps, finish
from digitpad.base.words import tr
from digitpad.course.figures import measuring, quoting
from digitpad.course.lessons import QUERY, Lesson, Step, Text, load_lesson
from digitpad.data.dataset import DIGITS
from digitpad.data.load import load_dataset
from digitpad.models.library import load_model
from digitpad.models.model import Model, Run
from digitpad.training.loop import Training, training
from digitpad.training.presets import settings_for
from digitpad.training.rules import rule_of

UNUSUAL = tr(
    "These runs did not come out as they usually do, so some of this may not fit them. Why might that be?"
)


@dataclass(frozen=True)
class Conclusion:
    text: Text  # the lesson's explanation, with the runs' figures in it
    is_usual: bool  # whether all of its claims hold for them


def run_lesson(name: FileName) -> dict[str, Model]:
    """Train each of the lesson's runs, and return the models by name."""
    runs = load_lesson(name).runs
    return {run: finish(experiment(step)) for run, step in runs.items()} or {QUERY: query_model()}


def experiment(step: Step, **changes: object) -> Training:
    data = load_dataset(**step.source)
    return training(settings_for(step.preset, data, None, **step.settings | changes), data)


def concluding(lesson: Lesson, runs: Mapping[str, Model]) -> Steps[Conclusion]:
    figures = yield from measuring(lesson.figures, partial(model_named, runs))
    text = {language: quoting(words, figures) for language, words in lesson.explanation.items()}
    return Conclusion(text, all(claim.holds(figures) for claim in lesson.claims))


def model_named(runs: Mapping[str, Model], name: str) -> Model:
    return runs.get(name) or (query_model() if name == QUERY else load_model(name))


def query_model() -> Model:
    """The untrained 3-15-10 network of the course notes."""
    recipe = settings_for("iris", hidden=15, start="course", learning_rate=0.01)
    network, run = rule_of(recipe).build(recipe, (3,), 10), Run(recipe)
    return Model(
        network, (3,), DIGITS, features=("x1", "x2", "x3"), name=QUERY, run=run, example=(0.0, 0.5, -5.0)
    )
