"""Flags that several commands share."""

import glob
import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from digitpad.base.errors import DigitpadError
from digitpad.cli.output import complain, progress_bar
from digitpad.data.dataset import Dataset, Options
from digitpad.data.load import load_dataset
from digitpad.models.library import SHIPPED, load_model
from digitpad.models.model import Model


def add_model(parser: ArgumentParser) -> None:
    choices = (
        f"{', '.join(SHIPPED)}, the name of a saved run, or a model, wih or ONNX file (default: %(default)s)"
    )
    parser.add_argument("--model", default=SHIPPED[0], metavar="M", help=choices)


def open_model(name: str) -> Model:
    """And say what had to be assumed about it."""
    model = load_model(name)
    for note in model.notes:
        complain(f"{name}: {note}")
    return model


def add_out(parser: ArgumentParser, name: str, help: str, **options: Any) -> None:
    """An argument that names a file to write. No such file is replaced unasked."""
    argument = parser.add_argument(name, metavar="FILE", help=help, **options)
    parser.add_argument("--overwrite", action="store_true", help="replace that file if it is there")
    parser.set_defaults(writes=argument.dest)


def refuse_to_replace(args: Namespace, path: Any = None) -> None:
    path = path or ("writes" in args and getattr(args, args.writes))
    if path and os.path.lexists(path) and not args.overwrite:
        raise DigitpadError(f"{path}: already exists; choose another name, or add --overwrite")


def expanded(names: Iterable[str]) -> list[str]:
    """Windows' shells leave wildcards to the program."""

    def matches(name: str) -> list[str]:
        is_pattern = not os.path.lexists(name) and ("*" in name or "?" in name)
        return sorted(glob.glob(name.replace("[", "[[]"), recursive=True)) if is_pattern else []  # noqa: PTH207

    return [each for name in names for each in matches(name) or [name]]


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_reading_options(parser: ArgumentParser) -> None:
    def scale(text: str) -> float | str:
        return text if text == "none" else float(text)

    parser.add_argument("--noise", type=float, metavar="N", help="how far a set of points is shaken (0.2)")
    group = parser.add_argument_group("if a data file is misunderstood")
    group.add_argument("--label-column", metavar="C", help="a name, a number from 1, first, last or none")
    group.add_argument("--task", choices=("classes", "amounts"), help="what the label is")
    group.add_argument("--ignore", metavar="C", action="append", help="a column to leave out")
    group.add_argument(
        "--use", metavar="C", action="append", help="a column to learn from, though it looks like an id"
    )
    group.add_argument("--labels", metavar="FILE", help="a separate file that holds the labels")
    group.add_argument("--header", action=BooleanOptionalAction, help="whether the first row is names")
    group.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
    group.add_argument("--encoding", metavar="E", help="of the text, such as utf-8, cp1252 or gbk")
    group.add_argument("--decimal", choices=("point", "comma"), help="which mark is for decimals")
    group.add_argument(
        "--invert", action=BooleanOptionalAction, help="whether the pictures are dark on white"
    )
    group.add_argument("--scale", type=scale, help="the brightest pixel value, or none if not pictures")
    group.add_argument(
        "--transpose", action=BooleanOptionalAction, help="swap the pictures' rows and columns"
    )


def load_data(args: Namespace, source: str, test: str | None = None) -> Dataset:
    options = {field.name: getattr(args, field.name) for field in fields(Options)}
    with progress_bar("Reading") as report:
        return load_dataset(source, test, report=report, **options)
