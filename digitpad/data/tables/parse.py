"""From a file to its columns."""

from itertools import chain
from pathlib import Path

from digitpad.base.words import Note, tr
from digitpad.data.account import listed
from digitpad.data.dataset import Options, Report
from digitpad.data.tables.cells import Table, parse_cells
from digitpad.data.tables.layout import find_layout
from digitpad.data.tables.text import lines_of

_HEAD = 1000, 100_000  # the layout is told from so many lines, or characters, but from 40 lines at least


def parse_table(path: Path, options: Options, report: Report) -> tuple[Table, list[Note]]:
    share = 1.0

    def note_progress(done: float) -> None:
        nonlocal share
        share = done
        report(done)

    with lines_of(path, options, note_progress) as (lines, how):
        head, size = [], 0
        for line in lines:
            head.append(line)
            size += len(line)
            if len(head) >= _HEAD[0] or (size > _HEAD[1] and len(head) >= 40):
                break
        layout = find_layout(head, options)
        table = parse_cells(chain(head[layout.first_line - 1 :], lines), layout, lambda: share)
    notes = [how]
    if layout.titles:
        notes.append(Note(tr("Rows above the table were passed over: {0}."), (layout.titles,)))
    if table.passed_over:
        where = listed([str(line) for line in table.passed_over])
        notes.append(
            Note(tr("A total, a remark or a repeated header was passed over, on line {0}."), (where,))
        )
    if "," in layout.points.values():
        notes.append(Note(tr("Commas were read as decimal marks.")))
    return table, notes
