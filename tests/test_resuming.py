"""A run can stop, change and go on, and a model keeps its test rows."""

from dataclasses import replace

import numpy as np
import pytest
from numerics import weights

import digitpad
from digitpad import DigitpadError
from digitpad.data.dataset import Dataset, Rows
from digitpad.training.loop import training
from digitpad.training.prepare import data_of
from digitpad.training.presets import settings_for, suitable_preset


def stopped(preset, data, **changes):
    run = training(settings_for(preset, data, **changes), data)
    return next(progress.model for progress in run if progress.done > 0.4)


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("book", {"shuffle": True, "warp": 0.5}),
        ("mlp", {"dropout": 0.2, "batch_size": 64}),
        ("cnn", {"glyphs": 40, "batch_size": 64, "changes": "5 weight_decay 0.5, 30 learning_rate 0.001"}),
        ("best", {"rows": 200, "glyphs": 0}),
    ],
)
@pytest.mark.parametrize("snapshot_seconds", [0, 99], ids=["between points", "at a point"])
def test_a_stopped_run_finishes_as_if_it_ran_through(
    few, tmp_path, monkeypatch, preset, changes, snapshot_seconds
):
    monkeypatch.setattr("digitpad.training.loop.SNAPSHOT_SECONDS", snapshot_seconds)
    digitpad.save_model(stopped(preset, few, epochs=2, **changes), tmp_path / "half.npz")
    half, whole = digitpad.load_model(tmp_path / "half.npz"), digitpad.train(preset, few, epochs=2, **changes)
    assert 0 < half.run.step < whole.run.step
    for _ in range(2):  # resuming leaves the stopped model as it was
        finished = digitpad.resume(half, few)
        np.testing.assert_array_equal(weights(finished), weights(whole))
    assert [p.loss for p in finished.run.curve] == pytest.approx([p.loss for p in whole.run.curve], rel=1e-4)
    assert (finished.run.accuracy, finished.run.stopped) == (whole.run.accuracy, False)
    assert finished.run.seconds > half.run.seconds > 0


def test_resuming_needs_a_stopped_run_and_the_same_data(few, iris_model):
    with pytest.raises(DigitpadError, match="no unfinished run"):
        digitpad.resume(iris_model)
    with pytest.raises(DigitpadError, match="has changed"):
        digitpad.resume(stopped("mlp", few, epochs=1), replace(few, train=few.train[::-1]))


def test_a_change_in_mid_run_is_in_the_recipe_and_its_command():
    data = digitpad.load_dataset("iris")
    for progress in training(settings_for("mlp", data, epochs=3), data):
        if progress.state and progress.state.run.step in (4, 9):
            progress.state.change("learning_rate", 0.1 / progress.state.run.step)
    changes = f"4 learning_rate 0.025, 9 learning_rate {0.1 / 9}"
    assert progress.model.run.command[-4:] == ("--components", "0", "--changes", changes)
    again = digitpad.train("mlp", data, epochs=3, changes=changes)
    np.testing.assert_array_equal(weights(again), weights(progress.model))
    assert (weights(again) != weights(digitpad.train("mlp", data, epochs=3))).any()
    with pytest.raises(DigitpadError, match="one of learning_rate"):
        settings_for("mlp", changes="4 epochs 2")


def table(path, rows):
    np.savetxt(path, rows, "%g", ",", header="a,b,label", comments="")
    return digitpad.load_dataset(path)


def as_set(rows):
    return set(map(tuple, rows.x.tolist()))


def test_a_model_keeps_its_test_rows_whatever_becomes_of_the_file(tmp_path):
    rng = np.random.default_rng(0)
    rows = np.c_[rng.random((200, 2)), np.arange(200) % 2]
    first = digitpad.train("mlp", table(tmp_path / "a.csv", rows[:100]), epochs=1)
    own = data_of(first)
    assert np.bincount(own.test.y).tolist() == [10, 10]
    second = digitpad.train("mlp", digitpad.load_dataset(tmp_path / "a.csv"), further=first, epochs=1, seed=9)
    assert as_set(data_of(second).test) == as_set(own.test)

    grown = table(tmp_path / "b.csv", rng.permutation(rows))
    third = data_of(digitpad.train("mlp", grown, further=second, epochs=1, seed=3))
    assert as_set(own.test) < as_set(third.test)
    assert as_set(own.train) < as_set(third.train)


def test_a_model_with_a_test_file_keeps_that(tmp_path):
    rows = np.c_[np.random.default_rng(0).random((60, 2)), np.arange(60) % 2]
    test, copy = table(tmp_path / "test.csv", rows[50:]), table(tmp_path / "copy.csv", rows[:50])
    table(tmp_path / "train.csv", rows[:50])
    first = digitpad.train("mlp", digitpad.load_dataset(tmp_path / "train.csv", test.name), epochs=1)
    assert as_set(data_of(digitpad.train("mlp", copy, further=first, epochs=1)).test) == as_set(test.train)


def test_mnists_training_rows_under_another_name_are_no_test_for_a_model_that_learned_them(mnist):
    copy, model = replace(mnist, name="mnist_train.csv", test=None), digitpad.load_model("mlp")
    assert digitpad.train("mlp", copy, further=model, rows=100, epochs=1).run.recipe.source["test"] == "mnist"


def test_repeated_rows_fall_on_both_sides(tmp_path):
    held = data_of(
        digitpad.train("mlp", table(tmp_path / "xor.csv", [[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]] * 50))
    )
    assert (len(held.test), len(as_set(held.test)), len(as_set(held.train))) == (40, 4, 4)


@pytest.mark.parametrize("seed", range(5))
def test_any_order_that_follows_the_labels_is_noticed(seed):
    rng = np.random.default_rng(seed)
    digits, amounts = rng.integers(10, size=600), rng.normal(size=600)

    def ordered(labels):
        classes = tuple("0123456789") if labels.dtype.kind == "i" else ()
        return Dataset("", Rows(np.zeros((600, 1)), labels), None, classes, (1,)).is_ordered

    assert not ordered(digits)
    assert not ordered(amounts)
    assert ordered(rng.permutation(10)[np.sort(digits)])  # blocks, in any order
    assert ordered(np.concatenate([np.sort(part) for part in np.split(digits, 5)]))  # files joined together
    assert ordered(np.sort(digits) // 2 * 2 + np.arange(600) % 2)  # two classes at a time, in turn
    assert ordered(np.sort(amounts)[::-1])
    assert ordered(amounts[np.argsort(amounts + rng.normal(0, 0.5, 600))])  # sorted by something like it


def test_book_learns_a_file_whose_classes_come_in_blocks(few, mnist):
    blocks = replace(few, train=few.train[np.argsort((few.train.y - 1) % 10, kind="stable")])
    assert digitpad.train("book", blocks, epochs=3).run.accuracy > 0.8
    assert digitpad.train("book", blocks, epochs=10, rows=300).run.accuracy > 0.7
    assert not any(settings_for("book", replace(mnist, train=mnist.train[:n])).shuffle for n in (100, 60_000))


def test_the_users_own_regression_gets_a_network_that_suits_it(tmp_path):
    x = np.random.default_rng(0).random((200, 2)) * (100, 5)
    y = 1000.5 * x[:, 0] + 9000 * x[:, 1]
    data = table(tmp_path / "prices.csv", np.c_[x, y][np.argsort(y)])
    assert suitable_preset("cnn", data) == suitable_preset("regression", data) == "mlp"
    assert digitpad.train("mlp", data).run.mean_error < 0.1 * y.std()
    assert settings_for("regression", data).shuffle
