"""One step of learning on one sample, with every number along the way kept."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import weighted_layers
from digitpad.models.model import Model
from digitpad.nn.network import Network
from digitpad.training.feed import class_targets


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
    """`label` is the index of the right class or, for a regression, the right answer.

    The book's kinds of network take their real training step. The others take a step of plain
    gradient descent, with dropout off and batch normalisation fixed, as when they answer.
    """
    x = model.inputs(values)
    passed, memos = model.network.forward(x)
    targets, errors = hidden_errors(model, passed, memos, label, true_gradient or model.has_threshold_input)
    if not model.is_softmax:  # whatever is passed back, the last layer's own change has the slope in it
        errors[-1] = (targets - passed[-1]) * passed[-1] * (1 - passed[-1])
    after = _descended(model, memos, errors, rate)
    if model.has_threshold_input:  # the regression passes its error back through the changed weights
        errors = after.slopes(memos, errors[-1])
        after = _descended(model, memos, errors, rate)

    was, now = weighted_layers(model.network), weighted_layers(after)
    last = was[-1][0]
    return BackpropStep(
        inputs=x[0],
        hidden=passed[last][0].ravel(),
        outputs=passed[-1][0],
        targets=targets,
        error=targets - passed[-1][0],
        hidden_error=errors[last][0].ravel(),
        first_change=now[0][1].weights - was[0][1].weights,
        last_change=now[-1][1].weights - was[-1][1].weights,
        new_outputs=after.predict(x)[0],
        model=replace(model, network=after),
    )


def hidden_errors(
    model: Model, passed: list[Array], memos: list[Any], label: float, true_gradient: bool
) -> tuple[Array, list[Array]]:
    """The targets, and the error passed back to each value of the forward pass."""
    outputs = passed[-1]
    if model.classes:
        smoothing = model.run.settings.get("smoothing", 0.0)
        targets = class_targets(len(model.classes), model.is_softmax, smoothing)[int(label)]
    else:
        targets = np.array([(label - model.target_scaling.offset) / model.target_scaling.factor])
    error = targets.astype(outputs.dtype) - outputs
    if true_gradient and not model.is_softmax:  # with cross-entropy, a softmax's slope cancels out
        error = error * outputs * (1 - outputs)
    return targets, model.network.slopes(memos, error)


def _descended(model: Model, memos: list[Any], errors: list[Array], rate: float) -> Network:
    layers = []
    for layer, memo, error in zip(model.network.layers, memos, errors[1:]):
        changed = {name: np.empty(getattr(layer, name).shape, model.network.dtype) for name in layer.learned}
        layer.weight_gradients(memo, (rate * error).astype(model.network.dtype), changed)
        if not model.is_softmax:
            changed.pop("bias", None)  # the book's networks have none
        for name, array in changed.items():
            array += getattr(layer, name)
        layers.append(replace(layer, **changed))
    return Network([*layers, model.network.layers[-1]])
