"""The presets, and how their settings are fitted to the data and to the user's changes."""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Dataset
from digitpad.models.model import Model
from digitpad.training.settings import (
    BUILT_IN,
    CHOICES,
    LIMITS,
    MAX_HIDDEN_LAYERS,
    MAX_UNITS,
    NAMES,
    Settings,
)

ENOUGH_STEPS = 400  # small data gets more epochs, until a run makes this many updates
STEPS_AN_EPOCH = 150  # and smaller batches, until an epoch has this many
ENOUGH_ROWS = 15_000  # the same for the book network, which makes one update a row


class Filters(NamedTuple):
    """One convolution layer."""

    number: int
    size: int
    stride: int = 1
    padding: int = 0


@dataclass(frozen=True)
class Preset:
    settings: Settings
    data: str = "mnist"
    row_by_row: bool = False  # the book's kind of network, rather than layers and mini-batches
    as_in_course: bool = False  # inputs unscaled, and scored on the rows it trained on
    convolutions: tuple[Filters, ...] = ()
    batch_norm: bool = False
    other_rate: float = 0.0  # the learning rate that suits the optimiser that the preset does not use


PRESETS = {
    "book": Preset(Settings("book", 5, 0.1, (200,), shuffle=False), row_by_row=True),
    "mlp": Preset(Settings("mlp", 2, 1.0, (200,), batch_size=256), other_rate=0.01),
    "cnn": Preset(
        Settings("cnn", 2, 0.016, (128,), optimiser="adam", weight_decay=0.1),
        convolutions=(Filters(8, 6, stride=2), Filters(24, 4, stride=2)),
        other_rate=0.2,
    ),
    "best": Preset(
        Settings(
            "best",
            25,
            0.1,
            (160,),
            warp=1.0,
            glyphs=60_000,
            batch_size=64,
            dropout=0.15,
            weight_decay=0.002,
            smoothing=0.02,
        ),
        convolutions=(
            Filters(24, 4),
            Filters(48, 4, stride=2, padding=1),
            Filters(64, 3),
            Filters(96, 4, stride=2),
            Filters(128, 3, padding=1),
        ),
        batch_norm=True,
        other_rate=0.003,
    ),
    "iris": Preset(Settings("iris", 100, 0.1, (20,), shuffle=False), "iris", True, as_in_course=True),
    "regression": Preset(
        Settings("regression", 1, 0.8, (4,), shuffle=False, start="equal"),
        "regression",
        row_by_row=True,
        as_in_course=True,
    ),
}


def applicable(preset: str) -> list[str]:
    """The settings that have an effect on this preset's network."""
    unused = {"true_gradient", "start"}
    if PRESETS[preset].row_by_row:
        unused = {"batch_size", "activation", "optimiser", "dropout", "weight_decay", "smoothing"}
    if preset == "regression":
        unused.add("true_gradient")
    if PRESETS[preset].as_in_course:
        unused |= {"warp", "glyphs", "rotated_copies"}
    return [name for name in NAMES if name not in unused]


def settings_for(
    preset: str, data: Dataset | None = None, further: Model | None = None, **changes: Any
) -> Settings:
    """The preset's settings, fitted to the data, with the caller's changes on top."""
    if preset not in PRESETS:
        raise DigitpadError(f"there is no preset {preset!r}; choose from {', '.join(PRESETS)}")
    settings = PRESETS[preset].settings
    # NumPy's numbers would not go into the model file's JSON.
    changes = {name: np.asarray(value).tolist() for name, value in changes.items()}
    for name, value in changes.items():
        if name not in NAMES:
            raise DigitpadError(f"there is no setting {name!r}; choose from {', '.join(NAMES)}")
        if name not in applicable(preset) and value != getattr(settings, name):
            raise DigitpadError(f"the {preset} preset has no {name.replace('_', ' ')} setting")
    if changes.get("optimiser", settings.optimiser) != settings.optimiser:
        rate = PRESETS[preset].other_rate
        decay = float(f"{settings.weight_decay * settings.learning_rate / rate:.2g}")  # as strong a step
        settings = replace(settings, optimiser=changes["optimiser"], learning_rate=rate, weight_decay=decay)
    if data is not None and not PRESETS[preset].as_in_course:
        settings = _fitted(settings, data, changes.get("rows", 0))
    if 0 < changes.get("batch_size", math.inf) < settings.batch_size:
        settings = _with_batch(settings, changes["batch_size"])
    if "hidden" in changes:
        sizes = changes["hidden"]
        changes["hidden"] = (sizes,) if isinstance(sizes, int) else tuple(sizes)
    if further:
        changes |= _built_into(further, preset, changes)
    if (depth := len(changes.get("hidden", ()))) > 2 and settings.optimiser == "momentum":
        # Every layer's step adds to the change in the outputs, and too large a change kills the units.
        settings = replace(
            settings, learning_rate=float(f"{settings.learning_rate * (2 / depth) ** 1.5:.2g}")
        )
    settings = replace(settings, **changes)
    _check(settings)
    return settings


def _built_into(model: Model, preset: str, changes: dict[str, Any]) -> dict[str, Any]:
    """The settings that cannot change when a model is trained further, as its layers are built."""
    was = settings_of(model)
    if preset != was.preset:
        raise DigitpadError(f"the model {model.name} was made by the {was.preset} preset, not by {preset}")
    built = {name: getattr(was, name) for name in BUILT_IN}
    for name, value in built.items():
        if changes.get(name, value) != value:
            raise DigitpadError(f"the {name} setting cannot change when a model is trained further")
    return built


def suitable_preset(preset: str, data: Dataset) -> str:
    """`preset` if it can learn this data, or else one that can."""
    if not data.classes and data.train.y is not None:
        return "regression"
    needs_pictures, is_small = bool(PRESETS[preset].convolutions), PRESETS[preset].as_in_course
    if data.is_picture:
        return "cnn" if is_small else preset
    return "mlp" if needs_pictures or preset == "regression" else preset


def settings_of(model: Model) -> Settings:
    """The settings that the model was trained with."""
    stored = model.run.settings
    preset = stored.get("preset", "mlp" if model.is_softmax else "book")
    known = applicable(preset) if preset in PRESETS else []
    return settings_for(preset, **{name: value for name, value in stored.items() if name in known})


def _fitted(settings: Settings, data: Dataset, only: int) -> Settings:
    rows = len(data.train)
    if not data.has_digits:
        settings = replace(settings, glyphs=0, warp=settings.warp / 2 if data.is_picture else 0.0)
    settings = replace(settings, glyphs=min(settings.glyphs, 2 * rows))
    if PRESETS[settings.preset].row_by_row:
        # Only MNIST's file order is part of the book. A file sorted by class must be shuffled.
        is_sorted = data.train.y is not None and bool((data.train.y[:-1] <= data.train.y[1:]).all())
        epochs = max(settings.epochs, min(ENOUGH_ROWS // rows, 500))
        return replace(settings, epochs=epochs, shuffle=is_sorted)
    steps = math.ceil(rows / _batch_for(rows, settings))
    settings = _with_batch(settings, _batch_for(only if 0 < only < rows else rows, settings))
    return replace(settings, epochs=max(settings.epochs, math.ceil(ENOUGH_STEPS / steps)))


def _batch_for(rows: int, settings: Settings) -> int:
    return min(settings.batch_size, max(rows // STEPS_AN_EPOCH, 16))


def _with_batch(settings: Settings, batch_size: int) -> Settings:
    """A smaller batch gives a noisier gradient, so it takes smaller steps."""
    power = 0.5 if settings.optimiser == "adam" else 1
    rate = settings.learning_rate * (batch_size / settings.batch_size) ** power
    return replace(settings, batch_size=batch_size, learning_rate=float(f"{rate:.2g}"))


def _check(settings: Settings) -> None:
    for name, (low, high) in LIMITS.items():
        value = getattr(settings, name)
        if isinstance(getattr(PRESETS["mlp"].settings, name), int) and not isinstance(value, int):
            raise DigitpadError(f"{name.replace('_', ' ')} must be a whole number, not {value}")
        if not low <= value <= high:
            raise DigitpadError(f"{name.replace('_', ' ')} must be from {low:,} to {high:,}, not {value}")
    for name, choices in CHOICES.items():
        if getattr(settings, name) not in choices:
            raise DigitpadError(f"{name} must be one of {', '.join(choices)}")
    if len(settings.hidden) > MAX_HIDDEN_LAYERS or not all(1 <= n <= MAX_UNITS for n in settings.hidden):
        raise DigitpadError(
            f"the limit is {MAX_HIDDEN_LAYERS} hidden layers, of 1 to {MAX_UNITS:,} units each"
        )
    if PRESETS[settings.preset].batch_norm and settings.batch_size < 8:
        raise DigitpadError("batch normalisation needs a batch size of 8 or more")
    if PRESETS[settings.preset].row_by_row and len(settings.hidden) != 1:
        raise DigitpadError(f"the {settings.preset} network has exactly one hidden layer; try mlp for more")
