"""Loading a data set by name or by path."""

import os
import threading
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from digitpad.base.assets import RESOURCES
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName
from digitpad.base.steps import finish
from digitpad.base.words import Note, tr
from digitpad.data import drawings, glyphs, lines, points
from digitpad.data.account import listed
from digitpad.data.assemble import assemble
from digitpad.data.dataset import Dataset, Options, Report, Rows
from digitpad.data.matching import (
    Owner,
    as_classes,
    corrections_for,
    relabelled,
    with_classes_of,
    with_columns_of,
)
from digitpad.data.names import same_classes
from digitpad.data.tables.labels_apart import read_labels

BUNDLED = {"mnist": "mnist", "iris": "iris.csv", "regression": "regression.csv"}
NAMED = (*BUNDLED, *points.SETS, drawings.NAME)

# Each has accepts(path) and read(path, options, report). The first that accepts a path reads it.
READERS = [
    import_module(f"digitpad.data.{name}") for name in ("npz", "archive", "sets", "idx", "folder", "tables")
]

_loaded: dict[str, Dataset] = {}  # bundled data never changes, so it is read once
_loading = threading.Lock()


def load_dataset(
    source: FileName, test: FileName | None = None, *, report: Report = lambda share: None, **options: Any
) -> Dataset:
    """Load one of the NAMED sets, or a file or folder.

    `test` names separate data to score on. Other keywords are the fields of `Options`.
    """
    data = _load(source, Options(**options), report)
    if test is None:
        return data
    data.require_labels()
    shared = replace(data.options, labels=None)
    if data.has_header and not data.is_picture:  # its columns will be found by their names
        shared = replace(shared, label_column=None, ignore=(), use=())
    return with_test(data, _load(test, shared, report))


def matched(data: Dataset, owner: Owner, with_labels: bool = True) -> Dataset:
    """The data as the owner takes it: with its columns and, unless it is only to be answered, its classes."""
    data.require_rows()
    data = with_columns_of(_corrected(data, owner, with_labels), owner)
    return with_classes_of(data, owner) if with_labels else data


def _corrected(data: Dataset, owner: Owner, with_labels: bool) -> Dataset:
    corrections = {} if data.is_picture else corrections_for(data, owner)
    if not with_labels and data.account.unlabelled:
        label = [str(place + 1) for place, each in enumerate(data.account.columns) if each.role == "label"]
        corrections |= {"label_column": "none", "labels": None, "ignore": (*data.options.ignore, *label)}
    elif not with_labels and corrections.get("label_column", "none") != "none":
        corrections |= {"ignore": (*data.options.ignore, corrections["label_column"]), "label_column": "none"}
    return load_dataset(**data.source | corrections) if corrections else data


def _load(source: FileName, options: Options, report: Report) -> Dataset:
    if options.noise is not None and source not in points.SETS:
        raise DigitpadError(tr("noise is only for the sets of points: {0}"), ", ".join(points.SETS))
    if points.accepts(source):
        return points.load(str(source), options.noise)
    if source == drawings.NAME:
        return drawings.as_dataset(drawings.list_drawings())
    if source == glyphs.NAME:
        return glyphs.mouse_digits()
    if source == lines.NAME:
        return finish(lines.composing(load_dataset("mnist")), report)
    if not (isinstance(source, str) and source in BUNDLED):
        return _read(Path(source).expanduser(), options, report)
    if options != Options():
        return replace(_read(RESOURCES / BUNDLED[source], options, report), name=source)
    with _loading:
        if source not in _loaded:
            data = replace(_read(RESOURCES / BUNDLED[source], Options(), report), name=source)
            for rows in (data.train, data.scored):
                rows.x.flags.writeable = rows.labels.flags.writeable = False
            _loaded[source] = data
    return _loaded[source]


def _read(path: Path, options: Options, report: Report) -> Dataset:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a very long name)
        raise DigitpadError(tr("{0}: no such file or folder, and not one of {1}"), path, ", ".join(NAMED))
    if options.labels:
        options = replace(options, labels=str(Path(options.labels).expanduser().absolute()))
    reading = next(reader for reader in READERS if reader.accepts(path)).read(path, options, report)
    if options.labels and not reading.account.columns:  # a table finds its own, to join them on an id
        first, reading.label = reading.parts[0], Path(options.labels).name
        first.labels, first.words = read_labels(Path(options.labels), len(first.x))
    with blaming(path):
        return assemble(str(path.absolute()), reading, options)


def with_test(data: Dataset, test: Dataset) -> Dataset:
    data.require_labels()
    test = with_columns_of(_corrected(test, data, with_labels=True), data)
    test.require_labels()
    notes = [note for note in test.account.notes if note.is_warning or note not in data.account.notes]
    if data.classes:
        test = as_classes(test)
        places = same_classes(test.classes, data.classes)
        unseen = [name for name, place in zip(test.classes, places) if place is None]
        if unseen and len(unseen) < len(places):
            # A class that only the test rows have still counts: the model will get those rows wrong.
            classes = tuple(
                sorted([*data.classes, *unseen], key=lambda name: (name.isdigit() and len(name), name))
            )
            data = relabelled(data, np.array([classes.index(name) for name in data.classes]), classes)
            template = tr("The test rows have a class that the model never sees in training: {0}.")
            notes.append(Note(template, (listed(unseen),), is_warning=True))
    rows = with_classes_of(test, data).scored
    x = rows.x if test.scale == data.scale else rows.x * np.float32(data.scale / test.scale)
    return replace(data, test=Rows(x, rows.y), test_name=test.name, account=data.account.noting(*notes))
