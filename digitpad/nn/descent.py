"""Mini-batch gradient descent, with each batch shared between two threads."""

from collections.abc import Callable

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.threads import Team
from digitpad.nn.layer import Training
from digitpad.nn.network import Network
from digitpad.nn.optimisers import OPTIMISERS

# Given row numbers, returns their inputs and targets. Each thread calls it for its own rows.
Feed = Callable[[Array, np.random.Generator], tuple[Array, Array]]

# With less work than this in a batch, waking a second thread costs more than it saves.
MULTIPLICATIONS_WORTH_SHARING = 4_000_000


class Descent:
    """Trains a softmax network, in place, to lower its cross-entropy.

    The number of shards depends on the job and never on the machine, so that a seed gives the
    same model whatever the number of cores.
    """

    def __init__(
        self, network: Network, optimiser: str, weight_decay: float, seed: int, multiplications: int
    ) -> None:
        self.network = network
        self.weight_decay = weight_decay
        self.shards = 2 if multiplications >= MULTIPLICATIONS_WORTH_SHARING else 1

        weights, views = network.pack()
        for layer, arrays in zip(network.layers, views):
            vars(layer).update(arrays)
        gradients, self._gradient_views = zip(*(network.pack() for _ in range(self.shards)))

        # Each thread works out every gradient for its rows, then updates its part of the weights.
        self._optimisers = [OPTIMISERS[optimiser](part) for part in np.array_split(weights, self.shards)]
        self._gradient_parts = list(zip(*(np.array_split(whole, self.shards) for whole in gradients)))
        rngs = np.random.default_rng(seed).spawn(self.shards)
        self._training = [Training(rng, keeps_statistics=shard == 0) for shard, rng in enumerate(rngs)]
        self._team = Team(self.shards)

    def step(self, feed: Feed, rows: Array, rate: float) -> list[tuple[Array, Array]]:
        """One update. Returns each shard's outputs from before the update, and its targets."""

        def find_gradients(shard: int) -> tuple[Array, Array]:
            training = self._training[shard]
            # A batch of one row goes to both threads, and each counts it as a half.
            x, targets = feed(rows[shard % len(rows) :: self.shards], training.rng)
            with np.errstate(all="ignore"):  # the training loop notices a blow-up, and explains it
                values, memos = self.network.forward(x, training)
                dscores = (values[-1] - targets) * (rate / max(len(rows), self.shards))
                self.network.backward(memos, dscores, self._gradient_views[shard])
            return values[-1], targets

        def update_weights(shard: int) -> None:
            optimiser = self._optimisers[shard]
            gradient, *others = self._gradient_parts[shard]
            with np.errstate(all="ignore"):
                for other in others:
                    gradient += other
                if self.weight_decay:
                    optimiser.weights *= 1 - rate * self.weight_decay
                optimiser.step(gradient, rate)

        results = self._team.each(find_gradients)
        self._team.each(update_weights)
        return results

    def close(self) -> None:
        self._team.close()
