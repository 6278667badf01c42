"""Sharing the work of an optimiser between threads."""

import math

from digitpad.base.arrays import Array

PIECE = 50_000  # numbers: few enough that an optimiser's passes over them stay in the processor's cache


def shared_out(arrays: list[Array], threads: int) -> list[list[tuple[int, slice]]]:
    """For each thread, about as much as for any other: (which array, which of its rows)."""
    pieces = []
    for index, array in enumerate(arrays):
        rows = math.ceil(len(array) / math.ceil(array.size / PIECE))
        pieces += [(index, slice(first, first + rows)) for first in range(0, len(array), rows)]
    shares: list[list[tuple[int, slice]]] = [[] for _ in range(threads)]
    for piece in sorted(pieces, key=lambda piece: -arrays[piece[0]][piece[1]].size):
        min(shares, key=lambda share: sum(arrays[index][rows].size for index, rows in share)).append(piece)
    return shares
