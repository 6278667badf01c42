"""All that changes in a run."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.models.model import Model, Run
from digitpad.nn.layer import Training
from digitpad.nn.network import Network


@dataclass(eq=False)
class TrainingState:
    """`run` has the recipe with its split, the curve so far, and the number of steps taken.

    There is no random state to keep: each step's randomness comes from the seed and its number.
    """

    network: Network
    run: Run
    memory: dict[str, Array] = field(default_factory=dict)  # the optimiser's, and the next point's sums

    @classmethod
    def of(cls, model: Model) -> Self:
        """A copy, which can be advanced while the model stays as it is."""
        return cls(model.network.copy(), model.run, {name: a.copy() for name, a in model.unfinished.items()})

    def kept_in(self, model: Model) -> Model:
        """The other way: a model from which this very state can be had again."""
        unfinished = {name: array.copy() for name, array in self.memory.items() if self.run.stopped}
        return replace(model, network=self.network.copy(), run=self.run, unfinished=unfinished)

    def remembered(self, name: str, *shape: int) -> Array:
        """One of the arrays in `memory`. Each starts at zero."""
        if name not in self.memory:
            self.memory[name] = np.zeros(shape, self.network.dtype)
        return self.memory[name]

    def randomness(self, thread: int) -> Training:
        """For one thread's part in the next step."""
        return Training((self.run.recipe.seed, self.run.step, thread + 1), keeps_statistics=thread == 0)

    def change(self, setting: str, value: float) -> None:
        """From the next step on. It is written into the recipe, so that the run can be repeated."""
        recipe, command = self.run.recipe.changed(self.run.step, setting, value), self.run.command
        if command:
            command = (*(command[:-2] if self.run.recipe.changes else command), "--changes", recipe.changes)
        self.run = replace(self.run, recipe=recipe, command=command)
