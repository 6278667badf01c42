"""NumPy .npz archives in the style of Keras: x_train, y_train, x_test and y_test."""

import re
import zipfile
import zlib
from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import tr
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import MAX_BYTES, Options, Report

DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, TypeError, MemoryError, RuntimeError)
_INPUTS, _LABELS = ("x", "images", "data", "features"), ("y", "labels", "target", "targets")


def accepts(path: Path) -> bool:
    return path.suffix.lower() == ".npz" and path.is_file()


def has_inputs(names: list[str]) -> bool:
    """Whether arrays of these names are data."""
    return any(
        re.fullmatch(rf"(train)?({'|'.join(_INPUTS)})(train)?", name.lower().replace("_", ""))
        for name in names
    )


def read(path: Path, options: Options, report: Report) -> Reading:
    with (
        blaming(path, tr("not an .npz of plain arrays, or a damaged one"), *DAMAGE),
        path.open("rb") as file,
        np.load(file, allow_pickle=False) as archive,
    ):
        if sum(entry.file_size for entry in archive.zip.infolist()) > MAX_BYTES:
            raise DigitpadError(tr("its arrays are over the limit of {0} GB in memory"), MAX_BYTES // 10**9)
        keys = {key.lower().replace("_", ""): key for key in archive}

        def find(words: tuple[str, ...], part: str) -> str | None:
            spellings = (name for word in words for name in (word + part, part + word))
            return next((keys[name] for name in spellings if name in keys), None)

        parts = ["train", "test"] if find(_INPUTS, "train") else [""]
        found = [(x, find(_LABELS, part)) for part in parts if (x := find(_INPUTS, part))]
        if not found:
            raise DigitpadError(
                tr("expected x_train and y_train, or x and y; found {0}"), ", ".join(archive)[:80]
            )
        loaded = [Part(_inputs(archive[x]), _labels(archive[y]) if y else None) for x, y in found]
    return Reading(loaded, label=found[0][1] or "", transposed=None)


def _inputs(x: Array) -> Array:
    if x.dtype.kind not in "buif" or not 1 <= x.ndim <= 4:
        raise DigitpadError(
            tr("expected rows of numbers or pictures; found {0} shaped {1}"), x.dtype, x.shape
        )
    if x.ndim == 4:  # colour channels, last or first
        x = x.mean(axis=3 if x.shape[3] <= 4 else 1, dtype=np.float32)
    return x[:, None] if x.ndim == 1 else x.astype(np.uint8) if x.dtype == bool else x


def _labels(y: Array) -> Array:
    is_one_hot = y.ndim == 2 and y.shape[1] > 1
    if is_one_hot and (y.min() < 0 or np.abs(y.sum(axis=1) - 1).max() > 0.1 or y.max(axis=1).min() < 0.5):
        raise DigitpadError(
            tr("its labels are {0} amounts a row, not one-hot classes; a model predicts one"), y.shape[1]
        )
    return np.argmax(y, axis=1) if is_one_hot else y.reshape(-1)
