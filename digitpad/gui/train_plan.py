"""What pressing Train will do, and the other ways in which the window starts a run."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from digitpad.course.lessons import LESSONS, Lesson, query_model
from digitpad.data.dataset import Dataset, Report
from digitpad.data.load import BUNDLED, load_dataset, matched
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.trainer import Task, Trainer
from digitpad.models.file import read_model
from digitpad.models.library import SavedRun
from digitpad.models.model import Model
from digitpad.models.recipe import SETTINGS, Recipe
from digitpad.training.loop import Training, resuming, training
from digitpad.training.presets import PRESETS, settings_for, suitable_preset


class TrainPlan(QObject):
    """Keeps only the user's own edits, so that everything else follows the preset and the data."""

    changed = Signal()

    def __init__(self, data: DataChoice, trainer: Trainer, parent: QObject) -> None:
        super().__init__(parent)
        self.preset = "cnn"
        self.edits: dict[str, Any] = {}
        self.lesson: Lesson | None = None  # whose note is on show
        self._data, self._trainer, self._source = data, trainer, data.source
        data.changed.connect(self._data_changed)

    def recipe(self) -> Recipe:
        return settings_for(self.preset, self._data.loaded, **self._changes())

    def choose_preset(self, preset: str) -> None:
        self.preset, self.edits = preset, {}
        source, wanted = self._data.source, PRESETS[preset].data
        # Keep the user's own data. Keep a bundled table too, for the preset that takes anything.
        if source in BUNDLED and source != wanted and (source, preset) != ("iris", "mlp"):
            self._source = wanted
            self._data.choose(wanted)
        self.changed.emit()

    def edit(self, name: str, value: Any) -> None:
        self.edits[name] = value
        self.changed.emit()

    def start(self) -> None:
        self.lesson = None
        if self._data.is_asking:
            self._data.asked.emit()
            return
        self._trainer.start(_task(self.preset, self._data.loaded or self._data.arguments, self._changes()))

    def train_further(self, run: SavedRun) -> None:
        model, changes = read_model(run.path), {"epochs": self.recipe().epochs}
        source = run.run.recipe.source or self._data.arguments
        self._trainer.start(_task(run.run.recipe.preset, source, changes, f"{run.name[:90]}+", model))

    def finish(self, run: SavedRun) -> None:
        self._trainer.start(Task(lambda _: resuming(read_model(run.path)), run.name, run.path.absolute()))

    def start_lesson(self, name: str) -> None:
        lesson = self.lesson = LESSONS[name]
        if lesson.runs:
            self.choose_preset(lesson.preset)
            source = {"source": PRESETS[lesson.preset].data}
            self._trainer.start(
                *(_task(lesson.preset, source, each, run) for run, each in lesson.runs.items())
            )
        else:
            self._trainer.models.add(name, query_model())
            self.changed.emit()

    def _changes(self) -> dict[str, Any]:
        """The edits, less any whose field the chosen data has hidden."""
        data = self._data.loaded
        return {name: value for name, value in self.edits.items() if not data or SETTINGS[name].suits(data)}

    def _data_changed(self) -> None:
        if self._data.loaded and self._data.source != self._source:
            self._source = self._data.source
            if (preset := suitable_preset(self.preset, self._data.loaded)) != self.preset:
                self.preset, self.edits = preset, {}
        self.changed.emit()


def _task(
    preset: str,
    source: Dataset | dict[str, Any],  # the data, or the arguments that load it
    changes: dict[str, Any],
    name: str | None = None,
    further: Model | None = None,
) -> Task:
    def begin(report: Report) -> Training:
        data = source if isinstance(source, Dataset) else load_dataset(**source, report=report)
        data = matched(data, further) if further else data
        return training(settings_for(preset, data, further, **changes), data, further)

    return Task(begin, name)
