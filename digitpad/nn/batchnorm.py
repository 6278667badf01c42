"""Batch normalisation."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.layer import Gradients, Layer, Training, channel_sums, spread

EPSILON = 1e-5
FORGETTING = 0.03  # how much of the running statistics each batch replaces


class Memo(NamedTuple):
    centred: Array  # x - mean
    deviation: Array  # (channels,)
    from_batch: bool  # whether the mean and deviation were this batch's own


@dataclass(eq=False)
class BatchNorm(Layer):
    """y = (x - mean) / deviation * gain + bias, for each channel.

    Training uses the batch's own mean and deviation; answering uses their running averages.
    """

    gain: Array  # all four are (channels,)
    bias: Array
    mean: Array
    variance: Array

    learned = ("gain", "bias")

    @classmethod
    def neutral(cls, channels: int) -> Self:
        ones, zeros = np.ones(channels, np.float32), np.zeros(channels, np.float32)
        return cls(ones, zeros, zeros.copy(), ones.copy())

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Memo]:
        count = x.size // x.shape[-1]
        mean = channel_sums(x) / count if training else self.mean
        centred = x - spread(mean, x)
        variance = _product_sums(centred, centred) / count if training else self.variance
        if training and training.keeps_statistics:
            self.mean += FORGETTING * (mean - self.mean)
            self.variance += FORGETTING * (variance - self.variance)
        deviation = np.sqrt(variance + EPSILON)
        y = centred * spread(self.gain / deviation, x)
        y += spread(self.bias, x)
        return y, Memo(centred, deviation, training is not None)

    def input_gradient(self, memo: Memo, dy: Array) -> Array:
        scale = spread(self.gain / memo.deviation, dy)
        if not memo.from_batch:
            return np.multiply(dy, scale)
        # Each input also moved the batch's variance and mean, so those two effects come off.
        count = dy.size // dy.shape[-1]
        dx: Array = memo.centred * spread(-_product_sums(dy, memo.centred) / count / memo.deviation**2, dy)
        dx -= spread(channel_sums(dy) / count, dy)
        dx += dy
        dx *= scale
        return dx

    def weight_gradients(self, memo: Memo, dy: Array, out: Gradients) -> None:
        out["gain"][:] = _product_sums(dy, memo.centred) / memo.deviation
        channel_sums(dy, out=out["bias"])


def _product_sums(a: Array, b: Array) -> Array:
    """channel_sums(a * b), without storing a * b."""
    return channel_sums(np.einsum("n...,n...->...", a, b))
