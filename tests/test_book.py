import numpy as np
import pytest

import digitpad
from digitpad import BookNetwork, DigitpadError
from digitpad.nn.book import learn


def sines(rows, columns, size):
    return size * np.sin(np.arange(1, rows * columns + 1)).reshape(rows, columns)


def s(z):
    return 1 / (1 + np.exp(-z))


def literal_loop(wih, who, inputs, targets, rate, true_gradient=False):
    wih, who = wih.copy(), who.copy()
    for x, t in zip(inputs, targets):
        h = s(wih @ x)
        o = s(who @ h)
        e = t - o
        eh = who.T @ (e * o * (1 - o) if true_gradient else e)
        who += rate * np.outer(e * o * (1 - o), h)
        wih += rate * np.outer(eh * h * (1 - h), x)
    return wih, who


def as_in_the_book(rows):
    return rows.x / 255 * 0.99 + 0.01, np.eye(10)[rows.y] * 0.98 + 0.01


def test_reference_values(mnist):
    net = BookNetwork(784, 200, 10, learning_rate=0.1)
    net.wih, net.who = sines(200, 784, 0.05), sines(10, 200, 0.1)
    net.train(*as_in_the_book(mnist.train[:300]))
    assert net.wih.sum() == pytest.approx(-240.32720493823453, abs=1e-9)
    assert net.who.sum() == pytest.approx(-61.126738793886815, abs=1e-9)
    expected = [0.0728882411, 0.1997815639, 0.0962667676, 0.1708568015, 0.1006089788,
                0.0233159378, 0.0322892157, 0.0714913118, 0.0923229195, 0.0737700817]  # fmt: skip
    assert net.query(as_in_the_book(mnist.test[:1])[0][0]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("true_gradient", [False, True])
@pytest.mark.parametrize(
    ("sizes", "rows"), [((1, 1, 1), 3), ((4, 20, 3), 150), ((30, 7, 1), 65), ((9, 1, 4), 98)]
)
def test_blocks_equal_the_literal_loop(sizes, rows, true_gradient):
    rng = np.random.default_rng(0)
    inputs, targets = rng.normal(size=(rows, sizes[0])), rng.random((rows, sizes[2]))
    net = BookNetwork(*sizes, 0.3, true_gradient=true_gradient, seed=1)
    wih, who = literal_loop(net.wih, net.who, inputs, targets, 0.3, true_gradient)
    for some in (0, slice(1, -1), slice(-1, None)):
        before = net.query(inputs[some][0] if some else inputs[0])
        assert net.train(inputs[some].tolist(), targets[some].tolist())[0] == pytest.approx(before)
    np.testing.assert_allclose(net.wih, wih, atol=1e-12)
    np.testing.assert_allclose(net.who, who, atol=1e-12)


def test_the_book_preset_makes_the_books_updates(few):
    model = digitpad.train("book", few, epochs=1, rows=200, hidden=30, seed=4)
    start = BookNetwork(784, 30, 10, seed=4)
    wih, who = literal_loop(start.wih, start.who, *as_in_the_book(few.train[:200]), 0.1)
    np.testing.assert_allclose(model.network.layers[0].weights.T, wih, atol=1e-5)
    np.testing.assert_allclose(model.network.layers[2].weights.T, who, atol=1e-5)


@pytest.mark.parametrize("true_gradient", [False, True])
def test_the_six_lines_are_the_literal_loop(true_gradient):
    x, t, wih, who = np.array([0.3, -2.0]), np.array([0.99]), sines(3, 2, 0.5), sines(1, 3, 0.7)
    expected, h = literal_loop(wih, who, [x], [t], 0.3, true_gradient), s(wih @ x)
    assert learn(wih, who, x, t, 0.3, true_gradient).hidden == pytest.approx(h)
    np.testing.assert_allclose(wih, expected[0])
    np.testing.assert_allclose(who, expected[1])


def test_training_leaves_assigned_arrays_alone():
    net, mine = BookNetwork(3, 2, 1), np.ones((3, 2)).T
    net.wih = mine
    net.train([1, 2, 3], [0])
    assert (mine == 1).all()
    assert (net.wih != 1).all()


def test_rows_of_the_wrong_size_are_explained():
    with pytest.raises(DigitpadError, match="of inputs must have 3 values"):
        BookNetwork(3, 4, 2).query([1, 2])
    with pytest.raises(DigitpadError, match="2 rows of inputs but 1"):
        BookNetwork(3, 4, 2).train(np.zeros((2, 3)), [0, 1])


def test_a_book_networks_defaults_and_shapes():
    net, x, t = BookNetwork(3, 4, 2, dtype="f", seed=0), np.ones(3), [0, 1]
    wih, who = literal_loop(net.wih.astype(float), net.who.astype(float), [x] * 2, [t] * 2, 0.1)
    assert net.train([x, x], [t, t]).dtype == net.wih.dtype == np.float32
    np.testing.assert_allclose(net.query([x, x]), [s(who @ s(wih @ x))] * 2, atol=1e-6)
    with pytest.raises(DigitpadError, match="of targets must have 2 values"):
        net.train(x, [0])


def test_regression_reference_values(regression_model):
    assert regression_model.predict([0.38, 0.49])[0, 0] == pytest.approx(0.3742319858831296, abs=1e-14)
    assert regression_model.predict([0.29, 0.47, -3])[0, 0] == pytest.approx(0.31177313899756454, abs=1e-14)
    first_output = s(4 * 0.5 * s(0.5 * (0.29 + 0.23 - 1)) - 0.5)
    errors = [point.loss for point in regression_model.run.curve]
    assert len(errors) == 9
    assert errors[0] == pytest.approx(abs(first_output - 0.14))


def test_equal_starting_weights_keep_the_hidden_units_identical():
    data = digitpad.load_dataset("regression")
    equal, random = (
        digitpad.train("regression", data, epochs=20, start=start) for start in ("equal", "book")
    )
    assert np.ptp(equal.network.layers[0].weights, axis=1).max() < 1e-12
    assert np.ptp(random.network.layers[0].weights, axis=1).min() > 0.01


def test_query_reference_values():
    net = BookNetwork(3, 15, 10, learning_rate=0.01, start="course")
    net.wih, net.who = sines(15, 3, 15**-0.5), sines(10, 15, 10**-0.5)
    expected = [0.5744960965, 0.4428702805, 0.5121250663, 0.5388755313, 0.4291662167,
                0.5689555449, 0.4659250521, 0.4824624562, 0.5604872121, 0.4257429183]  # fmt: skip
    assert net.query([0, 0.5, -5]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("start", "spreads"), [("book", (0.05, 0.1)), ("course", (0.1, 0.2))])
def test_starting_spreads(start, spreads):
    net = BookNetwork(400, 100, 25, start=start, seed=0)
    assert (net.wih.std(), net.who.std()) == pytest.approx(spreads, rel=0.05)


def test_iris_preset():
    data = digitpad.load_dataset("iris")
    model = digitpad.train("iris", data)
    assert model.answer(model.predict([5.1, 3.5, 1.4, 0.2])[0]) == "setosa"
    assert 0.86 < model.run.accuracy == digitpad.evaluate(model, data).accuracy < 0.92
