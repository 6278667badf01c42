"""t-SNE, after van der Maaten and Hinton: rows that are neighbours attract, and all rows repel."""

from collections.abc import Iterator

import numpy as np

from digitpad.base.arrays import Array

PERPLEXITY = 30  # about how many neighbours each row heeds
ROUNDS = 500
EARLY = 150  # rounds in which neighbours pull far harder, so that clusters form before they spread
EXAGGERATION = 12
BLOCK = 100  # rows whose distances to all the others fit in the processor's cache


def settling(x: Array, start: Array) -> Iterator[Array]:
    """The (rows, 2) places after each round, from those at the `start`."""
    y = (start / (start.std() or 1) * 0.01).astype(np.float32)
    if len(x) < 2:
        yield y
        return
    found = []
    for first in range(0, len(x), BLOCK):
        found.append(_affinities(x, first))
        yield y
    neighbours, p = (np.concatenate(parts) for parts in zip(*found))
    p /= 2 * len(x)  # each pair pulls at both of its ends
    velocity, gains, rate = np.zeros_like(y), np.ones_like(y), max(len(x) / EXAGGERATION, 20)
    for turn in range(ROUNDS):
        is_early = turn < EARLY
        slope = _pull(y, neighbours, p) * (EXAGGERATION if is_early else 1) - _push(y)
        gains = np.maximum(np.where(slope * velocity < 0, gains + 0.2, gains * 0.8), 0.01)
        velocity = (0.5 if is_early else 0.8) * velocity - rate * (1 if is_early else 4) * gains * slope
        y = y + velocity
        yield y


def _affinities(x: Array, first: int) -> tuple[Array, Array]:
    """For a block of rows: their nearest neighbours, and a share of 1 for each."""
    block, count = x[first : first + BLOCK], min(2 * PERPLEXITY, len(x) - 1)
    far = np.square(x).sum(axis=1) - 2 * block @ x.T  # the squared distance, less what is the same for all
    np.fill_diagonal(far[:, first:], np.inf)
    neighbours = np.argpartition(far, count - 1, axis=1)[:, :count]
    far = np.take_along_axis(far, neighbours, axis=1)
    far -= far.min(axis=1, keepdims=True)
    far /= far.mean(axis=1, keepdims=True) + 1e-12
    # Halve the range of each row's sharpness until its shares are spread over just enough neighbours.
    sharpness, wanted = np.zeros((len(block), 1), np.float32), np.log(min(PERPLEXITY, count / 2))
    for leap in 4 * 0.5 ** np.arange(14):
        p = np.exp(-far * np.exp(sharpness))
        p /= p.sum(axis=1, keepdims=True)
        entropy = -(p * np.log(p + 1e-30)).sum(axis=1, keepdims=True)
        sharpness += np.where(entropy > wanted, leap, -leap)
    return neighbours, p


def _pull(y: Array, neighbours: Array, p: Array) -> Array:
    apart = [axis[:, None] - axis[neighbours] for axis in y.T]
    strength = p / (1 + apart[0] ** 2 + apart[1] ** 2)
    forces = (strength * each for each in apart)
    pulls = [f.sum(axis=1) - np.bincount(neighbours.ravel(), f.ravel(), len(y)) for f in forces]
    return np.column_stack(pulls).astype(np.float32)


def _push(y: Array) -> Array:
    squares, ones = np.square(y).sum(axis=1), np.ones(len(y), np.float32)
    # One product of these two gives 1 + |a - b|^2 for every pair of places.
    left, right = np.column_stack([-2 * y, 1 + squares, ones]), np.vstack([y.T, ones, squares])
    total, sums = -float(len(y)), []  # a row does not push itself
    for first in range(0, len(y), BLOCK):
        q = left[first : first + BLOCK] @ right
        np.reciprocal(q, out=q)
        total += float((q @ ones).sum())
        sums.append(np.square(q, out=q) @ right[:3].T)
    weighted = np.concatenate(sums)
    return np.asarray((y * weighted[:, 2:] - weighted[:, :2]) / max(total, 1e-12))
