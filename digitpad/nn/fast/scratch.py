"""Large arrays that are used again and again.

Every training step makes the same arrays as the last. Fetching their memory from the system each
time can take as long as the arithmetic, so inside `with scratch:` the n-th array asked for is the
same one as last time. Elsewhere these functions just make new arrays.
"""

from contextvars import ContextVar
from typing import Any

import numpy as np

from digitpad.base.arrays import Array


class Scratch:
    """For one thread. Arrays made inside it last until it is next entered."""

    def __init__(self) -> None:
        self.arrays: dict[int, Array] = {}

    def __enter__(self) -> None:
        self.used, self._outer = 0, _current.set(self)

    def __exit__(self, *exception: object) -> None:
        _current.reset(self._outer)


_current: ContextVar[Scratch | None] = ContextVar("scratch", default=None)


def empty(shape: tuple[int, ...], dtype: np.dtype[Any]) -> Array:
    scratch = _current.get()
    if scratch is None:
        return np.empty(shape, dtype)
    scratch.used += 1
    array = scratch.arrays.get(scratch.used)
    if array is None or array.shape != shape or array.dtype != dtype:
        array = scratch.arrays[scratch.used] = np.empty(shape, dtype)
    return array


def like(x: Array) -> Array:
    return empty(x.shape, x.dtype)


def product(a: Array, b: Array) -> Array:
    """a @ b, for two matrices."""
    return np.matmul(a, b, out=empty((len(a), b.shape[1]), np.promote_types(a.dtype, b.dtype)))
