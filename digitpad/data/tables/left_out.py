"""The columns that teach a network nothing, or that would let it cheat."""

import re

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.words import tr
from digitpad.data.names import is_remarks, plain
from digitpad.data.tables.cells import Table

MAX_CATEGORIES = 60
EMPTY, ID, DATES, REMARKS, FREE_TEXT, ASKED = (
    tr("it is empty"), tr("an id"), tr("dates"), tr("remarks"), tr("names or free text"), tr("as you asked")
)  # fmt: skip

_ID_NAMES = {"index", "idx", "row", "rowid", "rownames", "rownumber", "unnamed0", "序号", "编号", "学号"}
_DATE_NAMES = {"date", "datetime", "timestamp", "日期"}
_ID_WORDS = {"id", "uuid", "guid"}
_NUMBERING_WORDS = {"no", "nr", "num", "number", "serial", "code"}
_DATE = re.compile(r"\s*(\d{1,4}([-/.])\w{1,3}\2\d{1,4}|\d{1,2} \w+ \d{4}|\w+ \d{1,2},? \d{4}|\d{4}年)")


def why_left_out(table: Table, place: int) -> str:
    """Or "" if the column is worth learning from."""
    layout = table.layout
    name, cells = layout.names[place] if layout.names else "", [c for c in layout.sample[place] if c]
    if plain(name) in _DATE_NAMES:  # a spreadsheet may have written them as numbers
        return DATES
    if place in table.codes:
        count = len(table.cells[place])
        if is_remarks(name):
            return REMARKS
        if _is_named_an_id(name):
            return ID
        if all(map(_DATE.match, cells[:20])):
            return DATES
        count = len(table.column(place)[1]) if count < 20 * MAX_CATEGORIES else count
        return FREE_TEXT if count > min(MAX_CATEGORIES, max(len(table) / 2, 5)) else ""
    values = table.column(place)[0]
    if not cells and np.isnan(values).all():
        return EMPTY
    is_first = not any(map(any, layout.sample[:place]))
    return ID if _is_named_an_id(name) or _numbers_rows(name, values, is_first, bool(layout.names)) else ""


def _words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+", name)]


def _is_named_an_id(name: str) -> bool:
    words = _words(name)
    return plain(name) in _ID_NAMES or bool(words and {words[0], words[-1]} & _ID_WORDS)


def _numbers_rows(name: str, values: Array, is_first: bool, has_header: bool) -> bool:
    """Whole numbers that hardly repeat are not enough: so are prices, years, and a gas called NO."""
    words = _words(name)
    is_named_so = plain(name).endswith("id") or (len(words) > 1 and words[-1] in _NUMBERING_WORDS)
    if not (is_first or is_named_so or plain(name) in _NUMBERING_WORDS):
        return False
    values = values.astype(np.float64)
    if (values != np.rint(values)).any() or len(np.unique(values)) < 0.9 * len(values):
        return False
    # Ten rows labelled 0 to 9 count up as well, so only a longer run is taken for row numbers.
    counts = len(values) > 10 and values[0] <= 1 and (np.diff(values) == 1).all()
    is_long = not has_header and len(values) > 10 and np.median(values) >= 100_000
    return bool(counts or is_long or is_named_so or (has_header and not name))
