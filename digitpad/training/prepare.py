"""Getting a data set ready for one run."""

from dataclasses import replace

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.glyphs import glyphs
from digitpad.data.load import load_dataset
from digitpad.models.model import Model
from digitpad.training.evaluation import Steps, finish, labels_for
from digitpad.training.feed import distorted, turns_of
from digitpad.training.presets import PRESETS, settings_of
from digitpad.training.settings import Settings


def data_of(model: Model) -> Dataset:
    """The data that the model was trained on, with the same rows held back for testing."""
    if not model.run.source:
        raise DigitpadError(f"the model {model.name} was never trained; name some data to score it on")
    return prepared(settings_of(model), load_dataset(**model.run.source), model)


def prepared(settings: Settings, data: Dataset, start: Model | None = None) -> Dataset:
    """The data with a test part, and with labels as the network needs them."""
    data.require_labels()
    if settings.preset == "regression":
        if data.is_picture:
            raise DigitpadError(f"{data.name}: the regression preset takes measurements, not pictures")
        test = data.test and data.as_regression(data.test)
        data = replace(data, train=data.as_regression(data.train), test=test, classes=())
    elif not data.classes:
        raise DigitpadError(f"{data.name}: its labels are amounts, not classes; use the regression preset")
    elif start is None and len(data.classes) < 2:
        raise DigitpadError(f"{data.name}: every row is {data.classes[0]!r}; training needs two classes")
    if (settings.warp or settings.rotated_copies) and not data.is_picture:
        raise DigitpadError(f"{data.name}: only pictures can be warped or rotated")

    if not PRESETS[settings.preset].as_in_course:
        data = data.split(settings.seed)
    if start is not None:
        train, test = (
            rows and Rows(data.columns_for(rows.x, start.features), labels_for(start, data, rows))
            for rows in (data.train, data.test)
        )
        data = replace(
            data, train=train or data.train, test=test, classes=start.classes, features=start.features
        )
    if settings.glyphs and not data.has_digits:
        raise DigitpadError(f"{data.name}: glyphs can only be added to 28x28 pictures of the ten digits")
    return data


def preview_rows(settings: Settings, data: Dataset, count: int) -> Array:
    """(count, height, width): pictures as a run with these settings would see them."""
    few = replace(data, train=data.train[:: max(len(data.train) // count, 1)][:count])
    drawn = count // 2 if settings.glyphs and data.has_digits else 0
    rows = finish(training_rows(replace(settings, rows=count - drawn, glyphs=drawn), few))
    turns = np.resize(turns_of(settings), len(rows))
    return distorted(
        data.values(rows.x), data.shape, turns, settings.warp, np.random.default_rng(settings.seed)
    )


def training_rows(settings: Settings, data: Dataset) -> Steps[Rows]:
    """The rows to learn from: as many of the data's as were asked for, then any glyphs."""
    rows = data.train
    if 0 < settings.rows < len(rows):
        # The first rows, as the book takes them; unless the file is sorted and they would miss a class.
        chosen = np.arange(settings.rows)
        if (np.diff(rows.labels) >= 0).all():
            chosen = chosen * len(rows) // settings.rows
        rows = rows[chosen]
    if not settings.glyphs:
        return rows

    x = np.pad(rows.x if data.scale > 1 else rows.x.astype(np.float32), ((0, settings.glyphs), (0, 0)))
    y = np.pad(rows.labels, (0, settings.glyphs))
    for row, (pixels, label) in zip(range(len(rows), len(x)), glyphs(np.random.default_rng(settings.seed))):
        x[row], y[row] = pixels.ravel() * data.scale, label
        yield None
    return Rows(x, y)
