"""What pressing Train will do, and the other ways in which the window starts a run."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from digitpad.base.errors import DigitpadError
from digitpad.data import points
from digitpad.data.dataset import Dataset, Report
from digitpad.data.load import NAMED, load_dataset, matched
from digitpad.explain.plane import fits
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.jobs import Job
from digitpad.gui.model_choice import DRAFT, LIVE
from digitpad.gui.trainer import Task, Trainer
from digitpad.models.file import read_model
from digitpad.models.library import SHIPPED, SavedRun
from digitpad.models.model import Model, Run
from digitpad.models.recipe import SETTINGS, Recipe
from digitpad.training.loop import Training, resuming, training
from digitpad.training.outline import Size, draft, outline
from digitpad.training.presets import PRESETS, changes_in, settings_for, suitable_preset

_BUILT = [name for name, each in SETTINGS.items() if each.changes == "never" and name != "components"]


class TrainPlan(QObject):
    """Keeps only the edits, so that everything else follows the preset and the data.

    When a run is picked, its preset, data and settings become the plan's.
    """

    changed = Signal()
    edited = Signal()  # by the user
    examined = Signal()  # `sizes` or `problem` is new

    def __init__(self, data: DataChoice, trainer: Trainer, parent: QObject) -> None:
        super().__init__(parent)
        self.preset = "cnn"
        self.edits: dict[str, Any] = {}
        self.pinned: tuple[str, ...] = ()  # settings to show up front, though they would be folded away
        self.destination: Callable[[], tuple[str | None, Path | None]] | None = None  # of a lesson's runs
        self.picked = ""  # the key of the model that the user last asked to see
        self.sizes: list[Size] = []
        self.problem = ""  # why the network cannot work
        self._data, self._trainer, self._models = data, trainer, trainer.models
        self._source = data.source  # that the preset was chosen for
        self._followed: Recipe | None = None  # until its data is there, and the edits can be pared down
        self._asked: dict[str, Any] = {}  # of the run under way
        self._wants_draft = self._is_corrected = False
        self._examining = Job(self, self._examined, self._refused)
        data.changed.connect(self._data_changed)
        data.corrected.connect(partial(setattr, self, "_is_corrected", True))
        self._models.picked.connect(self._picked)
        trainer.began.connect(lambda: self.follow(self._models.chosen.run))
        trainer.ended.connect(self._run_ended)
        self._changed()

    def recipe(self) -> Recipe:
        """Of the run under way, if there is one; with the edits as they are, if they cannot work."""
        if live := self._trainer.live:
            return replace(live.run.recipe.after(live.run.step), **self._asked)
        try:
            return settings_for(self.preset, self._data.loaded, **self._changes() | self._asked)
        except DigitpadError:
            return replace(PRESETS[self.preset].recipe, **self._changes())

    def is_open(self, name: str) -> bool:
        """Whether an edit of that setting would take effect."""
        trainer, setting = self._trainer, SETTINGS[name]
        is_heard = not trainer.is_running or (setting.changes == "in mid-run" and trainer.can_change)
        return is_heard and not (setting.unless and setting.unless(self.recipe()))

    def can_go_on(self, run: Run) -> bool:
        """Whether the form still describes that run's network."""
        recipe = self.recipe()
        return all(getattr(recipe, name) == getattr(run.recipe, name) for name in ("preset", *_BUILT))

    def can_resume(self, run: Run) -> bool:
        """Whether it differs from that run only in what may change in mid-run."""
        was, now = run.recipe.after(run.step).settings(), self.recipe().settings()
        fixed = (name for name in was if SETTINGS[name].changes != "in mid-run" and name != "changes")
        return all(was[name] == now.get(name) for name in fixed)

    def set_up(
        self,
        preset: str,
        source: dict[str, Any],
        edits: dict[str, Any],
        is_new: bool = False,
        loaded: Dataset | None = None,
    ) -> None:
        """All at once. If it `is_new`, a network for the plane is shown before it is trained."""
        self.preset, self.edits, self._followed, self._wants_draft = preset, dict(edits), None, is_new
        self._source = source.get("source", self._source)
        if source and not self._data.is_chosen(source):
            self._data.use(loaded) if loaded else self._data.choose(**source)
        self._changed()

    def follow(self, run: Run) -> None:
        recipe = run.recipe.after(run.step)
        if recipe.preset in PRESETS:
            # One that was taught, edited or made elsewhere has only its layers to offer a new run.
            is_own = run.command[:2] == ("digitpad", "train") or bool(run.curve and not run.command)
            names = [name for name in recipe.settings() if (name != "changes" if is_own else name in _BUILT)]
            self.set_up(recipe.preset, recipe.source, {name: getattr(recipe, name) for name in names})
            self._followed = recipe if is_own else None
            self._pare_down()

    def choose_preset(self, preset: str) -> None:
        source, wanted = self._data.source, PRESETS[preset].data
        # Keep the user's own data. Keep a bundled table too, for the preset that takes anything.
        is_ours = source in NAMED or points.accepts(source)
        is_kept = not is_ours or source == "drawings" or (preset == "mlp" and source != "regression")
        self.set_up(preset, {} if is_kept else {"source": wanted}, {}, is_new=True)

    def edit(self, **changes: Any) -> None:
        if not all(map(self.is_open, changes)):
            return
        if self._trainer.is_running:
            self._asked |= changes
            for name, value in changes.items():
                self._trainer.reins.change(name, value)
        else:
            self.edits, self._followed = self.edits | changes, None
        self._wants_draft |= any(name in (*_BUILT, "seed", "rows") for name in changes)
        self._data.ensure_loaded()  # the other settings are fitted to it
        self.edited.emit()
        self._changed()

    def start(self) -> None:
        if self._data.is_asking:
            self._data.asked.emit()
        else:
            self._start(self._changes(), *self.destination() if self.destination else ())

    def train_further(self, run: SavedRun) -> None:
        settings = replace(self.recipe(), changes="").settings()
        changes = {name: value for name, value in settings.items() if SETTINGS[name].changes != "never"}
        self._start(changes, f"{run.name[:90]}+", further=read_model(run.path))

    def resume(self, run: SavedRun) -> None:
        was, now = run.run.recipe.after(run.run.step), self.recipe()
        live = (name for name in was.settings() if SETTINGS[name].changes == "in mid-run")
        changes = {name: getattr(now, name) for name in live if getattr(now, name) != getattr(was, name)}
        self._trainer.start(Task(lambda _: resuming(read_model(run.path), **changes), run.name, run.path))

    def _start(
        self,
        changes: dict[str, Any],
        name: str | None = None,
        path: Path | None = None,
        further: Model | None = None,
    ) -> None:
        preset, loaded, arguments, models = self.preset, self._data.loaded, self._data.arguments, self._models
        by_hand = (
            models.model
            if models.key == DRAFT and models.edits and loaded and fits(models.model, loaded)
            else None
        )

        def begin(report: Report) -> Training:
            data = loaded or load_dataset(**arguments, report=report)
            points.keep(data)
            data = matched(data, further) if further else data
            return training(settings_for(preset, data, further, **changes), data, further or by_hand)

        self._data.ensure_loaded()
        self._trainer.start(Task(begin, name, path))

    def _changes(self) -> dict[str, Any]:
        """The edits, less any whose field the chosen data has hidden."""
        data = self._data.loaded
        return {name: value for name, value in self.edits.items() if not data or SETTINGS[name].suits(data)}

    def _picked(self) -> None:
        key, run = self._models.key, self._models.chosen.run
        if self._trainer.is_running or key in (LIVE, DRAFT):
            return
        self.picked = key
        if key in SHIPPED and self._data.is_users_own:  # to try it on that data, most likely
            self.choose_preset(suitable_preset(key, self._data.loaded) if self._data.loaded else key)
            self._wants_draft = False
        else:
            self.follow(run)

    def _run_ended(self) -> None:
        outcome, self.edits, self._asked = self._trainer.outcome, self.edits | self._asked, {}
        if outcome and (self._data.is_chosen(outcome.model.run.recipe.source) or outcome.taught):
            self._picked()
        self._changed()

    def _pare_down(self) -> None:
        if self._followed and (self._data.loaded or self._data.source == "mnist"):
            with suppress(DigitpadError):  # the data has changed since; examining the plan will say how
                self.edits = changes_in(self._followed, self._data.loaded)
            self._followed = None if self._data.loaded else self._followed

    def _data_changed(self) -> None:
        data, chosen = self._data.loaded, self._models.chosen
        if data and self._data.source != self._source and not self._trainer.is_running:
            self._source, self._followed = self._data.source, None
            if (preset := suitable_preset(self.preset, data)) != self.preset:
                self.preset, self.edits = preset, {}
            elif data.is_picture != chosen.is_picture or data.is_plane != chosen.is_plane:
                self.edits = {name: value for name, value in self.edits.items() if name == "seed"}
            self._wants_draft = not (points.is_painted(data.name) and fits(chosen, data))
        elif (
            data
            and data.is_plane
            and not self._followed
            and not self._data.is_chosen(chosen.run.recipe.source)
        ):
            self._wants_draft |= self._is_corrected  # with other noise, or other columns
        self._is_corrected &= data is None
        self._pare_down()
        self._changed()

    def _changed(self) -> None:
        data = self._data.loaded
        if self._wants_draft and data and not data.is_plane and self._models.chosen.is_plane:
            self._models.choose(SHIPPED[0])  # there is no longer a plane to show
        is_known = (data.train.y is not None) if data else self._data.source == "mnist"
        self.problem = ""
        if is_known and not self._trainer.is_running:
            wants_draft = self._wants_draft and data is not None and data.is_plane
            self._examining.start(partial(_examine, self.preset, data, self._changes(), wants_draft))
        else:
            self._examining.cancel()
        self.changed.emit()

    def _examined(self, found: tuple[list[Size], Model | None]) -> None:
        (self.sizes, model), self.problem, self._wants_draft = found, "", False
        if model and not self._trainer.is_running:
            self._models.add(DRAFT, replace(model, name=self.tr("untrained")))
        self.examined.emit()

    def _refused(self, problem: str) -> None:
        self.sizes, self.problem = [], problem
        self.examined.emit()


def _examine(
    preset: str, data: Dataset | None, changes: dict[str, Any], wants_draft: bool
) -> tuple[list[Size], Model | None]:
    recipe = settings_for(preset, data, **changes)
    return outline(recipe, data), draft(recipe, data) if data and wants_draft else None
