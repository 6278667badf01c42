"""Small problems: the sets of points, extra inputs, advice on a run, edits by hand, and t-SNE."""

from dataclasses import replace

import numpy as np
import pytest
from numerics import run_onnx, weights

import digitpad
from digitpad import explain
from digitpad.charts.plots import curve_plots
from digitpad.data import points
from digitpad.explain.plane import border, scene
from digitpad.explain.tsne import settling
from digitpad.nn.optimisers import shrink
from digitpad.training import advice
from digitpad.training.loop import Diverged
from digitpad.training.outline import outline
from digitpad.training.presets import changes_in, settings_for


def trained(source, noise=None, preset="mlp", **changes):
    return digitpad.train(preset, digitpad.load_dataset(source, noise=noise), **changes)


@pytest.mark.parametrize(
    ("source", "changes", "low", "high"),
    [
        ("xor", {"layers": "none"}, 0, 0.8),
        ("xor", {"layers": "dense 8"}, 0.93, 1),
        ("circles", {"layers": "none", "extras": "X², y^2"}, 0.97, 1),
        ("moons", {"optimiser": "sgd"}, 0.95, 1),
        ("spiral", {}, 0.95, 1),
    ],
)
def test_what_each_network_can_learn(source, changes, low, high):
    assert low <= trained(source, seed=3, **changes).run.accuracy <= high


def test_noise_shakes_the_same_points():
    still, shaken = (digitpad.load_dataset("xor", noise=noise).train for noise in (0, 0.5))
    assert (shaken.x - still.x).std() == pytest.approx(0.5, abs=0.03)
    np.testing.assert_array_equal(still.y, still.x.prod(axis=1) < 0)
    with pytest.raises(digitpad.DigitpadError, match="only for the sets of points"):
        digitpad.load_dataset("iris", noise=0.5)


def test_extra_inputs_are_saved_and_exported(tmp_path):
    model = trained("xor", epochs=3, extras="sin y, xy,x^2")
    np.testing.assert_allclose(model.encoding(np.array([[2.0, 3.0]])), [[2, 3, 4, 6, np.sin(3)]])
    digitpad.save_model(model, tmp_path / "a.npz")
    digitpad.export_onnx(digitpad.load_model(tmp_path / "a.npz"), tmp_path / "a.onnx")
    x = np.random.default_rng(0).uniform(-5, 5, (9, 2)).astype(np.float32)
    np.testing.assert_allclose(run_onnx(tmp_path / "a.onnx", input=x), model.predict(x), atol=1e-5)
    for source, extras, cause in (
        ("wave", "xy", "choose from x\\^2, sin x"),
        ("iris", "xy", "one or two columns"),
    ):
        with pytest.raises(digitpad.DigitpadError, match=cause):
            trained(source, extras=extras)


def test_two_classes_on_the_plane_have_one_sigmoid_neuron():
    model = trained("blobs", layers="none", epochs=3)
    (a, b, bias), (x, y) = weights(model), model.inputs([1.0, -2.0])[0]
    assert model.predict([1.0, -2.0])[0, 1] == pytest.approx(
        1 / (1 + np.exp(-(a * x + b * y + bias))), rel=1e-5
    )


def test_the_border_is_where_the_outputs_tie():
    y, x = (np.mgrid[:40, :40] + 0.5) / 40
    lead = np.hypot(x - 0.5, y - 0.5) - 0.3
    lines = border(np.stack([lead, -lead], axis=2))
    np.testing.assert_allclose(np.hypot(*(lines.reshape(-1, 2) - 0.5).T), 0.3, atol=0.002)
    assert np.hypot(*(lines[:, :2] - lines[:, 2:]).T).sum() == pytest.approx(2 * np.pi * 0.3, rel=0.01)


def test_the_plane_shows_only_the_rows_that_were_used():
    found = scene(trained("moons", rows=30, epochs=1), digitpad.load_dataset("moons"))
    assert np.bincount(found.is_test).tolist() == [30, 100]


def test_a_damaged_file_of_points(tmp_path):
    (tmp_path / "a.points.csv").write_text("x,y,class\n1,2,7\n")
    with pytest.raises(digitpad.DigitpadError, match="not a file of painted points"):
        digitpad.load_dataset(tmp_path / "a.points.csv")
    with pytest.raises(digitpad.DigitpadError, match="at most 5,000"):
        points.painted(np.zeros((5001, 3)))


def test_l1_takes_the_same_off_every_weight_and_so_makes_zeros():
    w = np.array([1.0, -0.5, 0.01, -0.02])
    shrink(w, 0.1, 0.3)
    np.testing.assert_allclose(w, [0.97, -0.47, 0, 0])
    plain, sparse = (np.mean(weights(trained("xor", epochs=30, l1=l1)) == 0) for l1 in (0, 0.2))
    assert (plain, sparse > 0.1) == (0, True)


def test_one_step_of_l1_is_a_soft_threshold_that_spares_the_biases():
    step = {"layers": "none", "optimiser": "sgd", "epochs": 1, "batch_size": 500, "learning_rate": 0.09}
    plain, pulled = (trained("blobs", l1=l1, **step).network.layers[0] for l1 in (0, 0.4))
    taken = 0.4 * 0.09 * 0.5 / 0.9  # the only step is half way through the run, on the rate's way down
    np.testing.assert_allclose(abs(pulled.weights), (abs(plain.weights) - taken).clip(0), atol=1e-6)
    np.testing.assert_array_equal(pulled.bias, plain.bias)
    assert plain.bias.all()


@pytest.mark.parametrize(
    ("source", "changes", "expected"),
    [
        ("moons", {}, None),
        ("moons", {"noise": 1.5}, None),
        ("iris", {}, None),
        ("xor", {"layers": "none"}, None),
        ("circles", {"learning_rate": 1e-5}, advice.TOO_LOW),
        ("spiral", {"learning_rate": 3}, advice.TOO_HIGH),
        ("moons", {"noise": 1.3, "rows": 40, "layers": "30, 30"}, advice.OVERFITTING),
        ("circles", {"activation": "relu", "learning_rate": 1.5}, advice.DEAD),
    ],
)
def test_advice(source, changes, expected):
    note = advice.advice(trained(source, seed=11, **changes).run)
    assert (note and note.template) == expected


def test_a_diverged_run_has_the_curve_of_its_last_steps_and_sound_weights():
    with pytest.raises(Diverged) as raised:
        trained("wave", optimiser="sgd", activation="relu", changes="100 learning_rate 300")
    model = raised.value.model
    losses = [point.loss for point in model.run.curve]
    assert advice.advice(model.run).template == advice.DIVERGED
    assert (losses[-1] > 100 * losses[6], np.isfinite(losses).all(), np.abs(weights(model)).max() < 10) == (
        True,
    ) * 3


def test_every_test_dot_is_for_the_same_rows_and_the_floor_is_the_targets_own_loss(few, mnist):
    model = digitpad.train("mlp", replace(few, test=mnist.test), epochs=2, glyphs=0)
    outputs, labels = model.predict(mnist.test.x[::20], 255), mnist.test.y[::20]
    loss, accuracy = curve_plots({"a": model.run})
    assert accuracy.series[0].tested[-1] == pytest.approx(
        (2, 100 * np.mean(outputs.argmax(axis=1) == labels))
    )
    targets = np.eye(10)[labels] * 0.9 + 0.01
    assert loss.series[0].tested[-1][1] == pytest.approx(
        -(targets * np.log(outputs)).sum(axis=1).mean(), rel=1e-3
    )
    assert loss.floor == pytest.approx(-0.91 * np.log(0.91) - 0.09 * np.log(0.01), abs=0.001)


def test_edits_touch_just_what_they_name():
    model = digitpad.load_model("cnn")
    edits = explain.Edits({explain.Link(1, 3, 17): 9.0, explain.Link(2, 5, explain.BIAS): -7.0})
    copy = explain.edited(model, edits)
    (_, _), (_, second), (_, third), _ = copy.network.weighted_layers()
    assert (second.weights[0, 1, 1, 3], third.bias[5], (weights(copy) != weights(model)).sum()) == (9, -7, 2)
    assert (copy.run.accuracy, copy.run.command) == (None, ())
    was, now = (
        each.network.layers[0].weights for each in (model, explain.edited(model, explain.Edits(pruned=0.25)))
    )
    assert np.abs(was[now == 0]).max() <= np.abs(now[now != 0]).min()
    assert np.mean(now == 0) == 0.25


def test_the_outline_counts_as_the_network_is_built(mnist):
    recipe = settings_for("mlp", mnist, layers="conv 8 5, pool 2, conv 16 3, pool 2, dense 32")
    assert outline(recipe, mnist) == [
        ((28, 28), 0), ((24, 24, 8), 208), ((12, 12, 8), 0), ((10, 10, 16), 1168), ((5, 5, 16), 0),
        ((32,), 12_832), ((10,), 330),
    ]  # fmt: skip
    assert recipe.optimiser == "muon"  # mlp's own steps would blow the filters up
    assert [size.weights for size in outline(settings_for("book"), None)] == [0, 784 * 200, 2000]


def test_the_fewest_changes_that_give_a_recipe(mnist):
    changes = {"glyphs": 0, "optimiser": "adam", "dropout": 0.2}
    assert changes_in(settings_for("cnn", mnist, **changes), mnist) == changes


@pytest.mark.parametrize("rows", [1, 2, 5, 300])
def test_tsne_keeps_neighbours_together(rows):
    rng, labels = np.random.default_rng(0), np.arange(rows) % 6
    x = (np.eye(12)[labels] * 8 + rng.standard_normal((rows, 12))).astype(np.float32)
    *_, places = settling(x, rng.standard_normal((rows, 2)))
    assert (places.shape, np.isfinite(places).all()) == ((rows, 2), True)
    if rows > 100:
        far = np.square(places[:, None] - places).sum(axis=2) + 1e9 * np.eye(rows)
        assert (labels[far.argsort(axis=1)[:, :20]] == labels[:, None]).all()
