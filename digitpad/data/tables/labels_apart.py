"""Labels that are in a file of their own."""

import re
from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import tr
from digitpad.data import idx
from digitpad.data.dataset import Options
from digitpad.data.names import same_columns
from digitpad.data.tables.cells import Table
from digitpad.data.tables.label import certain_label
from digitpad.data.tables.left_out import EMPTY, ID, why_left_out
from digitpad.data.tables.numbers import is_number
from digitpad.data.tables.parse import parse_table
from digitpad.data.tables.text import lines_of

Labels = tuple[Array, tuple[str, ...]]  # as `Table.column` gives them


def labels_beside(path: Path) -> Path | None:
    """x_features.csv goes with x_labels.csv, and X_train.csv with y_train.csv."""
    for pattern, word in (
        (r"features|images|inputs|data(?![a-z])", "labels"),
        (r"(?<![a-z])x(?![a-z])", "y"),
    ):
        for spelling in (word, word.capitalize(), word.upper()):
            name = re.sub(pattern, spelling, path.name, count=1, flags=re.IGNORECASE)
            if name != path.name and path.with_name(name).is_file():
                return path.with_name(name)
    return None


def read_labels(path: Path, rows: int, inputs: Table | None = None) -> Labels:
    """IDX, a list, or a table. If that shares an id column with `inputs`, the rows are joined on it."""
    if idx.accepts(path):
        return idx.read_array(path), ()
    with lines_of(path, Options(), lambda share: None) as (lines, _):
        cells = [re.findall(r'[^,;\t"\n]+', line) for line in lines if line.strip()]
        if len(cells) == 1 or all(len(row) == 1 for row in cells):
            return _listed([cell.strip() for row in cells for cell in row], rows)
    table, _ = parse_table(path, Options(), lambda share: None)
    with blaming(path):
        return _joined(table, rows, inputs)


def _listed(labels: list[str], rows: int) -> Labels:
    if len(labels) == rows + 1 and (
        labels[0] == "0" or not (is_number(labels[0]) or labels[0] in labels[1:])
    ):
        del labels[0]  # a header; pandas names a lone column 0
    if len(labels) != rows:
        raise DigitpadError(tr("expected one label for each of {0:,} rows"), rows)
    return np.array(labels), ()


def _joined(table: Table, rows: int, inputs: Table | None) -> Labels:
    layout, theirs = table.layout, inputs.layout.names if inputs else []
    shared = {c: place for c, place in enumerate(same_columns(layout.names, theirs)) if place is not None}
    ids = [c for c in range(layout.width) if c in shared or why_left_out(table, c) in (ID, EMPTY)]
    others = [column for column in range(layout.width) if column not in ids]
    if not layout.names and len(others) == 2 and len(np.unique(table.column(0)[0])) == len(table):
        ids, others = others[:1], others[1:]
    label = others[0] if len(others) == 1 else certain_label(table, others)
    if label is None:
        raise DigitpadError(tr("expected one column of labels, and perhaps one of ids"))
    values, words = table.column(label)
    if inputs and shared:
        own, wanted = _keys(table, min(shared)), _keys(inputs, shared[min(shared)])
        places = dict(zip(own, range(len(own))))
        if len(places) < len(own):
            raise DigitpadError(
                tr("{0} has an id twice, so the rows cannot be joined"), layout.describe(min(shared))
            )
        return np.append(values, np.nan)[[places.get(key, -1) for key in wanted]], words
    if len(table) != rows:
        raise DigitpadError(tr("expected one label for each of {0:,} rows"), rows)
    if any((np.diff(table.column(c)[0].astype(float)) < 0).any() for c in ids):
        raise DigitpadError(
            tr("its ids are out of order, and the data has no column of that name to join them on")
        )
    return values, words


def _keys(table: Table, place: int) -> list[object]:
    values, words = table.column(place)
    return [words[int(value)] if words and value == value else value for value in values.tolist()]
