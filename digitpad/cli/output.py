"""Results go to stdout; progress and complaints go to stderr."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from digitpad.base.words import Note
from digitpad.data.dataset import Report
from digitpad.models.model import Run


def say(args: Namespace, text: str, /, **fields: Any) -> None:
    """Print `fields` if --json was asked for, or else `text`."""
    print(json.dumps(fields) if args.json else text)


def complain(problem: object) -> None:
    print("digitpad:", " ".join(str(problem).splitlines()), file=sys.stderr)


def tell(args: Namespace, notes: Iterable[Note]) -> None:
    """Warnings go to stderr. The rest is left to the JSON, if there is any."""
    for note in notes:
        if note.is_warning:
            complain(f"warning: {note}")
        elif not args.json:
            print(note, flush=True)


def score_of(run: Run) -> str:
    if run.accuracy is not None:
        return f"accuracy {run.accuracy:.2%}"
    return "not scored" if run.mean_error is None else f"mean error {run.mean_error:,.5g}"


@contextmanager
def progress_bar(title: str) -> Iterator[Report]:
    """A bar that appears only on a terminal, and only if the work takes more than a moment."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {remaining} left"
    with tqdm(desc=title, total=1000, bar_format=layout, leave=False, delay=0.2, miniters=0) as bar:

        def report(done: float) -> None:
            bar.update(round(done * 1000) - bar.n)

        yield report


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # there is no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe its old code page, which lacks most letters.
            is_as_asked = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_as_asked else "utf-8", errors="backslashreplace")
