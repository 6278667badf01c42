"""The Teach tab: the user's own drawings, and teaching them to a model."""

from functools import partial

import numpy as np

from digitpad.data import drawings
from digitpad.data.dataset import DIGITS
from digitpad.gui.jobs import Job
from digitpad.gui.session import Session
from digitpad.gui.trainer import Task
from digitpad.gui.widgets.controls import button, fill, label, menu, progress_bar
from digitpad.gui.widgets.dialogs import ask_save, ask_writer, confirm
from digitpad.gui.widgets.layouts import STRETCH, column, row
from digitpad.gui.widgets.sample_grid import SampleGrid
from digitpad.gui.widgets.view import View
from digitpad.handwriting.teaching import taught_name, teaching


class TeachTab(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.drawings_changed)
        self._drawings: list[drawings.Drawing] = []
        self.teach = button(self.tr("Teach it my drawings"), self._teach, role="primary")
        self.bar = progress_bar(self.tr("Teaching progress"))
        self.report = label(role="note", wrap=True)
        self.grid = SampleGrid(self.tr("My drawings"))
        self.grid.chosen.connect(self._chosen)
        self.relabel = menu(self.tr("The chosen drawing's label"), self._relabel, letters=2)
        fill(self.relabel, enumerate(DIGITS))
        self.delete = button(self.tr("Delete"), self._delete)
        self._export = button(self.tr("Export…"), self._ask_to_export)
        self._listing = Job(self, self._show, session.complained.emit)

        about = self.tr(
            "Fine-tunes a copy of the model on your drawings, with MNIST mixed in against forgetting."
        )
        tools = row(label(self.tr("Label"), "muted"), self.relabel, self.delete, STRETCH, self._export)
        top = row(self.teach, (label(about, "muted", wrap=True), 1), spacing=12)
        self.setLayout(column(top, self.bar, self.report, (self.grid, 1), tools))
        session.trainer.state_changed.connect(self._enable)
        session.trainer.progressed.connect(self._show_progress)
        self._enable()

    def refresh(self) -> None:
        self._listing.start(drawings.list_drawings)

    def _show(self, found: list[drawings.Drawing]) -> None:
        self._drawings = found
        if found:
            data = drawings.as_dataset(found)
            self.grid.set_samples(data, data.train, np.arange(len(found))[::-1])
        else:
            hint = self.tr(
                "When it misreads you, press Wrong? and pick the right digit. Your drawings collect here."
            )
            self.grid.set_hint(hint)
        self._enable()

    def _enable(self) -> None:
        running = self.session.trainer.is_running
        self.teach.setEnabled(bool(self._drawings) and not running)
        self._export.setEnabled(bool(self._drawings))
        for control in (self.relabel, self.delete):
            control.setEnabled(self._current() is not None)
        self.bar.setVisible(running)
        self._show_report()

    def _current(self) -> drawings.Drawing | None:
        number = self.grid.current_row
        return None if number is None or self.grid.current < 0 else self._drawings[number]

    def _chosen(self, number: int) -> None:
        data = drawings.as_dataset([self._drawings[number]])
        self.session.show_sample(data, data.train, 0)
        fill(self.relabel, enumerate(DIGITS), self._drawings[number].label)
        self._enable()

    def _relabel(self, digit: int) -> None:
        if drawing := self._current():
            with self.session.explaining():
                drawings.relabel_drawing(drawing, digit)
            self.session.drawings_changed.emit()

    def _delete(self) -> None:
        if (drawing := self._current()) and confirm(
            self, self.tr("Delete"), self.tr("Delete this drawing? This cannot be undone.")
        ):
            with self.session.explaining():
                drawings.delete_drawing(drawing)
            self.session.drawings_changed.emit()

    def _ask_to_export(self) -> None:
        if path := ask_save(self, self.tr("Export…"), "my_digits", "json", "csv"):
            writer = ask_writer(self) if path.lower().endswith(".json") else ""
            self.session.save(partial(drawings.export_drawings, path, writer))

    def _teach(self) -> None:
        model = self.session.models.model
        self.session.trainer.start(
            Task(lambda _: teaching(model, drawings.list_drawings()), taught_name(model))
        )

    def _show_progress(self) -> None:
        progress = self.session.trainer.progress
        self.bar.setValue(round(100 * progress.done) if progress else 0)

    def _show_report(self) -> None:
        outcome = self.session.trainer.outcome
        self.report.setVisible(bool(outcome and outcome.taught))
        if outcome and (taught := outcome.taught):
            using = self.tr(
                "Now using {0}, trained on all {1} drawings below. The original model is still there."
            )
            own = self.tr(
                "Those same drawings: {0:.1%} before, {1:.1%} after. Draw new ones for a fair test."
            )
            mnist = self.tr("MNIST's test digits: {0:.2%} before, {1:.2%} after.").format(*taught.mnist)
            lines = using.format(outcome.model.name, len(taught.drawings)), own.format(*taught.own), mnist
            self.report.setText("\n".join(lines))
