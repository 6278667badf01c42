"""What the models are being shown, and what they make of it."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt, QTimer, Signal

from digitpad.base.arrays import Array
from digitpad.base.threads import one_blas_thread
from digitpad.data.tables.numbers import number
from digitpad.gui.history import Edit, History
from digitpad.gui.jobs import Job
from digitpad.gui.model_choice import ModelChoice
from digitpad.handwriting.reading import Glyph, Reading, as_sample
from digitpad.handwriting.sketch import Sketch
from digitpad.ink.picture import Picture
from digitpad.ink.pieces import Box
from digitpad.models.model import Model

NEXT_MOVE_MS = 30


class Subject(QObject):
    """The sketch on the canvas or, for a model that does not read pictures, the numbers typed in."""

    sketched = Signal()  # `sketch` or `typed` is another object
    changed = Signal()  # they have been read again

    def __init__(
        self, models: ModelChoice, history: History, parent: QObject, complain: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self.models = models
        self.sketch = Sketch()
        self.typed: tuple[float, ...] = ()
        self.typed_label: str | None = None
        self.normalise = True
        self.is_drawing = False
        self.history = history

        self.reading = Reading()
        self.glyph: Glyph | None = None  # the one whose bars are shown
        self.values: Array | None = None  # that glyph, or the typed numbers, as the model takes them
        self.outputs: Array | None = None
        self.rival_outputs: Array | None = None

        self._picked: int | None = None
        self._fields: object = None
        self._busy_until, self._read_by = 0.0, models.model
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.read)
        self.picture_job = Job(self, self._show, complain)
        self._opening = Job(self, self.commit, complain)
        models.changed.connect(self._model_changed)

    @property
    def label(self) -> str | None:
        """The right answer, if this is a sample from a data set."""
        return self.sketch.label if self.models.model.is_picture else self.typed_label

    @property
    def named_glyphs(self) -> list[Glyph]:
        """Those that have bars."""
        return [glyph for glyph in self.reading.glyphs if not glyph.is_sign]

    def right_answer(self) -> float:
        """As a class index or a regression's number: the sample's label, or else the model's own answer."""
        model, label = self.models.model, self.label
        if self.outputs is None:
            return 0
        if model.classes:
            return model.classes.index(label) if label in model.classes else int(self.outputs.argmax())
        amount = number(label) if label else None
        return float(self.outputs[0]) if amount is None else amount

    def preview(self, sketch: Sketch) -> None:
        """Show a stroke in progress. However fast moves come, reading them takes only part of the time."""
        self.sketch, self.is_drawing, self._picked = sketch, True, None
        self.picture_job.cancel()
        wait = self._busy_until - time.perf_counter()
        if wait <= 0:
            self.read()
        else:
            self._timer.start(int(wait * 1000))

    def commit(self, sketch: Sketch, before: Sketch | None = None) -> None:
        """Make an edit that can be undone."""
        before = before or self.sketch
        self.history.do(
            Edit(self._in_sight, self.restore, before, before if sketch.is_like(before) else sketch)
        )

    def _in_sight(self) -> Sketch | None:
        return self.sketch if self.models.model.is_picture else None

    def clear(self) -> None:
        self.commit(Sketch())

    def restore(self, sketch: Sketch) -> None:
        self.sketch, self.is_drawing, self._picked = sketch, False, None
        self.picture_job.cancel()
        self._opening.cancel()
        self.sketched.emit()
        if sketch.picture:
            self._show(Reading())  # the last sketch's boxes must not linger over the picture
        self.read()

    def type_in(self, values: tuple[float, ...], label: str | None = None) -> None:
        self.typed, self.typed_label = values, label
        self.sketched.emit()
        self.read()

    def set_normalise(self, on: bool) -> None:
        self.normalise = on
        self.read()

    def pick(self, glyph: Glyph) -> None:
        self._picked = self.named_glyphs.index(glyph)
        self._show(self.reading)

    def turn_page(self, by: int) -> None:
        if (picture := self.sketch.picture) and 0 <= picture.page + by < picture.pages:
            self._opening.start(lambda: Sketch(picture=Picture(picture.source, picture.page + by)))

    def read_part(self, box: Box | None) -> None:
        """Of the picture; or all of it again."""
        if picture := self.sketch.picture:
            self._opening.start(
                lambda: Sketch(
                    picture=picture, part=Picture(picture.source, picture.page, box) if box else None
                )
            )

    def read(self) -> None:
        self._timer.stop()
        began, self._read_by = time.perf_counter(), self.models.model
        with one_blas_thread:  # for the views too, which do their sums when they hear of the change
            self._read(self.models.model)
        ended = time.perf_counter()
        self._busy_until = ended + (ended - began) / 2

    def _model_changed(self) -> None:
        was, now = self._read_by, self.models.model
        is_snapshot = (was.run.created, was.shape, was.classes) == (now.run.created, now.shape, now.classes)
        if self.is_drawing and is_snapshot:
            self._timer.start(NEXT_MOVE_MS)  # leave it to the next move
            return
        if self.sketch.picture and now.is_picture and not is_snapshot:
            self.picture_job.cancel()
            self._show(Reading())  # reading it again takes a while, and the old outputs are not this model's
        self.read()

    def _read(self, model: Model) -> None:
        if not model.is_picture:
            self.picture_job.cancel()
            if (model.features, model.categories) != self._fields or len(self.typed) < len(model.example):
                self._fields = model.features, model.categories
                self.typed, self.typed_label = model.example, None
                self.sketched.emit()
            self._show(Reading())
        elif self.sketch.picture:
            self.picture_job.start_next(partial(self.sketch.read, model))
        else:
            self._show(self.sketch.read(model, self.normalise))

    def _show(self, reading: Reading) -> None:
        self.reading, self.glyph = reading, None
        model, rival, glyphs = self.models.model, self.models.rival, self.named_glyphs
        self.values = self.outputs = self.rival_outputs = None
        if glyphs and model.is_picture:
            is_picked = self._picked is not None and self._picked < len(glyphs)
            self.glyph = glyphs[self._picked or 0] if is_picked else self._latest(glyphs)
            self.values, self.outputs = as_sample(self.glyph.pixels, model), self.glyph.outputs
        elif not model.is_picture:
            self.values = np.array(self.typed[: len(model.example) + model.has_threshold_input])
            self.outputs = model.predict(self.values)[0]
        if rival and self.values is not None and rival.is_comparable(model):
            values = as_sample(self.glyph.pixels, rival) if self.glyph else self.values
            self.rival_outputs = rival.predict(values)[0]
        self.changed.emit()

    def _latest(self, glyphs: list[Glyph]) -> Glyph:
        """The glyph being drawn; in a picture, the first."""
        return (
            glyphs[0] if self.sketch.picture else max(glyphs, key=lambda glyph: max(glyph.pieces, default=0))
        )
