"""Which command was asked for."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import Any, NoReturn

import digitpad
from digitpad.base.errors import DigitpadError
from digitpad.cli import drawings, evaluate, export, glyphs, lesson, predict, runs, symbols, train

# Each has add_commands(add), and gives its parsers a `run` to call with the arguments.
COMMANDS = (predict, train, evaluate, export, runs, lesson, symbols, drawings, glyphs)

EXAMPLES = """\
With no command, digitpad opens its window, on a picture or a model file if one is given.

examples:
  digitpad
  digitpad predict photo.jpg scans/
  digitpad train cnn --epochs 3
  digitpad train mlp --data flowers.csv --name flowers
  digitpad predict --values 5.1,3.5,1.4,0.2 --model flowers
  digitpad evaluate --model book --matrix confusion.png
  digitpad train --help"""


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, formatter_class=RawDescriptionHelpFormatter)

    def error(self, message: str) -> NoReturn:
        raise DigitpadError(f"{message} (see {self.prog} --help)")


def parse(arguments: list[str]) -> Namespace:
    usage = "digitpad [PICTURE_OR_MODEL]\n       digitpad COMMAND ..."
    parser = _Parser(prog="digitpad", usage=usage, description=digitpad.__doc__, epilog=EXAMPLES)
    parser.add_argument("--version", action="version", version=f"digitpad {digitpad.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="digitpad")

    def add(name: str, summary: str, *examples: str) -> Any:
        epilog = "\n  digitpad ".join(["examples:", *examples])
        return commands.add_parser(name, help=summary, description=summary, epilog=epilog)

    for module in COMMANDS:
        module.add_commands(add)
    if len(arguments) <= 1 and not any(
        word in commands.choices or word.startswith("-") for word in arguments
    ):
        return Namespace(run=_open_window, file=arguments[0] if arguments else None)
    # argparse would take the "-1,2" of "--values -1,2" for a flag.
    if "--values" in arguments[:-1]:
        at = arguments.index("--values")
        arguments[at : at + 2] = [f"--values={arguments[at + 1]}"]
    return parser.parse_args(arguments)


def _open_window(args: Namespace) -> int:
    from digitpad.cli.window import open_window

    return open_window(args.file)
