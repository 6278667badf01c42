from dataclasses import replace

import numpy as np
import pytest
from numerics import weights

import digitpad
from digitpad import explain
from digitpad.data.dataset import Rows
from digitpad.explain.timeline import MAX_SNAPSHOTS, Timeline, untrained
from digitpad.training.loop import training
from digitpad.training.presets import settings_for

SHIPPED = ["book", "mlp", "cnn", "best"]


@pytest.fixture
def seven(mnist):
    return mnist.test.x[0].reshape(28, 28) / 255


def in_float64(model):
    network = model.network.copy()
    for layer in network.layers:
        vars(layer).update({name: getattr(layer, name).astype(float) for name in layer.learned})
    return replace(model, network=type(network)(network.layers))


@pytest.mark.parametrize("name", [*SHIPPED, "iris_model", "regression_model"])
def test_the_heat_map_agrees_with_finite_differences(request, seven, name):
    model = in_float64(digitpad.load_model(name) if name in SHIPPED else request.getfixturevalue(name))
    values, target = (
        seven + np.random.default_rng(0).random(seven.shape) / 50  # pooling has no slope where pixels tie
        if model.is_picture
        else np.array(model.example),
        min(2, len(model.output_names) - 1),
    )
    slopes = explain.heat_map(model, values, target)

    def log_odds(values):
        output = model.predict(values)[0, target]
        return np.log(output / (1 - output))

    for index in np.random.default_rng(0).integers(values.size, size=12):
        nudge = 1e-6 * (np.arange(values.size) == index).reshape(values.shape)
        assert slopes.flat[index] == pytest.approx(
            (log_odds(values + nudge) - log_odds(values - nudge)) / 2e-6, abs=1e-4
        )


@pytest.mark.parametrize("true_gradient", [False, True])
def test_the_step_shown_is_the_books_training_step(iris_model, true_gradient):
    step = explain.backprop_step(iris_model, iris_model.example, 2, 0.3, true_gradient)
    net = digitpad.BookNetwork(4, 20, 3, 0.3, true_gradient=true_gradient)
    wih, who = (iris_model.network.layers[index].weights.T for index in (0, 2))
    net.wih, net.who = wih.copy(), who.copy()
    net.train(iris_model.example, [0.01, 0.01, 0.99])
    np.testing.assert_allclose(step.new_outputs, net.query(iris_model.example))
    # The formulas on the screen, worked with the numbers on the screen, give that same step.
    e, o, h = step.error, step.outputs, step.hidden
    np.testing.assert_allclose(0.3 * np.outer(e * o * (1 - o), h), net.who - who, atol=1e-14)
    np.testing.assert_allclose(
        0.3 * np.outer(step.hidden_error * h * (1 - h), step.inputs), net.wih - wih, atol=1e-14
    )
    np.testing.assert_allclose(step.first_change.T, net.wih - wih, atol=1e-14)


def test_the_step_shown_is_the_regressions_training_step(regression_model):
    data = digitpad.load_dataset("regression")
    trained = digitpad.train("regression", replace(data, train=data.train[:1]), further=regression_model)
    step = explain.backprop_step(regression_model, data.train.x[0], data.train.y[0], 0.8)
    np.testing.assert_allclose(weights(step.model), weights(trained))
    np.testing.assert_allclose(
        0.8 * np.outer(step.inputs, (step.hidden_error * step.hidden * (1 - step.hidden))[:4]),
        step.first_change,
    )


@pytest.mark.parametrize("name", ["mlp", "cnn"])
def test_the_step_shown_is_a_step_of_descent(few, seven, name):
    model = digitpad.load_model(name)
    step = explain.backprop_step(model, seven, 3, 0.01)
    one_row = replace(few, train=Rows(few.test.x[:1], np.array([3])))
    plain = {"optimiser": "sgd", "epochs": 1, "weight_decay": 0, "glyphs": 0, "warp": 0}
    # A run of one step takes it when half is done, at 5/9 of the rate.
    trained = digitpad.train(name, one_row, further=model, learning_rate=0.018, **plain)
    np.testing.assert_allclose(weights(step.model), weights(trained), atol=1e-6)
    np.testing.assert_allclose(step.hidden_error, model.network.layers[-2].weights @ step.error, atol=1e-5)
    assert step.new_outputs[3] > step.outputs[3]
    sizes = explain.gradient_sizes(model, seven, 3)
    assert [sizes[0], sizes[-1]] == pytest.approx(
        [np.linalg.norm(c) / 0.01 for c in (step.first_change, step.last_change)], rel=1e-3
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_each_units_arithmetic_adds_up(seven, name):
    model = digitpad.load_model(name)
    found = explain.stages(model, seven)
    np.testing.assert_allclose(found[-1].outputs, model.predict(seven)[0], atol=1e-6)
    for stage in found:
        unit = explain.inspect_unit(stage, 3)
        assert np.nansum(unit.products) + unit.bias == pytest.approx(unit.total, abs=1e-3)
    source, target, carried = explain.strongest_connections(found[-1], 5)[0]
    assert carried == pytest.approx(found[-1].inputs[source] * found[-1].layer.weights[source, target])


@pytest.mark.parametrize("stage", [0, 1, 2])
def test_switching_off_a_unit_equals_silencing_it(seven, stage):
    model = digitpad.load_model("cnn")
    silenced = replace(model, network=model.network.copy())
    unit = int(
        explain.stages(model, seven)[stage]
        .outputs.reshape(-1, len(model.network.layers[2 * stage].bias))
        .sum(axis=0)
        .argmax()
    )
    silenced.network.layers[2 * stage].bias[unit] = -1e9
    outputs = explain.switch_off(model, [(stage, unit)]).predict(seven)
    np.testing.assert_allclose(outputs, silenced.predict(seven), atol=1e-6)
    assert np.abs(outputs - model.predict(seven)).max() > 1e-4


def test_backquery(iris_model):
    def backwards(signal, matrix):
        signal = matrix @ np.log(signal / (1 - signal))
        return (signal - signal.min()) / np.ptp(signal) * 0.98 + 0.01

    first, _, last, _ = iris_model.network.learned()
    expected = backwards(backwards(np.array([0.01, 0.99, 0.01]), last), first)
    np.testing.assert_allclose(explain.dream(iris_model)[1], expected)


@pytest.mark.parametrize("name", SHIPPED[1:])
def test_a_network_recognises_its_own_dreams(name):
    model = digitpad.load_model(name)
    assert (model.predict(explain.dream(model)).argmax(axis=1) == np.arange(10)).sum() >= 8


def test_the_map_is_pca_of_the_last_hidden_layer(few):
    model = digitpad.load_model("mlp")
    found, values = explain.embed(model, few), few.values(few.test.x)
    hidden = np.array([explain.stages(model, row)[-1].inputs for row in values])
    assert found.points.var(axis=0, ddof=1) == pytest.approx(
        np.linalg.eigvalsh(np.cov(hidden.T))[:-3:-1], rel=1e-3
    )
    np.testing.assert_allclose(found.place(values[17]), found.points[17], atol=1e-3)


def test_robustness(few):
    model = digitpad.load_model("mlp")
    for name, scores in explain.robustness(model, few).items():
        unspoiled = scores[explain.DISTORTIONS[name][1].index(0)]
        assert scores[-1] < unspoiled == digitpad.evaluate(model, few).accuracy


def test_the_timeline_is_bounded_and_spans_the_run(few):
    timeline = Timeline()
    for progress in training(settings_for("mlp", few, epochs=4, hidden=16), few):
        timeline.add(progress.done, progress.model)
    done, models = zip(*timeline.snapshots)
    assert (len(done), done[0], done[-1]) == (MAX_SNAPSHOTS, 0, 1)
    np.testing.assert_array_equal(weights(untrained(models[-1])), weights(models[0]))
