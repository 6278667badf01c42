"""The Data tab: what was understood of the data, and every sample in it."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QStackedWidget

from digitpad.data import points
from digitpad.data.dataset import Dataset, Rows
from digitpad.explain.record import record
from digitpad.gui.data.columns import Columns, Pair
from digitpad.gui.data.corrections import Corrections
from digitpad.gui.data.record import RecordSheet
from digitpad.gui.language import in_words
from digitpad.gui.session import Session
from digitpad.gui.widgets.controls import button, fill, label, menu, page_bar, progress_bar
from digitpad.gui.widgets.data_picker import DataPicker
from digitpad.gui.widgets.dialogs import ask_save
from digitpad.gui.widgets.layouts import STRETCH, column, row
from digitpad.gui.widgets.sample_grid import SampleGrid
from digitpad.gui.widgets.view import View
from digitpad.training.evaluation import saving_answers

ALL = -1
COLUMNS = 3  # the page


class DataTab(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.data.changed, session.models.listed)
        self.summary = label(wrap=True)
        self.question = label(
            self.tr("Which column should the network predict? Click it."), "note", wrap=True
        )
        self.loading = progress_bar(self.tr("Reading the data"))
        session.data.loading.connect(self.loading.setValue)
        self.corrections = Corrections(session.data)
        self.corrections.hide()
        self._correct = button(self.tr("Correct this"), tip=self.tr("Say how the file should be read"))
        self._correct.setCheckable(True)
        self._correct.toggled.connect(self.corrections.setVisible)
        tip = self.tr("Save the chosen model's answer for every row as CSV")
        answers = button(self.tr("Save answers…"), self._ask_to_predict, tip=tip)

        self.pages = page_bar(
            self.tr("Views"), (self.tr("Samples"), self.tr("Numbers"), self.tr("Inputs"), self.tr("Columns"))
        )
        self.pages.currentChanged.connect(self._show_record)
        self.part = menu(self.tr("Training rows or test rows"), lambda _: self.refresh(), letters=6)
        self.filter = menu(self.tr("Show one class, and count each"), lambda _: self.refresh(), letters=6)
        self.grid, self.record = SampleGrid(self.tr("Samples")), RecordSheet(self.tr("One record"))
        self.grid.chosen.connect(self._try)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.grid)
        self._stack.addWidget(self.record)
        self.columns = Columns(session.data)
        self._stack.addWidget(self.columns)
        self._source, self.pair = "", Pair(session.data)

        top = row((DataPicker(session), 2), self._correct, STRETCH, answers)
        chooser = row(self.pages, STRETCH, (self.part, 2), (self.filter, 2), spacing=4)
        self.setLayout(
            column(
                top,
                self.summary,
                self.question,
                self.loading,
                self.corrections,
                chooser,
                (self._stack, 1),
                self.pair,
            )
        )
        self._shown: tuple[Dataset, Rows] | None = None
        session.lasting("record", self.pages.currentChanged, self.pages.setCurrentIndex)
        session.lasting("corrections", self._correct.toggled, self._correct.setChecked)

    def refresh(self) -> None:
        choice = self.session.data
        choice.ensure_loaded()
        data = choice.loaded
        self.loading.setVisible(not (data or choice.problem))
        waiting = choice.problem or self.tr("Reading {0}…").format(choice.title(choice.source))
        self.summary.setText(self._describe(data) if data else waiting)
        self._correct.setEnabled(not points.accepts(choice.source))
        if choice.problem:
            self._correct.setChecked(True)
        self.question.setVisible(choice.is_asking)
        self.columns.setEnabled(data is not None)
        self._shown = None
        if data:
            self._list(data)
            self.columns.show_account(data.account)
            if self.pages.currentIndex() == COLUMNS and not data.account.columns:
                self.pages.setCurrentIndex(0)
            self.pages.setTabVisible(COLUMNS, bool(data.account.columns))
            self.pages.setFixedWidth(self.pages.sizeHint().width())  # or Qt scrolls the first out of sight
            is_new, self._source = data.name != self._source, data.name
            if choice.is_asking or (is_new and data.account.columns and not data.is_picture):
                self.pages.setCurrentIndex(COLUMNS)
        else:
            self.grid.set_hint("")
        self._show_record()

    def _describe(self, data: Dataset) -> str:
        rows = self.tr("{0:,} rows").format(len(data.train))
        if data.test:
            rows = self.tr("{0:,} training rows and {1:,} test rows").format(len(data.train), len(data.test))
        if self.session.data.is_asking:
            return rows
        parts = [rows, *[self.tr("no labels")] * (data.train.y is None), in_words(self.session.data.notes)]
        return "  ·  ".join(parts)

    def _list(self, data: Dataset) -> None:
        parts = [(False, self.tr("Training")), (True, self.tr("Test"))]
        fill(self.part, parts if data.test else [(False, self.tr("All rows"))], self.part.currentData())
        rows = data.scored if self.part.currentData() else data.train
        counts = np.bincount(
            rows.labels if data.classes and rows.y is not None else np.arange(0), minlength=len(data.classes)
        )
        classes = [(index, f"{data.classes[index]}  ({count:,})") for index, count in enumerate(counts)]
        fill(self.filter, [(ALL, self.tr("All classes")), *classes], self.filter.currentData())
        wanted = self.filter.currentData()
        self._shown = data, rows
        self.grid.set_samples(
            data, rows, np.arange(len(rows)) if wanted == ALL else np.flatnonzero(rows.y == wanted)
        )

    def _try(self, number: int) -> None:
        if self._shown:
            self.session.show_sample(*self._shown, number)

    def _show_record(self) -> None:
        page = self.pages.currentIndex()
        self._stack.setCurrentIndex(2 if page == COLUMNS else min(page, 1))
        self.filter.setVisible(page != COLUMNS)
        self.part.setVisible(page != COLUMNS)
        self.pair.setVisible(page == COLUMNS and self.pair.show_columns())
        self.record.shown, self.record.scaled = None, page == 2
        if self._shown and 0 < page < COLUMNS and (number := self.grid.current_row) is not None:
            self.record.shown = self._shown[0], record(*self._shown, number, self.session.models.model)
        self.record.update()

    def _ask_to_predict(self) -> None:
        if self._shown and (path := ask_save(self, self.tr("Save answers"), "answers", "csv")):
            self.session.save(
                partial(
                    saving_answers,
                    self.session.models.model,
                    self._shown[0],
                    bool(self.part.currentData()),
                    path,
                ),
                has_edits=bool(self.session.models.edits),
            )
