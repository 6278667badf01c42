"""Which column of a table is the label. A wrong guess looks like success, so it must be certain."""

import numpy as np

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.account import listed
from digitpad.data.assemble import PIXEL_NAME, picture_side
from digitpad.data.names import plain, same_columns
from digitpad.data.tables.cells import Table
from digitpad.data.tables.layout import Layout

_CERTAIN = {"label", "labels", "target", "标签"}
# These may as well be inputs: a passenger's class, or a fish's species.
_LIKELY = {"class", "species", "digit", "variety", "outcome", "diagnosis", "result", "y", "类别"}
_POSSIBLE = {"survived", "churn", "purchased", "price", "saleprice", "type", "quality", "grade"}


def named_column(layout: Layout, choice: str, usable: list[int]) -> int:
    """By its name, its number from 1, "first" or "last"."""
    titles = [layout.title(column) for column in range(layout.width)]
    (place,) = same_columns([choice], titles)
    if choice.isdecimal() and int(choice) <= layout.width:
        return max(int(choice) - 1, 0)  # columns count from 1, but there is nothing else that 0 could mean
    if place is not None:
        return place
    if choice.casefold() in ("first", "last") and usable:
        return usable[0 if choice.casefold() == "first" else -1]
    raise DigitpadError(
        tr("there is no column {0!r}; give first, last, 1 to {1}, or one of {2}"),
        choice,
        layout.width,
        listed(titles),
    )


def certain_label(table: Table, usable: list[int]) -> int | None:
    layout = table.layout
    certain, likely = (_called(layout, names) for names in (_CERTAIN, _LIKELY))
    if len(certain) == 1 and usable != certain:
        return certain[0]
    if len(usable) < 2:
        return None
    if picture_side(len(usable) - 1) and (odd := _beside_pixels(table, usable)) is not None:
        return odd
    is_named = any(name and not name.isdecimal() for name in layout.names)
    is_only_text = not is_named and [column for column in usable if column in table.codes] == usable[-1:]
    return usable[-1] if layout.class_names or is_only_text or certain + likely == usable[-1:] else None


def suggested_label(layout: Layout, usable: list[int]) -> int:
    """One with a telling name, at either end if possible; or else the last."""
    likely = _called(layout, _CERTAIN | _LIKELY | _POSSIBLE)
    return next((column for column in (usable[-1], *usable) if column in likely), usable[-1])


def _called(layout: Layout, names: set[str]) -> list[int]:
    return [column for column, name in enumerate(layout.names) if plain(name) in names]


def _beside_pixels(table: Table, usable: list[int]) -> int | None:
    """The one column that is not like the pixels, in its name or its values."""
    names = table.layout.names
    odd = [c for c in usable if c in table.codes or (names and not PIXEL_NAME.fullmatch(names[c]))]
    if odd:
        return odd[0] if len(odd) == 1 else None
    # A corner pixel is nearly always the same as the next one. A label seldom is.
    first, last = (
        np.mean(table.column(end)[0] != table.column(beside)[0])
        for end, beside in (usable[:2], usable[:-3:-1])
    )
    if first == last == 0 or last < 0.3 * first:
        return usable[0]
    return usable[-1] if first < 0.3 * last else None
