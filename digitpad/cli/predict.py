"""digitpad predict"""

import csv
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from digitpad.base.errors import DigitpadError
from digitpad.base.files import write_csv
from digitpad.base.steps import finish
from digitpad.cli.options import (
    add_json,
    add_model,
    add_out,
    add_reading_options,
    expanded,
    load_data,
    open_model,
)
from digitpad.cli.output import complain, progress_bar, say
from digitpad.data.load import matched
from digitpad.handwriting.reading import read_image, vouches
from digitpad.ink.picture import is_picture_file
from digitpad.ink.pieces import Box
from digitpad.models.model import Model
from digitpad.training.evaluation import predicting
from digitpad.training.statement import about_gaps

Answers = Iterable[tuple[str, dict[str, Any]]]  # where each is from, and its JSON


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "predict",
        "read pictures, folders of pictures, or the rows of a table",
        "predict photo.jpg scans/ kaggle_test.csv",
        "predict --values 5.1,3.5,1.4,0.2 --model flowers",
    )
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--values", help="one row of inputs, separated by commas")
    parser.add_argument("--box", type=box, metavar="L,T,R,B", help="read just this part of each picture")
    add_out(parser, "--out", "also save what was read as CSV")
    add_model(parser)
    add_json(parser)
    add_reading_options(parser)
    parser.set_defaults(run=run)


def box(text: str) -> Box:
    left, top, right, bottom = map(int, text.split(","))
    return Box(left, top, right, bottom)


def run(args: Namespace) -> int:
    if bool(args.files) == (args.values is not None):
        raise DigitpadError("give either files or --values (see digitpad predict --help)")
    model = open_model(args.model)
    if args.values:
        row = model.encoding.coded(next(csv.reader([args.values])), model.features)
        if model.is_picture and np.isnan(row).any():
            raise DigitpadError("--values: a picture can have no gaps")
        outputs = model.predict(row, 255 if model.is_picture and max(row) > 1 else 1)[0]
        table = "".join(f"\n  {value:.4f}  {name}" for name, value in zip(model.classes, outputs))
        say(args, model.answer(outputs) + table, text=model.answer(outputs), outputs=outputs.tolist())
        return 0

    status, files, saved = 0, [file for name in expanded(args.files) for file in _files(name)], []
    pool = ThreadPoolExecutor(2)  # pictures are read ahead, two at a time
    pictures = {
        file: pool.submit(_read_picture, args, model, file) for file in files if is_picture_file(Path(file))
    }
    try:
        for file in files:
            try:
                answers = pictures[file].result() if file in pictures else _read_rows(args, model, file)
                for source, fields in answers:
                    say(args, _line(source, fields), file=file, **fields)
                    saved += [(source, *line.split()) for line in fields["text"].splitlines()] * bool(
                        args.out
                    )
            except DigitpadError as error:  # one bad file does not stop the rest
                complain(error)
                status = 2
    finally:
        pool.shutdown(cancel_futures=True)
    if args.out:
        write_csv(args.out, saved)
    return status


def _files(name: str) -> list[str]:
    if not Path(name).is_dir():
        return [name]
    found = [path for path in sorted(Path(name).rglob("*")) if path.is_file() and path.name[0] != "."]
    pictures = [str(path) for path in found if is_picture_file(path)]
    if others := sorted({*map(str, found)} - {*pictures}) if pictures else []:
        more = f" and {len(others) - 5:,} more" * (len(others) > 5)
        complain(f"passed over what is not a picture: {', '.join(others[:5])}{more}")
    return pictures or [name]  # it may hold IDX files


def _read_picture(args: Namespace, model: Model, file: str) -> Answers:
    reading = read_image(file, model, box=args.box)
    notes = {"set_aside": len(reading.aside), "turned": round(reading.turned)}
    return [(file, {"text": reading.text, "guess": reading.guess} | {k: n for k, n in notes.items() if n})]


def _read_rows(args: Namespace, model: Model, file: str) -> Answers:
    data = matched(load_data(args, file), model, with_labels=False)
    for note in [*about_gaps(data), *(note for note in data.account.notes if note.is_warning)]:
        complain(f"{file}: {note}")
    with progress_bar("Reading") as report:
        outputs = finish(predicting(model, data.scored.x, data.scale), report)
    vouched = vouches(model, data.scored.x.sum(axis=1, dtype=np.float32) / data.scale, outputs)
    for row, (guess, is_vouched) in enumerate(zip(map(model.answer, outputs), vouched), start=1):
        yield f"{file}, row {row}", {"row": row, "text": guess if is_vouched else "?", "guess": guess}


def _line(source: str, fields: dict[str, Any]) -> str:
    notes = [f"best guess: {fields['guess']}"] * (fields["text"] != fields["guess"])
    notes += [
        f"{name.replace('_', ' ')}: {fields[name]}" for name in ("set_aside", "turned") if name in fields
    ]
    line = f"{source}: {fields['text'] or 'no digits found'}" + f" ({'; '.join(notes)})" * bool(notes)
    return line.replace("\n", " | ")
