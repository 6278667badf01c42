"""Tables: CSV and its relatives, and spreadsheets. parse.py finds the columns, and this their roles."""

from itertools import chain
from pathlib import Path

import numpy as np

from digitpad.base.arrays import Array
from digitpad.base.errors import DigitpadError, blaming
from digitpad.base.words import Note, tr
from digitpad.data.account import Account, Heading
from digitpad.data.assemble import Part, Reading, picture_side
from digitpad.data.dataset import MAX_CLASSES, Options, Report
from digitpad.data.tables.cells import Table
from digitpad.data.tables.label import certain_label, named_column, suggested_label
from digitpad.data.tables.labels_apart import labels_beside, read_labels
from digitpad.data.tables.left_out import ASKED, ID, REMARKS, why_left_out
from digitpad.data.tables.parse import parse_table

_SHOWN = 20  # of each column's cells, in the account


def accepts(path: Path) -> bool:
    return not path.is_dir()


def read(path: Path, options: Options, report: Report) -> Reading:
    table, notes = parse_table(path, options, report)
    layout, choice = table.layout, options.label_column
    apart = Path(options.labels) if options.labels else None
    with blaming(path):
        whys = _whys(table, options)
        usable = [column for column, why in enumerate(whys) if not why]
        if choice:
            ends = [
                c for c, why in enumerate(whys) if why not in (ID, REMARKS, ASKED) and not layout.is_blank(c)
            ]
            label = None if choice.casefold() == "none" else named_column(layout, choice, ends)
        else:
            label = None if apart else certain_label(table, usable)
        inputs = [column for column in usable if column != label]
        if not inputs:
            raise DigitpadError(
                tr("found no column to learn from; is it a table? --use names one that was left out")
            )
        x, categories = _inputs(table, inputs)
    apart = apart or (None if choice or label is not None else labels_beside(path))
    part, source = Part(x, None), ""
    if apart:
        part, source = Part(x, *read_labels(apart, len(table), table)), apart.name
    elif label is not None:
        # "A" and "a" are different letters, but the same answer.
        part, source = (
            Part(x, *table.column(label, keep_case=bool(picture_side(len(inputs))))),
            layout.title(label),
        )

    gaps = dict(zip(inputs, np.isnan(x).sum(axis=0).tolist())) if x.dtype.kind == "f" else {}
    columns = tuple(
        Heading(
            layout.title(c), tuple(layout.sample[c][:_SHOWN]),
            "label" if c == label else "left out" if why else "input", why * (c != label), gaps.get(c, 0),
        )
        for c, why in enumerate(whys)
    )  # fmt: skip
    is_open = part.labels is None and not choice and len(usable) > 1 and not picture_side(len(usable))
    if not layout.names:
        notes.append(Note(tr("The first row was taken for data, as it has no names.")))
    account = Account(columns, tuple(notes), suggested_label(layout, usable) if is_open else None)
    names = tuple(map(layout.title, inputs)) if layout.names else ()
    return Reading([part], source, names, bool(layout.names), layout.class_names, None, categories, account)


def _whys(table: Table, options: Options) -> list[str]:
    """For each column, why it is left out, if it is."""
    layout, width = table.layout, table.layout.width
    whys = [why_left_out(table, column) for column in range(width)]
    if not layout.names and picture_side(width - 2) and len(table) > 2 and not whys[0]:
        is_counting = (
            np.diff(table.column(0)[0].astype(float)) == 1
        ).all()  # with a label and pixels after it
        whys[0] = ID if is_counting else ""
    usable = [column for column, why in enumerate(whys) if not why]
    for names, why in ((options.use, ""), (options.ignore, ASKED)):
        for name in chain(*([text] if text in layout.names else text.split(",") for text in names)):
            whys[named_column(layout, name, usable)] = why
    return whys


def _inputs(table: Table, columns: list[int]) -> tuple[Array, tuple[tuple[str, ...], ...]]:
    """The rows, and each column's categories."""
    if not any(column in table.codes for column in columns):
        places = {column: place for place, column in enumerate(table.layout.points)}
        return table.numbers.take([places[column] for column in columns], axis=1), ()
    x, categories = np.empty((len(table), len(columns))), []
    for place, column in enumerate(columns):
        x[:, place], words = table.column(column)
        if len(words) > MAX_CLASSES:
            title = table.layout.title(column)
            raise DigitpadError(
                tr("{0} has {1:,} different words; the limit is {2:,}"), title, len(words), MAX_CLASSES
            )
        categories.append(words)
    return x, tuple(categories)
