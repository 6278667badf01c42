"""Losses, optimisers and the training step, against values worked out in another way."""

import math
from dataclasses import replace

import numpy as np
import pytest
from numerics import numerical_gradient, tiny, weights

import digitpad
from digitpad.base.steps import finish
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.split import Split
from digitpad.models.model import Scaling
from digitpad.models.recipe import Recipe
from digitpad.nn import optimisers
from digitpad.nn.losses import LOSSES
from digitpad.training import batches
from digitpad.training.loop import training
from digitpad.training.presets import settings_for

NO_PICTURES = {"components": 0, "rotated_copies": 0, "split": Split(share=0)}
normal = np.random.default_rng(0).standard_normal


def test_loss_values():
    o, t = np.array([[0.5, 0.25, 0.25], [0.0, 0.9, 0.1]]), np.array([[0.5, 0.5, 0], [0, 0, 1]])
    assert LOSSES["softmax"].value(o, t) == pytest.approx(1.5 * math.log(2) + math.log(10))
    assert LOSSES["linear"].value(o, t) == LOSSES["sigmoid"].value(o, t) == pytest.approx(0.125 + 1.62)


@pytest.mark.parametrize(("output", "share"), [("softmax", 1), ("sigmoid", 0.5), ("linear", 0.5)])
def test_a_losss_slope_is_the_gradient_at_the_scores(output, share):
    loss, scores = LOSSES[output], normal((3, 3))
    t, last = loss.targets(3, 0.1)[1:], loss.activation()
    expected = numerical_gradient(lambda: share * loss.value(last(scores), t), scores)
    np.testing.assert_allclose(loss.slope(last(scores), t), expected, atol=1e-7)


def test_targets():
    np.testing.assert_allclose(LOSSES["softmax"].targets(2, 0.2), [[0.9, 0.1], [0.1, 0.9], [0.5, 0.5]])
    np.testing.assert_allclose(LOSSES["sigmoid"].targets(2, 0.2), [[0.99, 0.01], [0.01, 0.99], [0.01, 0.01]])
    np.testing.assert_allclose(LOSSES["linear"].targets(2, 0.2), [[1, 0], [0, 1], [0, 0]])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("sgd", [0.8, 0.9, 0.5]),
        ("momentum", [0.8, 0.72, 0.248]),  # velocities 0.2, 0.08 and 0.472
        ("adam", [0.9, 0.87333006, 0.80768877]),  # from torch.optim.Adam, with betas (0.9, 0.99)
    ],
)
def test_three_steps_of_an_optimiser(name, expected):
    optimiser, w, found = optimisers.OPTIMISERS[name], np.ones(2), []
    memory = np.zeros((optimiser.remembers, 2))
    for t, g in enumerate([2.0, -1.0, 4.0], start=1):
        optimiser.update(w, np.array([g, 0]), 0.1, t, *memory)
        found.append(w[0])
    assert found == pytest.approx(expected, abs=1e-7)
    assert w[1] == 1


def muons_step(velocity):
    """Three rounds of Newton and Schulz's polynomial, applied to the singular values themselves."""
    u, values, v = np.linalg.svd(velocity.reshape(-1, velocity.shape[-1]), full_matrices=False)
    values = values / np.linalg.norm(values)
    for _ in range(3):
        values = 3.4445 * values - 4.775 * values**3 + 2.0315 * values**5
    return (u * values @ v).reshape(velocity.shape)


@pytest.mark.parametrize("shape", [(9, 4), (3, 7), (2, 2, 3, 5)])
def test_muon(shape):
    w, velocity, first, second = np.zeros(shape), np.zeros(shape), normal(shape), normal(shape)
    for g in (first, second):
        optimisers.muon(w, g, 0.1, 1, velocity)
    np.testing.assert_allclose(w, -0.1 * muons_step(first) - 0.1 * muons_step(0.7 * first + second))
    assert not optimisers.orthogonalised(np.zeros((3, 2))).any()


def test_schedule():
    shares = [optimisers.warm_up_and_decay(done) for done in (0, 0.05, 0.1, 0.55, 1)]
    assert shares == pytest.approx([0, 0.5, 1, 0.5, 0])


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("optimiser", ["sgd", "momentum", "adam", "muon"])
def test_a_run_is_the_textbook_loop(monkeypatch, threads, optimiser):
    """Seven rows in batches of 3, 3 and 1, twice over, with every setting that acts on a step."""
    monkeypatch.setattr(batches, "MULTIPLICATIONS_WORTH_SHARING", 0 if threads == 2 else math.inf)
    data = tiny(7)
    settings = {
        "layers": "conv 2 2, dense 3",
        "activation": "tanh",
        "epochs": 2,
        "batch_size": 3,
        "shuffle": False,
    }
    settings |= {
        "learning_rate": 0.2,
        "weight_decay": 0.3,
        "smoothing": 0.3,
        "optimiser": optimiser,
        "glyphs": 0,
    }
    records = list(training(settings_for("cnn", **settings, changes="4 learning_rate 0.05"), data))
    first, last = records[0].model, records[-1].model

    network = first.network.copy()
    for layer in network.layers:
        vars(layer).update({name: getattr(layer, name).astype(float) for name in layer.learned})
    x, t = first.inputs(data.train.x).astype(float), np.eye(3)[data.train.y] * 0.7 + 0.1
    m, v = ([np.zeros_like(w) for w in network.learned()] for _ in range(2))
    losses, accuracies = [], []
    rates = np.array([0.2, 0.2, 0.2, 0.2, 0.05, 0.05]) * [5 / 6, 5 / 6, 35 / 54, 25 / 54, 15 / 54, 5 / 54]
    for step, (rows, full) in enumerate(zip([[0, 1, 2], [3, 4, 5], [6]] * 2, rates), start=1):

        def loss(rows=rows):
            return -(t[rows] * np.log(network.predict(x[rows]))).sum() / len(rows)

        losses.append(loss())
        accuracies.append(np.mean(network.predict(x[rows]).argmax(axis=1) == data.train.y[rows]))
        for i, (w, g) in enumerate([(w, numerical_gradient(loss, w)) for w in network.learned()]):
            rate = full * (0.1 if optimiser == "muon" and i not in (0, 2) else 1)
            if optimiser == "muon" and i in (0, 2):
                m[i] = 0.7 * m[i] + g
                change = rate * muons_step(m[i])
            elif optimiser in ("adam", "muon"):
                m[i], v[i] = 0.9 * m[i] + 0.1 * g, 0.99 * v[i] + 0.01 * g**2
                change = rate * m[i] / (1 - 0.9**step) / np.sqrt(v[i] / (1 - 0.99**step))
            else:
                change = m[i] = (0.9 if optimiser == "momentum" else 0) * m[i] + rate * g
            w[...] = w * (1 - rate * 0.3) - change
    np.testing.assert_allclose(weights(last), weights(replace(first, network=network)), atol=2e-5)
    assert [point.loss for point in last.run.curve] == pytest.approx(losses, rel=1e-4)
    assert [point.accuracy for point in last.run.curve] == pytest.approx(accuracies)
    assert [point.epoch for point in last.run.curve] == pytest.approx(np.arange(1, 7) / 3)
    assert [point.test_accuracy is None for point in last.run.curve] == [True, True, False] * 2
    assert last.run.curve[-1].test_accuracy == digitpad.evaluate(last, data).accuracy
    assert sorted({record.done for record in records}) == pytest.approx(np.arange(7) / 6)
    assert (last.run.step, last.run.stopped, last.unfinished) == (6, False, {})


def test_each_epoch_has_every_row_once_in_a_new_order_and_new_randomness(monkeypatch):
    monkeypatch.setattr(batches, "MULTIPLICATIONS_WORTH_SHARING", 0)
    fed, feed = [], batches.Feed.__call__

    def watched(self, rows, training):
        fed.append((training.step, training.thread, training.rng.random(), rows.tolist()))
        return feed(self, rows, training)

    monkeypatch.setattr(batches.Feed, "__call__", watched)
    digitpad.train("mlp", tiny(30), epochs=2, batch_size=10, hidden=2)
    _, threads, draws, rows = zip(*sorted(fed[1:]))  # the first only measures the network
    first, second = np.reshape(rows, (2, 30))
    assert sorted(first) == sorted(second) == list(range(30))
    assert first.tolist() != second.tolist()
    assert (len(set(draws)), threads) == (12, (0, 1) * 6)


def test_the_layers_that_a_recipe_asks_for():
    changes = {
        "layers": "conv 2 2, pool 3, dense 5",
        "batch_norm": True,
        "dropout": 0.25,
        "activation": "tanh",
    }
    model = next(training(settings_for("cnn", tiny(9), **changes), tiny(9))).model
    assert " ".join(type(layer).__name__ for layer in model.network.layers) == (
        "Convolution BatchNorm Tanh MaxPool Dense BatchNorm Tanh Dropout Dense Softmax"
    )
    assert [array.shape for array in model.network.learned()][4::4] == [(2, 5), (5, 3)]
    assert model.network.layers[7].share == 0.25
    assert len(digitpad.train("mlp", tiny(9), layers="none", epochs=1).network.layers) == 2


@pytest.mark.parametrize("turn", [0, 1e-9], ids=["worked out once", "a batch at a time"])
def test_learning_on_components_is_learning_on_those_inputs(few, turn):
    data = replace(few, train=few.train[:300])
    settings = {
        "glyphs": 0,
        "epochs": 1,
        "batch_size": 50,
        "shuffle": False,
        "hidden": 5,
        "rotated_copies": turn,
    }
    run = training(settings_for("mlp", data, components=8, **settings), data)
    first = next(progress.model for progress in run if progress.model.unfinished)
    basis, x = first.unfinished["basis"], first.inputs(data.train.x, 255).reshape(300, -1)
    strongest = np.linalg.eigvalsh(np.cov(x.T, bias=True))[:-9:-1]
    np.testing.assert_allclose((x @ basis).var(axis=0), (strongest * strongest[0]) ** 0.5, rtol=0.03)

    # The same run goes on with the projected rows as plain inputs.
    network = first.network.copy()
    network.layers[0].weights = first.unfinished["on basis"]
    projected = Dataset("", Rows(x @ basis, data.train.y), None, data.classes, (8,))
    projected = replace(projected, train=projected.train[np.arange(300).repeat(3 if turn else 1)])
    plain = replace(
        first,
        network=network,
        shape=(8,),
        scaling=Scaling(),
        unfinished={name: array for name, array in first.unfinished.items() if "basis" not in name},
        run=replace(
            first.run, digest=projected.digest, recipe=Recipe(**first.run.recipe.settings() | NO_PICTURES)
        ),
    )
    expected = digitpad.resume(plain, projected).predict(x @ basis)
    np.testing.assert_allclose(finish(run).predict(data.train.x, 255), expected, atol=1e-4)


def test_an_amounts_curve_is_its_error_in_its_own_units():
    data = tiny(8, classes="")
    records = list(training(settings_for("mlp", data, epochs=1, batch_size=8, hidden=3), data))
    (point,) = records[-1].model.run.curve
    error = np.abs(records[0].model.predict(data.train.x)[:, 0] - data.train.y).mean()
    assert (point.loss, point.accuracy, point.test_accuracy) == (pytest.approx(error, rel=1e-4), None, None)


@pytest.mark.parametrize(
    ("rows", "epochs", "points"), [(2100, 1, 20), (250, 3, 6), (18, 30, 300), (2, 50, 50), (2, 601, 201)]
)
def test_a_curve_has_a_bounded_number_of_points_and_ends_with_the_run(rows, epochs, points):
    curve = digitpad.train("mlp", tiny(rows), epochs=epochs, batch_size=1, layers="none").run.curve
    assert (len(curve), curve[-1].epoch) == (points, epochs)
