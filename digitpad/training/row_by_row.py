"""The book's way to learn: one hidden layer, and one update for each row, at a constant rate."""

import math
from typing import ClassVar

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.models.recipe import Recipe
from digitpad.nn.activations import Sigmoid
from digitpad.nn.book import Worked, learn, learn_with_thresholds, starting_weights
from digitpad.nn.dense import Dense, Threshold
from digitpad.nn.fast.book_blocks import BLOCK, learn_rows
from digitpad.nn.layer import Shape, check_weights
from digitpad.nn.network import Network
from digitpad.nn.plan import read_plan
from digitpad.training.feed import Feed
from digitpad.training.state import TrainingState

FEW_ROWS = 20  # with no more rows than this, each is a step of its own, and so a point on the curve


class BookRule:
    thresholds = 0  # units fixed at -1, after the inputs and after the hidden units
    formulas: ClassVar = {
        "h": "h = s(wih x)",
        "o": "o = s(who h)",
        "eh": "eh = whoᵀ e",
        "true eh": "eh = whoᵀ (e · o(1 − o))",
        "who": "Δwho = rate · (e · o(1 − o)) hᵀ",
        "wih": "Δwih = rate · (eh · h(1 − h)) xᵀ",
    }

    @classmethod
    def build(cls, recipe: Recipe, shape: Shape, outputs: int) -> Network:
        plan = read_plan(recipe.layers)
        if [layer.kind for layer in plan] != [Dense]:
            raise DigitpadError(
                tr("the {0} network has exactly one hidden layer; try mlp for others"), recipe.preset
            )
        inputs, (hidden,), rng = math.prod(shape), plan[0].numbers, np.random.default_rng(recipe.seed)
        check_weights((inputs + outputs) * hidden)
        # Small networks get the digits that students compare with their own; big ones get speed.
        dtype = np.float32 if len(shape) == 2 else np.float64
        wih = starting_weights(hidden, inputs + cls.thresholds, recipe.start, rng)
        who = starting_weights(outputs, hidden + cls.thresholds, recipe.start, rng)
        first, last = (Dense.from_book(w, dtype) for w in (wih, who))
        return Network([first, Sigmoid(), *[Threshold()] * cls.thresholds, last, Sigmoid()])

    @staticmethod
    def one_row(network: Network, recipe: Recipe, x: Array, t: Array) -> Worked:
        wih, who = _matrices(network)
        return learn(wih, who, x.ravel(), t, recipe.learning_rate, recipe.true_gradient)

    @staticmethod
    def rate_for_one_row(recipe: Recipe) -> float:
        return recipe.learning_rate

    def __init__(self, state: TrainingState, feed: Feed) -> None:
        self.state, self.feed = state, feed
        self.rows_a_step = 1 if len(feed) <= FEW_ROWS else BLOCK

    def learn(self, rows: Array, recipe: Recipe, done: float) -> list[tuple[Array, Array]]:
        """Returns the outputs from before each row was learned, and the targets."""
        x, t = self.feed(rows, self.state.randomness(0))
        return [(self._in_turn(recipe, x.reshape(len(x), -1), t), t)]

    def _in_turn(self, recipe: Recipe, x: Array, t: Array) -> Array:
        wih, who = _matrices(self.state.network)
        return learn_rows(wih, who, x, t, recipe.learning_rate, recipe.true_gradient)

    def close(self) -> None:
        pass


class ThresholdRule(BookRule):
    """The variation in older course notes."""

    thresholds = 1
    formulas: ClassVar = BookRule.formulas | {
        "h": "h = (s(wih x), −1)",
        "eh": "eh = (who + Δwho)ᵀ (e · o(1 − o))",
    }

    @staticmethod
    def one_row(network: Network, recipe: Recipe, x: Array, t: Array) -> Worked:
        wih, who = _matrices(network)
        return learn_with_thresholds(wih, who, x, t, recipe.learning_rate)

    def _in_turn(self, recipe: Recipe, x: Array, t: Array) -> Array:
        return np.array([self.one_row(self.state.network, recipe, *row).outputs for row in zip(x, t)])


def _matrices(network: Network) -> list[Array]:
    """wih and who: views of the layers' weights, the way round that the book has them."""
    return [layer.weights.T for _, layer in network.weighted_layers()]
