"""digitpad teach, and digitpad drawings"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.cli.keeping import Keeper
from digitpad.cli.options import add_json, add_model, add_out, expanded, open_model
from digitpad.cli.output import say
from digitpad.data.drawings import export_drawings, list_drawings, merge_drawings
from digitpad.data.sets import open_sets
from digitpad.handwriting.teaching import taught_name, teaching


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("teach", "fine-tune a copy of a model on your own drawings", "teach --model best")
    add_model(parser)
    add_json(parser)
    parser.set_defaults(run=_teach)

    parser = add("drawings", "count, export or add to your own drawings", "drawings --out mine.csv")
    add_out(parser, "--out", "save them as an MNIST-style CSV, or as a .json that others can add")
    parser.add_argument("--writer", default="", metavar="NAME", help="who drew them, for a .json")
    parser.add_argument("--add", nargs="+", metavar="FILE", help="keep these people's digits too")
    parser.set_defaults(run=_drawings)


def _teach(args: Namespace) -> None:
    model = open_model(args.model)
    with Keeper(args, taught_name(model)) as keeper:
        taught = keeper.watch("Teaching", teaching(model, list_drawings()))
        saved = keeper.save(taught.model)
    text = (
        f"Saved {saved.name}, trained on all {len(taught.drawings)} of your drawings.\n"
        f"Those same drawings: {taught.own[0]:.1%} before, {taught.own[1]:.1%} after\n"
        f"MNIST's test digits: {taught.mnist[0]:.2%} before, {taught.mnist[1]:.2%} after"
    )
    trained_on = [drawing.path.name for drawing in taught.drawings]
    scores = {"own": taught.own, "mnist": taught.mnist}
    say(args, text, name=saved.name, model=str(saved.path), **scores, drawings=trained_on)


def _drawings(args: Namespace) -> None:
    if args.add:
        others, skipped = open_sets(map(Path, expanded(args.add)))
        if not others.is_digits:
            raise DigitpadError("these are symbols, not digits; see digitpad symbols --help")
        new = merge_drawings(others)
        print(f"Added {new:,}, and skipped {skipped + len(others.examples) - new:,} duplicates")
    if args.out:
        export_drawings(args.out, args.writer)
    counts = Counter(drawing.label for drawing in list_drawings())
    print(
        f"{counts.total()} drawings", *(f"{digit}: {counts[digit]}" for digit in sorted(counts)), sep="\n  "
    )
