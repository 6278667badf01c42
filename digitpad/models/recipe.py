"""A recipe says all there is to say about a run. It is a plain value, and is saved with the model."""

from dataclasses import asdict, dataclass, field, fields, replace
from functools import lru_cache
from typing import Any, Self

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.encoding import read_extras
from digitpad.data.split import Split
from digitpad.models.settings import Setting, setting
from digitpad.nn.activations import ACTIVATIONS
from digitpad.nn.losses import LOSSES, Loss
from digitpad.nn.optimisers import OPTIMISERS
from digitpad.nn.plan import read_plan, write_plan

BATCHES = ("batches",)


@lru_cache(maxsize=16)  # every step asks
def _read_changes(text: str) -> list[tuple[int, str, float]]:
    """(step, setting, value) from "120 learning_rate 0.05, ...", in order."""
    live = [name for name, each in SETTINGS.items() if each.changes == "in mid-run"]
    try:
        entries = [entry.split() for entry in text.split(",") if entry]
        found = [(int(step), live[live.index(name)], float(value)) for step, name, value in entries]
    except ValueError:
        raise DigitpadError(
            tr("a change is a step, one of {0}, and a value; not {1!r}"), ", ".join(live), text
        ) from None
    return sorted([(step, name, SETTINGS[name].checked(v)) for step, name, v in found], key=lambda c: c[0])


def _has_no_units(recipe: "Recipe") -> bool:
    return not any(layer.kind.learned for layer in read_plan(recipe.layers))


@dataclass(frozen=True)
class Recipe:
    preset: str = ""  # the name of the recipe that this one began as
    rule: str = "batches"  # how the weights are updated: one of RULES, in training/rules.py
    output: str = "softmax"  # the last activation, and so the loss: one of LOSSES
    scaling: str = "centred"  # of the inputs: one of SCALINGS, in training/scaling.py
    for_amounts: bool = False  # whether it predicts a number, and not a class
    one_output: bool = False  # whether a single neuron chooses between two classes
    source: dict[str, Any] = field(default_factory=dict)  # the arguments that load the data
    split: Split = field(default_factory=Split)

    # fmt: off
    epochs: int = setting(
        1, tr("Epochs"), tr("How many times the network sees every training row."),
        within=(1, 100_000), shown="up front")
    learning_rate: float = setting(
        0.1, tr("Learning rate"), tr("The size of each step. Too small is slow; too large overshoots."),
        within=(1e-9, 1e9), shown="up front", changes="in mid-run")
    layers: str = setting(
        "none", tr("Hidden layers"), tr("In order, such as: conv 8 5, pool 2, dense 32. Or none."),
        tidy=lambda text: write_plan(read_plan(text)), shown="its own way", changes="never")
    extras: str = setting(
        "", tr("Extra inputs"), tr("Further inputs, worked out from the others: x^2, y^2, xy, sin x, sin y."),
        tidy=lambda text: ", ".join(read_extras(text)), needs="plane", shown="its own way", changes="never")
    seed: int = setting(
        0, tr("Seed"), tr("Fixes all randomness: the same seed gives the same model."), within=(0, 2**31 - 1))
    shuffle: bool = setting(True, tr("Shuffle"), tr("Take the rows in a new random order each epoch."))
    rows: int = setting(
        0, tr("Training rows"), tr("Train on only this many rows; 0 means all of them."),
        within=(0, 10**9), zero_means=tr("all"))
    warp: float = setting(
        0.0, tr("Warp"), tr("How strongly each picture is turned, bent and thickened at random; 0 is off."),
        within=(0, 2), needs="pictures", shown="its own way")
    glyphs: int = setting(
        0, tr("Glyphs"), tr("Glyphs drawn by code add the styles that MNIST lacks, and letters to refuse."),
        within=(0, 500_000), needs="digits", shown="its own way")
    unseen_writers: bool = setting(
        False, tr("Split"), tr("Hold back all that a fifth of the people drew, not a fifth of each class."),
        needs="writers", changes="never", shown="up front", switch=tr("Test on people it has not seen"))
    rotated_copies: float = setting(
        0.0, tr("Rotated copies"), tr("Also train on each picture turned this many degrees each way."),
        within=(0, 180), needs="pictures", shown="its own way")
    batch_size: int = setting(
        128, tr("Batch size"), tr("How many rows share one step."), within=(1, 4096), rules=BATCHES)
    activation: str = setting(
        "relu", tr("Activation"), tr("The function that each hidden unit applies to its sum."),
        choices=ACTIVATIONS, rules=BATCHES, changes="never", unless=_has_no_units)
    batch_norm: bool = setting(
        False, tr("Batch norm"), tr("Rescale each hidden layer's sums over the batch, to steady a deep one."),
        rules=BATCHES, changes="never", unless=_has_no_units)
    optimiser: str = setting(
        "momentum", tr("Optimiser"), tr("How gradients become steps. Each needs its own learning rate."),
        choices=OPTIMISERS, rules=BATCHES)
    dropout: float = setting(
        0.0, tr("Dropout"), tr("The share of hidden units silenced at each step, against memorising."),
        within=(0, 0.95), rules=BATCHES, changes="never", unless=lambda recipe: "dense" not in recipe.layers)
    weight_decay: float = setting(
        0.0, tr("Weight decay"), tr("Shrinks every weight at each step, by this times the learning rate."),
        within=(0, 1), rules=BATCHES, changes="in mid-run")
    l1: float = setting(
        0.0, tr("L1"), tr("Moves every weight towards 0 by this times the learning rate, so many reach it."),
        within=(0, 1), rules=BATCHES, changes="in mid-run")
    smoothing: float = setting(
        0.1, tr("Smoothing"), tr("The share of each target spread over all classes, against overconfidence."),
        within=(0, 0.5), rules=BATCHES, unless=lambda recipe: recipe.for_amounts)
    components: int = setting(
        0, tr("Components"), tr("Learn the first layer on just this many principal components: far quicker."),
        within=(0, 1000), rules=BATCHES, needs="pictures", changes="never", zero_means=tr("off"),
        unless=lambda recipe: not (recipe.components or recipe.layers.startswith(("dense", "none"))))
    true_gradient: bool = setting(
        False, tr("True gradient"), tr("Include the output sigmoid's slope, which the book leaves out."),
        rules=("book",))
    start: str = setting(
        "book", tr("Start"), tr("Starting weights: random as in the book or as in course notes, or all 0.5."),
        choices=("book", "course", "equal"), rules=("book", "thresholds"), changes="never")
    changes: str = setting(
        "", tr("Changes"), tr("Settings that change after so many steps, such as: 120 learning_rate 0.05"),
        tidy=lambda text: ", ".join(" ".join(map(str, c)) for c in _read_changes(text)), shown="its own way")
    # fmt: on

    def __post_init__(self) -> None:
        for name, each in SETTINGS.items():
            object.__setattr__(self, name, each.checked(getattr(self, name)))

    @property
    def loss(self) -> Loss:
        return LOSSES[self.output]

    @property
    def has_biases(self) -> bool:
        """The book's layers have none."""
        return self.rule in BATCHES

    @property
    def timetable(self) -> list[tuple[int, str, float]]:
        """The changes, each as (step, setting, value)."""
        return _read_changes(self.changes)

    def settings(self) -> dict[str, Any]:
        """The values of those settings that have an effect under this recipe's rule."""
        return {
            name: getattr(self, name) for name, s in SETTINGS.items() if self.rule in (s.rules or [self.rule])
        }

    def changed(self, step: int, name: str, value: float) -> Self:
        """With a setting changed for all that follows `step`."""
        others = [f"{s} {n} {v}" for s, n, v in self.timetable if (s, n) != (step, name)]
        return replace(self, changes=",".join([*others, f"{step} {name} {value}"]))

    def after(self, step: int) -> Self:
        """With the changes that were made by then in force."""
        made = {name: value for when, name, value in self.timetable if when <= step}
        return replace(self, **made) if made else self  # type: ignore[arg-type]

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "source"}


SETTINGS: dict[str, Setting] = {
    each.name: each.metadata["setting"] for each in fields(Recipe) if each.metadata
}
THE_BOOKS = Recipe("book", "book", "sigmoid", "book", epochs=5, layers="dense 200", shuffle=False)
