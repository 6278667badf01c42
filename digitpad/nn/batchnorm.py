"""Batch normalisation."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.fast.channels import channel_sums, spread
from digitpad.nn.fast.scratch import like
from digitpad.nn.layer import Layer, Onnx, Training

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
        return cls(*(np.full(channels, value, np.float32) for value in (1, 0, 0, 1)))

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Memo]:
        count = x.size // x.shape[-1]
        mean = channel_sums(x) / count if training else self.mean
        centred = np.subtract(x, spread(mean, x), out=like(x))
        variance = channel_sums(centred, centred) / count if training else self.variance
        if training and training.thread == 0:
            share = max(FORGETTING, 4 / (4 + training.step))  # early statistics are soon out of date
            self.mean += share * (mean - self.mean)
            self.variance += share * (variance - self.variance)
        deviation = np.sqrt(variance + EPSILON)
        y = np.multiply(centred, spread(self.gain / deviation, x), out=like(x))
        y += spread(self.bias, x)
        return y, Memo(centred, deviation, training is not None)

    def backward(self, memo: Memo, dy: Array) -> Array:
        centred, deviation, from_batch = memo
        dx = like(dy)
        if from_batch:  # each input also moved the batch's variance and mean, so those effects come off
            count = dy.size // dy.shape[-1]
            np.multiply(centred, spread(channel_sums(dy, centred) / count / deviation**2, dy), out=dx)
            dx += spread(channel_sums(dy) / count, dy)
            dy = np.subtract(dy, dx, out=dx)
        return np.multiply(dy, spread(self.gain / deviation, dy), out=dx)

    def gradients(self, memo: Memo, dy: Array) -> tuple[Array, Array]:
        return channel_sums(dy, memo.centred) / memo.deviation, channel_sums(dy)

    def as_onnx(self) -> Onnx:
        return "BatchNormalization", [self.gain, self.bias, self.mean, self.variance], {"epsilon": EPSILON}
