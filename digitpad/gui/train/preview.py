"""A strip of training pictures, as the chosen warps and glyphs would make them."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import sheet
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.jobs import Job
from digitpad.gui.widgets.painting import Painted, draw_image, ink_image
from digitpad.training.prepare import preview_rows
from digitpad.training.settings import Settings

COUNT = 20


class Preview(Painted):
    def __init__(self, data: DataChoice) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Training pictures, with the chosen warps and glyphs"))
        self.setToolTip(self.accessibleName())
        self.setFixedHeight(32)
        self.pictures: Array | None = None
        self._data = data
        self._settings: Settings | None = None
        self._job = Job(self)
        self._job.done.connect(self._arrived)

    def set_settings(self, settings: Settings) -> None:
        self._settings = settings
        if self.isVisible():
            self._request()

    def showEvent(self, event: QShowEvent) -> None:
        self._data.ensure_loaded()
        self._request()

    def _request(self) -> None:
        data = self._data.loaded
        if data and data.is_picture and data.classes and self._settings:
            self._job.start(partial(preview_rows, self._settings, data, COUNT))
        else:
            self._job.cancel()
            self._arrived(None)

    def _arrived(self, pictures: Array | None) -> None:
        self.pictures = pictures
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.pictures is not None:
            draw_image(painter, area, ink_image(sheet(self.pictures, COUNT)))
