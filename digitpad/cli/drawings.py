"""digitpad teach, and digitpad drawings"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable

from digitpad.cli.keeping import Keeper
from digitpad.cli.options import add_json, add_model, add_out
from digitpad.cli.output import say
from digitpad.data.drawings import export_drawings, list_drawings
from digitpad.handwriting.teaching import taught_name, teaching
from digitpad.models.library import load_model


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("teach", "fine-tune a copy of a model on your own drawings", "teach --model best")
    add_model(parser)
    add_json(parser)
    parser.set_defaults(run=_teach)

    parser = add("drawings", "count or export your own drawings", "drawings --out mine.csv")
    add_out(parser, "--out", "save them as an MNIST-style CSV")
    parser.set_defaults(run=_drawings)


def _teach(args: Namespace) -> None:
    model = load_model(args.model)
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
    if args.out:
        export_drawings(args.out)
    counts = Counter(drawing.label for drawing in list_drawings())
    print(
        f"{counts.total()} drawings", *(f"{digit}: {counts[digit]}" for digit in sorted(counts)), sep="\n  "
    )
