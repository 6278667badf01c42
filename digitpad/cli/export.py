"""digitpad export"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from digitpad.base.errors import DigitpadError
from digitpad.cli.options import add_model, add_out
from digitpad.models.library import load_model
from digitpad.models.onnx_export import export_onnx


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("export", "save a model as an ONNX graph", "export digits.onnx --model cnn")
    add_out(parser, "out", "a name that ends in .onnx")
    add_model(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    if Path(args.out).suffix.lower() != ".onnx":  # "export mine.npz" must not destroy that model
        raise DigitpadError(f"{args.out}: the name must end in .onnx; choose the model with --model")
    export_onnx(load_model(args.model), args.out)
    print(f"Saved {args.out}")
