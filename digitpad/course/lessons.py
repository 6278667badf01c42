"""The course: ready-made experiments, each a short series of runs to compare."""

from dataclasses import dataclass, field
from typing import Any

from digitpad.base.errors import DigitpadError
from digitpad.base.words import QT_TRANSLATE_NOOP
from digitpad.data.dataset import DIGITS
from digitpad.data.load import load_dataset
from digitpad.models.model import Model, Run
from digitpad.nn.book import BookNetwork
from digitpad.training.loop import train
from digitpad.training.presets import PRESETS

_QUICK = {"epochs": 1, "rows": 20_000}


@dataclass(frozen=True)
class Lesson:
    title: str
    notice: str
    preset: str = "book"
    runs: dict[str, dict[str, Any]] = field(default_factory=dict)  # name -> changes to the preset


LESSONS = {
    "learning-rate": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "Learning rate"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "A tiny rate learns steadily, but slowly. A large one starts fast and then stalls, because "
            "each digit undoes what the last one taught. The best rate lies between them.",
        ),
        runs={f"rate {rate}": {**_QUICK, "learning_rate": rate} for rate in (0.01, 0.1, 0.3, 0.9)},
    ),
    "hidden-size": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "Hidden units"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Even five hidden units read far better than chance. More units help a great deal at "
            "first and then hardly at all, while the time keeps growing.",
        ),
        runs={f"{units} units": {**_QUICK, "hidden": (units,)} for units in (5, 20, 100, 500)},
    ),
    "epochs": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "Epochs"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Each pass over the same 5,000 digits helps less than the one before. The line (training "
            "digits) keeps climbing while the dots (unseen digits) level off: the network is memorising.",
        ),
        runs={f"epochs {epochs}": {"rows": 5000, "epochs": epochs} for epochs in (15, 5, 1)},
    ),
    "rotation": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "Rotated copies"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Copies turned a little each way are new examples for free, and lift the test score. "
            "Turned too far, they no longer look like anyone's writing, and the score falls.",
        ),
        runs={f"turned {turn}": {"rows": 5000, "epochs": 3, "rotated_copies": turn} for turn in (0, 10, 45)},
    ),
    "gradient": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "The book's rule and the true gradient"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The book passes the error back without the output sigmoid's slope, so it is not the true "
            "gradient. That slope is at most 0.25, so the book's hidden layer takes larger steps and "
            "learns sooner.",
        ),
        runs={"book's rule": _QUICK, "true gradient": {**_QUICK, "true_gradient": True}},
    ),
    "iris": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "Iris flowers"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "The same network names a flower from four measurements. The file is sorted by species, so "
            "in file order it leans towards the last species it saw: its curve flatters it, and its "
            "final score is lower. Shuffling cures that.",
        ),
        "iris",
        {"iris in order": {}, "iris shuffled": {"shuffle": True}},
    ),
    "regression": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "A small regression"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Two inputs, four hidden units, and one number out. Each of the nine points is the error "
            "at one step. Try 0.38 and 0.49, which give 0.3742.",
        ),
        "regression",
        {"regression": {}},
    ),
    "symmetry": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "Equal and random starting weights"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "Hidden units that start equal get equal updates, so they stay identical for ever: four "
            "copies of one unit. Open each run in the Inside tab and compare the hidden values.",
        ),
        "regression",
        {"random start": {"epochs": 500, "start": "book"}, "equal start": {"epochs": 500}},
    ),
    "query": Lesson(
        QT_TRANSLATE_NOOP("Lesson", "An untrained 3-15-10 query"),
        QT_TRANSLATE_NOOP(
            "Lesson",
            "A network answers even before it has learned anything. With small random weights its "
            "outputs scatter around 0.5, whatever you put in.",
        ),
    ),
}


def run_lesson(name: str) -> dict[str, Model]:
    """Train each of the lesson's runs, and return the models by name."""
    if name not in LESSONS:
        raise DigitpadError(f"there is no lesson {name!r}; choose from {', '.join(LESSONS)}")
    lesson = LESSONS[name]
    if not lesson.runs:
        return {"query": query_model()}
    data = load_dataset(PRESETS[lesson.preset].data)
    return {run: train(lesson.preset, data, **changes) for run, changes in lesson.runs.items()}


def query_model() -> Model:
    """The untrained 3-15-10 network of the course notes."""
    network = BookNetwork(3, 15, 10, start="course", seed=0).as_layers()
    run = Run({"preset": "iris", "hidden": (15,), "start": "course", "learning_rate": 0.01})
    return Model(
        network, (3,), DIGITS, features=("x1", "x2", "x3"), name="query", run=run, example=(0.0, 0.5, -5.0)
    )
