"""digitpad train"""

import os
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from digitpad.base.assets import home
from digitpad.base.errors import DigitpadError
from digitpad.base.files import check_writable
from digitpad.cli.options import add_json, add_reading_options, load_data
from digitpad.cli.output import say, score_of, watch
from digitpad.models.file import save_model
from digitpad.models.library import checked_name, load_model, save_run
from digitpad.training.loop import training
from digitpad.training.presets import PRESETS, settings_for
from digitpad.training.settings import CHOICES, HELP, NAMES, parse_sizes


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "train",
        "train a network, and keep it as a new run",
        "train cnn",
        "train book --data mnist_train.csv --test-data mnist_test.csv --learning-rate 0.3",
        "train mlp --from mlp-1 --epochs 5",
    )
    parser.add_argument("preset", choices=PRESETS, metavar="PRESET", help=", ".join(PRESETS))
    parser.add_argument("--data", metavar="D", help="mnist, iris, drawings, or a file or folder")
    parser.add_argument("--test-data", metavar="D", help="what to score on (default: a fifth of the data)")
    parser.add_argument("--from", dest="further", metavar="M", help="train a copy of this model further")
    parser.add_argument("--name", help="a name for the run")
    parser.add_argument("--out", metavar="FILE", help="save to this file rather than among the runs")
    parser.add_argument("--overwrite", action="store_true", help="let --out replace a file")
    add_json(parser)

    group = parser.add_argument_group("settings (default: the preset's, fitted to the data)")
    for name in NAMES:
        flag, example = f"--{name.replace('_', '-')}", getattr(PRESETS["mlp"].settings, name)
        if isinstance(example, bool):
            group.add_argument(flag, action=BooleanOptionalAction, help=HELP[name])
        elif name in CHOICES:
            group.add_argument(flag, choices=CHOICES[name], help=HELP[name])
        else:
            kind = parse_sizes if isinstance(example, tuple) else type(example)
            group.add_argument(flag, type=kind, metavar="N", help=HELP[name])
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    # Whatever would stop the result from being saved is found before the wait, not after it.
    if args.out and os.path.lexists(args.out) and not args.overwrite:
        raise DigitpadError(f"{args.out}: already exists; choose another name, or add --overwrite")
    name = args.name and checked_name(args.name)
    check_writable(Path(args.out).parent if args.out else home() / "runs")
    changes = {name: value for name in NAMES if (value := getattr(args, name)) is not None}
    further = load_model(args.further) if args.further else None
    settings_for(args.preset, None, further, **changes)

    data = load_data(args, args.data or PRESETS[args.preset].data, args.test_data)
    model = watch("Training", training(settings_for(args.preset, data, further, **changes), data, further))
    if args.out:
        save_model(replace(model, name=name or Path(args.out).stem), args.out)
        name, path = args.out, args.out
    else:
        saved = save_run(model, name)
        name, path = saved.name, str(saved.path)
    done = model.run
    say(
        args,
        f"Saved {name}: {score_of(done)}, trained in {done.seconds:.1f} s",
        accuracy=done.accuracy,
        train_seconds=done.seconds,
        model=path,
        name=name,
        **({} if model.classes else {"mean_error": done.mean_error}),
    )
