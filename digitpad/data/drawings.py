"""The user's own labelled drawings: one small JSON file each, so that no mishap can cost them all."""

import json
import time
import uuid
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.assets import home
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName, atomic_write, sweep, write_csv
from digitpad.data.dataset import DIGITS, Dataset, Rows
from digitpad.ink.render import SIDE

FORMAT = 1
NAME = "drawings"  # what `load_dataset` and --data call them


@dataclass(frozen=True, eq=False)
class Drawing:
    path: Path
    label: int
    pixels: Array  # (28, 28) bytes


def add_drawing(pixels: ArrayLike, label: int) -> Drawing:
    """Keep a glyph's (28, 28) pixels, which run from 0 to 1, as an example of the digit `label`."""
    if np.shape(pixels) != (SIDE, SIDE):
        raise DigitpadError(f"a drawing is {SIDE}x{SIDE} pixels, not {np.shape(pixels)}")
    path = home() / NAME / f"{time.time_ns()}-{uuid.uuid4().hex[:6]}.json"
    return relabel_drawing(Drawing(path, label, np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8)), label)


def relabel_drawing(drawing: Drawing, label: int) -> Drawing:
    if label not in range(10):
        raise DigitpadError(f"a drawing's label is a digit from 0 to 9, not {label!r}")
    stored = {"format": FORMAT, "label": int(label), "pixels": drawing.pixels.tolist()}
    with atomic_write(drawing.path) as file:
        file.write(json.dumps(stored, separators=(",", ":")).encode())
    return replace(drawing, label=label)


def delete_drawing(drawing: Drawing) -> None:
    with blaming(drawing.path):
        drawing.path.unlink(missing_ok=True)


def list_drawings() -> list[Drawing]:
    """Oldest first. A file that cannot be read is passed over, and left as it is."""
    drawings = []
    sweep(home() / NAME)
    for path in sorted((home() / NAME).glob("*.json")):
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] == FORMAT and stored["label"] in range(10):
                pixels = np.array(stored["pixels"], np.uint8).reshape(SIDE, SIDE)
                drawings.append(Drawing(path, int(stored["label"]), pixels))
        except (OSError, ValueError, TypeError, KeyError, OverflowError, RecursionError):
            continue
    return drawings


def as_dataset(drawings: list[Drawing]) -> Dataset:
    if not drawings:
        raise DigitpadError("there are no drawings yet; draw a digit in the window and press Teach")
    rows = Rows(
        np.stack([each.pixels.ravel() for each in drawings]), np.array([each.label for each in drawings])
    )
    return Dataset(NAME, rows, None, DIGITS, (SIDE, SIDE), scale=255.0, label="*.json")


def export_drawings(path: FileName) -> None:
    """As the book's MNIST files are: no header, and on each line the label and then 784 pixels."""
    rows = as_dataset(list_drawings()).train
    write_csv(path, np.column_stack([rows.labels, rows.x]).tolist())
