"""The Train tab, put together."""

import math
from functools import partial

from digitpad.charts.export import export_curves
from digitpad.charts.plots import curve_plots
from digitpad.data.load import NAMED
from digitpad.gui.language import in_our_language, in_words
from digitpad.gui.session import Session
from digitpad.gui.train.runs_table import RunsTable
from digitpad.gui.train.settings_form import SettingsForm
from digitpad.gui.widgets.controls import button, column, label, progress_bar, row
from digitpad.gui.widgets.dialogs import ask_save
from digitpad.gui.widgets.plots import Plots
from digitpad.gui.widgets.view import View
from digitpad.models.model import Run
from digitpad.training.statement import about_score


class TrainTab(View):
    def __init__(self, session: Session) -> None:
        trainer = self._trainer = session.trainer
        super().__init__(session, trainer.progressed, session.models.listed, session.plan.changed)
        self.form, self.runs = SettingsForm(session), RunsTable(session)
        self.chart = Plots(self.tr("Curves of loss and accuracy"))
        self.chart.setMinimumHeight(110)
        self.note = label(role="note", wrap=True)

        tip = self.tr("Train a new model. Nothing is overwritten.")
        self.train = button(self.tr("Train"), session.plan.start, role="primary", tip=tip)
        self.pause = button(self.tr("Pause"), lambda: trainer.pause(not trainer.is_paused))
        self.stop = button(self.tr("Stop"), trainer.stop, tip=self.tr("Stop, and keep what has been learned"))
        for name in ("train", "pause", "stop"):
            getattr(self, name).setObjectName(name)
        self.bar = progress_bar(self.tr("Training progress"), 1000)
        self.status = label(role="muted", wrap=True)
        self.runs.buttons.addWidget(button(self.tr("Export curves"), self.ask_to_export, role="flat"))

        controls = row(
            self.train, self.pause, self.stop, (column(self.status, self.bar, spacing=2), 1), self.form.more
        )
        self.setLayout(column(self.form, controls, self.note, (self.chart, 5), (self.runs, 2)))
        trainer.state_changed.connect(self.refresh)
        self.form.more.toggled.connect(self.refresh)
        self.refresh()

    def shown_runs(self) -> dict[str, Run]:
        if self._trainer.is_running:
            runs = {outcome.model.name: outcome.model.run for outcome in self._trainer.series}
            progress = self._trainer.progress
            return runs | ({self.tr("in training"): progress.model.run} if progress else {})
        models = self.session.models
        return {run.name: run.run for run in models.selection()} or {models.chosen.name: models.chosen.run}

    def ask_to_export(self) -> None:
        if path := ask_save(self, self.tr("Export curves"), "curves", "png", "svg", "csv"):
            self.session.save(partial(export_curves, self.shown_runs(), path))

    def refresh(self) -> None:
        trainer, lesson, runs = self._trainer, self.session.plan.lesson, self.shown_runs()
        self.train.setEnabled(not trainer.is_running)
        self.pause.setEnabled(trainer.is_running)
        self.stop.setEnabled(trainer.is_running)
        self.pause.setText(self.tr("Resume") if trainer.is_paused else self.tr("Pause"))
        self.note.setText(
            ": ".join(map(in_our_language, (lesson.title, lesson.notice))) if lesson else self._about_data()
        )
        self.note.setVisible(bool(self.note.text()))
        if not any(run.curve for run in runs.values()):
            self.chart.set_hint(
                "" if trainer.is_running else self.tr("Press Train, and watch a new network learn.")
            )
        elif (plots := curve_plots(runs)) != self.chart.content:
            self.chart.set_content(plots)
        done = trainer.progress.done if trainer.progress and (trainer.is_running or trainer.series) else 0.0
        self.bar.setValue(round(done * 1000))
        self.status.setText(self._progress_in_words(done) if trainer.is_running else self._outcome_in_words())

    def _about_data(self) -> str:
        """The gist, for the user's own data. The Data tab has the rest."""
        data = self.session.data
        if data.source in NAMED or self.form.more.isChecked():
            return ""
        if data.is_asking:
            return self.tr("Choose the column to predict, on the Data tab.")
        return in_words([*data.notes[:2], *(note for note in data.notes[2:] if note.is_warning)])

    def _progress_in_words(self, done: float) -> str:
        progress = self._trainer.progress
        if self._trainer.is_paused:
            return self.tr("Paused")
        if not progress or not done:
            return self.tr("Getting the data ready…")
        if done == 1:
            return self.tr("Scoring…")
        left = math.ceil(progress.model.run.seconds * (1 - done) / done)
        if left < 100:
            return self.tr("{0} s left").format(left)
        return self.tr("{0} min left").format(round(left / 60))

    def _outcome_in_words(self) -> str:
        if not self._trainer.series:
            return ""
        model, problem = self._trainer.series[-1].model, self._trainer.series[-1].problem
        saved = self.tr("Not saved") if problem else self.tr("Saved as {0}").format(model.name[:24])
        run = model.run
        if run.mouse_accuracy is None:
            return f"{saved}{f': {run.score}' * run.is_scored}. {in_words(about_score(run))}"
        how = self.tr("with glyphs") if run.recipe.glyphs else self.tr("without glyphs")
        scores = self.tr("{0} on test rows, {1:.1%} on mouse digits").format(run.score, run.mouse_accuracy)
        return f"{saved}, {how}\n{scores}"
