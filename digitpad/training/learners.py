"""The two ways to learn, behind the one interface that the training loop uses."""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.models.model import Model
from digitpad.nn import losses
from digitpad.nn.book import BLOCK, BookNetwork, scipy_kernels
from digitpad.nn.descent import Descent, Feed
from digitpad.nn.network import Network
from digitpad.nn.optimisers import warm_up_and_decay
from digitpad.nn.regression import RegressionNetwork
from digitpad.training.settings import Settings

MAX_STEP_BYTES = 2_000_000_000
FEW_ROWS = 20  # with no more rows than this, the curve gets a point for every one


class Learner(Protocol):
    batch_size: int
    loss: Callable[[Array, Array], float]

    def step(self, feed: Feed, rows: Array, done: float) -> list[tuple[Array, Array]]:
        """Learn from `rows` when `done` of the run has passed. Returns (outputs, targets) pairs."""

    def snapshot(self) -> Network:
        """A copy of the network that further steps will not touch."""

    def close(self) -> None: ...


def learner_for(model: Model, settings: Settings, rows: int) -> Learner:
    """A learner that starts from a copy of the model's weights."""
    return InBatches(model, settings) if model.is_softmax else RowByRow(model, settings, rows)


class RowByRow:
    """The book's way: one update for each row, at a constant rate."""

    def __init__(self, model: Model, settings: Settings, rows: int) -> None:
        wih, _, who, _ = (array.T for array in model.network.learned())
        kind = RegressionNetwork if model.has_threshold_input else BookNetwork
        self.net = kind(
            1, 1, 1, settings.learning_rate, true_gradient=settings.true_gradient, dtype=wih.dtype
        )
        self.net.wih, self.net.who = wih, who
        scipy_kernels(self.net.dtype)  # an import is no part of the time that the epochs take
        self.batch_size = 1 if rows <= FEW_ROWS else BLOCK
        self.loss: Callable[[Array, Array], float] = (
            losses.squared_error if model.classes else losses.absolute_error
        )
        self._rng = np.random.default_rng(settings.seed)

    def step(self, feed: Feed, rows: Array, done: float) -> list[tuple[Array, Array]]:
        x, targets = feed(rows, self._rng)
        with np.errstate(all="ignore"):  # the training loop notices a blow-up, and explains it
            return [(self.net.train(x.reshape(len(x), -1), targets), targets)]

    def snapshot(self) -> Network:
        return self.net.as_layers().copy()

    def close(self) -> None:
        pass


class InBatches:
    """The modern way: one update for each batch, at a rate that warms up and then decays."""

    def __init__(self, model: Model, settings: Settings) -> None:
        self.batch_size = settings.batch_size
        self.loss: Callable[[Array, Array], float] = losses.cross_entropy
        self._rate = settings.learning_rate
        blank = model.inputs(np.zeros(model.shape))
        # A step holds each layer's output, its gradient, and a convolution's windows.
        needed = 4 * sum(value.nbytes for value in model.network.forward(blank)[0]) * settings.batch_size
        if needed > MAX_STEP_BYTES:
            raise DigitpadError(
                f"a batch would need about {needed / 1e9:.0f} GB of memory; use a smaller one"
            )
        work = model.network.multiplications(blank) * settings.batch_size
        self._descent = Descent(
            model.network.copy(), settings.optimiser, settings.weight_decay, settings.seed, work
        )

    def step(self, feed: Feed, rows: Array, done: float) -> list[tuple[Array, Array]]:
        return self._descent.step(feed, rows, self._rate * warm_up_and_decay(done))

    def snapshot(self) -> Network:
        return self._descent.network.copy()

    def close(self) -> None:
        self._descent.close()
