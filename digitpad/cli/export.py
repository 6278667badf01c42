"""digitpad export"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from digitpad.cli.options import add_model, add_out, open_model, refuse_to_replace
from digitpad.models.book_weights import export_weights, files_for
from digitpad.models.onnx_export import export_onnx


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add(
        "export",
        "save a model as an ONNX graph, or as the book's wih and who",
        "export digits.onnx --model cnn",
        "export wih.npy --model book",
    )
    add_out(parser, "out", "an .onnx; an .npz for both matrices; or wih.npy, wih.csv or wih.txt")
    add_model(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    is_onnx = Path(args.out).suffix.lower() == ".onnx"
    files = [args.out] if is_onnx else files_for(args.out)
    refuse_to_replace(args, files[-1])
    (export_onnx if is_onnx else export_weights)(open_model(args.model), args.out)
    print("Saved", " and ".join(map(str, files)))
