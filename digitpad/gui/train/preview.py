"""A strip of training pictures, as the chosen warps and glyphs would make them."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import sheet
from digitpad.gui.data_choice import DataChoice
from digitpad.gui.jobs import Job
from digitpad.gui.theme import px
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.painting import Chart, draw_image
from digitpad.models.recipe import Recipe
from digitpad.training.prepare import preview_rows

COUNT = 20


class Preview(Chart):
    def __init__(self, data: DataChoice) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Training pictures, with the chosen warps and glyphs"))
        self.setToolTip(self.accessibleName())
        self.setFixedHeight(px(26))
        self._data = data
        self._recipe: Recipe | None = None
        self._job = Job(self, self.set_content, self.set_hint)

    def set_recipe(self, recipe: Recipe) -> None:
        self._recipe = recipe
        if self.isVisible():
            self._request()

    def showEvent(self, event: QShowEvent) -> None:
        self._data.ensure_loaded()
        self._request()

    def _request(self) -> None:
        data = self._data.loaded
        if data and data.is_picture and data.classes and self._recipe:
            self._job.start(partial(preview_rows, self._recipe, data, COUNT))
        else:
            self._job.cancel()
            self.set_hint("")

    def draw(self, painter: QPainter, area: QRectF, pictures: Array) -> None:
        draw_image(painter, area, ink_image(sheet(pictures, COUNT)))
