"""A set of labelled drawings, of symbols or of digits, and the JSON file that it is kept and shared in."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.files import FileName, atomic_write
from digitpad.base.words import Note, tr
from digitpad.data.account import Account
from digitpad.data.assemble import Part, Reading
from digitpad.data.dataset import DIGITS, MAX_CLASSES, Options, Report
from digitpad.data.folder import visible
from digitpad.data.names import folded
from digitpad.ink.render import SIDE

FORMAT = 1
MAX_FILE = 200_000_000  # bytes: some 50,000 drawings
MAX_NAME = 60
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


@dataclass(frozen=True, eq=False)
class Example:
    label: str
    pixels: Array  # (28, 28) bytes
    strokes: tuple[Array, ...] = ()  # none if it came as a picture
    writer: str = ""  # empty for the user's own

    @classmethod
    def of(cls, label: str, pixels: Array, strokes: Iterable[Any] = (), writer: str = "") -> Self:
        """`pixels` run from 0 to 1."""
        if np.shape(pixels) != (SIDE, SIDE):
            raise DigitpadError(tr("a drawing is {0}x{1} pixels, not {2}"), SIDE, SIDE, np.shape(pixels))
        return cls(label, np.rint(np.clip(pixels, 0, 1) * 255).astype(np.uint8), _points(strokes), writer)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        pixels, strokes = np.array(stored["pixels"], np.uint8).reshape(SIDE, SIDE), stored.get("strokes", ())
        return cls(str(stored["label"]), pixels, _points(strokes), str(stored.get("writer", ""))[:MAX_NAME])

    @cached_property
    def as_json(self) -> dict[str, Any]:
        strokes = [
            [[float(f"{value:.6g}") for value in point] for point in each.tolist()] for each in self.strokes
        ]
        return {
            "label": self.label,
            "writer": self.writer,
            "pixels": self.pixels.tolist(),
            "strokes": strokes,
        }


@dataclass(frozen=True)
class DrawingSet:
    """Every edit makes a new one, so undo is free."""

    name: str
    classes: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()
    is_digits: bool = False  # kept with Wrong?, and so read in lines

    @property
    def drawn_classes(self) -> tuple[str, ...]:
        labels = {example.label for example in self.examples}
        return tuple(name for name in self.classes if name in labels)

    def with_class(self, name: str, was: str | None = None) -> Self:
        """A new class, or a new name for the one that `was`."""
        name = " ".join(name.split())
        if not 0 < len(name) <= MAX_NAME or name == "?":
            raise DigitpadError(
                tr("a class's name must have from 1 to {0} characters, and not be ?"), MAX_NAME
            )
        if (name != was and name in self.classes) or len(self.classes) >= MAX_CLASSES:
            raise DigitpadError(
                tr("there is already a class {0!r}, or there are {1:,} of them"), name, MAX_CLASSES
            )
        classes = (
            (*self.classes, name) if was is None else tuple(name if c == was else c for c in self.classes)
        )
        return replace(self, classes=classes).moved(
            [each for each in self.examples if each.label == was], name
        )

    def without_class(self, name: str) -> Self:
        gone = self.without([each for each in self.examples if each.label == name])
        return replace(gone, classes=tuple(each for each in self.classes if each != name))

    def moved(self, examples: Sequence[Example], label: str) -> Self:
        return replace(
            self, examples=tuple(replace(e, label=label) if e in examples else e for e in self.examples)
        )

    def without(self, examples: Sequence[Example]) -> Self:
        return replace(self, examples=tuple(each for each in self.examples if each not in examples))

    def merged(self, others: Iterable["DrawingSet"]) -> Self:
        """With their drawings too, but none twice. "Heart" joins "heart", though "A" does not join "a"."""
        classes = {_key(name): name for name in self.classes}
        examples, seen = list(self.examples), {each.pixels.tobytes() for each in self.examples}
        for other in others:
            for name in other.classes:
                classes.setdefault(_key(name), name)
            for each in other.examples:
                if (content := each.pixels.tobytes()) not in seen:
                    seen.add(content)
                    examples.append(replace(each, label=classes[_key(each.label)]))
        return replace(self, classes=tuple(classes.values()), examples=tuple(examples))

    def as_reading(self) -> Reading:
        if not self.examples:
            raise DigitpadError(tr("there are no drawings yet"))
        classes = DIGITS if self.is_digits else self.drawn_classes
        labels = np.array([classes.index(each.label) for each in self.examples])
        writers = np.array([each.writer for each in self.examples])
        part = Part(np.stack([each.pixels for each in self.examples]), labels, writers=writers)
        return Reading([part], self.name, classes=classes, is_symbols=not self.is_digits)


def save_set(drawings: DrawingSet, path: FileName, writer: str = "") -> None:
    """The user's own drawings are signed with `writer`."""
    examples = [each.as_json | {"writer": each.writer or writer} for each in drawings.examples]
    kind = "digits" if drawings.is_digits else "symbols"
    stored = {
        "format": FORMAT,
        "kind": kind,
        "name": drawings.name,
        "classes": drawings.classes,
        "examples": examples,
    }
    with atomic_write(path) as file:
        file.write(json.dumps(stored, separators=(",", ":")).encode())


def open_set(path: Path, is_own: bool = False) -> DrawingSet:
    """In another's file, drawings that are not signed are put down to the file's name."""
    with blaming(path, tr("not a set of digitpad's drawings, or a damaged one"), *DAMAGE):
        if path.stat().st_size > MAX_FILE:
            raise DigitpadError(tr("it is over the limit of {0} MB"), MAX_FILE // 10**6)
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT:
            raise DigitpadError(
                tr("saved in the newer format {0}; upgrade digitpad to open it"), stored["format"]
            )
        found = DrawingSet(str(stored["name"])[:MAX_NAME], is_digits=stored["kind"] == "digits")
        for name in stored["classes"]:
            found = found.with_class(name)
        examples = [Example.from_json(each) for each in stored["examples"]]
        if {each.label for each in examples} - {*found.classes} or (
            found.is_digits and {*found.classes} - {*DIGITS}
        ):
            raise ValueError
    return replace(
        found, examples=tuple(e if e.writer or is_own else replace(e, writer=path.stem) for e in examples)
    )


def open_sets(paths: Iterable[Path]) -> tuple[DrawingSet, int]:
    """Merged; and how many drawings were skipped as duplicates."""
    first, *others = sets = [open_set(path) for path in paths]
    if any(each.is_digits != first.is_digits for each in others):
        raise DigitpadError(tr("some of these sets are digits and some are symbols; open one kind at a time"))
    whole = replace(first, examples=()).merged(sets)
    return whole, sum(len(each.examples) for each in sets) - len(whole.examples)


def accepts(path: Path) -> bool:
    """One file, or a folder of nothing but such files."""
    files = _files(path)
    return bool(files) and all(each.suffix.lower() == ".json" and each.is_file() for each in files)


def read(path: Path, options: Options, report: Report) -> Reading:
    whole, skipped = open_sets(_files(path))
    with blaming(path):
        reading = whole.as_reading()
    reading.account = Account(
        notes=(Note(tr("Duplicates were skipped: {0:,}."), (skipped,)),) * bool(skipped)
    )
    return reading


def _files(path: Path) -> list[Path]:
    return visible(path) if path.is_dir() else [path]


def _key(name: str) -> str:
    return folded(name) if len(name) > 1 else name


def _points(strokes: Iterable[Any]) -> tuple[Array, ...]:
    points = tuple(np.array(each, np.float64).reshape(-1, 2) for each in strokes)
    return tuple(each for each in points if len(each) and np.isfinite(each).all())
