"""The saved runs, and what can be done with them."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QAbstractItemView, QApplication, QInputDialog, QTreeWidgetItem, QWidget

from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import STRETCH, button, column, row, table
from digitpad.gui.widgets.dialogs import confirm
from digitpad.models.library import SavedRun, delete_run, rename_run
from digitpad.models.model import Run
from digitpad.training.command import command_line


class RunsTable(QWidget):
    selected = Signal()
    further_requested = Signal(SavedRun)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._models = session, session.models
        self._runs: list[SavedRun] = []
        self._items: list[QTreeWidgetItem] = []
        headings = [
            self.tr("Run"),
            self.tr("Network"),
            self.tr("Data"),
            self.tr("Rate"),
            self.tr("Score"),
            self.tr("Time"),
        ]
        self.table = table(self.tr("Saved runs"), headings)
        self.table.setToolTip(self.tr("Click a run to use it. Ctrl-click several to overlay their curves."))
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setMinimumHeight(72)
        self.table.itemSelectionChanged.connect(self._selection_changed)

        self._for_one = [
            button(self.tr("Rename"), self._rename, role="flat"),
            button(
                self.tr("Train further"),
                self._further,
                role="flat",
                tip=self.tr("Train a copy for the epochs above, as a new run"),
            ),
            button(
                self.tr("Copy command"),
                self._copy,
                role="flat",
                tip=self.tr("Copy the command that repeats this run"),
            ),
        ]
        self._for_any = button(self.tr("Delete"), self._delete, role="flat")
        self.buttons = row(*self._for_one, self._for_any, STRETCH, spacing=4)
        self.setLayout(column((self.table, 1), self.buttons, spacing=2))
        self._models.listed.connect(self._list)
        self._list()

    def selection(self) -> list[SavedRun]:
        return [run for run, item in zip(self._runs, self._items) if item.isSelected()][::-1]

    def select(self, keys: list[str]) -> None:
        with QSignalBlocker(self.table):
            for run, item in zip(self._runs, self._items):
                item.setSelected(str(run.path) in keys)
        self._announce()

    def _list(self) -> None:
        keys = [str(run.path) for run in self.selection()]
        if self._runs != self._models.runs[::-1]:
            self._runs = self._models.runs[::-1]
            with QSignalBlocker(self.table):
                self.table.clear()
                self._items = [QTreeWidgetItem([run.name, *self._cells(run.run)]) for run in self._runs]
                self.table.addTopLevelItems(self._items)
        self.select(keys if self._models.key in keys else [self._models.key])

    def _cells(self, run: Run) -> list[str]:
        score = (
            ""
            if not run.is_scored
            else f"{run.accuracy:.2%}"
            if run.mean_error is None
            else f"±{run.mean_error:.3g}"
        )
        time = self.tr("{0:.1f} s").format(run.seconds) + (self.tr(", stopped") if run.stopped else "")
        hidden = str(run.settings.get("hidden", "")).strip("[](),")
        cells = [
            f"{run.settings.get('preset', '')} {hidden}",
            self._session.data.title(run.data),
            str(run.settings.get("learning_rate", "")),
            score,
            time,
        ]
        return [cell[:20] + "  " for cell in cells]

    def _selection_changed(self) -> None:
        chosen = self.selection()
        if len(chosen) == 1:
            with self._session.explaining():
                self._models.choose(str(chosen[0].path))
        self._announce()

    def _announce(self) -> None:
        count = len(self.selection())
        for control in self._for_one:
            control.setEnabled(count == 1)
        self._for_any.setEnabled(count > 0)
        self.selected.emit()

    def _rename(self) -> None:
        (run,) = self.selection()
        name, accepted = QInputDialog.getText(self, self.tr("Rename"), self.tr("New name"), text=run.name)
        if accepted:
            with self._session.explaining():
                rename_run(run, name)
            self._models.rescan()

    def _delete(self) -> None:
        runs = self.selection()
        names = ", ".join(run.name for run in runs)[:300]
        if runs and confirm(
            self, self.tr("Delete"), self.tr("Delete {0}? This cannot be undone.").format(names)
        ):
            with self._session.explaining():
                for run in runs:
                    delete_run(run)
            self._models.rescan()

    def _further(self) -> None:
        self.further_requested.emit(self.selection()[0])

    def _copy(self) -> None:
        QApplication.clipboard().setText(command_line(self.selection()[0].run))
        self._session.said.emit(self.tr("The command is on the clipboard."))
