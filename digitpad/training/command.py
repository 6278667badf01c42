"""The command line that repeats a run."""

import os
import shlex
import subprocess
from dataclasses import asdict
from typing import Any

from digitpad.data.dataset import Dataset
from digitpad.models.model import Model, Run
from digitpad.training.presets import applicable
from digitpad.training.settings import Settings


def source_of(data: Dataset) -> dict[str, Any]:
    """The arguments with which `load_dataset` reads this data again."""
    given = {"source": data.name, "test": data.test_name, **asdict(data.options)}
    return {name: value for name, value in given.items() if value is not None}


def command_for(settings: Settings, data: Dataset, start: Model | None) -> tuple[str, ...]:
    """Every setting is spelled out, so the command outlives any change to the presets."""
    flags = {"source": "data", "test": "test_data"}
    given = {flags.get(name, name): value for name, value in source_of(data).items()}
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
