import numpy as np
import pytest
from scipy.signal import correlate

from digitpad.nn.activations import Relu, Sigmoid, Softmax, Tanh
from digitpad.nn.batchnorm import BatchNorm
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense, Threshold
from digitpad.nn.descent import MULTIPLICATIONS_WORTH_SHARING, Descent
from digitpad.nn.dropout import Dropout
from digitpad.nn.layer import Training
from digitpad.nn.losses import cross_entropy
from digitpad.nn.network import LAYERS, Network
from digitpad.nn.optimisers import Adam, Momentum, warm_up_and_decay

normal = np.random.default_rng(0).standard_normal


def numerical_gradient(loss, array):
    slopes = np.empty_like(array)
    for index in np.ndindex(array.shape):
        was = array[index]
        array[index] = was + 1e-6
        above = loss()
        array[index] = was - 1e-6
        slopes[index] = (above - loss()) / 2e-6
        array[index] = was
    return slopes


CASES = [
    (Dense(normal((5, 3)), normal(3)), (4, 5)),
    (Dense(normal((12, 3)), normal(3)), (2, 2, 3, 2)),
    (Convolution(normal((3, 3, 2, 3)), normal(3)), (2, 5, 6, 2)),
    (Convolution(normal((4, 4, 2, 3)), normal(3), stride=2), (2, 7, 8, 2)),
    (Convolution(normal((4, 4, 1, 2)), normal(2), stride=2, padding=1), (2, 7, 6, 1)),
    (Convolution(normal((3, 3, 1, 2)), normal(2), stride=3, padding=2), (1, 4, 7, 1)),
    (BatchNorm(normal(3), normal(3), normal(3), np.ones(3)), (6, 3)),
    (BatchNorm(normal(2), normal(2), normal(2), np.ones(2)), (3, 2, 3, 2)),
    *((layer, (3, 4)) for layer in (Relu(), Sigmoid(), Tanh(), Softmax(), Dropout(0.4), Threshold())),
]


def test_every_kind_of_layer_has_a_gradient_case():
    assert {type(layer) for layer, _ in CASES} == set(LAYERS.values())


@pytest.mark.parametrize("is_training", [True, False])
@pytest.mark.parametrize(("layer", "shape"), CASES, ids=lambda value: type(value).__name__)
def test_gradients_match_finite_differences(layer, shape, is_training):
    x = normal(shape)

    def forward():
        return layer.forward(x, Training(np.random.default_rng(1), False) if is_training else None)

    y, memo = forward()
    dy = normal(y.shape)
    found = {name: np.empty_like(getattr(layer, name)) for name in layer.learned}
    layer.weight_gradients(memo, dy, found)
    pairs = [(layer.input_gradient(memo, dy), x), *((found[name], getattr(layer, name)) for name in found)]
    for gradient, array in pairs:
        np.testing.assert_allclose(
            gradient, numerical_gradient(lambda: (forward()[0] * dy).sum(), array), atol=1e-6
        )


def test_convolution_agrees_with_scipy():
    x, layer = normal((1, 8, 9, 2)), Convolution(normal((4, 4, 2, 1)), normal(1), stride=2)
    expected = correlate(x[0], layer.weights[..., 0], "valid")[::2, ::2] + layer.bias
    np.testing.assert_allclose(layer.forward(x, None)[0][0], expected)


@pytest.mark.parametrize("work", [0, MULTIPLICATIONS_WORTH_SHARING], ids=["one shard", "two shards"])
@pytest.mark.parametrize("rows", [1, 5, 6])
def test_a_step_of_descent_follows_the_loss_gradient(work, rows):
    network = Network(
        [Convolution(normal((2, 2, 1, 2)), normal(2)), Tanh(), Dense(normal((8, 3)), normal(3)), Softmax()]
    )
    x, targets = normal((rows, 3, 3, 1)), np.eye(3)[np.arange(rows) % 3]
    expected = [
        array - 0.1 * numerical_gradient(lambda: cross_entropy(network.predict(x), targets), array)
        for array in network.learned()
    ]
    descent = Descent(network, "momentum", 0.0, 0, work)
    descent.step(lambda numbers, rng: (x[numbers], targets[numbers]), np.arange(rows), 0.1)
    descent.close()
    for array, wanted in zip(network.learned(), expected):
        np.testing.assert_allclose(array, wanted, atol=1e-7)


def test_optimisers_follow_their_textbook_formulas():
    momentum, adam = Momentum(np.zeros(4)), Adam(np.zeros(4))
    velocity, mean, square, by_momentum, by_adam = np.zeros((5, 4))
    for step, gradient in enumerate(normal((5, 4)), start=1):
        momentum.step(0.01 * gradient, 0.01)
        adam.step(0.01 * gradient, 0.01)
        velocity = 0.9 * velocity + gradient
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        by_momentum -= 0.01 * velocity
        by_adam -= 0.01 * mean / (1 - 0.9**step) / np.sqrt(square / (1 - 0.99**step))
    np.testing.assert_allclose(momentum.weights, by_momentum)
    np.testing.assert_allclose(adam.weights, by_adam, rtol=1e-4)


def test_schedule():
    assert [warm_up_and_decay(done) for done in (0, 0.05, 0.1, 0.55, 1)] == pytest.approx([0, 0.5, 1, 0.5, 0])
