"""digitpad runs"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.charts.export import export_curves
from digitpad.cli.options import add_json, add_out
from digitpad.cli.output import complain, say, score_of
from digitpad.models.command import command_line
from digitpad.models.file import save_model
from digitpad.models.library import delete_run, find_run, load_model, rename_run, scan


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "runs",
        "list, rename, delete, copy and compare saved runs",
        "runs",
        "runs rename mlp-1 baseline",
        "runs curves baseline cnn-1 --out curves.svg",
    )
    add_json(parser)
    parser.set_defaults(run=_list)
    actions = parser.add_subparsers(metavar="ACTION")

    def action(name: str, summary: str, run: Callable[[Namespace], None], *words: str) -> ArgumentParser:
        added = actions.add_parser(name, help=summary)
        for word in words:
            added.add_argument(word, metavar=word.upper())
        added.set_defaults(run=run)
        return added

    action("rename", "give a run a new name", lambda args: rename_run(args.name, args.new), "name", "new")
    action("command", "print the command that repeats a run", _command, "name")
    add_out(action("save", "copy a model to a file", _save, "name"), "file", "where to save it")
    delete = action("delete", "delete a run for good", _delete, "name")
    delete.add_argument("--yes", action="store_true", help="confirm it")
    curves = action("curves", "overlay the curves of runs", _curves)
    curves.add_argument("names", nargs="+", metavar="NAME")
    add_out(curves, "--out", ".csv, .png or .svg", required=True)


def _list(args: Namespace) -> None:
    runs, problems = scan()
    for problem in problems:
        complain(f"passed over {problem}")
    if not runs and not args.json:
        print("There are no runs yet. Try: digitpad train mlp")
    width = max((len(saved.name) for saved in runs), default=0)
    for saved in runs:
        run = saved.run
        text = f"{saved.name:{width}}  {score_of(run):17}  {run.seconds:6.1f} s  {Path(run.data).name}"
        fields = {"accuracy": run.accuracy, "train_seconds": run.seconds, "data": run.data}
        say(args, text, name=saved.name, model=str(saved.path), settings=run.recipe.as_json(), **fields)


def _command(args: Namespace) -> None:
    print(command_line(load_model(args.name).run))


def _save(args: Namespace) -> None:
    save_model(load_model(args.name), args.file)


def _delete(args: Namespace) -> None:
    if not args.yes:
        raise DigitpadError(f"deleting {find_run(args.name).name!r} cannot be undone; add --yes to confirm")
    delete_run(args.name)


def _curves(args: Namespace) -> None:
    export_curves({name: load_model(name).run for name in args.names}, args.out)
