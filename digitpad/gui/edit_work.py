"""Editing the chosen model by hand: each edit can be undone, is scored, and can be kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from digitpad.base.errors import DigitpadError
from digitpad.base.steps import Steps
from digitpad.data import points
from digitpad.data.dataset import Dataset
from digitpad.explain.edits import Edits, as_new
from digitpad.gui.history import Edit, History
from digitpad.gui.jobs import Job
from digitpad.gui.model_choice import ModelChoice
from digitpad.models.library import SavedRun, save_run
from digitpad.models.model import Model
from digitpad.training.evaluation import evaluating, scoring
from digitpad.training.prepare import data_of


class EditWork(QObject):
    scored = Signal()

    def __init__(
        self, models: ModelChoice, history: History, parent: QObject, complain: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self._models, self._history = models, history
        self.score = ""  # in words, beside that of the model as it was
        self._before: tuple[str, Edits] | None = None  # a drag
        self._data: tuple[str, Dataset] | None = None  # of a run
        self._was: tuple[Model, str] | None = None  # a model, and its score
        self._asked: Model | None = None
        self._scoring = Job(self, self._show_score, self._show_score)
        self._saving = Job(self, self._saved, complain)
        models.changed.connect(self._score)

    def preview(self, edits: Edits) -> None:
        """In the middle of a drag."""
        self._before = self._before or self._now()
        self._models.set_edits(edits)

    def commit(self, edits: Edits | None = None) -> None:
        before, self._before = self._before or self._now(), None
        after = self._now()[0], self._models.edits if edits is None else edits
        self._history.do(Edit(self._now, lambda value: self._models.set_edits(value[1]), before, after))

    def save(self) -> None:
        self._saving.start_next(partial(_saving, self._models.model))

    def _now(self) -> tuple[str, Edits]:
        return self._models.chosen.run.created, self._models.edits

    def _score(self) -> None:
        models, asked = self._models, self._asked
        self._asked = models.model if models.edits else None
        if self._asked is None or asked is None or asked.run.created != self._asked.run.created:
            self._scoring.cancel()
            self._show_score(self.tr("Scoring…") if self._asked else "")
        if self._asked and self._asked is not asked:
            self._scoring.start_next(partial(self._scores, models.rewound or models.chosen, self._asked))

    def _scores(self, before: Model, after: Model) -> Steps[str]:
        if self._data is None or self._data[0] != before.run.created:
            self._data = before.run.created, data_of(before)
        if self._was is None or self._was[0] is not before:
            self._was = before, (yield from evaluating(before, self._data[1])).score
        now = (yield from evaluating(after, self._data[1])).score
        return self.tr("Test score {0}, was {1}").format(now, self._was[1])

    def _show_score(self, words: str) -> None:
        self.score = words
        self.scored.emit()

    def _saved(self, saved: SavedRun) -> None:
        self._models.set_edits(Edits())
        self._models.rescan()
        self._models.pick(str(saved.path))


def _saving(model: Model) -> Steps[SavedRun]:
    model = as_new(model)
    if points.is_painted(model.run.data):
        points.keep(points.load(model.run.data))
    with suppress(DigitpadError):  # its data has gone, which is no reason to lose the edits
        model = yield from scoring(model, data_of(model))
    return save_run(model, model.name[:90])
