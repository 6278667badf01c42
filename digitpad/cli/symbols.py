"""digitpad symbols"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.cli.keeping import Keeper
from digitpad.cli.options import add_json, add_out, expanded
from digitpad.cli.output import say
from digitpad.data import folder, sets
from digitpad.data.sets import DrawingSet, open_sets, save_set
from digitpad.handwriting.symbols import example_of, fitted, scored


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "symbols",
        "learn your own symbols from a few examples of each, or merge sets of them",
        "symbols shapes/ --name shapes",
        "symbols ann.json ben.json --out class.json",
    )
    parser.add_argument(
        "sources", nargs="+", metavar="SOURCE", help="a folder of pictures for each class, or sets"
    )
    parser.add_argument("--name", help="a name for the run")
    add_out(parser, "--out", "save the model to this file; or, if it is a .json, the merged set")
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    first, *others = found = [_opened(Path(source)) for source in expanded(args.sources)]
    whole = first[0].merged(each for each, _ in others)
    skipped = sum(len(each.examples) + more for each, more in found) - len(whole.examples)
    text = f"{len(whole.examples):,} examples of {', '.join(whole.drawn_classes)}"
    text += f"; skipped {skipped:,} duplicates" * bool(skipped)
    fields = {"classes": whole.drawn_classes, "examples": len(whole.examples), "duplicates": skipped}
    if args.out and Path(args.out).suffix.lower() == ".json":
        save_set(whole, args.out)
        say(args, f"Saved {args.out}: {text}", **fields)
        return
    saved = Keeper(args, args.name or whole.name, args.out).save(scored(fitted(whole), whole))
    run, name = saved.run, args.out or saved.name
    score = f"{run.score} of {run.test_rows:,} were read right, each while it was held out"
    text = (
        f"Saved {name}: {text}\n{score if run.is_scored else 'It takes two examples of a class to score it.'}"
    )
    say(
        args, text, **fields, accuracy=run.accuracy, test_rows=run.test_rows, model=str(saved.path), name=name
    )


def _opened(path: Path) -> tuple[DrawingSet, int]:
    if not path.is_dir() or sets.accepts(path):
        return open_sets(folder.visible(path) if path.is_dir() else [path])
    listing = folder.listing_of(path)
    if not listing:
        raise DigitpadError(f"{path}: expected a folder of pictures for each class, or a .json of drawings")
    classes = tuple(dict.fromkeys(label for label, _ in listing))
    return DrawingSet(path.absolute().name, classes, tuple(example_of(*each) for each in listing)), 0
