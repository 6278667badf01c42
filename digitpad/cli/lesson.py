"""digitpad lesson"""

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from digitpad.base.steps import finish
from digitpad.charts.export import export_curves
from digitpad.charts.report import export_report
from digitpad.cli.keeping import Keeper
from digitpad.cli.options import add_json, add_out
from digitpad.cli.output import say, score_of
from digitpad.course.experiments import UNUSUAL, concluding, experiment, query_model
from digitpad.course.lessons import NAMES, in_language, load_lesson
from digitpad.models.library import save_run


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("lesson", "run a lesson's experiment", "lesson learning-rate --out rates.png")
    parser.add_argument("name", metavar="NAME", help=f"{', '.join(NAMES)}, or a .toml file")
    add_out(parser, "--out", "save the overlaid curves as .csv, .png or .svg, or a report as .html")
    add_json(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    lesson, models, runs = load_lesson(args.name), {}, {}
    title, question = in_language(lesson.title), in_language(lesson.question)
    _print(args, f"{title}\n\n{question}\n")
    for name, step in lesson.runs.items():
        with Keeper(args, name) as keeper:
            models[name] = keeper.watch(name, experiment(step))
            saved = keeper.save(models[name])
        runs[saved.name] = done = saved.run
        text = f"{saved.name}: {score_of(done)}"
        say(args, text, name=saved.name, accuracy=done.accuracy, mean_error=done.mean_error)
    if args.name == "query":
        model = query_model()
        name, outputs = save_run(model, model.name).name, model.predict(model.example)[0]
        say(args, f"{name}: {model.example} gives {outputs.round(4)}", name=name, outputs=outputs.tolist())
    conclusion = finish(concluding(lesson, models))
    explanation = in_language(conclusion.text) + f"\n\n{UNUSUAL}" * (not conclusion.is_usual)
    _print(args, f"\n{explanation}")
    if args.out and args.out.lower().endswith(".html"):
        export_report(args.out, title, runs, [("Question", question)], [("Explanation", explanation)])
    elif args.out:
        export_curves(runs, args.out)


def _print(args: Namespace, text: str) -> None:
    if not args.json:
        print(*(textwrap.fill(line, 100) for line in text.split("\n")), sep="\n")
