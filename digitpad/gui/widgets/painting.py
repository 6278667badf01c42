"""Painting arrays and text."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from digitpad.base.arrays import Array
from digitpad.base.palette import Palette
from digitpad.gui.theme import colours

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Painted(QWidget):
    """A widget that draws itself in `paint`."""

    def __init__(self, name: str) -> None:
        super().__init__(accessibleName=name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, QRectF(self.rect()))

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


@cache
def _shades(low: str, middle: str, high: str) -> Array:
    """255 colours as ARGB, from `low` through `middle` to `high`; then a clear one for NaN."""
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in (low, middle, high)])
    red, green, blue = (
        np.interp(np.arange(255), (0, 127, 254), part).round().astype(np.uint32) for part in stops.T
    )
    return np.pad(0xFF000000 | red << 16 | green << 8 | blue, (0, 1))


def _signed_shades(palette: Palette) -> Array:
    return _shades(palette.negative, palette.window, palette.positive)


def signed_colour(value: float) -> QColor:
    """For a value from -1 to 1, on the one scale that all signed values share."""
    return QColor(int(_signed_shades(colours())[round(127 * (min(1, max(-1, value)) + 1))]))


def signed_image(values: Array, limit: float | None = None) -> QImage:
    """`limit` gets the full colour; by default, the largest value either way."""
    limit = float(np.fmax.reduce(np.abs(values), axis=None)) if limit is None else limit
    return _indexed(values / max(limit, 1e-20), _signed_shades(colours()))


def ink_image(values: Array, paper: str | None = None) -> QImage:
    """Pixels from 0 to 1, as ink on paper."""
    paper = paper or colours().window
    return _indexed(values, _shades(paper, paper, colours().text))


def _indexed(values: Array, shades: Array) -> QImage:
    codes = np.fmin(values.clip(-1, 1) * 127 + 127.5, 255).astype(np.uint8)  # fmin turns NaN into 255
    height, width = codes.shape
    return QImage(shades.take(codes).data, width, height, QImage.Format.Format_ARGB32_Premultiplied).copy()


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
    painter.setPen(QColor(colours().muted))
    painter.drawText(area.adjusted(16, 0, -16, 0), CENTRE | Qt.TextFlag.TextWordWrap, text)


def short(value: float) -> str:
    """A number in about six characters."""
    if 0 < abs(value) < 1e-9:
        return "≈0"
    if value and not 0.001 <= abs(value) < 10_000:
        return f"{value:.1e}".replace("e-0", "e-")
    return f"{value:.{4 if abs(value) < 0.1 else 3 if abs(value) < 10 else 1}f}" if value else "0"
