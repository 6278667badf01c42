"""digitpad glyphs"""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from digitpad.base.steps import finish
from digitpad.cli.options import add_out
from digitpad.cli.output import progress_bar
from digitpad.data.glyphs import saving_glyphs


def add_commands(add: Callable[..., ArgumentParser]) -> None:
    parser = add("glyphs", "draw the glyphs that ship with digitpad again", "glyphs glyphs.npz")
    add_out(parser, "out", "a NumPy .npz")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    with progress_bar("Drawing") as report:
        finish(saving_glyphs(args.out), report)
