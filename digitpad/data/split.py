"""Which rows are held back for testing."""

from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.data.dataset import Dataset


@dataclass(frozen=True)
class Split:
    """Every row draws a lot from its own values, and is a test row if that is below its class's cut.

    So a model's test rows stay its test rows, and what it has learned never becomes one, even
    when the file is sorted, grows, or is merged with another.
    """

    share: float = 0.2  # 0 scores a model on the rows it trains on
    seed: int | None = None  # None until the split is drawn
    cuts: dict[str, float] = field(default_factory=dict)  # by class; amounts are the one class ""
    by_place: bool = False  # as in format 1, whose lots came from the rows' places in the file
    writers: list[str] = field(default_factory=list)  # if there are any, all that they drew is the test

    def drawn(self, data: Dataset, seed: int, by_writer: bool = False) -> Self:
        """With cuts that hold back just the share of each of this data's classes, or of its writers."""
        if self.seed is not None or data.test or not self.share:
            return self
        if by_writer and data.train.writers is not None:
            names = np.random.default_rng(seed).permutation(np.unique(data.train.writers)).tolist()
            return replace(self, seed=seed, writers=sorted(names[: max(round(len(names) * self.share), 1)]))
        lots, cuts = _lots(data.train.x, seed), {}
        for name, members in _classes(data):
            cuts[name] = float(np.sort(lots[members])[round(len(members) * self.share)])
        return replace(self, seed=seed, cuts=cuts)

    def applied(self, data: Dataset) -> Dataset:
        """The data with a test part, unless it has one of its own."""
        if self.seed is None or data.test:
            return data
        rng, lots = np.random.default_rng(self.seed), _lots(data.train.x, self.seed)
        held = np.zeros(len(lots), bool)
        for name, members in _classes(data):
            if self.by_place:
                held[rng.permutation(members)[: round(len(members) * self.share)]] = True
            else:
                held[members] = lots[members] < self.cuts.get(name, self.share)
        if self.writers and data.train.writers is not None:
            held = np.isin(data.train.writers, self.writers)
        is_split = held.any() and not held.all()
        return replace(data, train=data.train[~held], test=data.train[held]) if is_split else data


def _classes(data: Dataset) -> list[tuple[str, Array]]:
    """Each class's name and row numbers."""
    labels = data.train.labels if data.classes else np.zeros(len(data.train), int)
    return [((data.classes or ("",))[label], np.flatnonzero(labels == label)) for label in np.unique(labels)]


def _lots(x: Array, seed: int) -> Array:
    """A number from 0 to 1 for each row, which looks random but depends only on the seed and the row."""
    odd = np.bitwise_or(np.random.PCG64(seed).random_raw(x.shape[1]), 1)
    chunks = np.array_split(x, x.size // 200_000 + 1)
    hashes = np.concatenate([chunk.astype(np.float32).view(np.uint32) @ odd for chunk in chunks])
    # Equal rows are numbered, so that a table of a few repeated patterns has each on both sides.
    order = np.argsort(hashes, kind="stable")
    copies = np.arange(1, len(x) + 1) - np.searchsorted(hashes[order], hashes[order])
    hashes[order] += copies.astype(np.uint64) * odd[0] * odd[0]
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):  # stir high bits and low together
        hashes = (hashes ^ hashes >> np.uint64(31)) * np.uint64(factor)
    return np.asarray(hashes / 2.0**64)
