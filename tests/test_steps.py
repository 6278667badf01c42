"""What a training step is fed, what it keeps, and where it draws the line."""

import tracemalloc
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from numerics import tiny, weights

import digitpad
from digitpad import DigitpadError
from digitpad.base.steps import finish
from digitpad.data.dataset import Rows
from digitpad.ink.warp import random_warp, rotate
from digitpad.nn.fast.scratch import Scratch
from digitpad.nn.layer import Training
from digitpad.training import batches, loop, stepper
from digitpad.training.feed import Feed
from digitpad.training.loop import training
from digitpad.training.presets import settings_for

ALL_KINDS = {"layers": "conv 3 2 pad 1, conv 2 2 stride 2, dense 4", "batch_norm": True, "dropout": 0.3}


def records(preset, data, **changes):
    return list(
        training(settings_for(preset, glyphs=0, components=changes.pop("components", 0), **changes), data)
    )


@pytest.mark.parametrize(("turn", "warp"), [(0, 0), (30, 0), (0, 1), (30, 1)])
def test_the_feed_turns_and_warps(turn, warp):
    data = tiny(2)
    model = next(training(settings_for("cnn", data, rotated_copies=turn, warp=warp), data)).model
    feed, turns = Feed(data.train, 1, model), [0, 30, -30] if turn else [0]
    x, t = feed(np.arange(len(feed)), Training(5))
    expected = rotate(data.train.x.reshape(2, 4, 4).repeat(len(turns), axis=0).astype("f"), turns * 2)
    expected = random_warp(expected, warp, Training(5).rng) if warp else expected
    np.testing.assert_allclose(x[..., 0], expected, atol=1e-5)
    assert t.argmax(axis=1).tolist() == [0] * len(turns) + [1] * len(turns)


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("cnn", ALL_KINDS),
        ("mlp", {"components": 4, "optimiser": "muon"}),
        ("book", {"warp": 1, "shuffle": True, "hidden": 3}),
    ],
)
def test_a_run_on_pictures_stays_in_float32_and_goes_on_from_any_step(monkeypatch, preset, changes):
    monkeypatch.setattr(loop, "SNAPSHOT_SECONDS", -1)
    monkeypatch.setattr(stepper, "POINTS_PER_EPOCH", 1)
    data, small = tiny(200), {} if preset == "book" else {"batch_size": 80}
    models = [record.model for record in records(preset, data, epochs=2, **small, **changes)]
    middle, last = next(model for model in models if model.run.step == 4), models[-1]
    arrays = [*middle.unfinished.values(), *middle.network.learned(), middle.predict(data.train.x)]
    assert {array.dtype for array in arrays} == {np.dtype("f")}
    again = digitpad.resume(middle, data)
    np.testing.assert_array_equal(again.predict(data.train.x), last.predict(data.train.x))
    assert [point.loss for point in again.run.curve] == pytest.approx(
        [point.loss for point in last.run.curve]
    )


def test_a_point_covers_every_row_since_the_last(monkeypatch):
    monkeypatch.setattr(stepper, "POINTS_PER_EPOCH", 1)
    data = tiny(30)
    first, *_, last = (
        each.model for each in records("mlp", data, epochs=1, batch_size=7, learning_rate=1e-9)
    )
    (point,), outputs = last.run.curve, first.predict(data.train.x)
    assert point.loss == pytest.approx(-np.sum(first.targets(data.train.y) * np.log(outputs)) / 30, rel=1e-4)
    assert point.accuracy == pytest.approx(np.mean(outputs.argmax(axis=1) == data.train.y))


def test_training_uses_dropout_and_the_batchs_own_statistics():
    first, *_, last = (each.model for each in records("cnn", tiny(8), **ALL_KINDS, batch_size=8))
    sums = first.network.layers[0].forward(first.inputs(tiny(8).train.x), None)[0]
    np.testing.assert_allclose(last.network.layers[1].mean, sums.mean(axis=(0, 1, 2)), atol=1e-6)
    assert (last.network.layers[0].padding, last.network.layers[3].stride) == (1, 2)
    without = records("cnn", tiny(8), **ALL_KINDS | {"dropout": 0}, batch_size=8)[-1].model
    assert (weights(without) != weights(last)).any()
    assert len(without.network.layers) == len(last.network.layers) - 1


def test_the_clock_counts_the_work_and_not_the_pauses(monkeypatch):
    ticks = count(100)
    monkeypatch.setattr(stepper, "time", type("Clock", (), {"perf_counter": lambda: next(ticks)}))
    steps = training(settings_for("book", epochs=1, hidden=2), tiny(3))
    assert finish(steps, lambda _: next(ticks)).run.seconds == 1 + 3  # getting ready, and three steps


def test_a_change_takes_effect_at_the_next_step():
    for progress in training(settings_for("book", epochs=1, hidden=2), tiny(4)):
        if progress.state and progress.state.run.step in (1, 2):
            progress.state.change("learning_rate", progress.state.run.step / 4)
    changes = "1 learning_rate 0.25, 2 learning_rate 0.5"
    assert (
        progress.model.run.command
        == records("book", tiny(4), epochs=1, hidden=2, changes=changes)[0].model.run.command
    )
    first = records("book", tiny(4), epochs=1, hidden=2)[0].model
    net = digitpad.BookNetwork(16, 2, 3, seed=0)
    for x, label, rate in zip(tiny(4).train.x, tiny(4).train.y, (0.1, 0.25, 0.5, 0.5)):
        net.learning_rate = rate
        net.train(first.inputs(x).ravel(), first.targets(label))
    np.testing.assert_allclose(progress.model.network.layers[0].weights.T, net.wih, atol=1e-6)


def test_the_true_gradient_setting_reaches_the_blocks():
    last = records("book", tiny(30), epochs=1, hidden=2, true_gradient=True)[-1].model
    net = digitpad.BookNetwork(16, 2, 3, true_gradient=True, seed=0)
    net.train(last.inputs(tiny(30).train.x).reshape(30, 16), last.targets(tiny(30).train.y))
    np.testing.assert_allclose(last.network.layers[0].weights.T, net.wih, atol=1e-6)
    assert last.run.step == 1


def test_a_step_makes_no_large_arrays_after_the_first():
    changes = {"layers": "conv 64 3 pad 1, conv 64 2 stride 2", "batch_norm": True}
    network = records("cnn", tiny(8), **changes, batch_size=8)[0].model.network
    scratch, x = Scratch(), np.ones((200, 4, 4, 1), "f")
    for _ in range(2):
        tracemalloc.start()
        with scratch:
            values, memos = network.forward(x, Training(0))
            network.gradients(memos, values[-1])
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert peak < 0.8 * values[1].nbytes


@pytest.mark.parametrize(("batch", "threads"), [(1, 1), (9, 1), (10, 2)])
def test_only_a_large_enough_batch_is_shared(monkeypatch, batch, threads):
    # 9 places for 2x2x2 weights, and then 18x3 weights: 126 multiplications a row.
    monkeypatch.setattr(batches, "MULTIPLICATIONS_WORTH_SHARING", 1260 if batch > 1 else 0)
    sizes, team = [], batches.Team
    monkeypatch.setattr(batches, "Team", lambda size: sizes.append(size) or team(size))
    records("cnn", tiny(3), layers="conv 2 2", batch_size=batch)
    assert sizes == [threads]


@pytest.mark.parametrize(
    ("preset", "changes", "cause"),
    [
        ("cnn", {"layers": "4, conv 2 2"}, "need pictures"),
        ("cnn", {"layers": "4, pool 2"}, "need pictures"),
        ("cnn", {"layers": "pool 5"}, "by 5 leaves nothing of 4x4"),
        ("cnn", {"layers": "conv 2 2 pad 3"}, "size 2 cannot be padded"),
        ("cnn", {"layers": "5000, 5000"}, "25,000,000 weights"),
        ("cnn", {"layers": "conv 10000 1", "batch_size": 4096}, "about 10 GB"),
        ("cnn", {"layers": "4", "batch_norm": True, "batch_size": 7}, "^batch normalisation needs .* more$"),
        ("cnn", {"layers": "conv 2 2", "components": 2}, "^components need a dense first layer$"),
        ("mlp", {"components": 17}, "more components than inputs"),
        ("book", {"layers": "none"}, "book network has exactly one"),
    ],
)
def test_a_network_that_cannot_work_says_why(preset, changes, cause):
    with pytest.raises(DigitpadError, match=cause):
        records(preset, tiny(9), **changes)


def test_what_is_just_within_the_limits_works():
    for changes in (
        {"layers": "conv 2 2 pad 2, pool 7"},
        {"layers": "1," * 32},
        {"layers": "2", "components": 16},
    ):
        assert records("cnn", tiny(3), **changes)[-1].done == 1
    wide = replace(tiny(3), train=Rows(np.ones((3, 1998)), np.arange(3)), shape=(1998,))
    with pytest.raises(DigitpadError, match="20,010,000 weights"):
        records("book", wide, hidden=10_000)


def test_a_layer_on_components_starts_at_half_the_usual_spread():
    start = next(
        each.model for each in records("mlp", tiny(40), components=4, learning_rate=1e-9) if each.done
    )
    assert start.unfinished["on basis"].std() == pytest.approx(0.5 / 4**0.5, rel=0.06)
