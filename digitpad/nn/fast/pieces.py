"""Sharing the work of an optimiser between threads."""

import math
from typing import Any

import numpy as np

from digitpad.base.arrays import Array

PIECE = 50_000  # numbers: few enough that an optimiser's passes over them stay in the processor's cache
UNITS = 64  # the cost of orthogonalising a matrix grows with the cube of its units


def shared_out(arrays: list[Array], as_matrices: list[bool], threads: int) -> list[list[tuple[int, Any]]]:
    """For each thread, about as much as for any other: (which array, the index of a piece of it).

    An array is cut between its rows or, if it is marked in `as_matrices`, between its units.
    """
    pieces: list[tuple[int, Any]] = []
    for index, (array, is_matrix) in enumerate(zip(arrays, as_matrices)):
        length = array.shape[-1] if is_matrix else len(array)
        each = math.ceil(length / math.ceil(length / UNITS if is_matrix else array.size / PIECE))
        cuts = (slice(first, first + each) for first in range(0, length, each))
        pieces += [(index, np.s_[..., cut] if is_matrix else np.s_[cut, ...]) for cut in cuts]
    shares: list[list[tuple[int, Any]]] = [[] for _ in range(threads)]
    for piece in sorted(pieces, key=lambda piece: -arrays[piece[0]][piece[1]].size):
        min(shares, key=lambda share: sum(arrays[index][part].size for index, part in share)).append(piece)
    return shares
