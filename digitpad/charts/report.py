"""A report to hand in: one HTML file that needs no other."""

import base64
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from html import escape
from itertools import chain

from digitpad.base.files import FileName, atomic_write
from digitpad.base.words import tr
from digitpad.charts.export import picture_of
from digitpad.charts.plots import curve_plots
from digitpad.models.differences import described
from digitpad.models.model import Run
from digitpad.training.advice import advice

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em }
h2 { font-size: 1.1em; margin: 1.6em 0 .4em } p { white-space: pre-wrap; margin: .4em 0 } img { width: 100% }
table { border-collapse: collapse } td, th { padding: .15em 1.4em .15em 0; border-bottom: 1px solid #dde1e7 }
th { text-align: left } .differs { font-weight: 600 } footer { margin-top: 2em; color: #5f6b7a }
"""

Sections = Iterable[tuple[str, str]]  # a heading, and its words


def export_report(
    path: FileName,
    title: str,
    runs: Mapping[str, Run],
    before: Sections = (),
    after: Sections = (),
    translate: Callable[[str], str] = str,
) -> None:
    """The runs' scores, curves and settings, between any words that go before and after them."""

    def section(heading: str, body: str) -> str:
        return f"<h2>{escape(translate(heading))}</h2>\n{body}" if body else ""

    def words(sections: Sections) -> list[str]:
        return [section(heading, text and f"<p>{escape(text)}</p>") for heading, text in sections]

    def table(rows: dict[str, list[str]]) -> str:
        lines = [f"<tr><th></th>{''.join(f'<th>{escape(name)}</th>' for name in runs)}</tr>"]
        for heading, cells in rows.items():
            kind = ' class="differs"' * (len(set(cells)) > 1)
            row = "".join(f"<td>{escape(cell)}</td>" for cell in map(translate, (heading, *cells)))
            lines += [f"<tr{kind}>{row}</tr>"] * any(cells)
        return "\n".join(["<table>", *lines, "</table>"]) if runs else ""

    remarks = [f"{name}: {note.worded(translate)}" for name, run in runs.items() if (note := advice(run))]
    chart = ""
    if any(run.curve for run in runs.values()):
        png = base64.b64encode(picture_of(curve_plots(runs), "png", translate)).decode()
        chart = f'<img alt="{escape(translate(tr("Curves")))}" src="data:image/png;base64,{png}">'
    parts = [
        f'<!doctype html>\n<meta charset="utf-8">\n<title>{escape(title)}</title>\n<style>{_STYLE}</style>',
        f"<h1>{escape(title)}</h1>",
        *words(before),
        section(tr("Scores"), table(_scores(runs.values()))),
        section(tr("Curves"), chart + "".join(f"\n<p>{escape(each)}</p>" for each in remarks)),
        *words(after),
        section(tr("Settings"), table(_settings(runs.values()))),
        f"<footer>digitpad, {date.today()}</footer>\n",
    ]
    with atomic_write(path) as file:
        file.write("\n".join(filter(None, parts)).encode(errors="replace"))


def _scores(runs: Iterable[Run]) -> dict[str, list[str]]:
    def written(value: float | None, form: str) -> str:
        return "" if value is None else format(value, form)

    return {
        tr("Score"): [run.score for run in runs],
        tr("Baseline"): [written(run.baseline, ".4g" if run.accuracy is None else ".1%") for run in runs],
        tr("Rows scored"): [written(run.test_rows or None, ",") for run in runs],
        tr("Mouse digits"): [written(run.mouse_accuracy, ".1%") for run in runs],
        tr("Seconds"): [written(run.seconds, ".1f") for run in runs],
    }


def _settings(runs: Iterable[Run]) -> dict[str, list[str]]:
    each = [described(run) for run in runs]
    rows = {title: [row.get(title, "") for row in each] for title in dict.fromkeys(chain(*each))}
    return {
        title: cells for title, cells in rows.items() if {*cells} - {"", "0", "no", "off"} or title == "Seed"
    }
