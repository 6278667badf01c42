"""The work that the window hands to the trainer."""

from collections.abc import Callable, Generator
from typing import Any

from digitpad.data.dataset import Dataset
from digitpad.data.load import load_dataset
from digitpad.gui.trainer import Task
from digitpad.models.model import Model
from digitpad.training.loop import Progress, training
from digitpad.training.presets import settings_for


def training_task(
    preset: str,
    source: Dataset | dict[str, Any],
    changes: dict[str, Any],
    name: str | None = None,
    further: Model | None = None,
) -> Task:
    """`source` is the data, or the arguments that load it."""

    def begin(pause_point: Callable[[float], None]) -> Generator[Progress, None, Model]:
        data = source if isinstance(source, Dataset) else load_dataset(**source, report=pause_point)
        return training(settings_for(preset, data, further, **changes), data, further)

    return Task(begin, name)
