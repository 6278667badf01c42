"""What a network takes each class to look like."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.steps import Steps, finish
from digitpad.explain.evidence import log_odds_slopes
from digitpad.models.model import Model
from digitpad.nn.activations import Activation, Sigmoid
from digitpad.nn.losses import SigmoidSquaredError

MAX_CLASSES = 30
_STEPS = 30


def dream(model: Model) -> Array:
    """(classes, *model.input_shape) from 0 to 1, for the first MAX_CLASSES classes."""
    return finish(dreaming(model))


def dreaming(model: Model) -> Steps[Array]:
    if all(isinstance(layer, Sigmoid) for layer in model.network.layers if isinstance(layer, Activation)):
        return _backquery(model)

    # Climb each class's log-odds from a blank. Blurring and fading keep only what counts.
    targets = np.arange(min(len(model.output_names), MAX_CLASSES))
    values = np.zeros((len(targets), *model.input_shape), np.float32)
    axes = tuple(range(1, values.ndim))
    middle = np.outer(*(np.hanning(side) ** 0.5 for side in model.input_shape)) if model.is_picture else 1
    for _ in range(_STEPS):
        slopes = log_odds_slopes(model, model.inputs(values) if model.is_picture else values, targets)
        if model.is_picture:
            slopes = _blur(model.input_shape[0]) @ slopes @ _blur(model.input_shape[1]) * middle
        values = (0.92 * values + 0.25 * slopes / (np.abs(slopes).max(axes, keepdims=True) + 1e-12)).clip(
            0, 1
        )
        yield None
    return _stretched(values.reshape(len(values), -1), 0, 1).reshape(values.shape)


def _backquery(model: Model) -> Array:
    """The book's way: run each target backwards, undoing the sigmoid and transposing each matrix."""
    signal = SigmoidSquaredError().targets(len(model.output_names), 0)[:-1][:MAX_CLASSES]
    for _, layer in reversed(model.network.weighted_layers()):
        signal = signal[:, : len(layer.bias)]  # a threshold unit has nothing behind it
        signal = _stretched(np.log(signal / (1 - signal)) @ layer.weights.T, 0.01, 0.99)
    return signal[:, : np.prod(model.input_shape)].reshape(-1, *model.input_shape)


def _blur(side: int) -> Array:
    """Multiplying by this mixes each pixel with its neighbours along one axis."""
    distances = np.subtract.outer(np.arange(side), np.arange(side))
    return np.asarray(np.exp(-(distances**2) / 1.3))


def _stretched(rows: Array, low: float, high: float) -> Array:
    rows = rows - rows.min(axis=1, keepdims=True)
    stretched: Array = low + (high - low) * rows / np.maximum(rows.max(axis=1, keepdims=True), 1e-12)
    return stretched
