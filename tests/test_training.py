import hashlib
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from numerics import weights
from threadpoolctl import threadpool_info, threadpool_limits

import digitpad
from digitpad import DigitpadError
from digitpad.base.threads import one_blas_thread
from digitpad.ink.warp import random_warp, rotate, shift, thicken
from digitpad.training.loop import training
from digitpad.training.prepare import data_of
from digitpad.training.presets import settings_for


def test_mnist_is_whole(mnist):
    header = bytes.fromhex("00000803 0000ea60 0000001c 0000001c")
    assert hashlib.md5(header + mnist.train.x.tobytes()).hexdigest() == "6bbc9ace898e44ae57da46a324031adb"
    assert (len(mnist.train), len(mnist.test), mnist.test.y[:3].tolist()) == (60_000, 10_000, [7, 2, 1])


@pytest.mark.parametrize(("name", "least"), [("book", 0.97), ("mlp", 0.98), ("cnn", 0.99), ("best", 0.995)])
def test_shipped_models_score_what_they_claim(mnist, name, least):
    model = digitpad.load_model(name)
    assert least <= digitpad.evaluate(model, mnist).accuracy == pytest.approx(model.run.accuracy, abs=2e-4)


@pytest.mark.parametrize("name", ["book", "mlp", "cnn", "best"])
def test_shipped_models_were_made_by_todays_presets(mnist, name):
    assert digitpad.load_model(name).run.recipe.settings() == settings_for(name, mnist).settings()


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("book", {"rotated_copies": 10}),
        ("mlp", {"hidden": (64, 32), "activation": "tanh", "optimiser": "adam", "dropout": 0.1}),
        ("mlp", {"weight_decay": 0.001, "activation": "sigmoid", "learning_rate": 0.2}),
        ("cnn", {"warp": 0.5}),
        ("best", {"glyphs": 60, "rows": 1100}),
    ],
)
def test_presets_learn_and_a_seed_fixes_the_model(few, preset, changes):
    first, again = (digitpad.train(preset, few, epochs=1, seed=1, **changes) for _ in range(2))
    assert first.run.accuracy > 0.6
    assert first.run.curve[-1].loss < first.run.curve[0].loss
    assert len(first.run.curve) > 10
    np.testing.assert_array_equal(weights(first), weights(again))


def test_the_default_rate_suits_a_deep_network(mnist):
    assert digitpad.train("mlp", mnist, hidden=(64,) * 5, epochs=1, glyphs=0).run.accuracy > 0.9


def test_another_seed_gives_another_model(few):
    assert (
        weights(digitpad.train("mlp", few, epochs=1, seed=1)) != weights(digitpad.train("mlp", few, epochs=1))
    ).any()


@pytest.mark.parametrize("preset", ["book", "mlp", "cnn"])
def test_a_huge_learning_rate_is_named(few, preset):
    with pytest.raises(DigitpadError, match="learning rate"):
        digitpad.train(preset, few, learning_rate=1e6)


@pytest.mark.parametrize(
    ("preset", "changes", "cause"),
    [
        ("mlp", {"epochs": 0}, "epochs"),
        ("mlp", {"epochs": 1.5}, "epochs"),
        ("mlp", {"learning_rate": float("nan")}, "learning rate"),
        ("mlp", {"batch_size": 0}, "batch size"),
        ("mlp", {"hidden": (10**9,)}, "limit"),
        ("mlp", {"hidden": (9000, 9000)}, "limit"),
        ("mlp", {"speed": 3}, "no setting"),
        ("book", {"hidden": (10, 10)}, "one hidden layer"),
        ("book", {"optimiser": "adam"}, "no optimiser"),
        ("best", {"batch_size": 4096, "glyphs": 0}, "GB of memory"),
        ("best", {"batch_size": 2}, "batch normalisation"),
        ("cnn", {"layers": "dense 4, conv 2 2"}, "follow a dense layer"),
        ("cnn", {"layers": "pool 29"}, "leaves nothing"),
        ("cnn", {"layers": "conv 2 2 pad 3"}, "cannot be padded"),
        ("mlp", {"optimiser": "magic"}, "one of sgd"),
        ("cnn", {"components": 8}, "dense first layer"),
        ("mlp", {"components": 785}, "more components than inputs"),
        ("resnet", {}, "no preset"),
        ("regression", {}, "not pictures"),
    ],
)
def test_bad_settings_are_explained(few, preset, changes, cause):
    with pytest.raises(DigitpadError, match=cause):
        digitpad.train(preset, few, **changes)


def test_stopping_keeps_what_was_learned_and_leaves_no_thread(mnist, few):
    threads = threading.active_count()
    run = training(settings_for("mlp", mnist), mnist)
    progress = next(progress for progress in run if progress.done > 0.1)
    before = weights(progress.model)
    next(run)
    run.close()
    np.testing.assert_array_equal(weights(progress.model), before)
    assert progress.model.run.stopped
    assert digitpad.evaluate(progress.model, few).accuracy > 0.8
    assert threading.active_count() == threads


def test_training_further_leaves_the_original_alone(few):
    first = digitpad.train("mlp", few, epochs=1, rows=100, hidden=20)
    before = weights(first)
    assert digitpad.train("mlp", few, further=first, epochs=2).run.accuracy > first.run.accuracy
    np.testing.assert_array_equal(weights(first), before)
    with pytest.raises(DigitpadError, match="hidden"):
        digitpad.train("mlp", few, further=first, hidden=30)


def test_the_callers_blas_threads_are_restored(few):
    with threadpool_limits(2, "blas"):
        before = {pool["filepath"]: pool["num_threads"] for pool in threadpool_info()}
        digitpad.train("mlp", few, epochs=1)
        assert {pool["filepath"]: pool["num_threads"] for pool in threadpool_info()} == before


def test_blas_is_held_to_one_thread_whichever_thread_asks():
    def threads_inside():
        with one_blas_thread:
            return {pool["num_threads"] for pool in threadpool_info() if "numpy" in pool["filepath"]}

    with ThreadPoolExecutor() as pool:
        assert [threads_inside(), pool.submit(threads_inside).result(), threads_inside()] == [{1}] * 3


def test_importing_and_reading_stay_light():
    code = "import sys, digitpad; digitpad.read_strokes([[(0, 0), (0, 9)]]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"PySide6", "matplotlib", "scipy"} & set(modules.split())


def test_defaults_fit_a_small_table_and_its_test_rows_are_found_again():
    model = digitpad.train("mlp", digitpad.load_dataset("iris"))
    held_back = data_of(model)
    assert np.bincount(held_back.test.y).tolist() == [10, 10, 10]
    assert model.run.accuracy == digitpad.evaluate(model, held_back).accuracy > 0.9


def test_a_model_that_does_not_fit_the_data_says_how(few, iris_model):
    with pytest.raises(DigitpadError, match=r"28x28 pictures.*4 values"):
        digitpad.evaluate(iris_model, few)
    with pytest.raises(DigitpadError, match="has the class 'a'"):
        digitpad.evaluate(digitpad.load_model("mlp"), replace(few, classes=tuple("abcdefghij")))
    with pytest.raises(DigitpadError, match="need pictures"):
        digitpad.train("cnn", digitpad.load_dataset("iris"))


def test_scores_by_class():
    score = digitpad.Evaluation(
        ("a", "b"), np.array([0, 0, 0, 1]), np.array([[9, 1], [4, 6], [1, 9], [2, 8]])
    )
    assert score.confusion.tolist() == [[1, 2], [0, 1]]
    assert score.precision == pytest.approx([1, 1 / 3])
    assert score.recall == pytest.approx([1 / 3, 1])
    assert score.samples().tolist() == [2, 1]


def test_warps(few):
    pictures = few.values(few.test.x[:100]).reshape(-1, 28, 28)
    np.testing.assert_allclose(rotate(pictures, 90), np.rot90(pictures, axes=(1, 2)), atol=1e-4)
    np.testing.assert_allclose(shift(pictures, 2)[:, :, 2:], pictures[:, :, :-2], atol=1e-5)
    assert thicken(pictures, -1).sum() < pictures.sum() < thicken(pictures, 1).sum()
    warped = random_warp(pictures, 1, np.random.default_rng(0))
    assert np.abs(warped - pictures).mean() > 0.03
    assert (digitpad.load_model().predict(warped).argmax(axis=1) == few.test.y[:100]).mean() > 0.95


def test_lessons(mnist):
    in_order, shuffled = digitpad.run_lesson("iris").values()
    assert shuffled.run.accuracy > in_order.run.accuracy
    (query,) = digitpad.run_lesson("query").values()
    assert query.predict(query.example).shape == (1, 10)
