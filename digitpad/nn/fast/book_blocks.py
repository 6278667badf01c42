"""The updates of `book.learn` for many rows, without touching the big matrix for each one.

wih only ever changes by rate * outer(d, x), where d = eh * h * (1 - h). So row i's hidden sums are
what the old wih gives, plus rate * (x[i] . x[j]) * d[j] for each earlier row j of its block. That
leaves two large products for a whole block, and only small ones for each row.
"""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.book import learn

BLOCK = 96  # rows that share one update of wih


def learn_rows(wih: Array, who: Array, x: Array, t: Array, rate: float, true_gradient: bool) -> Array:
    """Learn from each row in order. Returns (rows, outputs), each from before its own update."""
    if len(x) == 1:
        return learn(wih, who, x[0], t[0], rate, true_gradient).outputs[None]
    outputs = np.empty_like(t)
    for first in range(0, len(x), BLOCK):
        rows = slice(first, first + BLOCK)
        outputs[rows] = _learn_block(wih, who, x[rows], t[rows], rate, true_gradient)
    return outputs


def _learn_block(wih: Array, who: Array, x: Array, targets: Array, rate: float, true_gradient: bool) -> Array:
    # A NumPy call on 200 numbers costs more to make than to do, so the loop makes as few as it can.
    # Each call writes into its last argument. And since 2 s(z) = 1 + tanh(z / 2), working with
    # H = 2h, E = 2e and V = who / 4 makes a sigmoid one call, with 4 s' = 1 - tanh^2 as its slope.
    hidden = len(wih)
    d = x @ wih.T  # (rows, hidden): row i holds its hidden sums until it is replaced by its 2d
    overlaps = x @ x.T * (rate / 4)  # (rows, rows)
    np.fill_diagonal(overlaps, 1 / 2)
    V, change = np.ascontiguousarray(who / 4), np.empty(who.shape, x.dtype)
    H, step = np.empty((1, hidden), x.dtype), np.empty((len(who), 1), x.dtype)
    H_row, step_column, step_size = H[0], step[:, 0], np.full(len(who), rate / 64, x.dtype)

    # The hidden and the output layer lie end to end, so that one call serves both.
    tanhs, errors, slopes, ones = np.ones((4, hidden + len(who)), x.dtype)
    tanh_h, EH, slope_h, ones_h = (both[:hidden] for both in (tanhs, errors, slopes, ones))
    tanh_o, E, slope_o = (both[hidden:] for both in (tanhs, errors, slopes))
    misses = 2 * targets - 1  # row i is replaced by its E
    for i, miss in enumerate(misses):
        np.tanh(overlaps[i, : i + 1].dot(d[: i + 1]), tanh_h)
        np.add(tanh_h, ones_h, H_row)  # h = s(wih x)
        np.tanh(V.dot(H_row), tanh_o)  # o = s(who h)
        miss[:] = np.subtract(miss, tanh_o, E)  # e = t - o
        np.subtract(ones, tanhs * tanhs, slopes)
        (E * slope_o / 4 if true_gradient else E).dot(V, EH)  # eh = who' e
        np.multiply(errors, slopes, slopes)  # eh * h * (1 - h), and e * o * (1 - o)
        np.multiply(slope_o, step_size, step_column)
        V += step.dot(H, change)  # who += rate * outer(e * o * (1 - o), h)
        d[i] = slope_h
    who[:] = 4 * V
    wih += (x.T @ (d * (rate / 2))).T
    return np.asarray(targets - misses / 2)
