"""An array as a titled picture."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter

from digitpad.gui.theme import colours
from digitpad.gui.widgets.painting import Chart, draw_image, draw_text

TITLE = 16


class ArrayPicture(Chart):
    picked = Signal(float, float)  # across and down, each from 0 to 1
    _place = QRectF()

    def draw(self, painter: QPainter, area: QRectF, image: QImage) -> None:
        self._place = draw_image(painter, area.adjusted(0, TITLE, 0, 0), image)
        title = QRectF(0, self._place.top() - TITLE - 1, area.width(), TITLE)
        draw_text(painter, title, self.accessibleName(), colour=colours().muted, size=11)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place, spot = self._place, self.spot(event) - self._place.topLeft()
        if 0 <= spot.x() < place.width() and 0 <= spot.y() < place.height():
            self.picked.emit(spot.x() / place.width(), spot.y() / place.height())
