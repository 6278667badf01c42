"""Choosing the column of a table that holds the labels."""

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError
from digitpad.data.assemble import PIXEL_NAME, picture_side
from digitpad.data.table_layout import Layout, plain

# The likelier names come first: a table with columns x, y and class is labelled by its class.
_NAMES = (
    "label", "labels", "class", "target", "species", "digit", "category", "variety", "outcome",
    "diagnosis", "标签", "类别", "y",
)  # fmt: skip
_ADVICE = "choose one with --label-column"


def chosen_label(layout: Layout, choice: str) -> int | None:
    """The column that the user asked for."""
    columns = sorted(layout.numeric + layout.text)
    words = {"first": columns[0], "last": columns[-1], "none": None}
    names = [name.casefold() for name in layout.names]
    if choice.isdecimal() and 1 <= int(choice) <= layout.width:
        return int(choice) - 1
    if choice.casefold() in names:
        return names.index(choice.casefold())
    if choice.casefold() in words:
        return words[choice.casefold()]
    if choice == "0":
        return 0  # columns count from 1, but there is nothing else that 0 could mean
    raise DigitpadError(
        f"there is no column {choice!r}; give a name, 1 to {layout.width}, first, last or none"
    )


def evident_label(layout: Layout) -> int | None:
    """The column that its name, or its holding text, marks as the label."""
    columns = sorted(layout.numeric + layout.text)
    names = {plain(layout.names[column]): column for column in columns} if layout.names else {}
    named = next((names[name] for name in _NAMES if name in names), None)
    if len(layout.text) == 1 and (named is None or plain(layout.names[named]) == "y"):
        return layout.text[0]
    if named is None and layout.text:
        both = " and ".join(map(layout.describe, layout.text[:2]))
        raise DigitpadError(f"{both} both hold text, but only the label may; remove one of them")
    if named is None and layout.names and picture_side(len(columns) - 1):
        odd = [column for column in columns if not PIXEL_NAME.fullmatch(layout.names[column])]
        return odd[0] if len(odd) == 1 else None
    return named


def likely_label(layout: Layout, values: Array, features: int | None) -> int | None:
    """In a table of bare numbers: the first column, the last, or neither. `values` is all of it."""
    width = values.shape[1]
    if width == features or width < 2 or picture_side(width):
        return None
    ends = {0: 1, -1: -2}  # each end, and its neighbour
    fitting = [end for end in ends if _looks_like_classes(values[:, end])]
    if picture_side(width - 1):
        # A corner pixel is nearly always the same as the next one. A label seldom is.
        unlike = {end: np.mean(values[:, end] != values[:, beside]) for end, beside in ends.items()}
        if unlike[0] == unlike[-1] == 0:
            fitting = [0]
        elif min(unlike.values()) < 0.3 * max(unlike.values()):
            fitting = [max(ends, key=unlike.__getitem__)]
    if len(fitting) == 2:
        raise DigitpadError(f"the first column and the last could each be the label; {_ADVICE}")
    return layout.numeric[fitting[0]] if fitting else None


def _looks_like_classes(column: Array) -> bool:
    distinct = np.unique(column)
    return bool((distinct == np.rint(distinct)).all()) and len(distinct) <= min(max(len(column) / 3, 3), 100)
