"""Teaching a model one person's handwriting, without letting it forget everyone else's."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from digitpad.base.errors import DigitpadError
from digitpad.base.steps import Steps, finish, relay
from digitpad.base.words import tr
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.drawings import Drawing, as_dataset, list_drawings
from digitpad.data.load import load_dataset
from digitpad.models.model import Model
from digitpad.models.recipe import SETTINGS, Recipe
from digitpad.nn.convolution import Convolution
from digitpad.training.evaluation import evaluating
from digitpad.training.loop import Progress, training
from digitpad.training.presets import PRESETS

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
        raise DigitpadError(
            tr("the model {0} does not read 28x28 digits, so it cannot learn them"), model.name
        )

    rng = np.random.default_rng(0)
    repeated = own.train[np.arange(max(REPEATED, len(drawings))) % len(drawings)]
    rehearsed = mnist.train[rng.choice(len(mnist.train), REHEARSED * len(repeated) // REPEATED)]
    mixed = Rows(np.vstack([repeated.x, rehearsed.x]), np.concatenate([repeated.labels, rehearsed.labels]))
    command = ("digitpad", "teach", "--model", model.origin) if model.origin else ()

    def as_taught(copy: Model) -> Model:
        """No file holds the mixed rows, so a run that is stopped cannot be resumed."""
        return replace(copy, name=taught_name(model), run=replace(copy.run, command=command), unfinished={})

    steps = training(_recipe(model), replace(mnist, train=mixed), model)
    watched = relay(
        steps, lambda at: Progress(at.done, as_taught(at.model), None, lambda: as_taught(at.now()))
    )
    taught = as_taught((yield from watched))
    scores = yield from relay(_scores(model, taught, own, mnist), lambda _: Progress(1.0, taught))
    return Taught(taught, drawings, (scores[0], scores[1]), (scores[2], taught.run.accuracy or 0.0))


def taught_name(model: Model) -> str:
    return f"{model.name.removesuffix(' taught')[:80]} taught"


def _recipe(model: Model) -> Recipe:
    was = model.run.recipe
    usual = PRESETS.get(was.preset, PRESETS["mlp"]).recipe
    built = {name: getattr(was, name) for name, each in SETTINGS.items() if each.changes == "never"}
    built["components"] = 0  # they are only for a new first layer
    warp = 0.6 if isinstance(model.network.layers[0], Convolution) else 0.0
    recipe = replace(usual, **built, smoothing=was.smoothing, split=was.split, warp=warp)
    rate, glyphs = usual.learning_rate * RATE, GLYPHS if was.glyphs else 0
    return replace(recipe, epochs=1, learning_rate=rate, batch_size=64, shuffle=True, glyphs=glyphs)


def _scores(before: Model, after: Model, own: Dataset, mnist: Dataset) -> Steps[list[float]]:
    scores = []
    for model, data in ((before, own), (after, own), (before, mnist)):
        if data is mnist and model.run.recipe.source == mnist.source and model.run.accuracy is not None:
            scores.append(model.run.accuracy)
        else:
            scores.append((yield from evaluating(model, data)).accuracy or 0.0)
    return scores
