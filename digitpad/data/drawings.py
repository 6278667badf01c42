"""The user's own labelled digits: one small JSON file each, so that no mishap can cost them all."""

import json
import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from digitpad.base.arrays import Array
from digitpad.base.assets import home
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName, atomic_write, sweep, write_csv
from digitpad.base.words import tr
from digitpad.data.assemble import assemble
from digitpad.data.dataset import DIGITS, Dataset, Options
from digitpad.data.sets import DAMAGE, DrawingSet, Example, save_set

FORMAT = 1
NAME = "drawings"  # what `load_dataset` and --data call them


@dataclass(frozen=True, eq=False)
class Drawing:
    path: Path
    example: Example

    @property
    def label(self) -> int:
        return int(self.example.label)

    @property
    def pixels(self) -> Array:
        return self.example.pixels

    @property
    def strokes(self) -> tuple[Array, ...]:
        return self.example.strokes


def add_drawing(pixels: ArrayLike, label: int, strokes: Iterable[ArrayLike] = ()) -> Drawing:
    """Keep a glyph's (28, 28) pixels, which run from 0 to 1, as an example of the digit `label`."""
    return _added(Example.of("", np.asarray(pixels), strokes), label)


def merge_drawings(others: DrawingSet) -> int:
    """Keep other people's digits too. Returns how many were new."""
    own = as_set(list_drawings())
    new = own.merged([others]).examples[len(own.examples) :]
    for example in new:
        _added(example, int(example.label))
    return len(new)


def relabel_drawing(drawing: Drawing, label: int) -> Drawing:
    if label not in range(10):
        raise DigitpadError(tr("a drawing's label is a digit from 0 to 9, not {0!r}"), label)
    stored = drawing.example.as_json | {"format": FORMAT, "label": int(label)}
    with atomic_write(drawing.path) as file:
        file.write(json.dumps(stored, separators=(",", ":")).encode())
    return Drawing(drawing.path, replace(drawing.example, label=str(int(label))))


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
                drawings.append(Drawing(path, Example.from_json(stored | {"label": int(stored["label"])})))
        except (OSError, *DAMAGE):
            continue
    return drawings


def as_set(drawings: list[Drawing]) -> DrawingSet:
    return DrawingSet(NAME, DIGITS, tuple(each.example for each in drawings), is_digits=True)


def as_dataset(drawings: list[Drawing]) -> Dataset:
    if not drawings:
        raise DigitpadError(tr("there are no drawings yet; draw a digit in the window and press Teach"))
    return assemble(NAME, as_set(drawings).as_reading(), Options())


def export_drawings(path: FileName, writer: str = "") -> None:
    """A .json is a set that others can merge, signed with `writer`. Anything else is like the book's MNIST
    files: no header, and on each line the label and then 784 pixels.
    """
    rows = as_dataset(drawings := list_drawings()).train
    if Path(path).suffix.lower() == ".json":
        save_set(as_set(drawings), path, writer)
    else:
        write_csv(path, np.column_stack([rows.labels, rows.x]).tolist())


def _added(example: Example, label: int) -> Drawing:
    return relabel_drawing(
        Drawing(home() / NAME / f"{time.time_ns()}-{uuid.uuid4().hex[:6]}.json", example), label
    )
