"""Each ONNX operator, as layers of ours.

ONNX keeps a picture's channels first, and we keep them last. So nothing is ever reshaped here: `order` has
the shape that ONNX thinks a row has, and holds where each of its values is in our own row.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.models.model import Scaling
from digitpad.nn.activations import Activation, Elu, LeakyRelu, Linear, Relu, Sigmoid, Softmax, Tanh
from digitpad.nn.batchnorm import EPSILON, BatchNorm
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense
from digitpad.nn.dropout import Dropout
from digitpad.nn.fast.folding import followed_by
from digitpad.nn.layer import Layer, check_weights
from digitpad.nn.pooling import AveragePool, MaxPool


class Chain:
    def __init__(self, sides: tuple[int, ...], shape: tuple[int, ...]) -> None:
        """The input has those `sides` in ONNX, and that `shape` for us."""
        self.layers: list[Layer] = []
        self.scaling, self.order = Scaling(), np.arange(math.prod(sides)).reshape(sides)
        self._row = np.zeros((1, *shape, 1) if len(shape) == 2 else (1, *shape), np.float32)
        self._padding = np.zeros(4, int)  # that a Pad has left for the next convolution

    def finished(self) -> list[Layer]:
        """Every layer of units is followed by its activation, as the views expect."""
        layers: list[Layer] = []
        for layer in self.layers:
            place = len(layers)
            while (
                isinstance(layer, Activation) and place and isinstance(layers[place - 1], MaxPool | Dropout)
            ):
                place -= 1  # the largest of a tile is the same before it as after
            layers.insert(place, layer)
        if not any(isinstance(layer, Dense | Convolution) for layer in layers) or self._padding.any():
            raise DigitpadError(tr("it is not a network that ends in a score for each class"))
        if self._row.ndim > 2:  # it ends in a picture of one pixel
            self.dense(np.eye(self.order.size))
            layers.append(self.layers[-1])
        layers += [Softmax()] * (not isinstance(layers[-1], Softmax | Sigmoid))
        for place in reversed(range(len(layers) - 1)):
            is_sum = isinstance(layers[place], Dense | Convolution | BatchNorm)
            if is_sum and not isinstance(layers[place + 1], Activation | BatchNorm):
                layers.insert(place + 1, Linear())
        return layers

    def add(self, layer: Layer) -> None:
        """One that leaves each value in its place."""
        if isinstance(layer, Softmax) and self._row.ndim > 2:
            self.dense(np.eye(self.order.size))
        self.layers.append(layer)

    def dense(
        self,
        weights: Array,
        bias: Any = None,
        transB: int = 0,
        alpha: float = 1,
        beta: float = 1,
        transA: int = 0,
    ) -> None:
        weights = alpha * (weights.T if transB else weights)
        if transA or weights.ndim != 2 or len(weights) != self.order.size:
            raise DigitpadError(tr("digitpad has no layer for this use of Gemm or MatMul"))
        bias = np.zeros(weights.shape[1]) + beta * np.ravel(0 if bias is None else bias)
        self._reshaping(Dense(*_floats(weights[self.order.ravel().argsort()], bias)))

    def convolution(
        self,
        weights: Array,
        bias: Any = None,
        strides: Any = (1, 1),
        dilations: Any = (1, 1),
        group: int = 1,
        **rest: Any,
    ) -> None:
        """Ours are square and evenly padded. Zeros round or within a filter make up for the difference."""
        size = (np.array(weights.shape[2:]) - 1) * dilations + 1
        before, after = (self._pads(size, strides, **rest) + self._padding).reshape(2, 2)
        padding, self._padding = int(max(*before, *after)), np.zeros(4, int)
        sides = size + 2 * padding - before - after
        if group != 1 or strides[0] != strides[1] or sides[0] != sides[1] or padding > sides[0]:
            raise DigitpadError(tr("digitpad has no layer for a Conv that is grouped, or is not square"))
        check_weights(math.prod((*sides, *weights.shape[:2])))
        filters = np.zeros((*sides, *weights.shape[1::-1]))
        spread = (
            slice(padding - first, padding - first + n, step)
            for first, n, step in zip(before, size, dilations)
        )
        filters[tuple(spread)] = weights.transpose(2, 3, 1, 0)
        bias = np.zeros(len(weights)) if bias is None else bias
        filters, bias = _floats(filters, bias)
        self._on_pictures(Convolution(filters, bias, strides[0], padding))

    def pool(
        self, kind: Any, kernel_shape: Any, strides: Any = (1, 1), ceil_mode: int = 0, **rest: Any
    ) -> None:
        size = kernel_shape[0]
        is_ragged = ceil_mode and any(side % size for side in self.order.shape[1:])
        if (
            {*kernel_shape, *strides} != {size}
            or is_ragged
            or self._pads(kernel_shape, strides, **rest).any()
        ):
            raise DigitpadError(
                tr("digitpad has no layer for a {0} whose tiles overlap, or are padded"), kind.__name__
            )
        self._on_pictures(kind(size))

    def pad(self, pads: Any, value: Any = None, mode: bytes = b"constant") -> None:
        if mode != b"constant" or value or len(pads) != 8 or any(pads[i] for i in (0, 1, 4, 5)):
            raise DigitpadError(tr("digitpad has no layer for this use of the operator Pad"))
        self._padding += np.take(pads, (2, 3, 6, 7))

    def normalise(
        self, gain: Array, bias: Array, mean: Array, variance: Array, epsilon: float = 1e-5, **_: Any
    ) -> None:
        if self.layers:
            self.add(BatchNorm(*_floats(gain, bias, mean, variance + epsilon - EPSILON)))
        else:
            factor = (gain / np.sqrt(variance + epsilon)).reshape(-1, *[1] * (self.order.ndim - 1))
            self.rescale(factor, bias.reshape(factor.shape) - mean.reshape(factor.shape) * factor)

    def rescale(self, factor: Any = 1.0, offset: Any = 0.0) -> None:
        """Before any layer it is the input scaling. After one, it must be the same all over a channel."""
        places = self.order.ravel().argsort()
        factor, offset = _floats(
            *(np.broadcast_to(each, (1, *self.order.shape)).ravel()[places] for each in (factor, offset))
        )
        if not self.layers:
            self.scaling = Scaling(self.scaling.factor * factor, self.scaling.offset * factor + offset)
            return
        factor, offset = (each.reshape(-1, self._row.shape[-1]) for each in (factor, offset))
        if (factor != factor[0]).any() or (offset != offset[0]).any():
            raise DigitpadError(
                tr("digitpad has no layer for an Add or a Mul that differs from pixel to pixel")
            )
        if isinstance(last := self.layers[-1], Dense | Convolution):
            self.layers[-1] = followed_by(last, factor[0], offset[0])
        else:
            neutral = BatchNorm.neutral(factor.shape[1])
            self.add(replace(neutral, gain=factor[0], bias=offset[0], variance=neutral.variance - EPSILON))

    def reshape(self, sides: Any = None, **_: Any) -> None:
        """Sides that are worked out as it runs are, in such networks, always those of a flat row."""
        kept = [-1] if sides is None else [side or self.order.shape[i] for i, side in enumerate(sides[1:])]
        is_picture = sides is None and not self.layers and self.order.ndim == 2
        self.order = self.order[None] if is_picture else self.order.reshape(kept)

    def transpose(self, perm: list[int]) -> None:
        self.order = self.order.transpose([axis - 1 for axis in perm[1:]])

    def unsqueeze(self, axes: Any) -> None:
        self.order = np.expand_dims(self.order[None], tuple(axes))[0]

    def _pads(self, size: Any, strides: Any, pads: Any = (0,) * 4, auto_pad: bytes = b"", **_: Any) -> Array:
        """Above, left, below and right."""
        if not auto_pad.startswith(b"SAME"):
            return np.array(pads)
        sides = np.array(self.order.shape[1:])
        total = np.maximum((-(-sides // strides) - 1) * strides + size - sides, 0)
        before = total // 2 if auto_pad == b"SAME_UPPER" else total - total // 2
        return np.concatenate([before, total - before])

    def _on_pictures(self, layer: Layer) -> None:
        if self.order.ndim == 1 and not self.layers:  # it was reshaped to sides that it worked out as it ran
            self.order = self._channels_first()
        if not np.array_equal(self.order, self._channels_first()):
            raise DigitpadError(tr("digitpad has no layer for the way that it rearranges its pictures"))
        self._reshaping(layer)

    def _reshaping(self, layer: Layer) -> None:
        self.layers.append(layer)
        self._row = layer.forward(self._row, None)[0]
        self.order = self._channels_first()

    def _channels_first(self) -> Array:
        return np.moveaxis(np.arange(self._row.size).reshape(self._row.shape[1:]), -1, 0)


def _floats(*arrays: Any) -> list[Any]:
    floats = [np.array(each, np.float32, order="C") for each in arrays]
    if not all(np.isfinite(each).all() for each in floats):
        raise DigitpadError(tr("its weights hold values that are not finite numbers"))
    return floats


def _mean(chain: Chain, axes: Any = (2, 3), keepdims: int = 1, **_: Any) -> None:
    if sorted(axis % 4 for axis in axes) != [2, 3]:
        raise DigitpadError(tr("digitpad has no layer for this use of the operator ReduceMean"))
    chain.pool(AveragePool, chain.order.shape[1:], chain.order.shape[1:])
    chain.order = chain.order if keepdims else chain.order.ravel()


def _dropout(chain: Chain, share: Any = None, *_: Any, ratio: float = 0.5, **rest: Any) -> None:
    chain.add(Dropout(min(float(ratio if share is None else share), 0.95)))


# Each takes the chain, then the operator's constant inputs, then its attributes.
OPERATORS: dict[str, Callable[..., Any]] = {
    "Gemm": Chain.dense,
    "MatMul": Chain.dense,
    "Conv": Chain.convolution,
    "MaxPool": lambda chain, **attributes: chain.pool(MaxPool, **attributes),
    "AveragePool": lambda chain, **attributes: chain.pool(AveragePool, **attributes),
    "GlobalAveragePool": _mean,
    "ReduceMean": _mean,
    "Pad": Chain.pad,
    "BatchNormalization": Chain.normalise,
    "Dropout": _dropout,
    "Add": lambda chain, value: chain.rescale(offset=value),
    "Sub": lambda chain, value: chain.rescale(offset=-value),
    "Mul": lambda chain, value: chain.rescale(value),
    "Div": lambda chain, value: chain.rescale(1 / value),
    "Relu": lambda chain: chain.add(Relu()),
    "LeakyRelu": lambda chain, alpha=0.01: chain.add(LeakyRelu(alpha)),
    "Elu": lambda chain, alpha=1.0: chain.add(Elu(alpha)),
    "Sigmoid": lambda chain: chain.add(Sigmoid()),
    "Tanh": lambda chain: chain.add(Tanh()),
    "Softmax": lambda chain, **_: chain.add(Softmax()),
    "LogSoftmax": lambda chain, **_: chain.add(Softmax()),
    "Reshape": Chain.reshape,
    "Flatten": lambda chain, **_: chain.reshape([0, -1]),
    "Squeeze": lambda chain, *_, **__: chain.reshape([0, *(n for n in chain.order.shape if n > 1)]),
    "Unsqueeze": Chain.unsqueeze,
    "Transpose": Chain.transpose,
    "Identity": lambda chain: None,
    "Cast": lambda chain, **_: None,
}
