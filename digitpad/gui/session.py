"""The window's state. Widgets read it and listen to it, and never talk to each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from digitpad.base.errors import DigitpadError
from digitpad.data import drawings
from digitpad.data.dataset import Dataset, Rows
from digitpad.data.load import load_dataset
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.jobs import Job
from digitpad.gui.model_choice import ModelChoice
from digitpad.gui.subject import Subject
from digitpad.gui.trainer import Outcome, Trainer
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.render import SIDE
from digitpad.models.file import read_model, save_model
from digitpad.models.model import Model
from digitpad.training.evaluation import Evaluation, Steps, evaluating, with_score
from digitpad.training.prepare import data_of


class Session(QObject):
    said = Signal(str)
    complained = Signal(str)
    drawings_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.models = ModelChoice(self)
        self.data = DataChoice(self)
        self.subject = Subject(self.models, self)
        self.trainer = Trainer(self.models, self)
        self._sampling, self._scoring = Job(self), Job(self)

        self.drawings_changed.connect(self._reload_drawings)
        self.subject.changed.connect(self.trainer.warm_up.postpone)
        self._tried: set[str] = set()
        self.models.listed.connect(self._score_if_stopped)
        self._sampling.done.connect(self._show_random)
        self._scoring.done.connect(self._keep_score)
        self.trainer.finished.connect(self._after_run)
        for failed in (self.trainer.failed, self.subject.picture_job.failed, self._sampling.failed):
            failed.connect(self.complained)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Show a user's mistake in the window, and carry on."""
        try:
            yield
        except DigitpadError as error:
            self.complained.emit(str(error))

    def show_sample(self, data: Dataset, rows: Rows, row: int) -> None:
        """Put one of the data's rows on the canvas, or into the fields."""
        model, label = self.models.model, data.label_text(rows, row)
        if data.is_picture and model.is_picture:
            self.subject.commit(
                Sketch(sample=data.values(rows.x[row]).reshape(data.shape).clip(0, 1), label=label)
            )
        elif data.shape == model.shape:
            values = data.columns_for(rows.x[row : row + 1], model.features)[0]
            self.subject.type_in(tuple(values.astype(float).tolist()), label)
        else:
            self.said.emit(
                self.tr("The chosen model takes other inputs. Train one on this data to try its rows.")
            )

    def show_random_sample(self) -> None:
        model = self.models.chosen
        is_like_mnist = model.reads_digits and model.shape == (SIDE, SIDE)
        self._sampling.start(partial(load_dataset, "mnist") if is_like_mnist else partial(data_of, model))

    def _reload_drawings(self) -> None:
        if self.data.source == drawings.NAME:
            self.data.correct()

    def _show_random(self, data: Dataset) -> None:
        self.show_sample(data, data.scored, int(np.random.default_rng().integers(len(data.scored))))

    def _after_run(self, outcome: Outcome) -> None:
        if outcome.problem:
            self.complained.emit(
                self.tr("The model could not be saved: {0}. Use File > Save model as.").format(
                    outcome.problem
                )
            )

    def _score_if_stopped(self) -> None:
        """A run that is stopped is saved at once, and scored when it is next chosen."""
        key, model = self.models.key, self.models.chosen
        is_saved = any(str(run.path) == key for run in self.models.runs)
        if is_saved and not model.run.is_scored and key not in self._tried:
            self._tried.add(key)
            self._scoring.start_next(partial(self._score, Path(key), model))

    @staticmethod
    def _score(path: Path, model: Model) -> Steps[tuple[Path, Evaluation]]:
        return path, (yield from evaluating(model, data_of(model)))

    def _keep_score(self, found: tuple[Path, Evaluation]) -> None:
        path, score = found
        if path.exists():  # unless it has been deleted meanwhile
            with self.explaining():
                save_model(with_score(read_model(path), score), path)
                self.models.rescan()
