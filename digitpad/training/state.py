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
        state = cls(model.network.copy(), model.run, {name: a.copy() for name, a in model.unfinished.items()})
        if "basis" in state.memory:
            state.learn_on(state.memory["basis"], state.memory["on basis"])
        return state

    def kept_in(self, model: Model) -> Model:
        """The other way: a model from which this very state can be had again."""
        network = self.network.copy()
        unfinished = {name: array.copy() for name, array in self.memory.items() if self.run.stopped}
        if "basis" in self.memory:
            network.weighted_layers()[0][1].weights = self.memory["basis"] @ self.memory["on basis"]
        return replace(model, network=network, run=self.run, unfinished=unfinished)

    def learn_on(self, basis: Array, weights: Array) -> None:
        """From now on the network takes x @ basis, with these as its first weights: see components.py."""
        self.memory |= {"basis": basis, "on basis": weights}
        self.network.weighted_layers()[0][1].weights = weights

    def remembered(self, name: str, *shape: int) -> Array:
        """One of the arrays in `memory`. Each starts at zero."""
        if name not in self.memory:
            self.memory[name] = np.zeros(shape, self.network.dtype)
        return self.memory[name]

    def randomness(self, thread: int) -> Training:
        """For one thread's part in the next step."""
        return Training(self.run.recipe.seed, self.run.step, thread)

    def change(self, setting: str, value: float) -> None:
        """From the next step on."""
        self.run = changed(self.run, setting, value)


def changed(run: Run, setting: str, value: float) -> Run:
    """The change is written into the recipe and the command, so that the run can be repeated."""
    recipe, command = run.recipe.changed(run.step, setting, value), run.command
    if command:
        command = (*(command[:-2] if run.recipe.changes else command), "--changes", recipe.changes)
    return replace(run, recipe=recipe, command=command)
