"""The saved runs, the settings in which they differ, and what can be done with them."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemView, QApplication, QPushButton, QTreeWidgetItem, QWidget

from digitpad.gui.language import translated
from digitpad.gui.session import Session
from digitpad.gui.theme import px
from digitpad.gui.widgets.controls import button, table
from digitpad.gui.widgets.dialogs import ask_text, confirm
from digitpad.gui.widgets.layouts import STRETCH, column, row
from digitpad.models.command import command_line
from digitpad.models.differences import differences
from digitpad.models.library import SavedRun, delete_run, rename_run
from digitpad.models.model import Run


class RunsTable(QWidget):
    def __init__(self, session: Session, report: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._models = session, session.models
        self._runs: list[SavedRun] = []
        self._items: list[QTreeWidgetItem] = []
        self.table = table(self.tr("Saved runs"), [""])
        self.table.setToolTip(self.tr("Click a run to use it. Ctrl-click several to overlay their curves."))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.table.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.table.header().setSectionResizeMode(self.table.header().ResizeMode.ResizeToContents)
        self.table.header().setStretchLastSection(True)
        self.table.setMinimumHeight(px(80))
        self.table.itemSelectionChanged.connect(self._selection_changed)

        def for_one(text: str, action: Callable[[SavedRun], object], tip: str = "") -> QPushButton:
            def act() -> None:
                with session.explaining():
                    action(self._models.selection()[0])

            return button(text, act, role="flat", tip=tip)

        self.resume = for_one(self.tr("Resume"), session.plan.resume, self.tr("Go on from where it stopped"))
        tip = self.tr(
            "Train a copy, with the settings above, as a new run. The layers must be the run's own."
        )
        self.further = for_one(self.tr("Train further"), session.plan.train_further, tip)
        self.keep = for_one(
            self.tr("Keep"), session.course.keep, self.tr("Add it to the Model list for good")
        )
        self._rename = for_one(self.tr("Rename"), self._ask_to_rename)
        self._copy = for_one(
            self.tr("Copy command"), self._copy_command, self.tr("Copy the command that repeats this run")
        )
        self.report = button(
            self.tr("Report…"), report, role="flat", tip=self.tr("Save the chosen runs as one HTML file")
        )
        self.delete = button(self.tr("Delete"), self._ask_to_delete, picture="bin")
        buttons = (
            self.resume,
            self.further,
            self.keep,
            self._rename,
            self._copy,
            self.report,
            STRETCH,
            self.delete,
        )
        self.setLayout(column((self.table, 1), row(*buttons, spacing=2), spacing=2))
        for signal in (self._models.listed, session.plan.changed, session.trainer.state_changed):
            signal.connect(self._list)
        self._list()

    def _list(self) -> None:
        chosen, in_lesson = self._models.selection(), self._models.lesson_folder is not None
        with QSignalBlocker(self.table):
            if self._runs != self._models.table[::-1]:
                self._runs = self._models.table[::-1]
                self._fill()
            for run, item in zip(self._runs, self._items):
                item.setSelected(any(run.path == each.path for each in chosen))
        one = chosen[0].run if len(chosen) == 1 else None
        is_unfinished = one is not None and one.stopped and bool(self._models.chosen.unfinished)
        can_go_on = (
            one is not None and not self._session.trainer.is_running and self._session.plan.can_go_on(one)
        )
        for control, is_shown, is_enabled in (
            (self.resume, is_unfinished, can_go_on and one and self._session.plan.can_resume(one)),
            (self.further, not (is_unfinished or in_lesson), can_go_on),
            (self.keep, in_lesson, one),
            (self._rename, not in_lesson, one),
            (self._copy, True, one and one.command),
            (self.report, not in_lesson, chosen),
            (self.delete, not in_lesson, chosen),
        ):
            control.setVisible(is_shown)
            control.setEnabled(bool(is_enabled))

    def _fill(self) -> None:
        runs = [saved.run for saved in self._runs]
        columns = {
            self.tr("Run"): [saved.name for saved in self._runs],
            self.tr("Score"): [*map(self._score, runs)],
        }
        if any(run.mouse_accuracy for run in runs):
            columns[self.tr("Mouse")] = [
                f"{run.mouse_accuracy:.1%}" if run.mouse_accuracy else "" for run in runs
            ]
        columns |= {
            translated(title): [*map(translated, cells)] for title, cells in differences(runs).items()
        }
        columns[self.tr("Time")] = [self.tr("{0:.1f} s").format(run.seconds) for run in runs]
        self.table.clear()
        self.table.setColumnCount(len(columns))
        self.table.setHeaderLabels(list(columns))
        self._items = [QTreeWidgetItem([_cut(cell) for cell in cells]) for cells in zip(*columns.values())]
        self.table.addTopLevelItems(self._items)

    def _score(self, run: Run) -> str:
        return self.tr("diverged") if run.diverged else run.score + self.tr(", stopped") * run.stopped

    def _selection_changed(self) -> None:
        keys = [str(run.path) for run, item in zip(self._runs, self._items) if item.isSelected()]
        with self._session.explaining():
            if keys and (len(keys) == 1 or self._models.key not in keys):
                self._models.pick(keys[0])
        self._models.overlay(keys or [self._models.key])

    def _ask_to_rename(self, run: SavedRun) -> None:
        if name := ask_text(self, self.tr("Rename"), self.tr("New name"), run.name):
            rename_run(run, name)
            self._models.rescan()

    def _ask_to_delete(self) -> None:
        runs = self._models.selection()
        names = ", ".join(run.name for run in runs)[:300]
        if runs and confirm(
            self, self.tr("Delete"), self.tr("Delete {0}? This cannot be undone.").format(names)
        ):
            with self._session.explaining():
                for run in runs:
                    delete_run(run)
            self._models.rescan()

    def _copy_command(self, run: SavedRun) -> None:
        QApplication.clipboard().setText(command_line(run.run))
        self._session.said.emit(self.tr("The command is on the clipboard."))


def _cut(cell: str) -> str:
    return (cell if len(cell) <= 26 else cell[:25] + "…") + "  "
