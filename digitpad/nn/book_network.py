"""The book's network as the book presents it: a class with `train` and `query`."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.base.words import tr
from digitpad.nn.activations import sigmoid as s
from digitpad.nn.book import starting_weights
from digitpad.nn.fast.book_blocks import learn_rows


class BookNetwork:
    """`wih` is (hidden, inputs) and `who` is (outputs, hidden); both can be assigned.

    `true_gradient` and `start` are explained in book.py.
    """

    def __init__(
        self,
        inputs: int,
        hidden: int,
        outputs: int,
        learning_rate: float = 0.1,
        *,
        true_gradient: bool = False,
        start: str = "book",
        seed: int | None = None,
        dtype: DTypeLike = np.float64,
    ) -> None:
        rng = np.random.default_rng(seed)
        self.learning_rate, self.true_gradient, self.dtype = learning_rate, true_gradient, np.dtype(dtype)
        self.wih = starting_weights(hidden, inputs, start, rng)
        self.who = starting_weights(outputs, hidden, start, rng)

    def __setattr__(self, name: str, value: Any) -> None:
        # Training changes the matrices in place, so each is our own copy.
        super().__setattr__(name, np.array(value, self.dtype, order="F") if name in ("wih", "who") else value)

    def query(self, inputs: ArrayLike) -> Array:
        """The outputs for one row of inputs, or a row of outputs for each of many."""
        x = self._rows(inputs, self.wih.shape[1], "inputs")
        with one_blas_thread:
            outputs = s(s(x @ self.wih.T) @ self.who.T)
        return outputs[0] if np.ndim(inputs) == 1 else outputs

    def train(self, inputs: ArrayLike, targets: ArrayLike) -> Array:
        """Learn from one row or many, in order. Returns each row's outputs from before its update."""
        x = self._rows(inputs, self.wih.shape[1], "inputs")
        t = self._rows(targets, len(self.who), "targets")
        if len(x) != len(t):
            raise DigitpadError(tr("there are {0} rows of inputs but {1} rows of targets"), len(x), len(t))
        with one_blas_thread:
            return learn_rows(self.wih, self.who, x, t, self.learning_rate, self.true_gradient)

    def _rows(self, values: ArrayLike, width: int, name: str) -> Array:
        rows = np.atleast_2d(np.asarray(values, self.dtype))
        if rows.ndim != 2 or rows.shape[1] != width:
            raise DigitpadError(
                tr("each row of {0} must have {1} values; got shape {2}"), name, width, rows.shape
            )
        return rows
