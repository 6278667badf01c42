"""digitpad evaluate"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from digitpad.base.errors import DigitpadError
from digitpad.base.steps import finish
from digitpad.charts.export import export_chart
from digitpad.cli.options import add_json, add_model, add_out, add_reading_options, load_data
from digitpad.cli.output import progress_bar, say
from digitpad.models.library import load_model
from digitpad.training.evaluation import Evaluation, evaluating
from digitpad.training.prepare import data_of


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "evaluate",
        "score a model on the data's test part, or on every row if it has none",
        "evaluate --model book --matrix confusion.png",
        "evaluate --model cnn --data drawings",
    )
    add_model(parser)
    parser.add_argument("--data", metavar="D", help="default: the rows that the model was tested on")
    add_out(parser, "--matrix", "save the confusion matrix as .png or .svg")
    add_json(parser)
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    model = load_model(args.model)
    if args.matrix and not model.classes:
        raise DigitpadError(f"{args.matrix}: a regression has no confusion matrix")
    data = load_data(args, args.data) if args.data else data_of(model)
    with progress_bar("Scoring") as report:
        score = finish(evaluating(model, data), report)
    if args.matrix:
        export_chart(score, args.matrix)
    if model.classes:
        say(args, _table(score), accuracy=score.accuracy, rows=score.rows)
    else:
        text = f"Mean error {score.mean_error:.4g} on {score.rows:,} rows"
        say(args, text, accuracy=None, mean_error=score.mean_error, rows=score.rows)


def _table(score: Evaluation) -> str:
    width = max(len(name) for name in ("class", *score.classes))
    lines = [f"Accuracy {score.accuracy:.2%} on {score.rows:,} rows\n"]
    lines.append(f"{'class':{width}}  precision   recall     rows")
    for name, precision, recall, rows in zip(
        score.classes, score.precision, score.recall, score.confusion.sum(axis=1)
    ):
        lines.append(f"{name:{width}}  {precision:9.2%}  {recall:7.2%}  {rows:7,}")
    return "\n".join(lines)
