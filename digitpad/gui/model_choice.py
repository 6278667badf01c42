"""Which models the window has, and which are in use."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from digitpad.base.errors import DigitpadError
from digitpad.explain.edits import Edits, edited
from digitpad.explain.timeline import Timeline
from digitpad.models.file import read_model
from digitpad.models.library import SHIPPED, SavedRun, load_model, scan
from digitpad.models.model import Model

LIVE = "\0live"  # the key of the model being trained
DRAFT = "\0draft"  # and of the one that would be, which is shown on the plane


class ModelChoice(QObject):
    """A model's key is its name if it ships with digitpad, and otherwise its file's path."""

    listed = Signal()  # the list of models, or the choice from it, has changed
    changed = Signal()  # `model` or `rival` is another object
    picked = Signal()  # the user has chosen it, and so wants to see it everywhere

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: list[SavedRun] = []
        self.lesson_folder: Path | None = None
        self.lesson_runs: list[SavedRun] = []  # they are only listed while they are in use
        self.problems: list[DigitpadError] = []
        self._loose: dict[str, Model] = {}  # opened from elsewhere, in training, or not saved
        self.key, self.rival_key = SHIPPED[0], ""
        self.chosen = self.model = load_model()  # `model` is `chosen` as rewound and edited
        self.rival: Model | None = None
        self._edits: dict[str, Edits] = {}  # by when the model's run was created
        self.timeline: tuple[str, Timeline] = "", Timeline()  # of the latest run, with its key
        self.rewound: Model | None = None
        self._overlaid: list[str] = []
        self._before_live = self.key  # to go back to, if a run comes to nothing

    @property
    def edits(self) -> Edits:
        return self._edits.get(self.chosen.run.created, Edits())

    @property
    def table(self) -> list[SavedRun]:
        """The runs that the Train tab lists."""
        return self.lesson_runs if self.lesson_folder else self.runs

    def names(self) -> dict[str, str]:
        """Every model's name, by key."""
        names = {name: name for name in SHIPPED} | {str(run.path): run.name for run in self.runs[::-1]}
        names |= {str(r.path): r.name for r in self.lesson_runs if str(r.path) in (self.key, self.rival_key)}
        for key, model in self._loose.items():
            if key not in names:  # a copy of a run has the same name in it, so its file tells them apart
                names[key] = (
                    f"{model.name} ({Path(key).name})" if model.name in names.values() else model.name
                )
        return names

    def selection(self) -> list[SavedRun]:
        """The saved runs whose curves are on show."""
        return [run for run in self.table if str(run.path) in self._overlaid]

    def overlay(self, keys: list[str]) -> None:
        self._overlaid = keys
        self.listed.emit()

    def rescan(self) -> None:
        self._scan()
        names = self.names()
        if self.rival_key not in names:
            self.rival_key, self.rival = "", None
        is_newer = any(str(run.path) == self.key and run.run != self.chosen.run for run in self.table)
        if is_newer or names.get(self.key) != self.chosen.name:
            self.choose(self.key if self.key in names else SHIPPED[0])
        self.listed.emit()

    def add(self, key: str, model: Model) -> None:
        """Offer a model that is not among the saved runs, and choose it."""
        if not any(str(run.path) == key for run in self.runs):
            self._loose[key] = model
        self.rival = model if key == self.rival_key else self.rival
        self.choose(key)

    def drop(self, key: str) -> None:
        """No longer offer one that was added."""
        if self._loose.pop(key, None):
            self.rescan()

    def choose(self, key: str) -> None:
        if key == LIVE != self.key:
            self._before_live = self.key
        self.chosen, self.key, self.rewound = self._load(key), key, None
        if DRAFT not in (key, self.rival_key):
            self._loose.pop(DRAFT, None)
        self._overlaid = self._overlaid if key in self._overlaid else [key]
        self._update()
        self.listed.emit()

    def pick(self, key: str) -> None:
        self._overlaid = []
        self.choose(key)
        self.picked.emit()

    def choose_rival(self, key: str) -> None:
        self.rival, self.rival_key = self._load(key) if key else None, key
        self._update()
        self.listed.emit()

    def follow(self, snapshot: Model) -> None:
        """Training has moved on."""
        self._loose[LIVE] = snapshot
        if self.rival_key == LIVE:
            self.rival = snapshot
        if self.key == LIVE:
            self.chosen = snapshot
        if LIVE in (self.key, self.rival_key):
            self._update()

    def settle(self, key: str | None, unsaved: Model | None = None) -> None:
        """Training is over. What followed it now shows the model under `key`, if there is one."""
        if key and unsaved:
            self._loose[key] = unsaved
        if key:
            self.timeline = key, self.timeline[1]
        self._loose.pop(LIVE, None)
        self._scan()
        if self.rival_key == LIVE:
            self.choose_rival(key or "")
        if self.key == LIVE:
            self.choose(key or (self._before_live if self._before_live in self.names() else SHIPPED[0]))
        self.rescan()

    def set_edits(self, edits: Edits) -> None:
        self._edits[self.chosen.run.created] = edits
        self._update()

    def rewind(self, snapshot: Model | None) -> None:
        self.rewound = snapshot
        self._update()

    def _scan(self) -> None:
        self.runs, self.problems = scan()
        self.lesson_runs = scan(self.lesson_folder)[0] if self.lesson_folder else []

    def _load(self, key: str) -> Model:
        model = self._loose.get(key) or (load_model(key) if key in SHIPPED else read_model(key))
        names = {str(run.path): run.name for run in self.lesson_runs} | self.names()
        return replace(model, name=names.get(key, model.name))

    def _update(self) -> None:
        model = self.rewound or self.chosen
        if self.edits:
            model = replace(edited(model, self.edits), name=self.tr("{0}, edited").format(model.name))
        self.model = model
        self.changed.emit()
