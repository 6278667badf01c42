"""Teaching a model one person's handwriting, without letting it forget everyone else's."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.drawings import Drawing, as_dataset, list_drawings
from digitpad.data.load import load_dataset
from digitpad.models.model import Model
from digitpad.training.command import source_of
from digitpad.training.evaluation import Steps, evaluating, finish
from digitpad.training.loop import Progress, reporting, training
from digitpad.training.presets import PRESETS, settings_of
from digitpad.training.settings import BUILT_IN, Settings

REHEARSED = 1800  # MNIST rows mixed in
GLYPHS = 900  # and glyphs, for a model that trained on them
REPEATED = 600  # the user's drawings are repeated, warped anew each time, to fill this many rows
RATE = 0.04  # as a share of the preset's learning rate


@dataclass(frozen=True)
class Taught:
    model: Model
    drawings: list[Drawing]  # it trained on all of these, so its score on them is not a fair test
    own: tuple[float, float]  # accuracy on the drawings, before and after
    mnist: tuple[float, float]  # accuracy on MNIST's test digits, before and after


def teach(model: Model, drawings: list[Drawing] | None = None) -> Taught:
    """Fine-tune a copy of the model on the drawings: by default, all that the user has kept."""
    return finish(teaching(model, list_drawings() if drawings is None else drawings))


def teaching(model: Model, drawings: list[Drawing]) -> Generator[Progress, None, Taught]:
    own, mnist = as_dataset(drawings), load_dataset("mnist")
    if not (model.reads_digits and model.shape == own.shape):
        raise DigitpadError(f"the model {model.name} does not read 28x28 digits, so it cannot learn them")

    rng = np.random.default_rng(0)
    repeated = own.train[np.arange(max(REPEATED, len(drawings))) % len(drawings)]
    rehearsed = mnist.train[rng.choice(len(mnist.train), REHEARSED * len(repeated) // REPEATED)]
    mixed = Rows(np.vstack([repeated.x, rehearsed.x]), np.concatenate([repeated.labels, rehearsed.labels]))
    taught = yield from training(_settings(model), replace(mnist, train=mixed), model)

    scores = yield from reporting(_scores(model, taught, own, mnist), Progress(1.0, taught))
    command = ("digitpad", "teach", "--model", model.name)
    taught = replace(taught, name=taught_name(model), run=replace(taught.run, command=command))
    return Taught(taught, drawings, (scores[0], scores[1]), (scores[2], taught.run.accuracy or 0.0))


def taught_name(model: Model) -> str:
    return f"{model.name.removesuffix(' taught')[:80]} taught"


def _settings(model: Model) -> Settings:
    was = settings_of(model)
    usual = PRESETS[was.preset].settings
    return replace(
        usual,
        **{name: getattr(was, name) for name in BUILT_IN},
        smoothing=was.smoothing,
        epochs=1,
        learning_rate=usual.learning_rate * RATE,
        shuffle=True,
        warp=0.6 if PRESETS[was.preset].convolutions else 0.0,
        glyphs=GLYPHS if was.glyphs else 0,
        batch_size=64,
    )


def _scores(before: Model, after: Model, own: Dataset, mnist: Dataset) -> Steps[list[float]]:
    scores = []
    for model, data in ((before, own), (after, own), (before, mnist)):
        if data is mnist and model.run.source == source_of(mnist) and model.run.accuracy is not None:
            scores.append(model.run.accuracy)
        else:
            scores.append((yield from evaluating(model, data)).accuracy or 0.0)
    return scores
