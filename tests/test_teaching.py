import numpy as np
import pytest

import digitpad
from digitpad import DigitpadError

# One writer's own sign for 2, which no model has seen
ZIGZAG = np.array([(10, 0), (90, 15), (10, 35), (90, 55), (10, 75), (90, 100)], float)


def attempts(seed, count):
    rng = np.random.default_rng(seed)
    return [[ZIGZAG + rng.normal(0, 3, ZIGZAG.shape)] for _ in range(count)]


@pytest.mark.parametrize("name", ["best", "book"])
def test_teaching_carries_to_new_drawings_and_forgets_little(name):
    model = digitpad.load_model(name)
    for strokes in attempts(0, 3):
        digitpad.add_drawing(digitpad.read_strokes(strokes).glyphs[0].pixels, 2)
    taught = digitpad.teach(model)

    def right(model):
        return sum(digitpad.read_strokes(strokes, model).text == "2" for strokes in attempts(1, 10))

    assert right(model) <= 3
    assert taught.model.run.recipe.preset == name
    assert right(taught.model) >= 8
    assert (len(taught.drawings), taught.own[1]) == (3, 1)
    assert taught.mnist[0] == model.run.accuracy < taught.mnist[1] + 0.005


def test_teaching_needs_drawings_and_a_digit_model(iris_model):
    with pytest.raises(DigitpadError, match="no drawings"):
        digitpad.teach(digitpad.load_model())
    digitpad.add_drawing(np.ones((28, 28)), 1)
    with pytest.raises(DigitpadError, match="does not read"):
        digitpad.teach(iris_model)
