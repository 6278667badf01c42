"""The saved runs, and what can be done with them."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QInputDialog,
    QPushButton,
    QTreeWidgetItem,
    QWidget,
)

from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import STRETCH, button, column, row, table
from digitpad.gui.widgets.dialogs import confirm
from digitpad.models.command import command_line
from digitpad.models.library import SavedRun, delete_run, rename_run
from digitpad.models.model import Run
from digitpad.nn.plan import read_plan


class RunsTable(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._models = session, session.models
        self._runs: list[SavedRun] = []
        self._items: list[QTreeWidgetItem] = []
        headings = [self.tr("Run"), self.tr("Network"), self.tr("Data"), self.tr("Rate")]
        headings += [self.tr("Score"), self.tr("Mouse"), self.tr("Time")]
        self.table = table(self.tr("Saved runs"), headings)
        self.table.setToolTip(self.tr("Click a run to use it. Ctrl-click several to overlay their curves."))
        tip = self.tr("The score on digits drawn by code as a mouse draws them. MNIST has few like them.")
        self.table.headerItem().setToolTip(5, tip)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setMinimumHeight(72)
        self.table.itemSelectionChanged.connect(self._selection_changed)

        def for_one(text: str, action: Callable[[SavedRun], object], tip: str = "") -> QPushButton:
            def act() -> None:
                with session.explaining():
                    action(self._models.selection()[0])

            return button(text, act, role="flat", tip=tip)

        self._finish = for_one(self.tr("Finish"), session.plan.finish, self.tr("Go on from where it stopped"))
        further = self.tr("Train a copy for the epochs above, as a new run")
        self._for_one = [
            for_one(self.tr("Rename"), self._rename),
            for_one(self.tr("Train further"), session.plan.train_further, further),
            for_one(self.tr("Copy command"), self._copy, self.tr("Copy the command that repeats this run")),
        ]
        self._for_any = button(self.tr("Delete"), self._delete, role="flat")
        self.buttons = row(*self._for_one, self._for_any, self._finish, STRETCH, spacing=4)
        self.setLayout(column((self.table, 1), self.buttons, spacing=2))
        self._models.listed.connect(self._list)
        self._list()

    def _list(self) -> None:
        chosen = self._models.selection()
        with QSignalBlocker(self.table):
            if self._runs != self._models.runs[::-1]:
                self._runs = self._models.runs[::-1]
                self.table.clear()
                self._items = [QTreeWidgetItem([run.name, *self._cells(run.run)]) for run in self._runs]
                self.table.addTopLevelItems(self._items)
            for run, item in zip(self._runs, self._items):
                item.setSelected(any(run.path == each.path for each in chosen))
        for control in self._for_one:
            control.setEnabled(len(chosen) == 1)
        self._for_any.setEnabled(bool(chosen))
        self._finish.setVisible(
            len(chosen) == 1 and chosen[0].run.stopped and bool(self._models.chosen.unfinished)
        )

    def _cells(self, run: Run) -> list[str]:
        time = self.tr("{0:.1f} s").format(run.seconds) + (self.tr(", stopped") if run.stopped else "")
        sizes = ", ".join(str(layer.numbers[0]) for layer in read_plan(run.recipe.layers))
        data, rate = self._session.data.title(run.data), f"{run.recipe.learning_rate:g}"
        data = self.tr("{0} + glyphs").format(data[:11]) if run.recipe.glyphs else data
        mouse = "" if run.mouse_accuracy is None else f"{run.mouse_accuracy:.1%}"
        return [
            cell[:20] + "  " for cell in (f"{run.recipe.preset} {sizes}", data, rate, run.score, mouse, time)
        ]

    def _selection_changed(self) -> None:
        keys = [str(run.path) for run, item in zip(self._runs, self._items) if item.isSelected()]
        if len(keys) == 1:
            with self._session.explaining():
                self._models.choose(keys[0])
        self._models.overlay(keys)

    def _rename(self, run: SavedRun) -> None:
        name, accepted = QInputDialog.getText(self, self.tr("Rename"), self.tr("New name"), text=run.name)
        if accepted:
            rename_run(run, name)
            self._models.rescan()

    def _delete(self) -> None:
        runs = self._models.selection()
        names = ", ".join(run.name for run in runs)[:300]
        if runs and confirm(
            self, self.tr("Delete"), self.tr("Delete {0}? This cannot be undone.").format(names)
        ):
            with self._session.explaining():
                for run in runs:
                    delete_run(run)
            self._models.rescan()

    def _copy(self, run: SavedRun) -> None:
        QApplication.clipboard().setText(command_line(run.run))
        self._session.said.emit(self.tr("The command is on the clipboard."))
