"""Numbers as spreadsheets write them: 1.5 or 1,5; 1,234.5 or 1.234,5 or 1 234,5; $12 and 12%."""

import math
import re
from collections.abc import Sequence
from unicodedata import normalize

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.data.names import GAPS

_NO_NUMBER = {*GAPS, "none", "-", "--", "–", "—", ".", "missing", "#div/0!", "#value!", "#num!"}
_DRESSING = re.compile(r"[$€£¥￥₹%]|(?<=\d)[\s'’](?=\d{3}\b)|\s+$|^\s+|(?<=[$€£¥￥₹])\s+|\s+(?=[$€£¥￥₹%])")
_STYLES = {
    point: re.compile(
        rf"[-+]?(([1-9]\d{{0,2}}([{group}]\d{{2,3}})*[{group}]\d{{3}}|\d+)([{point}]\d*)?|[{point}]\d+)([eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def is_gap(cell: str) -> bool:
    """Among numbers. Among words, "none" and "-" may mean something."""
    return cell.strip().casefold() in _NO_NUMBER


def is_number(cell: str) -> bool:
    bare = _bare(cell)
    return any(style.fullmatch(bare) for style in _STYLES.values())


def number(cell: str, point: str = ".") -> float | None:
    """NaN for a gap, and None for what is no number with that decimal mark."""
    if is_gap(cell):
        return math.nan
    bare = _bare(cell)
    if not _STYLES[point].fullmatch(bare):
        return None
    return float(bare.replace("." if point == "," else ",", "").replace(",", "."))


def decimal_marks(columns: dict[int, Sequence[str]], separator: str, chosen: str | None) -> dict[int, str]:
    """For each column of numbers. One that reads either way goes with the others, or is asked about."""
    fitting = {}
    for place, cells in columns.items():
        marked = [_bare(cell) for cell in set(cells) if ("." in cell or "," in cell) and is_number(cell)]
        counts = {point: sum(bool(style.fullmatch(c)) for c in marked) for point, style in _STYLES.items()}
        fitting[place] = [point for point in counts if counts[point] == max(counts.values())], marked
    evident = {points[0] for points, _ in fitting.values() if len(points) == 1}
    usual = chosen or (min(evident) if len(evident) == 1 else None)
    for place, (points, marked) in fitting.items():
        if (
            len(points) == 2
            and marked
            and not usual
            and _could_be_thousands(marked, columns[place], separator)
        ):
            raise DigitpadError(
                tr(
                    "column {0}: the mark in {1!r} could be for decimals or thousands; say which mark is "
                    "for decimals with --decimal point or --decimal comma"
                ),
                place + 1,
                min(marked),
            )
    return {place: points[0] if len(points) == 1 else usual or "." for place, (points, _) in fitting.items()}


def _could_be_thousands(marked: list[str], cells: Sequence[str], separator: str) -> bool:
    """A point is a decimal one in a plain CSV; but nothing that writes 1.450 so would write 580 bare."""
    is_padded = any(cell.endswith("0") for cell in marked) and any(cell.strip().isdigit() for cell in cells)
    return separator == ";" or is_padded or any("," in cell for cell in marked)


def _bare(cell: str) -> str:
    return _DRESSING.sub("", normalize("NFKC", cell)).replace("−", "-")
