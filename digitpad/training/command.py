"""The command line that repeats a run."""

import os
import shlex
import subprocess
from dataclasses import asdict

from digitpad.data.dataset import Dataset
from digitpad.model import Model, Run
from digitpad.training.settings import Settings, applicable


def command_for(settings: Settings, data: Dataset, start: Model | None) -> tuple[str, ...]:
    """Every setting is spelled out, so the command outlives any change to the presets."""
    given = {"data": data.name, "test_data": data.test_name, **asdict(data.options)}
    given |= {"from": start and start.name}
    given |= {name: getattr(settings, name) for name in applicable(settings.preset)}
    words = ["digitpad", "train", settings.preset]
    for name, value in given.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif value is not None:
            text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
            words += [f"--{flag}={text}"] if text.startswith("-") else [f"--{flag}", text]
    return tuple(words)


def command_line(run: Run) -> str:
    """The run's command, quoted for this system's shell."""
    return subprocess.list2cmdline(run.command) if os.name == "nt" else shlex.join(run.command)
