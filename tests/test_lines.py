"""Whole lines: numbers, signs, spaces, and the rule that nothing vanishes."""

import numpy as np
import pytest
from handwriting import picture, written
from hypothesis import given
from hypothesis import strategies as st

import digitpad
from digitpad import read_image, read_strokes
from digitpad.data.line_strokes import SIGNS
from digitpad.data.lines import NOT_ONE, labelled
from digitpad.handwriting.grouping import KINDS, Symbol, _likeliest
from digitpad.handwriting.reading import read_ink
from digitpad.ink.candidates import SHAPE
from digitpad.ink.cuts import cut_across
from digitpad.ink.pieces import Piece
from digitpad.ink.strokes import StrokeInk

LINES = ["3.14", "0,5", "-53", "12+7=1", "8×4÷2", "3/4", "(5-2)×7", "42  17", "1.5\n2+2"]


@pytest.mark.parametrize("text", LINES)
def test_signs_are_read_in_strokes_and_in_pictures(text):
    assert read_strokes(written(text)).text == text.replace("  ", " ")
    dotted = [[*stroke, np.add(stroke[-1], 4)] for stroke in written(text)]
    assert read_image(picture(dotted, width=9)).text == text.replace("  ", " ")


def test_the_chosen_model_names_the_digits_and_a_sign_has_no_bars():
    book = digitpad.load_model("book")
    three, point, *_ = (reading := read_strokes(written("3.10"), book)).glyphs
    assert reading.text == "3.10"
    np.testing.assert_allclose(three.outputs, book.predict(three.pixels)[0], atol=1e-6)
    assert point.is_sign
    assert not point.outputs.any()


@pytest.mark.parametrize("sign", SIGNS)
def test_a_lone_glyph_is_a_digit_or_refused(sign):
    assert read_strokes(written(sign)).text in set("?0123456789")


def test_evenly_spread_digits_are_one_number():
    assert read_strokes(written("1 2 3 4")).text == "1234"
    assert read_strokes(written("12 + 34")).text == "12+34"
    assert read_strokes(written("12   34\n5")).numbers == [["12", "34"], ["5"]]


def test_digits_that_overlap_are_parted_whenever_their_bars_were_added():
    five, bar, seven, cross = written("57")
    seven, cross = seven - (45, 0), cross - (45, 0)
    assert (
        read_strokes([five, seven, cross, bar]).text == read_strokes([five, bar, seven, cross]).text == "57"
    )


def test_large_and_small_lines_together():
    small = [stroke * 0.3 + (0, 120) for stroke in written("2048")]
    assert read_strokes(written("53") + small).text == "53\n2048"


def test_a_sum_in_columns_keeps_its_numbers_and_sets_its_rule_aside():
    reading = read_strokes([*written("124\n+38"), [(0, 310), (300, 312)]])
    assert (reading.text, len(reading.aside)) == ("124\n+38", 1)


scribbles = st.lists(
    st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60)), min_size=1, max_size=5),
    min_size=1,
    max_size=9,
)


@given(scribbles, st.lists(st.tuples(st.integers(0, 300), st.integers(0, 200)), min_size=9, max_size=9))
def test_every_stroke_is_in_one_glyph_or_is_set_aside_and_can_be_taken_back(strokes, corners):
    ink, model = StrokeInk(np.add(*each) for each in zip(strokes, corners)), digitpad.load_model("cnn")
    reading = read_ink(ink, model)
    used = [number for glyph in reading.glyphs for number in glyph.pieces]
    assert sorted(used + [mark.mark for mark in reading.aside]) == list(range(len(strokes)))
    assert reading.text
    assert not read_ink(ink, model, kept=range(len(strokes))).aside


def test_the_search_finds_the_best_division_even_out_of_order():
    a, b, c = (Piece.of(np.array([[x, 0.0]]), x) for x in range(3))
    chances = {(a,): 0.9, (b,): 0.9, (c,): 0.1, (a, b): 0.5, (b, c): 0.3, (a, c): 0.4, (a, b, c): 0.35}
    symbols = [Symbol(group, np.eye(len(KINDS))[0] * chance, 0) for group, chance in chances.items()]
    assert {symbol.pieces for symbol in _likeliest([a, b, c], symbols)} == {(a, c), (b,)}


def test_cuts_keep_all_the_ink_and_one_goes_through_the_neck():
    y, x = np.indices((40, 70))
    ink = (np.hypot(x - 15, y - 20) < 15) | (np.hypot(x - 52, y - 20) < 15) | ((y == 20) & (abs(x - 34) < 9))
    parts = cut_across(Piece.of(np.argwhere(ink)[:, ::-1], 0), 30)
    assert sum(len(part.spots) for part in parts) == ink.sum()
    assert any(29 <= part.box.right <= 38 for part in parts)


def test_the_shipped_grouping_model_fits_the_lines_that_code_composes(mnist):
    views, labels = zip(*(labelled(np.random.default_rng([seed, 99]), mnist) for seed in range(150)))
    model, labels = digitpad.models.library.shipped("grouping"), np.concatenate(labels)
    answers = np.array(model.classes)[model.predict(np.concatenate(views), 255).argmax(axis=1)]
    assert model.shape == SHAPE
    assert 0.3 < np.mean(labels == NOT_ONE) < 0.7
    assert np.mean(answers == labels) > 0.93


def test_a_digit_does_not_swallow_the_point_beside_it():
    one, point = np.array([(0, 70), (45, 0), (45, 100)]), np.array([(58, 105), (59, 106)])
    assert read_strokes([one, point, *(np.add(stroke, (100, 0)) for stroke in written("4"))]).text == "1.4"


def test_a_division_sign_keeps_its_dots_however_far_the_digits_stand():
    ring = 8 * np.column_stack([np.cos(np.arange(8)), np.sin(np.arange(8))])
    sign = [np.array([(190, 65), (270, 65)]), np.add(ring, (230, 20)), np.add(ring, (230, 110))]
    assert read_strokes([*written("7"), *sign, *(np.add(s, (390, 0)) for s in written("2"))]).text == "7÷2"
