"""A table's first rows, with what each column is used for. A click on a column's name makes it the label."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QTableWidget, QTableWidgetItem, QWidget

from digitpad.data.account import Account, Heading
from digitpad.data.tables.numbers import is_number
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.language import translated
from digitpad.gui.theme import blend, colours, px
from digitpad.gui.widgets.controls import button, fill, label, menu
from digitpad.gui.widgets.layouts import STRETCH, row

FIRST, LAST = 60, 5  # the columns that are shown, of a table that has more


class Columns(QTableWidget):
    def __init__(self, data: DataChoice) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Columns"))
        self._data, self._account, self._places = data, Account(), list[int]()
        self.roles: dict[int, QComboBox] = {}
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(24))
        self.horizontalHeader().setMaximumSectionSize(px(190))
        self.horizontalHeader().sectionClicked.connect(self._clicked)
        self.cellClicked.connect(lambda _, shown: self._clicked(shown) if data.is_asking else None)

    def show_account(self, account: Account) -> None:
        if account is self._account:
            return
        columns, self._account, self.roles = account.columns, account, {}
        self._places = [place for place in range(len(columns)) if not FIRST <= place < len(columns) - LAST]
        self.setColumnCount(len(self._places))
        self.setRowCount(2 + max((len(column.cells) for column in columns), default=0))
        self.setHorizontalHeaderLabels([columns[place].name for place in self._places])
        roles = [
            ("label", self.tr("predict")),
            ("input", self.tr("input")),
            ("left out", self.tr("leave out")),
        ]
        for shown, place in enumerate(self._places):
            column = columns[place]
            self.roles[place] = menu(
                self.tr("What this column is for"), partial(self._data.give_role, place), 5
            )
            fill(self.roles[place], roles, column.role)
            self.setCellWidget(0, shown, self.roles[place])
            for down, text in enumerate(
                (self._remark(column, place == account.suggestion), *column.cells), 1
            ):
                item, now = QTableWidgetItem(text[:80]), colours()
                item.setForeground(blend(now.text, now.muted, down == 1 or column.role == "left out"))
                is_marked = column.role == "label" or place == account.suggestion
                item.setBackground(blend(now.surface, now.accent, 0.14 * is_marked))
                self.setItem(down, shown, item)
        self.setRowHeight(0, px(32))
        self.resizeColumnsToContents()
        if account.suggestion in self._places:
            self.scrollTo(self.model().index(1, self._places.index(account.suggestion)))

    def _remark(self, column: Heading, is_suggested: bool) -> str:
        if is_suggested:
            return self.tr("this one?")
        return self.tr("gaps: {0:,}").format(column.gaps) if column.gaps else translated(column.why)

    def _clicked(self, shown: int) -> None:
        self._data.give_role(self._places[shown], "label")


class Pair(QWidget):
    """Any two columns of numbers, as the only inputs: the left side then becomes their plane."""

    def __init__(self, data: DataChoice) -> None:
        super().__init__()
        self._data = data
        self.menus = [menu(name) for name in (self.tr("The first column"), self.tr("The second column"))]
        tip = self.tr("Leave the other columns out, and show these two as a plane")
        self.use = button(self.tr("Use just these"), self._use, tip=tip)
        self.setLayout(
            row(
                label(self.tr("On the plane"), "muted"),
                *((each, 2) for each in self.menus),
                self.use,
                STRETCH,
            )
        )

    def show_columns(self) -> bool:
        """Whether there is a choice to make."""
        data = self._data.loaded
        columns = enumerate(data.account.columns if data and data.train.y is not None else ())
        numbers = [
            (c, each.name) for c, each in columns if each.role != "label" and any(map(is_number, each.cells))
        ]
        for control, (usual, _) in zip(self.menus, numbers[:200]):
            fill(
                control,
                numbers[:200],
                control.currentData() if control.currentData() in dict(numbers) else usual,
            )
        return len(numbers) > 2

    def _use(self) -> None:
        self._data.keep_only(sorted({each.currentData() for each in self.menus}))
