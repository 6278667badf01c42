"""Every setting of a training run: its name, its range, and what it means."""

from dataclasses import dataclass, fields

from digitpad.base.errors import DigitpadError
from digitpad.base.words import QT_TRANSLATE_NOOP
from digitpad.nn.activations import ACTIVATIONS
from digitpad.nn.book import Start
from digitpad.nn.optimisers import OPTIMISERS


@dataclass(frozen=True)
class Settings:
    preset: str
    epochs: int
    learning_rate: float
    hidden: tuple[int, ...]
    seed: int = 0
    shuffle: bool = True
    rows: int = 0  # train on this many rows only; 0 means all
    # For pictures
    warp: float = 0.0
    glyphs: int = 0
    rotated_copies: float = 0.0
    # For mlp, cnn and best
    batch_size: int = 128
    activation: str = "relu"
    optimiser: str = "momentum"
    dropout: float = 0.0
    weight_decay: float = 0.0
    smoothing: float = 0.1
    # For book, iris and regression
    true_gradient: bool = False
    start: Start = "book"


LIMITS: dict[str, tuple[float, float]] = {
    "epochs": (1, 100_000),
    "learning_rate": (1e-9, 1e9),
    "seed": (0, 2**31 - 1),
    "rows": (0, 10**9),
    "warp": (0, 2),
    "glyphs": (0, 500_000),
    "rotated_copies": (0, 180),
    "batch_size": (1, 4096),
    "dropout": (0, 0.95),
    "weight_decay": (0, 1),
    "smoothing": (0, 0.5),
}
CHOICES = {
    "activation": tuple(ACTIVATIONS),
    "optimiser": tuple(OPTIMISERS),
    "start": ("book", "course", "equal"),
}
BUILT_IN = ("hidden", "activation", "dropout", "start")  # settings that shape the network itself
MAX_HIDDEN_LAYERS = 16
MAX_UNITS = 10_000
NAMES = tuple(field.name for field in fields(Settings) if field.name != "preset")

HELP = {
    "epochs": QT_TRANSLATE_NOOP("Setting", "How many times the network sees every training row."),
    "learning_rate": QT_TRANSLATE_NOOP(
        "Setting", "The size of each step. Too small is slow; too large overshoots."
    ),
    "hidden": QT_TRANSLATE_NOOP("Setting", "Units in each hidden dense layer, such as 200 or 128,64."),
    "seed": QT_TRANSLATE_NOOP("Setting", "Fixes all randomness: the same seed gives the same model."),
    "shuffle": QT_TRANSLATE_NOOP("Setting", "Take the rows in a new random order each epoch."),
    "rows": QT_TRANSLATE_NOOP("Setting", "Train on only this many rows; 0 means all of them."),
    "warp": QT_TRANSLATE_NOOP(
        "Setting", "How strongly each picture is turned, bent and thickened at random; 0 is off."
    ),
    "glyphs": QT_TRANSLATE_NOOP(
        "Setting", "How many glyphs drawn by code to add: other styles of digit, and letters to refuse."
    ),
    "rotated_copies": QT_TRANSLATE_NOOP(
        "Setting", "Also train on each picture turned this many degrees each way; 0 is off."
    ),
    "batch_size": QT_TRANSLATE_NOOP("Setting", "How many rows share one step."),
    "activation": QT_TRANSLATE_NOOP("Setting", "The function that each hidden unit applies to its sum."),
    "optimiser": QT_TRANSLATE_NOOP(
        "Setting", "How gradients become steps. Adam needs a much smaller learning rate."
    ),
    "dropout": QT_TRANSLATE_NOOP(
        "Setting", "The share of hidden units silenced at each step, against memorising."
    ),
    "weight_decay": QT_TRANSLATE_NOOP(
        "Setting", "Shrinks every weight at each step, by this times the learning rate."
    ),
    "smoothing": QT_TRANSLATE_NOOP(
        "Setting", "The share of each target spread over all classes, against overconfidence."
    ),
    "true_gradient": QT_TRANSLATE_NOOP(
        "Setting", "Include the output sigmoid's slope, which the book leaves out of the hidden error."
    ),
    "start": QT_TRANSLATE_NOOP(
        "Setting", "Starting weights: random as in the book, random as in course notes, or all 0.5."
    ),
}


def parse_sizes(text: str) -> tuple[int, ...]:
    """ "200" or "128, 64" as layer sizes."""
    try:
        return tuple(int(size) for size in text.replace(",", " ").split())
    except ValueError:
        raise DigitpadError(f"hidden sizes are whole numbers such as 200 or 128,64; not {text!r}") from None
