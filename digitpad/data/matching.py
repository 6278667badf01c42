"""Putting one data set in the terms of a model, or of another data set. Columns and classes go by name."""

import re
from dataclasses import replace
from typing import Any, Protocol

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.base.words import Note, tr
from digitpad.data.account import listed
from digitpad.data.dataset import Categories, Dataset, Rows, describe_shape
from digitpad.data.encoding import UNSEEN
from digitpad.data.names import same_classes, same_columns


class Owner(Protocol):
    """A model, or the data that it trains on."""

    @property
    def name(self) -> str: ...
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def features(self) -> tuple[str, ...]: ...
    @property
    def categories(self) -> Categories: ...
    @property
    def classes(self) -> tuple[str, ...]: ...
    @property
    def label(self) -> str: ...


def corrections_for(data: Dataset, owner: Owner) -> dict[str, Any]:
    """The options with which a table must be read again, for it to have the owner's columns and label."""
    columns, is_open = data.account.columns, data.train.y is None and not data.options.label_column
    names = [column.name for column in columns]
    if not columns or (data.features == owner.features and not is_open):
        return {}
    if not _is_by_name(data, owner):
        inputs = [place for place, column in enumerate(columns) if column.role == "input"]
        if len(inputs) == len(owner.features) - 1 and data.label in names and not data.options.label_column:
            return {"label_column": "none"}
        ends = [c for c in (inputs[0], inputs[-1]) if _could_be_label(names[c], columns[c].cells, owner)]
        is_one_over = is_open and len(inputs) == len(owner.features) + 1 and len(ends) == 1
        return {"label_column": str(ends[0] + 1)} if is_one_over else {}
    places = same_columns(owner.features, names)
    spare = [c for c, column in enumerate(columns) if c not in places and column.role != "left out"]
    label = same_columns([owner.label], names)[0] if owner.label else spare[0] if len(spare) == 1 else None
    found: dict[str, Any] = {}
    if any(c is not None and columns[c].role == "left out" for c in places):
        found["use"] = tuple(str(c + 1) for c in places if c is not None)
    if label is not None and columns[label].role != "label" and not data.options.label_column:
        found["label_column"] = str(label + 1)
    elif any(c is not None and columns[c].role == "label" for c in places):
        found["label_column"] = "none"
    return found


def with_columns_of(data: Dataset, owner: Owner) -> Dataset:
    if data.is_picture or len(owner.shape) == 2 or not _is_by_name(data, owner):
        if data.shape != owner.shape:
            raise DigitpadError(
                tr("{0}: has {1}, but {2} takes {3}"),
                data.name,
                describe_shape(data.shape),
                owner.name,
                describe_shape(owner.shape),
            )
        places: list[Any] = list(range(len(data.features)))
    else:
        places = same_columns(owner.features, data.features)
    if missing := [name for name, place in zip(owner.features, places) if place is None]:
        raise DigitpadError(
            tr("{0}: lacks the columns {1}, which {2} takes; it has {3}"),
            data.name,
            listed(missing),
            owner.name,
            listed([column.name for column in data.account.columns] or data.features),
        )
    if data.is_picture or (data.features, data.categories) == (owner.features, owner.categories):
        return data
    notes = [] if _is_by_name(data, owner) else [Note(tr("The columns were matched by their order."))]

    def arranged(rows: Rows) -> Rows:
        x = rows.x.take(places, axis=1).astype(np.float64 if owner.categories else rows.x.dtype, copy=False)
        for column, (name, place) in enumerate(zip(owner.features, places)):
            own, wanted = (
                each[c] if each else () for each, c in ((data.categories, place), (owner.categories, column))
            )
            if own and not wanted:
                raise DigitpadError(
                    tr("{0}: {1} has words such as {2!r}, but {3} takes numbers"),
                    data.name,
                    name,
                    own[-1],
                    owner.name,
                )
            if wanted:
                x[:, column], unseen = _recoded(x[:, column], own, wanted)
                template = tr("{0} has words that the model never saw: {1}.")
                notes.extend([Note(template, (name, listed(unseen)), is_warning=True)] * bool(unseen))
        return Rows(x, rows.y)

    train, test = arranged(data.train), data.test and arranged(data.test)
    like: dict[str, Any] = {name: getattr(owner, name) for name in ("shape", "features", "categories")}
    return replace(data, train=train, test=test, account=data.account.noting(*notes), **like)


def with_classes_of(data: Dataset, owner: Owner) -> Dataset:
    """Its labels as places among the owner's classes or, if that has none, as amounts."""
    data.require_labels()
    if not owner.classes:
        return as_amounts(data)
    data = as_classes(data)
    places = same_classes(data.classes, owner.classes)
    if unseen := [name for name, place in zip(data.classes, places) if place is None]:
        raise DigitpadError(
            tr("{0}: has the class {1}, which {2} never saw; it has only {3}"),
            data.name,
            listed([*map(repr, unseen)], 5),
            owner.name,
            listed(owner.classes),
        )
    return data if data.classes == owner.classes else relabelled(data, np.array(places), owner.classes)


def relabelled(data: Dataset, labels: Array, classes: tuple[str, ...]) -> Dataset:
    """`labels` has the new label for each of its classes."""
    test = data.test and Rows(data.test.x, labels[data.test.labels])
    return replace(data, train=replace(data.train, y=labels[data.train.labels]), test=test, classes=classes)


def as_amounts(data: Dataset) -> Dataset:
    """Even if whole numbers made its labels look like classes."""
    try:
        return relabelled(data, np.array(data.classes, np.float64), ()) if data.classes else data
    except ValueError:
        raise DigitpadError(
            tr("{0}: an amount is a number, but the labels are names such as {1!r}"),
            data.name,
            data.classes[0],
        ) from None


def as_classes(data: Dataset) -> Dataset:
    """Even if there are so many numbers, for so few rows, that its labels looked like amounts."""
    if data.classes:
        return data
    values = np.unique(np.concatenate([data.train.labels, data.scored.labels]))
    test = data.test and Rows(data.test.x, values.searchsorted(data.test.labels))
    train = Rows(data.train.x, values.searchsorted(data.train.labels))
    return replace(data, train=train, test=test, classes=tuple(f"{value:.15g}" for value in values))


def _is_by_name(data: Dataset, owner: Owner) -> bool:
    """Columns with no names are called x1, x2, ..., and are taken in order unless both sides say so."""
    own, theirs = (all(re.fullmatch(r"x?\d+", name) for name in each.features) for each in (data, owner))
    return not (own or theirs) or (data.has_header and {*owner.features} <= {*data.features})


def _could_be_label(name: str, cells: tuple[str, ...], owner: Owner) -> bool:
    return name == owner.label if owner.label.startswith("column ") else {*cells} <= {*owner.classes}


def _recoded(values: Array, own: tuple[str, ...], wanted: tuple[str, ...]) -> tuple[Array, list[str]]:
    """A column as places among the wanted words, and those of its own that are not there."""
    known = ~np.isnan(values)
    distinct, index = np.unique(values[known], return_inverse=True)
    words = [own[int(value)] if own else f"{value:.15g}" for value in distinct]
    places = same_classes(words, wanted)
    recoded = values.copy()
    recoded[known] = np.array([UNSEEN if place is None else place for place in places])[index]
    return recoded, [word for word, place in zip(words, places) if place is None]
