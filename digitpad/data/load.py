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
from digitpad.data import drawings, glyphs, lines, table
from digitpad.data.assemble import assemble
from digitpad.data.dataset import Dataset, Options, Report, Rows, describe_shape

BUNDLED = {"mnist": "mnist", "iris": "iris.csv", "regression": "regression.csv"}
NAMED = (*BUNDLED, drawings.NAME)

# Each has accepts(path) and read(path, options, report). The first that accepts a path reads it.
READERS = [import_module(f"digitpad.data.{name}") for name in ("npz", "idx", "folder", "table")]

_loaded: dict[str, Dataset] = {}  # bundled data never changes, so it is read once
_loading = threading.Lock()


def load_dataset(
    source: FileName, test: FileName | None = None, *, report: Report = lambda share: None, **options: Any
) -> Dataset:
    """Load "mnist", "iris", "regression", "drawings", or a file or folder.

    `test` names separate data to score on. Other keywords are the fields of `Options`.
    """
    data = _load(source, Options(**options), report)
    return data if test is None else with_test(data, _load(test, replace(data.options, labels=None), report))


def _load(source: FileName, options: Options, report: Report) -> Dataset:
    if source == drawings.NAME:
        return drawings.as_dataset(drawings.list_drawings())
    if source == glyphs.NAME:
        return glyphs.mouse_digits()
    if source == lines.NAME:
        return finish(lines.composing(load_dataset("mnist")), report)
    if not (isinstance(source, str) and source in BUNDLED):
        return _read(Path(source).expanduser(), options, report)
    if replace(options, features=None) != Options():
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
        raise DigitpadError(f"{path}: no such file or folder, and not one of {', '.join(NAMED)}")
    reader = next(reader for reader in READERS if reader.accepts(path))
    reading = reader.read(path, options, report)
    if options.labels:
        first, labels = reading.parts[0], Path(options.labels).expanduser().absolute()
        first.labels, reading.label_source = table.read_labels(labels, len(first.x)), labels.name
        options = replace(options, labels=str(labels))
    with blaming(path):
        return assemble(str(path.absolute()), reading, options)


def with_test(data: Dataset, test: Dataset) -> Dataset:
    data.require_labels()
    test.require_labels()
    if test.shape != data.shape:
        raise DigitpadError(
            f"{test.name}: has {describe_shape(test.shape)}, but {data.name} has {describe_shape(data.shape)}"
        )
    x = test.columns_for(test.scored.x, data.features)
    if test.scale != data.scale:
        x = x * np.float32(data.scale / test.scale)
    if data.classes and test.classes:
        # A class that only the test rows have still counts: the model will get those rows wrong.
        classes = data.classes
        if set(test.classes) & set(classes):
            classes = tuple(
                sorted({*classes, *test.classes}, key=lambda name: (name.isdigit() and len(name), name))
            )
        train = Rows(data.train.x, data.numbered_as(classes, data.name)[data.train.labels])
        rows = Rows(x, test.numbered_as(classes, data.name)[test.scored.labels])
        return replace(data, train=train, test=rows, classes=classes, test_name=test.name)
    rows = test.as_regression(Rows(x, test.scored.y))
    return replace(data, train=data.as_regression(data.train), test=rows, classes=(), test_name=test.name)
