import numpy as np
import pytest
from numerics import numerical_gradient
from scipy.signal import correlate
from scipy.special import expit, softmax

from digitpad import DigitpadError
from digitpad.models.recipe import Recipe
from digitpad.nn.activations import Elu, LeakyRelu, Linear, Relu, Sigmoid, Softmax, Tanh
from digitpad.nn.batchnorm import BatchNorm
from digitpad.nn.convolution import Convolution
from digitpad.nn.dense import Dense, Threshold, ZeroScore
from digitpad.nn.dropout import Dropout
from digitpad.nn.fast.folding import pooling_first
from digitpad.nn.fast.pieces import shared_out
from digitpad.nn.fast.scratch import Scratch, like
from digitpad.nn.layer import Training
from digitpad.nn.network import LAYERS
from digitpad.nn.plan import read_plan, write_plan
from digitpad.nn.pooling import AveragePool, MaxPool
from digitpad.training.batches import InBatches

normal = np.random.default_rng(0).standard_normal

CASES = [
    (Dense(normal((5, 3)), normal(3)), (4, 5)),
    (Dense(normal((12, 3)), normal(3)), (2, 2, 3, 2)),
    (Convolution(normal((3, 3, 2, 3)), normal(3)), (2, 5, 6, 2)),
    (Convolution(normal((4, 4, 2, 3)), normal(3), stride=2), (2, 7, 8, 2)),
    (Convolution(normal((4, 4, 1, 2)), normal(2), stride=2, padding=1), (2, 6, 7, 1)),
    (Convolution(normal((3, 3, 1, 2)), normal(2), stride=3, padding=2), (1, 4, 7, 1)),
    (Convolution(normal((5, 5, 2, 2)), normal(2), stride=3), (1, 9, 8, 2)),
    (Convolution(normal((1, 1, 2, 2)), normal(2), stride=2), (2, 4, 5, 2)),
    (BatchNorm(normal(3), normal(3), normal(3), np.full(3, 2.0)), (6, 3)),
    (BatchNorm(normal(2), normal(2), normal(2), np.ones(2)), (3, 4, 3, 2)),
    (ZeroScore(), (3, 1)),
    (MaxPool(2), (2, 5, 7, 2)),
    (AveragePool(2), (2, 5, 7, 2)),
    (LeakyRelu(0.2), (3, 4)),
    (Elu(0.7), (3, 4)),
    *(
        (layer, (3, 4))
        for layer in (Relu(), Sigmoid(), Tanh(), Linear(), Softmax(), Dropout(0.4), Threshold())
    ),
]


def test_every_kind_of_layer_has_a_gradient_case():
    assert {type(layer) for layer, _ in CASES} == set(LAYERS.values())


@pytest.mark.parametrize("is_training", [True, False])
@pytest.mark.parametrize(("layer", "shape"), CASES, ids=lambda value: type(value).__name__)
def test_gradients_match_finite_differences(layer, shape, is_training):
    x = normal(shape)

    def forward():
        return layer.forward(x, Training(1, thread=1) if is_training else None)

    scratch = Scratch()
    for _ in range(2):  # the second time round, every reused array starts full of the first time's numbers
        with scratch:
            y, memo = forward()
            dy = normal(y.shape)
            found = [layer.backward(memo, dy), *layer.gradients(memo, dy)]
    for gradient, array in zip(found, [x, *(getattr(layer, name) for name in layer.learned)], strict=True):
        expected = numerical_gradient(lambda: (forward()[0] * dy).sum(), array)
        np.testing.assert_allclose(gradient, expected, atol=1e-6, strict=True)


def test_what_the_simple_layers_give():
    x, w, b = normal((3, 4)) * 3, normal((4, 2)), normal(2)
    for layer, expected in [
        (Dense(w, b), np.einsum("ri,io->ro", x, w) + b),
        (Relu(), np.where(x > 0, x, 0)),
        (Sigmoid(), expit(x)),
        (Tanh(), 2 * expit(2 * x) - 1),
        (Linear(), x),
        (Softmax(), softmax(x, axis=1)),
        (Dropout(0.5), x),
        (Threshold(), np.c_[x, [-1, -1, -1]]),
    ]:
        np.testing.assert_allclose(layer.forward(x, None)[0], expected, strict=True)
    assert Softmax()(np.array([[1e4, 0], [0, -1e4]])).tolist() == [[1, 0], [1, 0]]


@pytest.mark.parametrize(("stride", "padding"), [(1, 0), (2, 0), (3, 2)])
def test_convolution_agrees_with_scipy(stride, padding):
    x, layer = normal((1, 8, 9, 2)), Convolution(normal((4, 4, 2, 1)), normal(1), stride, padding)
    padded = np.pad(x[0], ((padding, padding), (padding, padding), (0, 0)))
    expected = correlate(padded, layer.weights[..., 0], "valid")[::stride, ::stride] + layer.bias
    np.testing.assert_allclose(layer.forward(x, None)[0][0], expected)


def test_pooling_keeps_each_tiles_largest_and_a_tie_is_blamed_once():
    x = np.array([[1.0, 5, 2, 2, 9], [3, 4, 2, 2, 9], [9, 9, 9, 9, 9]]).reshape(1, 3, 5, 1)
    y, memo = MaxPool(2).forward(x, None)
    assert y.ravel().tolist() == [5, 2]
    assert MaxPool(2).backward(memo, 10 * y).squeeze().tolist() == [[0, 50, 20, 0, 0], [0] * 5, [0] * 5]


def test_batch_normalisation():
    x, layer = normal((50, 4, 3, 2)) * (2, 0.01) + (1, -3), BatchNorm.neutral(2)
    mean, variance = x.mean(axis=(0, 1, 2)), x.var(axis=(0, 1, 2))
    np.testing.assert_allclose(layer.forward(x, None)[0], x, rtol=1e-4)
    layer.gain[:], layer.bias[:] = (2, 3), (5, 7)
    y, _ = layer.forward(x, Training(0, thread=1))
    np.testing.assert_allclose(y, (x - mean) / np.sqrt(variance + 1e-5) * (2, 3) + (5, 7))
    assert (layer.mean.tolist(), layer.variance.tolist()) == ([0, 0], [1, 1])
    for _ in range(2):
        layer.forward(x, Training(0, step=500))
    np.testing.assert_allclose(layer.mean, (1 - 0.97**2) * mean, rtol=1e-5)
    np.testing.assert_allclose(layer.variance, 0.97**2 + (1 - 0.97**2) * variance, rtol=1e-5)
    expected = (x - layer.mean) / np.sqrt(layer.variance + 1e-5) * (2, 3) + (5, 7)
    np.testing.assert_allclose(layer.forward(x, None)[0], expected, rtol=1e-5)
    for step, kept in ((0, 1), (4, 1.5)):  # at first it forgets all, and soon less
        layer.forward(x * (1 + step / 4), Training(0, step))
        np.testing.assert_allclose(layer.mean, kept * mean, rtol=1e-5)


def test_dropout_silences_its_share_and_keeps_the_sum():
    y, _ = Dropout(0.2).forward(np.ones((200, 100)), Training(0))
    assert np.unique(y).tolist() == [0, 1.25]
    assert np.mean(y == 0) == pytest.approx(0.2, abs=0.01)


def test_new_weights_keep_a_signal_its_size():
    rng = np.random.default_rng(0)
    dense, conv = Dense.build((5, 5, 4), rng, 300), Convolution.build((9, 9, 16), rng, 50, 5)
    assert (dense.weights.shape, conv.weights.shape, conv.stride, conv.padding) == (
        (100, 300),
        (5, 5, 16, 50),
        1,
        0,
    )
    assert (dense.weights.std(), conv.weights.std()) == pytest.approx((1 / 10, 1 / 20), rel=0.02)
    assert not dense.bias.any()
    assert [Convolution.build((side, 9, 1), rng, 1, 6).padding for side in (6, 5, 4, 3)] == [0, 1, 1, 2]


@pytest.mark.parametrize(
    ("text", "tidied"),
    [
        ("Conv 8  5,pool 2 , dense 32", "conv 8 5, pool 2, dense 32"),
        ("conv 8 6 stride 2 pad 1, conv 1 1 pad 1", "conv 8 6 stride 2 pad 1, conv 1 1 pad 1"),
        ("128,10000", "dense 128, dense 10000"),
        ("none", "none"),
        ("", "none"),
    ],
)
def test_layers_in_words(text, tidied):
    assert write_plan(read_plan(text)) == tidied


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("conv 8", "as: conv FILTERS SIZE"),
        ("lstm 8", "dense UNITS; pool SIZE"),
        ("dense 0", "from 1 to 10,000"),
        ("dense 10001", "from 1 to 10,000"),
        ("dense " + "9" * 5000, "from 1 to 10,000"),
        ("1," * 33, "32 hidden layers"),
    ],
    ids=range(6),
)
def test_bad_layers_are_explained(text, cause):
    with pytest.raises(DigitpadError, match=cause):
        read_plan(text)


def test_scratch_arrays_are_reused_only_from_one_entry_to_the_next():
    scratch, x = Scratch(), np.zeros(3)
    with scratch:
        first, second, _ = like(x), like(x), like(x)
    with scratch:
        again, longer, narrower = like(x), like(np.zeros(4)), like(x.astype("f"))
    assert (again is first, second is first, like(x) is first) == (True, False, False)
    assert (longer.shape, narrower.dtype) == ((4,), np.float32)


@pytest.mark.parametrize("as_matrices", [False, True])
def test_an_optimisers_work_is_shared_evenly_and_only_once(as_matrices):
    arrays = [np.zeros(shape) for shape in ((784, 200), (200,), (200, 10), (10,))]
    sizes = []
    for share in shared_out(arrays, [as_matrices and array.ndim > 1 for array in arrays], 2):
        for index, rows in share:
            arrays[index][rows] += 1
            assert arrays[index][rows].size < 50_000
            assert index or (len(arrays[0][rows]) == 784) == as_matrices
        sizes.append(sum(arrays[index][rows].size for index, rows in share))
    assert all((array == 1).all() for array in arrays)
    assert max(sizes) < 1.1 * min(sizes)


@pytest.mark.parametrize(
    "layers", ["conv 3 4 pad 1, pool 2, conv 2 2, pool 2", "conv 9 3, pool 2, conv 2 2, pool 3"]
)
def test_pooling_first_gives_the_same_outputs_and_gradients(layers, monkeypatch):
    monkeypatch.setattr("digitpad.nn.fast.windows.CACHED_BYTES", 3000)  # several rounds, the last short
    network = InBatches.build(Recipe(layers=layers), (13, 12), 4)
    for array in network.learned():
        array += normal(array.shape) / 10
    x, dscores = normal((7, 13, 12, 1)).astype(np.float32), normal((7, 4)).astype(np.float32)
    x[:, :6] = 0  # ties
    (plain, memos), (quick, others) = network.forward(x), pooling_first(network).forward(x)
    np.testing.assert_allclose(quick[-1], plain[-1], atol=1e-5)
    for ours, theirs in zip(
        pooling_first(network).gradients(others, dscores), network.gradients(memos, dscores), strict=True
    ):
        np.testing.assert_allclose(ours, theirs, atol=1e-4)
