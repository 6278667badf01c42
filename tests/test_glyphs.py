from dataclasses import replace

import numpy as np
import pytest
from handwriting import written
from scipy.interpolate import CubicSpline

import digitpad
from digitpad import DigitpadError
from digitpad.base.steps import finish
from digitpad.course.lessons import load_lesson
from digitpad.data import glyphs
from digitpad.data.dataset import NO_CLASS
from digitpad.data.glyph_strokes import _spline
from digitpad.training.presets import settings_for


def test_the_shipped_glyphs_are_what_the_generator_draws():
    shipped, more = finish(glyphs.training_glyphs(glyphs.SHIPPED + 3))
    for rows, is_test in ((shipped, False), (glyphs.mouse_digits().train, True)):
        numbers = range(0, len(rows), len(rows) // 150)
        drawn = finish(glyphs.drawing(numbers, is_test))
        np.testing.assert_array_equal(drawn.y, rows.y[numbers])
        assert np.mean(drawn.x != rows.x[numbers]) < 1e-3  # another processor may round a pixel differently
    assert (len(shipped), len(more)) == (glyphs.SHIPPED, 3)
    assert not {row.tobytes() for row in shipped.x} & {row.tobytes() for row in glyphs.mouse_digits().train.x}


def test_glyphs_look_like_their_labels_to_a_model_that_never_saw_any():
    rows = finish(glyphs.training_glyphs(1000))[0]
    digits = rows[rows.y != NO_CLASS]
    assert np.mean(digitpad.load_model("book").predict(digits.x, 255).argmax(axis=1) == digits.y) > 0.55


def test_which_runs_get_glyphs(mnist):
    own = replace(mnist, name="mine.csv", train=mnist.train[:500])
    assert [bool(settings_for(name, mnist).glyphs) for name in ("book", "mlp", "cnn", "best")] == [0, 1, 1, 1]
    assert not any(settings_for(name, own).glyphs for name in ("book", "mlp", "cnn", "best"))
    assert [settings_for("cnn", own, glyphs=asked).glyphs for asked in (True, False, 7)] == [500, 0, 7]
    assert settings_for("cnn", mnist, rows=100).glyphs == 100
    assert [settings_for("cnn", data, digitpad.load_model("cnn")).glyphs for data in (mnist, own)] == [
        30_000,
        0,
    ]
    assert load_lesson("convolution").runs["dense"].settings["glyphs"] == 0
    with pytest.raises(DigitpadError, match="only for 28x28 pictures"):
        digitpad.train("mlp", digitpad.load_dataset("iris"), glyphs=5)


@pytest.mark.parametrize("preset", ["mlp", "cnn"])
def test_glyphs_teach_it_mouse_digits_and_to_refuse_letters(mnist, preset):
    some = replace(mnist, train=mnist.train[:8000], test=mnist.test[:500])
    textbook, usual = digitpad.train(preset, some, glyphs=0), digitpad.train(preset, some)
    assert (
        usual.run.mouse_accuracy == digitpad.evaluate(usual, digitpad.load_dataset("mouse-digits")).accuracy
    )
    assert usual.run.mouse_accuracy > 0.9 > 0.85 > textbook.run.mouse_accuracy
    assert [digitpad.read_strokes(written(text), usual).text for text in "X7M"] == ["?", "7", "?"]


@pytest.mark.parametrize("count", [2, 3, 7])
def test_the_spline_is_scipys_natural_one(count):
    curve = CubicSpline(np.arange(count), np.eye(count), bc_type="natural")
    np.testing.assert_allclose(_spline(count), curve(np.linspace(0, count - 1, 6 * count)), atol=1e-12)
