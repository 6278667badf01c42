"""digitpad lesson"""

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from digitpad.charts.export import export_curves
from digitpad.cli.keeping import Keeper
from digitpad.cli.options import add_json, add_out
from digitpad.cli.output import say, score_of
from digitpad.course.lessons import LESSONS, query_model
from digitpad.data.load import load_dataset
from digitpad.models.library import save_run
from digitpad.training.loop import training
from digitpad.training.presets import PRESETS, settings_for


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("lesson", "run one of the course's experiments", "lesson learning-rate --out rates.png")
    parser.add_argument("name", choices=LESSONS, metavar="NAME", help=", ".join(LESSONS))
    add_out(parser, "--out", "save the overlaid curves as .csv, .png or .svg")
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    lesson, runs = LESSONS[args.name], {}
    if not args.json:
        print(lesson.title["en"], textwrap.fill(lesson.notice["en"], 100), "", sep="\n")
    for name, changes in lesson.runs.items():
        data = load_dataset(PRESETS[lesson.preset].data)
        with Keeper(args, name) as keeper:
            saved = keeper.save(
                keeper.watch(name, training(settings_for(lesson.preset, data, **changes), data))
            )
        runs[saved.name] = done = saved.run
        text = f"{saved.name}: {score_of(done)}"
        say(args, text, name=saved.name, accuracy=done.accuracy, mean_error=done.mean_error)
    if not lesson.runs:
        model = query_model()
        name, outputs = save_run(model, model.name).name, model.predict(model.example)[0]
        say(args, f"{name}: {model.example} gives {outputs.round(4)}", name=name, outputs=outputs.tolist())
    if args.out:
        export_curves(runs, args.out)
