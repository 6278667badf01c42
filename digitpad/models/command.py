"""The command line that repeats a run."""

import os
import shlex
import subprocess

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.models.model import Run
from digitpad.models.recipe import Recipe


def command_for(recipe: Recipe, parent: str | None) -> tuple[str, ...]:
    """`parent` opens the model that was trained further; it is "" if nothing does.

    Every setting is spelled out, so the command outlives any change to the presets.
    """
    if parent == "":
        return ()
    flags = {"source": "data", "test": "test_data"}
    words = ["digitpad", "train", recipe.preset]
    for name, value in (recipe.source | {"from": parent} | recipe.settings()).items():
        flag = flags.get(name, name).replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif value not in (None, ""):
            for each in value if isinstance(value, list | tuple) else [value]:
                words += [f"--{flag}={each}"] if str(each).startswith("-") else [f"--{flag}", str(each)]
    return tuple(words)


def command_line(run: Run) -> str:
    """The run's command, quoted for this system's shell."""
    if not run.command:
        raise DigitpadError(
            tr("no command repeats this run: it did not start from a preset or a saved model")
        )
    return subprocess.list2cmdline(run.command) if os.name == "nt" else shlex.join(run.command)
