"""A reader's account of a file: what each column is for, and all that it left out, filled in or assumed."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from digitpad.base.words import Note


@dataclass(frozen=True)
class Heading:
    """One of a table's columns."""

    name: str  # "column 3" where the file gives none
    cells: tuple[str, ...]  # its first few
    role: Literal["label", "input", "left out"] = "input"
    why: str = ""  # it is left out
    gaps: int = 0


@dataclass(frozen=True)
class Account:
    columns: tuple[Heading, ...] = ()  # none, unless it is a table of measurements
    notes: tuple[Note, ...] = ()
    suggestion: int | None = None  # the column that may be the label, when that is not certain
    unlabelled: int = 0  # rows that were set aside for having no label

    @property
    def left_out(self) -> list[Heading]:
        return [column for column in self.columns if column.role == "left out"]

    def noting(self, *notes: Note) -> Self:
        return replace(self, notes=tuple(dict.fromkeys((*self.notes, *notes))))


def listed(names: list[str] | tuple[str, ...], most: int = 12) -> str:
    return ", ".join(names[:most]) + (f", ... ({len(names):,} in all)" if len(names) > most else "")
