"""A convolution and the pooling after it, worked out together.

The windows of one pooling tile overlap almost wholly. So one slightly larger window is cut for each
tile, and every filter is laid in it once for each of its places. Far less is copied, and the
numbers that are then compared lie together in memory. It takes more multiplications, so it only pays
where there are few channels.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.convolution import Convolution
from digitpad.nn.fast.scratch import empty, like, product
from digitpad.nn.fast.windows import add_back, cut_windows, pad
from digitpad.nn.layer import Layer, Training
from digitpad.nn.pooling import share_out


def pays(convolution: Convolution, n: int) -> bool:
    return convolution.stride == 1 and n == 2 and convolution.weights.shape[2] <= 8


@dataclass(eq=False)
class EveryPlace(Layer):
    """Gives (places in a tile, filters, rows, down, across). It has the convolution's own weights."""

    convolution: Convolution
    n: int  # the side of a tile

    def forward(self, x: Array, training: Training | None) -> tuple[Array, Any]:
        weights, n = self.convolution.weights, self.n
        size, _, channels, filters = weights.shape
        wide = np.zeros((size + n - 1, size + n - 1, channels, n * n, filters), weights.dtype)
        for i, j in np.ndindex(n, n):
            wide[i : i + size, j : j + size, :, i * n + j] = weights
        windows, grid = cut_windows(pad(x, self.convolution.padding), len(wide), n)
        y = product(wide.reshape(-1, n * n * filters).T, windows.T)
        return y.reshape(n * n, filters, *grid), (windows, wide, x.shape)

    def backward(self, memo: Any, dy: Array) -> Array:
        (_, wide, (_, height, width, _)), edge = memo, self.convolution.padding
        dy = np.moveaxis(dy.reshape(-1, *dy.shape[2:]), 0, 3)
        dx = add_back(dy, wide.reshape(*wide.shape[:3], -1), self.n, edge + height, edge + width)
        return dx[:, edge:, edge:]

    def gradients(self, memo: Any, dy: Array) -> tuple[Array, Array]:
        (windows, wide, _), size, n = memo, len(self.convolution.weights), self.n
        dwide = product(dy.reshape(-1, len(windows)), windows).T.reshape(wide.shape)
        dw = sum(dwide[i : i + size, j : j + size, :, i * n + j] for i, j in np.ndindex(n, n))
        return np.ascontiguousarray(dw), dy.reshape(*dy.shape[:2], -1).sum(axis=(0, 2))


@dataclass(eq=False)
class Largest(Layer):
    """Keeps each tile's largest, adds the bias, and gives images again."""

    convolution: Convolution

    def forward(self, x: Array, training: Training | None) -> tuple[Array, tuple[Array, Array]]:
        largest = np.max(x, axis=0, out=like(x[0]))
        y = empty((*largest.shape[1:], len(largest)), x.dtype)
        np.add(largest, self.convolution.bias[:, None, None, None], out=np.moveaxis(y, 3, 0))
        return y, (x, largest)

    def backward(self, memo: tuple[Array, Array], dy: Array) -> Array:
        (x, largest), dx = memo, like(memo[0])
        share_out(np.moveaxis(dy, 3, 0), largest, x, dx)
        return dx
