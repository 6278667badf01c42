"""The small regression network of older course notes."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.nn.activations import Sigmoid
from digitpad.nn.book import BookNetwork, scipy_kernels, without_bias
from digitpad.nn.dense import Threshold
from digitpad.nn.network import Network


class RegressionNetwork(BookNetwork):
    """The book network with two differences.

    The hidden layer ends in a threshold unit fixed at -1, so `who` has one more column. And the
    hidden error is the true gradient, passed back through `who` *after* its update.
    """

    def _train_block(self, x: Array, targets: Array) -> Array:
        s, *_ = scipy_kernels(self.dtype)
        outputs = np.empty_like(targets)
        for i, t in enumerate(targets):
            h = np.append(s(self.wih @ x[i]), -1)
            o = outputs[i] = s(self.who @ h)
            d = (t - o) * o * (1 - o)
            self.who += self.learning_rate * np.outer(d, h)
            self.wih += self.learning_rate * np.outer((d @ self.who * h * (1 - h))[:-1], x[i])
        return outputs

    def as_layers(self) -> Network:
        return Network([without_bias(self.wih), Sigmoid(), Threshold(), without_bias(self.who), Sigmoid()])
