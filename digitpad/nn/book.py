"""The network of Tariq Rashid's *Make Your Own Neural Network*: two matrices, no biases.

For each row of inputs x and targets t, in order, with s the sigmoid:

    h  = s(wih x)
    o  = s(who h)
    e  = t - o
    eh = who' e
    who += rate * outer(e  * o * (1 - o), h)
    wih += rate * outer(eh * h * (1 - h), x)
"""

from functools import cache
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.nn.activations import Sigmoid
from digitpad.nn.dense import Dense
from digitpad.nn.network import Network

BLOCK = 96  # rows that share one update of wih

Start = Literal["book", "course", "equal"]


class BookNetwork:
    """`wih` is (hidden, inputs) and `who` is (outputs, hidden); both can be assigned.

    `true_gradient` puts the output sigmoid's slope, which the book leaves out, into `eh`.
    `start` draws the weights with a spread of inputs^-0.5 per layer ("book") or outputs^-0.5
    ("course"), or sets them all to 0.5 ("equal").
    """

    def __init__(
        self,
        inputs: int,
        hidden: int,
        outputs: int,
        learning_rate: float = 0.1,
        *,
        true_gradient: bool = False,
        start: Start = "book",
        seed: int | None = None,
        dtype: DTypeLike = np.float64,
    ) -> None:
        rng = np.random.default_rng(seed)
        self.learning_rate = learning_rate
        self.true_gradient = true_gradient
        self.dtype = np.dtype(dtype)
        self.wih = starting_weights(hidden, inputs, start, rng)
        self.who = starting_weights(outputs, hidden, start, rng)

    def __setattr__(self, name: str, value: Any) -> None:
        # Training changes the matrices in place, so each is our own copy, laid out as BLAS needs.
        is_matrix = name in ("wih", "who")
        super().__setattr__(name, np.array(value, self.dtype, order="C") if is_matrix else value)

    def query(self, inputs: ArrayLike) -> Array:
        """The outputs for one row of inputs, or a row of outputs for each of many."""
        outputs = self.as_layers().predict(self._rows(inputs, self.wih.shape[1], "inputs"))
        return outputs[0] if np.ndim(inputs) == 1 else outputs

    def train(self, inputs: ArrayLike, targets: ArrayLike) -> Array:
        """Learn from one row or many, in order. Returns each row's outputs from before its update."""
        x = self._rows(inputs, self.wih.shape[1], "inputs")
        t = self._rows(targets, len(self.who), "targets")
        if len(x) != len(t):
            raise DigitpadError(f"there are {len(x)} rows of inputs but {len(t)} rows of targets")
        outputs = np.empty_like(t)
        with one_blas_thread:
            for first in range(0, len(x), BLOCK):
                block = slice(first, first + BLOCK)
                outputs[block] = self._train_block(x[block], t[block])
        return outputs

    def _train_block(self, x: Array, targets: Array) -> Array:
        """The six lines above, with wih's updates saved up until the end of the block.

        wih only ever changes by outer(d, x) of earlier rows, where d = eh * h * (1 - h). So the
        hidden sums of row i are what the old wih gives, plus rate * (x[i] . x[j]) * d[j] for each
        earlier row j. The result is the same, and the big matrix is touched twice a block.
        """
        s, add_outer, add_product = scipy_kernels(self.dtype)
        rate, who, hidden = self.learning_rate, self.who, len(self.wih)

        d = x @ self.wih.T  # (rows, hidden): row i holds its hidden sums until it is replaced by its d
        overlaps = x @ x.T * rate  # (rows, rows)
        np.fill_diagonal(overlaps, 1)
        outputs = np.empty_like(targets)

        # A NumPy call on 200 numbers costs more to make than to do. So h and o lie end to end in one
        # array, as do their errors, and a single line applies the sigmoid's slope to both.
        units, errors, deltas = np.empty((3, hidden + len(who)), x.dtype)
        (h, o), (eh, e), (hidden_delta, output_delta) = (
            (both[:hidden], both[hidden:]) for both in (units, errors, deltas)
        )
        for i, t in enumerate(targets):
            s(overlaps[i, : i + 1].dot(d[: i + 1]), h)  # h = s(wih x); the last argument gets the result
            s(who.dot(h), o)  # o = s(who h)
            np.subtract(t, o, e)  # e = t - o
            (e * o * (1 - o) if self.true_gradient else e).dot(who, eh)  # eh = who' e
            np.multiply(errors, units - units * units, deltas)  # eh * h * (1 - h), and e * o * (1 - o)
            add_outer(rate, h, output_delta, 1, 1, who.T, 1, 1, 1)  # who += rate * outer(output_delta, h)
            d[i], outputs[i] = hidden_delta, o
        add_product(rate, x.T, d.T, 1, self.wih.T, trans_b=1, overwrite_c=1)  # wih += rate * d' x, in place
        return outputs

    def as_layers(self) -> Network:
        """The same weights as a list of layers, which is how every model is stored, run and drawn."""
        return Network([without_bias(self.wih), Sigmoid(), without_bias(self.who), Sigmoid()])

    def _rows(self, values: ArrayLike, width: int, name: str) -> Array:
        rows = np.atleast_2d(np.asarray(values, self.dtype))
        if rows.ndim != 2 or rows.shape[1] != width:
            raise DigitpadError(f"each row of {name} must have {width} values; got shape {rows.shape}")
        return rows


@cache
def scipy_kernels(dtype: np.dtype[Any]) -> tuple[Any, ...]:
    """The sigmoid, and BLAS's in-place products. SciPy is slow to import, so it waits until now."""
    from scipy.linalg.blas import get_blas_funcs
    from scipy.special import expit

    one_blas_thread.rescan()  # SciPy brings a BLAS library of its own
    return expit, *get_blas_funcs(("ger", "gemm"), dtype=dtype)


def starting_weights(outputs: int, inputs: int, start: Start, rng: np.random.Generator) -> Array:
    if start == "equal":
        return np.full((outputs, inputs), 0.5)
    return rng.normal(0, (inputs if start == "book" else outputs) ** -0.5, (outputs, inputs))


def without_bias(matrix: Array) -> Dense:
    return Dense(matrix.T, np.zeros(len(matrix), matrix.dtype))
