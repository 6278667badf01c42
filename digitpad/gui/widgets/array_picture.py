"""An array as a titled picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from digitpad.gui.theme import colours
from digitpad.gui.widgets.painting import Chart, draw_image, draw_text

TITLE = 16


class ArrayPicture(Chart):
    def draw(self, painter: QPainter, area: QRectF, image: QImage) -> None:
        place = draw_image(painter, area.adjusted(0, TITLE, 0, 0), image)
        title = QRectF(0, place.top() - TITLE - 1, area.width(), TITLE)
        draw_text(painter, title, self.accessibleName(), colour=colours().muted, size=11)
