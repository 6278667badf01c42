"""An array as a titled picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from digitpad.gui.theme import colours
from digitpad.gui.widgets.painting import Painted, draw_image, draw_text

TITLE = 16


class ArrayPicture(Painted):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._image: QImage | None = None

    def set_image(self, image: QImage | None) -> None:
        self._image = image
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self._image is not None:
            place = draw_image(painter, area.adjusted(0, TITLE, 0, 0), self._image)
            title = QRectF(0, place.top() - TITLE - 1, area.width(), TITLE)
            draw_text(painter, title, self.accessibleName(), colour=colours().muted, size=11)
