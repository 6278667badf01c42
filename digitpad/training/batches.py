"""The modern way to learn: any layers, and one update for each batch of rows."""

import math
from typing import ClassVar

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.threads import Team
from digitpad.base.words import tr
from digitpad.models.recipe import Recipe
from digitpad.nn.activations import ACTIVATIONS
from digitpad.nn.batchnorm import BatchNorm
from digitpad.nn.book import Worked
from digitpad.nn.dense import Dense, ZeroScore
from digitpad.nn.dropout import Dropout
from digitpad.nn.fast.folding import pooling_first
from digitpad.nn.fast.pieces import shared_out
from digitpad.nn.fast.scratch import Scratch
from digitpad.nn.layer import Layer, Shape, check_weights
from digitpad.nn.network import Network
from digitpad.nn.optimisers import decay, gradient_descent, optimisers_for, shrink, warm_up_and_decay
from digitpad.nn.plan import read_plan
from digitpad.training.feed import Feed
from digitpad.training.state import TrainingState

MAX_STEP_BYTES = 2_000_000_000
# With less work than this in a batch, waking a second thread costs more than it saves.
MULTIPLICATIONS_WORTH_SHARING = 8_000_000


class InBatches:
    """Each thread finds the gradients for its share of the batch, then updates its share of the weights.

    The number of threads depends on the job and never on the machine, so that a seed gives the
    same model whatever the number of cores.
    """

    formulas: ClassVar = {
        "h": "h = layers(x)",
        "o": "o = f(W h + b)",
        "eh": "eh = Wᵀ e",
        "who": "ΔW = rate · e hᵀ",
        "wih": "ΔW₁ = rate · e₁ xᵀ",
    }

    @staticmethod
    def build(recipe: Recipe, shape: Shape, outputs: int) -> Network:
        rng = np.random.default_rng(recipe.seed)
        network = Network([])
        blank = np.zeros((1, *shape, 1) if len(shape) == 2 else (1, *shape), np.float32)
        for kind, numbers, options in read_plan(recipe.layers):
            layer: Layer = kind.build(blank.shape[1:], rng, *numbers, **options)
            network.layers.append(layer)
            check_weights(sum(array.size for array in network.learned()))
            blank, _ = layer.forward(blank, None)
            _check_memory(blank.nbytes, recipe)
            if layer.learned:
                network.layers += [BatchNorm.neutral(blank.shape[-1])] * recipe.batch_norm
                network.layers += [ACTIVATIONS[recipe.activation]()]
                network.layers += [Dropout(recipe.dropout)] * (recipe.dropout > 0 and blank.ndim == 2)
        is_lone = recipe.one_output and outputs == 2
        last = Dense.build(blank.shape[1:], rng, 1 if is_lone else outputs)
        network.layers += [last, *[ZeroScore()] * is_lone, recipe.loss.activation()]
        check_weights(sum(array.size for array in network.learned()))
        if recipe.batch_norm and recipe.batch_size < 8:
            raise DigitpadError(tr("batch normalisation needs a batch size of 8 or more"))
        if recipe.components and not isinstance(network.layers[0], Dense):
            raise DigitpadError(tr("components need a dense first layer"))
        if recipe.components > math.prod(shape):
            raise DigitpadError(tr("there cannot be more components than inputs"))
        return network

    @staticmethod
    def one_row(network: Network, recipe: Recipe, x: Array, t: Array) -> Worked:
        """Plain gradient descent on one row, with dropout off and batch normalisation fixed."""
        values, memos = network.forward(x[None])
        dscores = recipe.loss.slope(values[-1], t[None])
        last, _ = network.weighted_layers()[-1]
        hidden_error = -network.slopes(memos, dscores, down_to=last)[0]
        for w, g in zip(network.learned(), network.gradients(memos, dscores)):
            gradient_descent(w, g, recipe.learning_rate, 1)
        return Worked(values[last].flatten(), values[-1][0], hidden_error.ravel())

    @staticmethod
    def rate_for_one_row(recipe: Recipe) -> float:
        return 0.01  # one row pulls far harder than the average of a batch does

    def __init__(self, state: TrainingState, feed: Feed) -> None:
        self.state, self.feed, recipe, network = state, feed, state.run.recipe, state.network
        self.rows_a_step = recipe.batch_size
        values, _ = network.forward(feed(np.arange(1), state.randomness(0))[0])
        _check_memory(sum(value.nbytes for value in values), recipe)
        work = sum(each.weights.size * values[i + 1][..., 0].size for i, each in network.weighted_layers())
        is_shared = recipe.batch_size > 1 and work * recipe.batch_size >= MULTIPLICATIONS_WORTH_SHARING

        self._network = pooling_first(network)
        self._team = Team(2 if is_shared else 1)
        self._scratch = [Scratch() for _ in range(self._team.size)]
        self._weights = network.learned()
        self._optimisers = optimisers_for(self._weights, recipe.optimiser)
        self._memory = [
            state.remembered(f"optimiser.{index}", optimiser.remembers, *w.shape)
            for index, (w, (optimiser, _)) in enumerate(zip(self._weights, self._optimisers))
        ]
        as_matrices = [optimiser.needs_matrices for optimiser, _ in self._optimisers]
        self._pieces = shared_out(self._weights, as_matrices, self._team.size)

    def learn(self, rows: Array, recipe: Recipe, done: float) -> list[tuple[Array, Array]]:
        """One update, when `done` of the run has passed. Returns the outputs from before, and the targets."""
        network, threads = self._network, self._team.size
        rate = recipe.learning_rate * warm_up_and_decay(done)

        def find_gradients(thread: int) -> tuple[Array, Array, list[Array]]:
            training = self.state.randomness(thread)
            with self._scratch[thread], np.errstate(all="ignore"):  # the loop explains a blow-up
                # A last batch of one row goes to both threads, and each counts it as a half.
                x, t = self.feed(rows[thread % len(rows) :: threads], training)
                values, memos = network.forward(x, training)
                dscores = recipe.loss.slope(values[-1], t) / max(len(rows), threads)
                return values[-1], t, network.gradients(memos, dscores)

        outputs, targets, (gradients, *others) = zip(*self._team.each(find_gradients))

        def update_weights(thread: int) -> None:
            with np.errstate(all="ignore"):
                for index, piece in self._pieces[thread]:
                    w, g = self._weights[index][piece], gradients[index][piece]
                    for more in others:
                        g += more[index][piece]
                    optimiser, share = self._optimisers[index]
                    if recipe.weight_decay:
                        decay(w, rate * share, recipe.weight_decay)
                    memory = (each[piece] for each in self._memory[index])
                    optimiser.update(w, g, rate * share, self.state.run.step + 1, *memory)
                    if recipe.l1 and w.ndim > 1:
                        shrink(w, rate * share, recipe.l1)

        self._team.each(update_weights)
        return list(zip(outputs, targets))

    def close(self) -> None:
        self._team.close()


def _check_memory(bytes_a_row: int, recipe: Recipe) -> None:
    """A step holds each layer's output, its gradient, and a convolution's windows."""
    if (needed := 4 * bytes_a_row * recipe.batch_size) > MAX_STEP_BYTES:
        raise DigitpadError(
            tr("a batch would need about {0:.0f} GB of memory; use a smaller one"), needed / 1e9
        )
