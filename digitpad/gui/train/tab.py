"""The Train tab, put together."""

import math
import time
from functools import partial

from digitpad.charts.export import export_curves
from digitpad.course.lessons import LESSONS, query_model
from digitpad.gui.jobs import Job
from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.train.curves_chart import CurvesChart
from digitpad.gui.train.runs_table import RunsTable
from digitpad.gui.train.settings_form import SettingsForm
from digitpad.gui.train.tasks import training_task
from digitpad.gui.trainer import Outcome
from digitpad.gui.widgets.controls import button, column, label, progress_bar, row
from digitpad.gui.widgets.dialogs import ask_save
from digitpad.gui.widgets.view import View
from digitpad.models.file import read_model
from digitpad.models.library import SavedRun
from digitpad.models.model import Run
from digitpad.training.presets import PRESETS, settings_of
from digitpad.training.settings import BUILT_IN, NAMES

CHART_SECONDS = 0.25  # each redraw takes the GIL from training for a few milliseconds


class TrainTab(View):
    def __init__(self, session: Session) -> None:
        trainer = self._trainer = session.trainer
        super().__init__(session, trainer.progressed, trainer.warm_up.job.done)
        self.form, self.runs = SettingsForm(session), RunsTable(session)
        self.chart = CurvesChart(self.tr("Curves of loss and accuracy"))
        self.chart.setMinimumHeight(130)
        self._charted = 0.0
        self.note = label(role="note", wrap=True)
        self.note.hide()

        self.train = button(
            self.tr("Train"),
            self.start,
            role="primary",
            tip=self.tr("Train a new model. Nothing is overwritten."),
        )
        self.pause = button(self.tr("Pause"), lambda: trainer.pause(not trainer.is_paused))
        self.stop = button(self.tr("Stop"), trainer.stop, tip=self.tr("Stop, and keep what has been learned"))
        for name in ("train", "pause", "stop"):
            getattr(self, name).setObjectName(name)
        self.bar = progress_bar(self.tr("Training progress"), 1000)
        self.status = label(role="muted", wrap=True)
        self.runs.buttons.addWidget(button(self.tr("Export curves"), self.ask_to_export, role="flat"))
        self._exporting = Job(self)
        self._exporting.failed.connect(session.complained)

        controls = row(
            self.train, self.pause, self.stop, (column(self.status, self.bar, spacing=2), 1), self.form.more
        )
        self.setLayout(column(self.form, controls, self.note, (self.chart, 5), (self.runs, 2)))
        self.runs.selected.connect(self._refresh_if_visible)
        self.runs.further_requested.connect(self.train_further)
        trainer.state_changed.connect(self._show_state)
        trainer.finished.connect(self._finished)
        self._show_state()

    def start(self) -> None:
        data, preset = self.session.data, self.form.preset.currentData()
        self.note.hide()
        with self.session.explaining():
            self._trainer.start(training_task(preset, data.loaded or data.arguments, self.form.changes()))

    def train_further(self, run: SavedRun) -> None:
        with self.session.explaining():
            model = read_model(run.path)
            was, data = settings_of(model), self.session.data
            changes = {name: getattr(was, name) for name in NAMES if name not in BUILT_IN}
            changes["epochs"] = self.form.controls["epochs"].property("value")
            source = model.run.source or data.arguments
            self._trainer.start(training_task(was.preset, source, changes, f"{run.name[:90]}+", model))

    def start_lesson(self, name: str) -> None:
        lesson = LESSONS[name]
        self.note.setText(f"{translated('Lesson', lesson.title)}: {translated('Lesson', lesson.notice)}")
        self.note.show()
        self.form.more.setChecked(False)
        if lesson.runs:
            self.form.preset.setCurrentIndex(self.form.preset.findData(lesson.preset))
            source = {"source": PRESETS[lesson.preset].data}
            self._trainer.start(
                *(training_task(lesson.preset, source, changes, run) for run, changes in lesson.runs.items())
            )
        else:
            self.session.models.add(name, query_model())

    def shown_runs(self) -> dict[str, Run]:
        if self._trainer.is_running:
            runs = {outcome.model.name: outcome.model.run for outcome in self._trainer.series}
            progress = self._trainer.progress
            return runs | ({self._trainer.task.name or "": progress.model.run} if progress else {})
        chosen = self.session.models.chosen
        return {run.name: run.run for run in self.runs.selection()} or {chosen.name: chosen.run}

    def ask_to_export(self) -> None:
        if path := ask_save(self, self.tr("Export curves"), "curves", "png", "svg", "csv"):
            self._exporting.start_next(partial(export_curves, self.shown_runs(), path))

    def refresh(self) -> None:
        runs = self.shown_runs()
        if self._trainer.warm_up.ready.is_set() and any(run.curve for run in runs.values()):
            is_due = not self._trainer.is_running or time.monotonic() > self._charted + CHART_SECONDS
            if is_due and runs != self.chart.content:
                self._charted = time.monotonic()
                self.chart.set_content(runs)
        else:
            self.chart.set_hint(
                "" if self._trainer.is_running else self.tr("Press Train, and watch a new network learn.")
            )
        if self._trainer.is_running:
            self._show_progress()

    def _show_progress(self) -> None:
        progress = self._trainer.progress
        done = progress.done if progress else 0.0
        self.bar.setValue(round(done * 1000))
        if self._trainer.is_paused:
            self.status.setText(self.tr("Paused"))
        elif not progress or not done:
            self.status.setText(self.tr("Getting the data ready…"))
        elif done == 1:
            self.status.setText(self.tr("Scoring…"))
        else:
            left = math.ceil(progress.model.run.seconds * (1 - done) / done)
            self.status.setText(
                self.tr("{0} s left").format(left)
                if left < 100
                else self.tr("{0} min left").format(round(left / 60))
            )

    def _show_state(self) -> None:
        running = self._trainer.is_running
        self.train.setEnabled(not running)
        self.pause.setEnabled(running)
        self.stop.setEnabled(running)
        self.pause.setText(self.tr("Resume") if self._trainer.is_paused else self.tr("Pause"))
        if not running and not self._trainer.series:
            self.status.clear()
            self.bar.setValue(0)
        self._refresh_if_visible()

    def _finished(self, outcome: Outcome) -> None:
        run = outcome.model.run
        saved = (
            self.tr("Saved as {0}").format(outcome.model.name[:24]) if outcome.path else self.tr("Not saved")
        )
        self.status.setText(saved + ("" if run.accuracy is None else f": {run.accuracy:.2%}"))
        if not run.stopped:
            self.bar.setValue(1000)
        self.runs.select([str(each.path) for each in self._trainer.series])
