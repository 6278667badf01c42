"""digitpad evaluate"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from digitpad.base.steps import finish
from digitpad.base.words import Note
from digitpad.charts.export import export_chart
from digitpad.charts.plots import fit_plots
from digitpad.cli.options import add_json, add_model, add_out, add_reading_options, load_data, open_model
from digitpad.cli.output import progress_bar, say, tell
from digitpad.data.load import BUNDLED, matched
from digitpad.training.evaluation import Evaluation, evaluating
from digitpad.training.prepare import data_of
from digitpad.training.statement import about_gaps


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "evaluate",
        "score a model on the data's test part, or on every row if it has none",
        "evaluate --model book --matrix confusion.png",
        "evaluate --model cnn --data drawings",
    )
    add_model(parser)
    parser.add_argument("--data", metavar="D", help="default: the rows that the model was tested on")
    add_out(parser, "--matrix", "save the confusion matrix, or for amounts the fit, as .png or .svg")
    add_json(parser)
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    model = open_model(args.model)
    data = matched(load_data(args, args.data), model) if args.data else data_of(model)
    with progress_bar("Scoring") as report:
        score = finish(evaluating(model, data), report)
    if args.matrix:
        export_chart(score if model.classes else fit_plots(score), args.matrix)
    fields = {"accuracy": score.accuracy, "rows": score.rows, "baseline": score.baseline}
    split = model.run.recipe.split
    is_learned = bool(split.share) and not data.test and split.applied(data).digest == model.run.digest
    fields |= {"trained_on": True} if is_learned else {}
    if model.classes:
        say(args, _table(score), **fields)
    else:
        text = f"Mean error {score.mean_error:,.5g} on {score.rows:,} rows"
        text += f"; always giving the mean is off by {score.baseline:,.5g}"
        say(args, text, **fields, mean_error=score.mean_error)
    notes = [*about_gaps(data), *data.account.notes] if args.data and data.name not in BUNDLED else []
    if is_learned:
        notes.append(Note("It trained on most of these rows. Without --data, it is scored on the others."))
    tell(args, notes)


def _table(score: Evaluation) -> str:
    width = max(len(name) for name in ("class", *score.classes))
    lines = [
        f"Accuracy {score.accuracy:.2%} on {score.rows:,} rows; the commonest class is {score.baseline:.1%}\n"
    ]
    lines.append(f"{'class':{width}}  precision   recall     rows")
    for name, precision, recall, rows in zip(
        score.classes, score.precision, score.recall, score.confusion.sum(axis=1)
    ):
        lines.append(f"{name:{width}}  {precision:9.2%}  {recall:7.2%}  {rows:7,}")
    return "\n".join(lines)
