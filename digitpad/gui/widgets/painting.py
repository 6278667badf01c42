"""Widgets that paint themselves, and what they paint with."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPaintEvent, QPen, QSinglePointEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from digitpad.gui.theme import colours, zoom

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SHAPES = (
    (), ((0, -1.35), (1.25, 0.9), (-1.25, 0.9)), ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)), ((0, 1.35), (1.25, -0.9), (-1.25, -0.9)),
    ((1.35, 0), (-0.9, 1.25), (-0.9, -1.25)), ((-1.35, 0), (0.9, 1.25), (0.9, -1.25)),
)  # fmt: skip


class Painted(QWidget):
    """A widget that draws itself in `paint`. Its sizes and places are all as at the usual zoom."""

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom(), zoom())
            self.paint(painter, self.area())

    def area(self) -> QRectF:
        return QRectF(0, 0, self.width() / zoom(), self.height() / zoom())

    def spot(self, event: QSinglePointEvent) -> QPointF:
        return event.position() / zoom()

    def pixels_a_point(self) -> float:
        return self.devicePixelRatioF() * zoom()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class Chart(Painted):
    """Draws its content in `draw`, or else shows a few words in its place."""

    content: Any = None
    _hint = ""

    def set_content(self, content: Any) -> None:
        self.content = content
        self.update()

    def set_hint(self, hint: str) -> None:
        self.content, self._hint = None, hint
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.content is None:
            draw_hint(painter, area, self._hint)
        else:
            self.draw(painter, area, self.content)

    def draw(self, painter: QPainter, area: QRectF, content: Any) -> None:
        raise NotImplementedError


def thin_pen(colour: QColor | str, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), 0 if hairlines_show() else 1, style)


def hairlines_show() -> bool:
    """Qt draws them many times faster than any other lines, but a projector would not show them."""
    return zoom() < 1.3


def draw_marker(
    painter: QPainter,
    at: QPointF,
    kind: int,
    colour: QColor,
    size: float,
    is_hollow: bool = False,
    is_edged: bool = False,
) -> None:
    """Each series has a shape as well as a colour: a circle, a triangle, a square, and so on."""
    edge = colours().text if is_edged else colours().surface
    painter.setPen(
        QPen(colour, 1.3) if is_hollow and not is_edged else QPen(QColor(edge), 1.3 if is_hollow else 0.6)
    )
    painter.setBrush(QColor(colours().surface) if is_hollow and not is_edged else colour)
    if corners := _SHAPES[kind % len(_SHAPES)]:
        painter.drawConvexPolygon([at + QPointF(x * size, y * size) for x, y in corners])
    else:
        painter.drawEllipse(at, size, size)


def fitted(width: float, height: float, area: QRectF) -> QRectF:
    """The largest rectangle of that shape in the middle of `area`."""
    scale = min(area.width() / width, area.height() / height)
    rectangle = QRectF(0, 0, width * scale, height * scale)
    rectangle.moveCenter(area.center())
    return rectangle


def draw_image(painter: QPainter, area: QRectF, image: QImage) -> QRectF:
    """Fit the image in `area`, with square pixels where they are large enough. Returns where it went."""
    place = fitted(image.width(), image.height(), area)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, place.width() < 1.5 * image.width())
    painter.drawImage(place, image)
    return place


def draw_text(
    painter: QPainter,
    area: QRectF,
    text: str,
    align: Qt.AlignmentFlag = CENTRE,
    colour: str | None = None,
    size: int = 12,
    bold: bool = False,
) -> None:
    """One line, cut short with an ellipsis if need be. `size` is in pixels."""
    font, pen, flags = _text_style(size, bold, colour or colours().text, align)
    painter.setFont(font)
    painter.setPen(pen)
    if len(text) > 4 and (len(text) * size * 0.5 > area.width() or not text.isascii()):
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()) + 2)
    painter.drawText(area, flags, text)


@lru_cache(maxsize=256)
def _text_style(size: int, bold: bool, colour: str, align: Qt.AlignmentFlag) -> tuple[QFont, QPen, int]:
    """Making these takes longer than drawing with them, and a frame has a hundred numbers."""
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    return font, QPen(QColor(colour)), int(align | Qt.TextFlag.TextDontClip)


def draw_hint(painter: QPainter, area: QRectF, text: str) -> None:
    """What a view says in place of an empty box."""
    painter.setFont(_text_style(12, False, colours().muted, CENTRE)[0])
    painter.setPen(QColor(colours().muted))
    painter.drawText(area.adjusted(16, 0, -16, 0), CENTRE | Qt.TextFlag.TextWordWrap, text)


def short(value: float) -> str:
    """A number in about six characters."""
    if 0 < abs(value) < 1e-9:
        return "≈0"
    if value and not 0.001 <= abs(value) < 10_000:
        return f"{value:.1e}".replace("e-0", "e-")
    return f"{value:.{4 if abs(value) < 0.1 else 3 if abs(value) < 10 else 1}f}" if value else "0"
