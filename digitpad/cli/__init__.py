"""The command line: parsing arguments and printing results."""

import io
import os
import sys
from collections.abc import Sequence

from digitpad.base.errors import OUT_OF_MEMORY, DigitpadError
from digitpad.cli.keeping import Stopped
from digitpad.cli.options import refuse_to_replace
from digitpad.cli.output import complain
from digitpad.cli.parser import parse


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no reason to fail
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = parse(sys.argv[1:] if arguments is None else list(arguments))
        refuse_to_replace(args)
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except DigitpadError as error:
        complain(error)
        return 2
    except MemoryError:
        complain(OUT_OF_MEMORY)
        return 2
    except Stopped as stop:
        return 128 + int(stop.args[0])
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python must not try to flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
