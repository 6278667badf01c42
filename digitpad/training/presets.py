"""The presets, and the recipe that one of them gives with the user's changes."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data import glyphs, points
from digitpad.data.dataset import Dataset
from digitpad.data.split import Split
from digitpad.models.model import Model
from digitpad.models.recipe import SETTINGS, THE_BOOKS, Recipe
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.plan import read_plan, write_plan
from digitpad.training.fitting import fitted, rounded, with_batch


@dataclass(frozen=True)
class Preset:
    title: str
    about: str
    recipe: Recipe
    data: str = "mnist"  # what it was made for
    rates: dict[str, float] = field(default_factory=dict)  # that suit it under the other optimisers
    with_glyphs: dict[str, Any] | None = None  # if it adds them to MNIST unasked: what else then changes
    on_tables: "Preset | None" = None  # what it becomes for measurements
    on_points: "Preset | None" = None  # and for the sets of points


_COURSE = replace(THE_BOOKS, scaling="course", split=Split(share=0))
_TABLES = Recipe(
    "mlp", layers="dense 64", activation="tanh", optimiser="adam", learning_rate=0.05, smoothing=0.02
)
_POINTS = replace(
    _TABLES, layers="dense 12, dense 8", learning_rate=0.03, smoothing=0, epochs=200, batch_size=32
)
_ON_TABLES = {"sgd": 0.3, "momentum": 0.05, "muon": 0.1}

PRESETS = {
    "book": Preset(
        tr("book: as in the book"),
        tr("The network of Make Your Own Neural Network: one hidden layer, learning a digit at a time."),
        THE_BOOKS,
    ),
    "mlp": Preset(
        tr("mlp: plain layers"),
        tr("Plain layers, in which every unit sees every input. It takes any kind of data."),
        Recipe("mlp", epochs=2, learning_rate=1.0, layers="dense 200", batch_size=256, components=64),
        rates={"sgd": 1.0, "adam": 0.01, "muon": 0.1},
        with_glyphs={"layers": "dense 320", "epochs": 12, "batch_size": 512, "weight_decay": 0.001},
        on_tables=Preset("", "", _TABLES, rates=_ON_TABLES),
        on_points=Preset("", "", _POINTS, rates=_ON_TABLES),
    ),
    "cnn": Preset(
        tr("cnn: finds strokes"),
        tr("Small filters find strokes anywhere in a picture. It trains in a few seconds."),
        Recipe(
            "cnn", scaling="none", learning_rate=0.12, optimiser="muon", weight_decay=0.05, batch_size=256,
            layers="conv 8 6 stride 2, conv 16 4 stride 2, dense 128",
        ),
        rates={"sgd": 0.5, "momentum": 0.2, "adam": 0.02},
        with_glyphs={
            "layers": "conv 16 6 stride 2, conv 16 4 stride 2, dense 128", "glyphs": 30_000, "epochs": 2,
            "learning_rate": 0.1, "batch_size": 384,
        },
    ),
    "best": Preset(
        tr("best: the deepest"),
        tr("A deeper cnn, and the most accurate. On MNIST it trains for about a quarter of an hour."),
        Recipe(
            "best", scaling="none", epochs=28, learning_rate=0.015, optimiser="muon", weight_decay=0.05,
            batch_size=192, warp=0.8, batch_norm=True, dropout=0.15, smoothing=0.05,
            layers="conv 24 5, pool 2, conv 48 3, conv 48 3, conv 64 4 stride 2, dense 128",
        ),
        rates={"sgd": 0.5, "momentum": 0.2, "adam": 0.005},
        with_glyphs={"glyphs": 40_000},
    ),
    "iris": Preset(
        tr("iris: flowers"),
        tr("The book's network, naming a flower from four measurements."),
        replace(_COURSE, preset="iris", epochs=100, layers="dense 20"), "iris"
    ),
    "regression": Preset(
        tr("regression: nine rows"),
        tr("The small network of older course notes, which predicts a number from two others."),
        replace(
            _COURSE, preset="regression", rule="thresholds", for_amounts=True, epochs=1, learning_rate=0.8,
            layers="dense 4", start="equal",
        ),
        "regression",
    ),
}  # fmt: skip


def settings_for(
    preset: str, data: Dataset | None = None, further: Model | None = None, **changes: Any
) -> Recipe:
    """The preset's recipe, or else that of `further`, fitted to the data and with `changes` on top."""
    if preset not in PRESETS:
        raise DigitpadError(tr("there is no preset {0!r}; choose from {1}"), preset, ", ".join(PRESETS))
    named = _preset_for(preset, data, further.run.recipe.layers if further else changes.get("layers"))
    recipe = replace(named.recipe, preset=preset)
    if further:
        recipe = replace(further.run.recipe.after(further.run.step), changes="", components=0)
    if further and recipe.preset != preset:
        raise DigitpadError(
            tr("the model {0} was made by the {1} preset, not by {2}"), further.name, recipe.preset, preset
        )
    asked = _checked(changes, recipe, is_built=further is not None)

    is_mnist, usual = data is None or (data.name == "mnist" and data.has_digits), named.with_glyphs
    has_glyphs = asked.get("glyphs", is_mnist and (recipe.glyphs if further else usual is not None))
    if changes.get("glyphs") is True:  # the usual number
        del asked["glyphs"]
    recipe = replace(recipe, glyphs=(recipe.glyphs or glyphs.SHIPPED) if has_glyphs else 0)
    if has_glyphs and not further:
        recipe = replace(recipe, **usual or {})
    if asked.get("optimiser", recipe.optimiser) != recipe.optimiser:
        recipe = _with_optimiser(recipe, asked["optimiser"], named)
    if data is not None and data.name != recipe.source.get("source"):
        recipe = fitted(recipe, PRESETS[preset], data, asked.get("rows", 0))
    if asked.get("batch_size", math.inf) < recipe.batch_size:
        recipe = with_batch(recipe, asked["batch_size"])
    plan = read_plan(asked.get("layers", recipe.layers))
    kinds = [layer.kind for layer in plan]
    if named is not PRESETS[preset] and named.recipe.optimiser == "adam" and not further:
        # Adam moves every weight as far, however many add up.
        units = sum(layer.numbers[0] for layer in plan)
        recipe = replace(
            recipe, learning_rate=rounded(recipe.learning_rate * min(64 / max(units, 1), 1) ** 0.75)
        )
    if (kinds and kinds[0] is not Dense) or asked.get("l1"):  # L1 is to act on the pixels' own weights
        recipe = replace(recipe, components=0)
    depth = kinds.count(Dense)
    if depth > 2 and recipe.optimiser == "momentum" and not further:
        # Every layer's step adds to the change in the outputs, and too large a change kills the units.
        recipe = replace(recipe, learning_rate=rounded(recipe.learning_rate * (2 / depth) ** 1.5))
    return replace(recipe, **asked)


def _preset_for(preset: str, data: Dataset | None, layers: str | None) -> Preset:
    named = PRESETS[preset]
    if data and not data.is_picture:
        return (named.on_points if points.accepts(data.name) else named.on_tables) or named
    if preset == "mlp" and any(layer.kind is Convolution for layer in read_plan(str(layers or ""))):
        return PRESETS["cnn"]  # a filter is used at every pixel, so mlp's long steps would blow it up
    return named


def changes_in(recipe: Recipe, data: Dataset | None) -> dict[str, Any]:
    """The fewest changes with which `settings_for` gives the settings of `recipe`."""
    wanted, changes = replace(recipe, changes="").settings(), dict[str, Any]()
    # Those that others follow from come first.
    for name in dict.fromkeys(["glyphs", "rows", "layers", "optimiser", "batch_size", "l1", *wanted]):
        if name in wanted and getattr(settings_for(recipe.preset, data, **changes), name) != wanted[name]:
            changes[name] = wanted[name]
    return changes


def suitable_preset(preset: str, data: Dataset) -> str:
    """`preset` if it suits this data, or else one that does."""
    if made_for_it := [name for name, each in PRESETS.items() if each.data == data.name != "mnist"]:
        return preset if preset == "mlp" else made_for_it[0]
    if points.accepts(data.name):
        return "mlp"
    if PRESETS[preset].data != "mnist":
        return "cnn" if data.is_picture else "mlp"
    is_dense = all(layer.kind is Dense for layer in read_plan(PRESETS[preset].recipe.layers))
    return preset if data.is_picture or (is_dense and data.classes) else "mlp"


def _checked(changes: dict[str, Any], recipe: Recipe, is_built: bool) -> dict[str, Any]:
    asked = {name: np.asarray(value).tolist() for name, value in changes.items()}  # no NumPy numbers
    if "hidden" in asked:  # the sizes of the dense layers, which follow any others
        others = [layer for layer in read_plan(asked.get("layers", recipe.layers)) if layer.kind is not Dense]
        asked["layers"] = ",".join(
            [write_plan(others), *(f"dense {n}" for n in np.ravel(asked.pop("hidden")))]
        )
    for name, value in asked.items():
        if name not in SETTINGS:
            raise DigitpadError(tr("there is no setting {0!r}; choose from {1}"), name, ", ".join(SETTINGS))
        asked[name] = SETTINGS[name].checked(value)
        if asked[name] != getattr(recipe, name) and name not in recipe.settings():
            raise DigitpadError(tr("the {0} preset has no {1} setting"), recipe.preset, SETTINGS[name].called)
        if asked[name] != getattr(recipe, name) and is_built and SETTINGS[name].changes == "never":
            raise DigitpadError(
                tr("{0} cannot change when a model is trained further"), SETTINGS[name].called
            )
    return asked


def _with_optimiser(recipe: Recipe, optimiser: str, preset: Preset) -> Recipe:
    usual = preset.rates | {preset.recipe.optimiser: preset.recipe.learning_rate}
    ratio = usual[optimiser] / usual[recipe.optimiser]
    rate, decay = rounded(recipe.learning_rate * ratio), min(rounded(recipe.weight_decay / ratio), 1)
    return replace(recipe, optimiser=optimiser, learning_rate=rate, weight_decay=decay)
