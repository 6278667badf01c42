"""The Train tab, put together."""

import math
from functools import partial

from PySide6.QtCore import Qt

from digitpad.charts.export import export_curves
from digitpad.charts.plots import curve_plots
from digitpad.charts.report import export_report
from digitpad.gui.language import in_words, translated
from digitpad.gui.model_choice import DRAFT, LIVE
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.train.runs_table import RunsTable
from digitpad.gui.train.settings_form import SettingsForm
from digitpad.gui.trainer import PACES
from digitpad.gui.widgets.controls import button, label, progress_bar, slider
from digitpad.gui.widgets.dialogs import ask_save
from digitpad.gui.widgets.layouts import STRETCH, column, lines_high, panel, row
from digitpad.gui.widgets.plots import Plots
from digitpad.gui.widgets.view import View
from digitpad.models.library import SHIPPED
from digitpad.models.model import Run
from digitpad.training.advice import advice
from digitpad.training.presets import PRESETS
from digitpad.training.statement import about_score


class TrainTab(View):
    def __init__(self, session: Session) -> None:
        trainer, plan = self._trainer, self._plan = session.trainer, session.plan
        signals = (
            trainer.progressed,
            session.models.listed,
            session.history.changed,
            session.course.changed,
            session.presenting_changed,
        )
        super().__init__(session, *signals)
        self.form, self.runs = SettingsForm(session), RunsTable(session, self._ask_to_report)
        self.chart = Plots(self.tr("Curves of loss and accuracy"))
        self.chart.setMinimumHeight(px(110))
        self._floor_tip = self.tr(
            "With smoothing, each target keeps a small share for every wrong class. "
            "Even a perfect answer then has some loss: that is the floor."
        )
        self.note, self.status = label(role="note", wrap=True), label(role="muted", wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.status.setMinimumHeight(lines_high(2))

        tip = self.tr("Train a new model. Nothing is overwritten.")
        self.train = button(self.tr("Train"), plan.start, role="primary", tip=tip)
        self.pause = button(self.tr("Pause"), lambda: trainer.pause(not trainer.is_paused))
        self.step = button(
            self.tr("Step"), lambda: trainer.reins.step(), tip=self.tr("While paused: one batch")
        )
        self.stop = button(self.tr("Stop"), trainer.stop, tip=self.tr("Stop, and keep what has been learned"))
        for name in ("train", "pause", "step", "stop"):
            getattr(self, name).setObjectName(name)
        self.speed = slider(self.tr("Speed"), 0, len(PACES) - 1, trainer.pace)
        self.speed.setToolTip(self.tr("A small problem would be over before you could watch it"))
        self.speed.valueChanged.connect(trainer.set_pace)
        self.speed.setFixedWidth(px(84))
        self._pace = panel(row(label(self.tr("Speed"), "muted"), self.speed, spacing=4))
        self.bar = progress_bar(self.tr("Training progress"), 1000)
        self.save = button(self.tr("Save the curves as PNG, SVG or CSV"), self._ask_to_export, picture="save")

        controls = row(
            self.train, self.pause, self.step, self.stop, STRETCH, self._pace, self.save, spacing=4
        )
        parts = self.form, controls, self.bar, self.status, self.note, (self.chart, 5), (self.runs, 2)
        self.setLayout(column(*parts, spacing=5))
        # The menu's shortcuts press these buttons, so they are kept right even while the tab is hidden.
        for signal in (trainer.state_changed, plan.changed, plan.examined, self.form.more.toggled):
            signal.connect(self.refresh)
        self.refresh()

    def shown_runs(self) -> dict[str, Run]:
        models, live, course = self.session.models, self._trainer.live, self.session.course
        runs = {run.name: run.run for run in models.selection()}
        if course.lesson and len(runs) < 2:  # its runs are there to be compared
            source = self.session.data.source
            runs = {run.name: run.run for run in course.runs.values() if run.run.data == source} | runs
        if live:
            return runs | {live.name: live.run}
        return runs or ({models.chosen.name: models.chosen.run} if self._is_about_chosen() else {})

    def refresh(self) -> None:
        trainer, runs, data = self._trainer, self.shown_runs(), self.session.data.loaded
        self.train.setEnabled(not trainer.is_running and not self._plan.problem)
        for control in (self.pause, self.stop):
            control.setEnabled(trainer.is_running)
        self.step.setEnabled(trainer.is_paused)
        self.pause.setText(self.tr("Resume") if trainer.is_paused else self.tr("Pause"))
        self._pace.setVisible(data is not None and not data.is_picture)
        self.form.setVisible(not self.session.is_presenting)
        self.runs.setVisible(
            bool(self.session.models.table) and not (self.session.is_presenting or self.form.more.isChecked())
        )
        has_curves = any(run.curve for run in runs.values())
        self.save.setEnabled(has_curves)
        if not has_curves:
            self.chart.set_hint(
                "" if trainer.is_running else self.tr("Press Train, and watch a new network learn.")
            )
        elif (plots := curve_plots(runs)) != self.chart.content:
            self.chart.set_content(plots)
            self.chart.setToolTip(self._floor_tip if plots[0].floor else "")
        done = trainer.progress.done if trainer.progress and trainer.is_running else 0.0
        self.bar.setValue(round(done * 1000))
        self.status.setText(self._progress_in_words(done) if trainer.is_running else self._outcome_in_words())
        self.note.setText(self._note())
        self.note.setVisible(bool(self.note.text()))

    def _is_about_chosen(self) -> bool:
        """A shipped model's run is not the user's, so it is shown only if they have asked for it."""
        models = self.session.models
        return not self._trainer.is_running and (models.key not in SHIPPED or self._plan.picked == models.key)

    def _note(self) -> str:
        data, models, live = self.session.data, self.session.models, self._trainer.live
        if problem := self._plan.problem or data.problem:
            return "⚠ " + self.tr("This cannot be trained: {0}").format(problem)
        if data.is_asking:
            return self.tr("Choose the column to predict, on the Data tab.")
        if self.form.more.isChecked():
            return ""
        is_due = (live or self._is_about_chosen()) and not self.session.course.step  # a lesson explains later
        if is_due and (remark := advice((live or models.chosen).run)):
            return in_words([remark])
        gist = [*data.notes[:2], *(note for note in data.notes[2:] if note.is_warning)]
        return in_words(gist) if data.is_users_own else ""  # the Data tab has the rest

    def _progress_in_words(self, done: float) -> str:
        live, models = self._trainer.live, self.session.models
        if not live or not (done or self._trainer.is_paused):
            return self.tr("Getting the data ready…")
        if done == 1:
            return self.tr("Scoring…")
        run = live.run
        place = self.tr("step {0:,}, in epoch {1:,}").format(
            run.step, max(run.step - 1, 0) // run.steps_an_epoch + 1
        )
        if self._trainer.is_paused:
            words = self.tr("Paused after {0}").format(place)
        else:
            whole = max(run.seconds / done, 0 if live.is_picture else PACES[self._trainer.pace])
            left = math.ceil(whole * (1 - done))
            time = (
                self.tr("{0} s left").format(left)
                if left < 100
                else self.tr("{0} min left").format(round(left / 60))
            )
            words = self.tr("Training: {0} · {1}").format(place, time)
        return (
            words
            + "\n"
            + self.tr("The answers on the left are from {0}.").format(models.chosen.name)
            * (models.key != LIVE)
        )

    def _outcome_in_words(self) -> str:
        models = self.session.models
        name, run = models.chosen.name[:30], models.chosen.run
        if models.key == DRAFT:
            return (
                self.tr("Train will start from your edits.")
                if models.edits
                else self.tr("Its weights are still random.")
            )
        if not self._is_about_chosen():
            return translated(PRESETS[self._plan.preset].about)
        if run.diverged:
            return self.tr("{0} diverged. It answers with its last sound weights.").format(name)
        if run.stopped:
            name = self.tr("{0}, stopped after step {1:,}").format(name, run.step)
        if models.edits:
            name = self.tr("{0}, before your edits").format(name)
        if run.mouse_accuracy is None:
            details = in_words(about_score(run)) if run.curve or run.is_scored else ""
            return f"{name}: {run.score}. {details}" if run.is_scored else f"{name}. {details}"
        how = self.tr("with glyphs") if run.recipe.glyphs else self.tr("without glyphs")
        scores = self.tr("{0} on test rows, {1:.1%} on mouse digits").format(run.score, run.mouse_accuracy)
        return f"{name}, {how}\n{scores}"

    def _ask_to_export(self) -> None:
        if path := ask_save(self, self.save.accessibleName(), "curves", "png", "svg", "csv"):
            self.session.save(partial(export_curves, self.shown_runs(), path, translated))

    def _ask_to_report(self) -> None:
        runs = {run.name: run.run for run in self.session.models.selection()}
        if path := ask_save(self, self.tr("Save a report…"), "report", "html"):
            self.session.save(partial(export_report, path, ", ".join(runs)[:200], runs, translate=translated))
