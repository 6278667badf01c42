"""Snapshots of a run, from untrained to finished, in bounded memory."""

from dataclasses import replace

from digitpad.models.model import Model
from digitpad.training.rules import rule_of

MAX_SNAPSHOTS = 24
MAX_BYTES = 64_000_000


def untrained(model: Model) -> Model:
    """The model's network as its seed first made it."""
    recipe = model.run.recipe
    return replace(model, network=rule_of(recipe).build(recipe, model.input_shape, len(model.output_names)))


class Timeline:
    """When it is full, it drops the snapshot that is closest to its neighbours.

    Closeness is by the square root of progress, as a network changes most at the start.
    """

    def __init__(self) -> None:
        self.snapshots: tuple[tuple[float, Model], ...] = ()  # (share of the run, model)

    def add(self, done: float, model: Model) -> None:
        kept = list(self.snapshots)
        if kept and kept[-1][1].network is model.network:
            return
        kept.append((done, replace(model, unfinished={})))
        size = sum(array.nbytes for array in model.network.learned())
        if len(kept) > max(2, min(MAX_SNAPSHOTS, MAX_BYTES // size)):
            del kept[
                min(range(1, len(kept) - 1), key=lambda i: kept[i + 1][0] ** 0.5 - kept[i - 1][0] ** 0.5)
            ]
        self.snapshots = tuple(kept)  # replaced whole, so that another thread may read it
