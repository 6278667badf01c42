"""Driving a run from the command line, so that whatever ends it, what was learned is kept."""

import os
import shlex
import signal
from argparse import Namespace
from collections.abc import Generator
from typing import TypeVar

from digitpad.base.errors import DigitpadError
from digitpad.cli.output import progress_bar, say
from digitpad.models.library import SavedRun, keep
from digitpad.models.model import Model
from digitpad.training.loop import Progress, until_stopped

T = TypeVar("T")


class Stopped(Exception):
    """By the signal whose number it holds."""


class Keeper:
    """While it is entered, Ctrl-C, SIGTERM and a closed terminal only ask the run to stop."""

    def __init__(
        self, args: Namespace, name: str | None, out: str | None = None, is_own: bool = False
    ) -> None:
        """A stopped run never takes the place of a file at `out`, unless that is its own."""
        self._args, self._name, self._out, self._signal = args, name, out, 0
        self._out_if_stopped = out if out and (is_own or not os.path.lexists(out)) else None

    def __enter__(self) -> "Keeper":
        numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
        heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
        self._before = {n: signal.signal(n, lambda n, _: setattr(self, "_signal", n)) for n in heeded}
        return self

    def __exit__(self, kind: object, *error: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)
        if self._signal and not kind:
            raise Stopped(self._signal)

    def watch(self, title: str, steps: Generator[Progress, None, T]) -> T:
        """Drive the run to its end under a progress bar; or stop it, save it and say so."""
        with progress_bar(title) as report:
            result, model = until_stopped(steps, lambda now: report(now.done) or bool(self._signal))
        if result is not None:
            return result
        if model:
            saved = self.save(model, is_whole=False)
            name = self._out_if_stopped or saved.name
            onward = f". To finish it: digitpad resume {shlex.quote(name)}" if model.unfinished else ""
            text = f"Stopped, and saved {name}{onward}"
            say(self._args, text, name=name, model=str(saved.path), stopped=True)
        raise Stopped(self._signal)

    def save(self, model: Model, is_whole: bool = True) -> SavedRun:
        saved, problem = keep(model, self._name, self._out if is_whole else self._out_if_stopped)
        if problem:
            raise DigitpadError(f"{problem}; the model was saved at {saved.path} instead")
        return saved
