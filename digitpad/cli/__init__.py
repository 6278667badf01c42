"""The command line: parsing arguments and printing results."""

import errno
import os
import sys
from collections.abc import Sequence

from digitpad.base.errors import OUT_OF_MEMORY, DigitpadError
from digitpad.cli.keeping import Stopped
from digitpad.cli.options import refuse_to_replace
from digitpad.cli.output import complain, prepare_streams
from digitpad.cli.parser import parse


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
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
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:  # Windows gives the second
            raise
        # The reader has gone, as `head` does. Python must not try to flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
