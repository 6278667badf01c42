"""What a run is about, in words: what it predicts and from what, and how far its score can be believed."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.words import Note, tr
from digitpad.data.account import listed
from digitpad.data.dataset import Dataset
from digitpad.models.model import Run

_ENOUGH = 20  # rows, for a column that matches the label to be more than chance


def about_data(data: Dataset) -> list[Note]:
    account, notes = data.account, []
    if data.train.y is not None:
        values = data.label, len(data.classes), listed(data.classes, 10)
        template = (
            tr("It predicts {0}: one of {1} classes ({2}).")
            if data.classes
            else tr("It predicts {0}: an amount.")
        )
        is_unnamed = (
            data.is_picture and data.classes and not data.has_header
        )  # its label is a file, or a place
        notes.append(Note(tr("It predicts one of {1} classes ({2}).") if is_unnamed else template, values))
    if data.is_picture:
        notes.append(
            Note(
                tr("It learns from {0}×{1} pictures, with pixels from 0 to {2:g}."), (*data.shape, data.scale)
            )
        )
    else:
        notes.append(Note(tr("It learns from {0}."), (listed(inputs_of(data), 30),)))
    for why in dict.fromkeys(column.why for column in account.left_out):
        names = listed([column.name for column in account.left_out if column.why == why])
        notes.append(Note(tr("Left out: {0} ({1})."), (names, Note(why))))
    if words := [name for name, each in zip(inputs_of(data), data.categories) if each]:
        notes.append(Note(tr("Text, with one input for each word: {0}."), (listed(words),)))
    return [*notes, *about_gaps(data), *account.notes, *_giveaways(data)]


def about_gaps(data: Dataset) -> list[Note]:
    if data.is_picture or data.train.x.dtype.kind != "f":
        return []
    counts = sum(np.isnan(rows.x).sum(axis=0) for rows in (data.train, data.test) if rows is not None)
    gaps = [f"{name} ({count:,})" for name, count in zip(inputs_of(data), np.asarray(counts)) if count]
    template = tr("Gaps are filled with the training rows' median or commonest word: {0}.")
    return [Note(template, (listed(gaps),))] * bool(gaps)


def about_score(run: Run) -> list[Note]:
    if run.baseline is None:
        is_untested = not (run.stopped or run.is_scored)
        return [
            Note(tr("It was not scored: there are too few rows to hold any back."), (), True)
        ] * is_untested
    where = Note(tr("test rows") if run.recipe.split.share else tr("training rows, as in the course"))
    if run.accuracy is not None:
        template = tr("Scored on {0:,} {1}, where always giving the commonest class scores {2:.1%}.")
    else:
        template = tr("Scored on {0:,} {1}, where always giving the mean is off by {2:,.5g}.")
    warning = Note(
        tr("The model is no better than that baseline."), (), is_warning=bool(run.recipe.split.share)
    )
    return [Note(template, (run.test_rows, where, run.baseline)), *[warning] * (not run.beats_baseline)]


def inputs_of(data: Dataset) -> list[str]:
    """The features, by the names that the user knows them by."""
    columns = [column.name for column in data.account.columns if column.role == "input"]
    return columns if len(columns) == len(data.features) and not data.has_header else list(data.features)


def _giveaways(data: Dataset) -> list[Note]:
    if not data.account.columns or data.is_picture or data.train.y is None or len(data.train) < _ENOUGH:
        return []
    some = data.train[:: len(data.train) // 5000 + 1]
    names = [
        name for name, x in zip(inputs_of(data), some.x.T) if _gives_away(x, some.labels, bool(data.classes))
    ]
    template = tr("{0} gives the label away. If it would not be known beforehand, leave that column out.")
    return [Note(template, (name,), is_warning=True) for name in names[:3]]


def _gives_away(x: Array, y: Array, has_classes: bool) -> bool:
    """Whether each of its few values has just one class; or it is the amount itself, in other units."""
    x, y = x[x == x], y[x == x]
    if len(x) < _ENOUGH or x.min() == x.max() or y.min() == y.max():
        return False
    if not has_classes:
        return bool(abs(np.corrcoef(x, y)[0, 1]) > 0.9999)
    values, index = np.unique(x, return_inverse=True)
    return len(values) <= len(x) / 5 and len(np.unique(index * (y.max() + 1) + y)) == len(values)
