"""One step of learning on one sample, with every number along the way kept."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps
from digitpad.base.threads import one_blas_thread
from digitpad.data.dataset import Dataset
from digitpad.models.model import Model
from digitpad.training.evaluation import predicting
from digitpad.training.rules import rule_of


@dataclass(frozen=True, eq=False)
class BackpropStep:
    """`hidden` is the last hidden layer: in the book network, the only one."""

    inputs: Array
    hidden: Array
    outputs: Array
    targets: Array
    error: Array  # targets - outputs
    hidden_error: Array
    first_change: Array  # to the first layer's weights, shaped like them
    last_change: Array  # (hidden, outputs)
    new_outputs: Array
    model: Model  # a copy that has taken the step


def backprop_step(
    model: Model, values: ArrayLike, label: float, rate: float, true_gradient: bool = False
) -> BackpropStep:
    """The step that the model's own rule takes on one row.

    `label` is the index of the right class or, for a regression, the right answer.
    """
    x, targets, after = model.inputs(values), target_for(model, label), model.network.copy()
    recipe = replace(model.run.recipe, learning_rate=max(rate, 1e-9), true_gradient=true_gradient)
    with one_blas_thread:
        hidden, outputs, hidden_error = rule_of(recipe).one_row(after, recipe, x[0], targets)
    was, now = model.network.weighted_layers(), after.weighted_layers()
    return BackpropStep(
        inputs=x[0],
        hidden=hidden,
        outputs=outputs,
        targets=targets,
        error=targets - outputs,
        hidden_error=hidden_error,
        first_change=now[0][1].weights - was[0][1].weights,
        last_change=now[-1][1].weights - was[-1][1].weights,
        new_outputs=after.predict(x)[0],
        model=replace(model, network=after),
    )


def target_for(model: Model, label: float) -> Array:
    return np.asarray(model.targets(np.array([label], int if model.classes else float))[0])


def hardest(model: Model, data: Dataset) -> Steps[int]:
    """The number of a scored row from which the model has much to learn. `data` is `matched` to it."""
    rows = data.scored[:500]
    outputs = yield from predicting(model, rows.x, data.scale)
    outputs = (outputs - model.target_scaling.offset) / model.target_scaling.factor
    return int(np.abs(model.run.recipe.loss.slope(outputs, model.targets(rows.labels))).sum(axis=1).argmax())


def worth_learning(model: Model, outputs: Array, answer: int) -> int:
    """`answer`; or, if the outputs already give that so well that a step would not show, the runner-up."""
    if np.abs(target_for(model, answer) - outputs).max() > 0.2:
        return answer
    return int(np.argmax(np.where(np.arange(len(outputs)) == answer, -np.inf, outputs)))
