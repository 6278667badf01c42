"""Getting a data set ready for one run."""

from dataclasses import replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.steps import Steps, finish
from digitpad.base.words import Note, tr
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.glyphs import training_glyphs
from digitpad.data.load import load_dataset, matched, with_test
from digitpad.data.matching import as_amounts
from digitpad.models.model import Model
from digitpad.models.recipe import SETTINGS, Recipe
from digitpad.models.settings import NEEDS
from digitpad.training.feed import distorted, turns_of


def source_of(model: Model) -> Dataset:
    """The data that the model was trained on, read again."""
    if not model.run.recipe.source:
        raise DigitpadError(tr("the model {0} has no data of its own; name some for it"), model.name)
    data = load_dataset(**model.run.recipe.source)
    return data if data.train.y is not None else matched(data, model)  # format 1 guessed the label


def data_of(model: Model) -> Dataset:
    """The same, with the model's own test rows held back."""
    data = prepared(model.run.recipe, source_of(model), model)[1]
    if not data.test and model.run.recipe.split.share:
        raise DigitpadError(
            tr("{0}: none of its rows was held back from this model; score it on other data"), data.name
        )
    return data


def prepared(recipe: Recipe, data: Dataset, model: Model | None = None) -> tuple[Recipe, Dataset]:
    """The data with a test part, and labelled as the network needs; and the recipe that records it."""
    data = matched(_with_its_test_rows(model, matched(data, model)), model) if model else data
    data.require_labels()
    data.require_rows()
    if recipe.for_amounts:
        data = as_amounts(data)
    elif not data.classes:
        raise DigitpadError(tr("{0}: its labels are amounts, but the recipe is for classes"), data.name)
    elif len(data.classes) < 2:
        raise DigitpadError(
            tr("{0}: every row is {1!r}; training needs two classes"), data.name, data.classes[0]
        )

    if recipe.for_amounts and data.is_picture:
        raise DigitpadError(tr("{0}: an amount is predicted from measurements, not pictures"), data.name)
    for name, setting in SETTINGS.items():
        if getattr(recipe, name) and not setting.suits(data):
            needed = Note(NEEDS[setting.needs][1])
            raise DigitpadError(tr("{0}: the setting {1} is only for {2}"), data.name, setting.called, needed)
    split = (model.run.recipe if model else recipe).split.drawn(data, recipe.seed, recipe.unseen_writers)
    return replace(recipe, source=data.source, split=split), split.applied(data)


def _with_its_test_rows(model: Model, data: Dataset) -> Dataset:
    """If the model learned from every one of these rows, it is tested on the others that it had then."""
    was, split = model.run.recipe.source, model.run.recipe.split
    is_same = was and (was["source"] == data.name or model.run.digest == data.digest)
    if data.test or not is_same or not ("test" in was or (split.share and split.seed is None)):
        return data
    options = {name: value for name, value in was.items() if name not in ("source", "test", "labels")}
    return with_test(data, load_dataset(was.get("test", was["source"]), **options))


def preview_rows(recipe: Recipe, data: Dataset, count: int) -> Array:
    """(count, height, width): pictures as a run with this recipe would see them."""
    few = replace(data, train=data.train[:: max(len(data.train) // count, 1)][:count])
    drawn = count // 2 if recipe.glyphs and data.has_digits else 0
    rows = finish(training_rows(replace(recipe, rows=count - drawn, glyphs=drawn), few))
    turns, rng = np.resize(turns_of(recipe), len(rows)), np.random.default_rng(recipe.seed)
    return distorted(data.values(rows.x), data.shape, turns, recipe.warp, rng)


def training_rows(recipe: Recipe, data: Dataset) -> Steps[Rows]:
    """The rows to learn from: as many of the data's as were asked for, then any glyphs."""
    rows = data.train
    if 0 < recipe.rows < len(rows):
        # The first rows, as the book takes them; unless they would not be a fair sample.
        first = np.arange(recipe.rows)
        rows = rows[first * len(rows) // recipe.rows if data.is_ordered else first]
    if not recipe.glyphs:
        return rows

    glyphs = yield from training_glyphs(recipe.glyphs)
    pixels = [each.x if data.scale == 255 else each.x * np.float32(data.scale / 255) for each in glyphs]
    return Rows(np.concatenate([rows.x, *pixels]), np.concatenate([each.labels for each in (rows, *glyphs)]))
