import numpy as np
import pytest
from handwriting import STROKES, written
from hypothesis import given
from hypothesis import strategies as st

import digitpad
from digitpad import DigitpadError, read_strokes
from digitpad.handwriting.reading import read_pixels
from digitpad.ink.render import centre_of_mass, normalise
from digitpad.ink.strokes import erase

drawings = st.lists(
    st.lists(st.tuples(st.integers(0, 100), st.integers(0, 100)), min_size=1, max_size=8),
    min_size=1,
    max_size=3,
)


@given(drawings, st.floats(1e-3, 1e4), st.floats(-1e3, 1e3), st.floats(-1e3, 1e3))
def test_moving_or_scaling_a_drawing_changes_nothing(strokes, scale, x, y):
    strokes = [np.array(stroke, float) for stroke in strokes]
    moved = [stroke * scale + (x, y) for stroke in strokes]
    np.testing.assert_allclose(normalise(moved), normalise(strokes), atol=1e-4)


@given(drawings)
def test_any_drawing_gets_an_answer(strokes):
    reading = read_strokes(strokes)
    assert len(reading.text) == len(reading.guess) > 0
    assert all(glyph.pixels.shape == (28, 28) and glyph.outputs.shape == (10,) for glyph in reading.glyphs)


def test_normalising_is_mnists_way():
    pixels = normalise(written("0"))
    assert np.count_nonzero(pixels.max(axis=1) > 0.5) == 20
    assert centre_of_mass(pixels) == pytest.approx([14, 14], abs=0.1)


@pytest.mark.parametrize("text", [*"01234578", "42", "2027", "11", "458", "12\n34"])
def test_digits_and_numbers(text):
    assert read_strokes(written(text)).text == text


@pytest.mark.parametrize("model", ["book", "mlp", "cnn"])
def test_the_other_shipped_models_read_too(model):
    assert read_strokes(written("3"), digitpad.load_model(model)).text == "3"


def test_no_ink_is_no_answer():
    assert read_strokes([]).text == read_strokes([[]]).text == ""


FILLED = [[(100 * (line % 2), line * 2.5) for line in range(41)]]
SCRIBBLE = [np.random.default_rng(3).uniform(0, 100, (25, 2))]


@pytest.mark.parametrize("strokes", [STROKES["X"], STROKES["M"], STROKES["H"], [[(5, 5)]], FILLED, SCRIBBLE])
def test_what_is_not_a_digit_is_refused_but_still_has_bars(strokes):
    reading = read_strokes(strokes)
    assert reading.text == "?"
    assert reading.guess.isdigit()
    assert reading.glyphs[0].outputs.sum() == pytest.approx(1)


@pytest.mark.parametrize(
    "stray", [[(130, 90)], [(-40, 10), (-32, 16)], [(50, 170)], [(115, 5), (118, 9)], [(900, -500)]]
)
def test_a_stray_mark_is_set_aside(stray):
    reading = read_strokes([*written("7"), stray])
    (alone,), (beside,), (aside,) = read_strokes(written("7")).glyphs, reading.glyphs, reading.aside
    np.testing.assert_array_equal(alone.pixels, beside.pixels)
    assert aside.box[:2] == tuple(np.min(stray, axis=0))


def test_a_digit_made_of_many_short_strokes_is_one_digit():
    (stroke,) = written("0")
    assert read_strokes([stroke[i : i + 2] for i in range(len(stroke) - 1)]).text == "0"


def test_two_close_candidates_are_both_named():
    one, seven = normalise(written("1")), normalise(written("7")[:1])
    model = digitpad.load_model("book")
    glyphs = [
        read_pixels(one * share + seven * (1 - share), model).glyphs[0] for share in np.linspace(0, 1, 21)
    ]
    assert glyphs[0].rival is None
    assert any(glyph.rival == model.classes[glyph.outputs.argsort()[-2]] for glyph in glyphs)


@pytest.mark.parametrize(
    "strokes", [[[(0, float("nan"))]], [[(1, 2, 3)]], [[(1, 2), (3,)]], [(1, 2), (3, 4)], ["ab"]]
)
def test_bad_strokes_are_explained(strokes):
    with pytest.raises(DigitpadError, match="each stroke"):
        read_strokes(strokes)


def test_too_many_glyphs_are_refused():
    with pytest.raises(DigitpadError, match="limit"):
        read_strokes([[(20 * i, 0), (20 * i, 10)] for i in range(2100)])


def test_a_hundred_thousand_points():
    turn = np.linspace(0, 2 * np.pi, 100_000)
    assert read_strokes([np.column_stack([3 * np.sin(turn), 5 * np.cos(turn)])]).text == "0"


def test_the_eraser_cuts_a_long_segment_in_two():
    left, right = erase([np.array([(0.0, 0), (20, 0)])], np.array([(10.0, -5), (10, 5)]), 2)
    assert left[:, 0].max() == pytest.approx(8, abs=1)
    assert right[:, 0].min() == pytest.approx(12, abs=1)
