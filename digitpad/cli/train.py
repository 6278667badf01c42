"""digitpad train, and digitpad resume"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from digitpad.base.assets import home
from digitpad.base.files import check_writable
from digitpad.base.threads import UNHELD, one_blas_thread
from digitpad.base.words import Note
from digitpad.cli.keeping import Keeper
from digitpad.cli.options import add_json, add_out, add_reading_options, load_data, open_model
from digitpad.cli.output import say, score_of, tell
from digitpad.data.dataset import Dataset
from digitpad.data.load import NAMED, matched
from digitpad.data.matching import as_amounts
from digitpad.models.library import checked_name, list_runs
from digitpad.models.recipe import SETTINGS
from digitpad.training.loop import Training, resuming, training
from digitpad.training.prepare import source_of
from digitpad.training.presets import PRESETS, settings_for
from digitpad.training.statement import about_data, about_score, inputs_of


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    def sizes(text: str) -> list[int]:
        return [int(size) for size in text.replace(",", " ").split()]

    train = add(
        "train",
        "train a network, and keep it as a new run",
        "train cnn",
        "train book --data mnist_train.csv --test-data mnist_test.csv --learning-rate 0.3",
        "train mlp --from mlp-1 --epochs 5",
    )
    train.add_argument("preset", choices=PRESETS, metavar="PRESET", help=", ".join(PRESETS))
    train.add_argument("--data", metavar="D", help=f"{', '.join(NAMED)}, or a file or folder")
    train.add_argument("--test-data", metavar="D", help="what to score on (default: a fifth of the data)")
    train.add_argument("--from", dest="further", metavar="M", help="train a copy of this model further")
    train.add_argument("--name", help="a name for the run")
    group = train.add_argument_group("settings (default: the preset's, fitted to the data)")
    for name, setting in SETTINGS.items():
        flag, kind = f"--{name.replace('_', '-')}", type(setting.default)
        if kind is bool:
            group.add_argument(flag, action=BooleanOptionalAction, help=setting.help)
        else:
            shown = "|".join(setting.choices) or ("TEXT" if kind is str else "N")
            group.add_argument(flag, type=kind, metavar=shown, help=setting.help)
    group.add_argument("--hidden", type=sizes, metavar="N,N", help="The sizes of just the dense layers.")
    add_reading_options(train)
    train.set_defaults(run=_train)

    resume = add("resume", "finish a run that was stopped", "resume cnn-1")
    resume.add_argument("model", metavar="M", help="the name of a saved run, or a file")
    resume.set_defaults(run=_resume)
    for parser in (train, resume):
        add_out(parser, "--out", "save to this file rather than among the runs")
        add_json(parser)


def _train(args: Namespace) -> None:
    # Whatever is wrong is found before the wait, not after it.
    args.name = args.name and checked_name(args.name)
    check_writable(Path(args.out).parent if args.out else home() / "runs")
    changes = {name: value for name in (*SETTINGS, "hidden") if (value := getattr(args, name)) is not None}
    further = open_model(args.further) if args.further else None
    usual = settings_for(args.preset, None, further, **changes)
    source = args.data or (further and further.run.data) or PRESETS[args.preset].data
    if further and source == further.run.data and not (args.data or args.test_data):
        data = source_of(further)
    else:
        data = load_data(args, source, args.test_data)
    data = matched(data, further) if further else data
    data.require_labels()
    recipe = settings_for(args.preset, data, further, **changes)
    data = as_amounts(data) if recipe.for_amounts else data
    notes = about_data(data) if data.name != "mnist" else []
    if recipe.shuffle and not usual.shuffle:
        notes.append(Note("The rows were shuffled, as the file has them in order of their labels."))
    _keep(args, training(recipe, data, further), Keeper(args, args.name, args.out), data, notes)


def _resume(args: Namespace) -> None:
    model, keeper = open_model(args.model), Keeper(args, None, args.out)
    if not args.out and any(str(run.path.absolute()) == model.origin for run in list_runs()):
        keeper = Keeper(args, model.name, model.origin, is_own=True)  # it is still the same run
    data = source_of(model)
    _keep(args, resuming(model, data), keeper, data, [])


def _keep(args: Namespace, steps: Training, keeper: Keeper, data: Dataset, notes: list[Note]) -> None:
    tell(args, [*notes, *[Note(UNHELD, (), is_warning=True)] * (not one_blas_thread.is_possible)])
    with keeper:
        saved = keeper.save(keeper.watch("Training", steps))
    run, name = saved.run, args.out or saved.name
    text = f"Saved {name}: {score_of(run)}, trained in {run.seconds:.1f} s"
    if run.mouse_accuracy is not None:
        how = f"with {run.recipe.glyphs:,} glyphs drawn by code" if run.recipe.glyphs else "without glyphs"
        text += (
            f" {how}\nOn digits drawn by code as if by mouse, which it never saw: {run.mouse_accuracy:.2%}"
        )
    fields: dict[str, Any] = {
        "accuracy": run.accuracy,
        **({"mean_error": run.mean_error} if run.recipe.for_amounts else {}),
        "mouse_accuracy": run.mouse_accuracy,
        "baseline": run.baseline,
        "test_rows": run.test_rows,
        "label": data.label,
        "task": "amounts" if run.recipe.for_amounts else "classes",
        "features": inputs_of(data),
        "left_out": [column.name for column in data.account.left_out],
        "notes": [*map(str, notes + about_score(run))],
        "glyphs": run.recipe.glyphs,
    }
    say(args, text, **fields, train_seconds=run.seconds, model=args.out or str(saved.path), name=name)
    tell(args, about_score(run))
