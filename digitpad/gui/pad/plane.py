"""The plane, in place of the canvas for a model with two inputs: its points, and the model's answers."""

from itertools import pairwise

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from digitpad.base.arrays import Array
from digitpad.data import points
from digitpad.explain.plane import Scene, answers, border
from digitpad.gui.pad.surface import Surface
from digitpad.gui.session import Session
from digitpad.gui.theme import blend, colours, series_colour
from digitpad.gui.widgets.images import mixed_image, signed_colour, signed_image
from digitpad.gui.widgets.painting import CENTRE, LEFT, RIGHT, draw_marker, draw_text, fitted, thin_pen
from digitpad.models.model import Model

CELLS = 72  # across the picture of the answers
LEGEND = 18
SPRAY = 0.25  # in the plane's units: how far apart painted points fall
RUBBER = 0.6


class Plane(Surface):
    def __init__(self, session: Session) -> None:
        super().__init__("")
        self.setObjectName("plane")
        self.setAccessibleName(self.tr("The plane. The bars follow the pointer, and a drag paints points."))
        self.setMouseTracking(True)
        self.brush = 0  # the class that is painted
        self._session, self._subject, self._rng = session, session.subject, np.random.default_rng(0)
        self._marks: Array | None = None  # from a press until its release
        self._last, self._is_rubbing, self._before = np.zeros(2), False, session.data.loaded
        self._answers: tuple[object, QImage, list[QLineF]] | None = None  # and what they are of
        self._dots: tuple[object, QImage] | None = None
        for signal in (session.subject.changed, session.data.changed):
            signal.connect(self.update)

    def begin(self, spot: QPointF, is_rubbing: bool) -> None:
        self._before, self._is_rubbing, self._last = self._session.painting, is_rubbing, np.full(2, np.inf)
        self._marks = points.marks_of(self._before) if self._before else None
        self.extend(spot)

    def extend(self, spot: QPointF) -> None:
        self.hover(spot)
        marks, place = self._marks, self._place(spot)
        if marks is not None and self._is_rubbing:
            self._marks = marks[np.hypot(*(marks[:, :2] - place).T) > RUBBER]
        elif marks is not None and np.hypot(*(place - self._last)) > SPRAY:
            scatter = self._rng.normal(0, SPRAY, 2) * np.isfinite(self._last)  # a click is exact
            mark = [*(place + scatter).clip(-points.REACH, points.REACH), self.brush][: marks.shape[1]]
            self._marks, self._last = np.vstack([marks, mark]), place

    def end(self, spot: QPointF | None) -> None:
        marks, self._marks = self._marks, None
        if marks is not None and self._session.painting is self._before:
            with self._session.explaining():
                self._session.data.paint(marks)
        self.update()

    def take_back(self) -> None:
        if self._before and self._session.data.loaded is not self._before:
            self._session.history.take_back()

    def hover(self, spot: QPointF) -> None:
        if self.board().contains(spot):
            count = self._subject.models.model.shape[0]
            probe = (float(f"{value:.3g}") for value in self._place(spot)[:count])
            self._subject.type_in((*probe, *self._subject.typed[count:]))

    def board(self) -> QRectF:
        return fitted(1, 1, self.area().adjusted(1, 1, -1, -LEGEND))

    def _place(self, spot: QPointF) -> Array:
        board, frame = self.board(), self._session.scene
        shares = np.array([spot.x() - board.left(), board.bottom() - spot.y()]) / board.width()
        return np.asarray(frame.low + shares.clip(0, 1) * (frame.high - frame.low))

    def _spots(self, places: Array) -> list[QPointF]:
        board, frame = self.board(), self._session.scene
        shares = ((places - frame.low) / (frame.high - frame.low)).clip(-1, 2) * board.width()
        return [QPointF(board.left() + x, board.bottom() - y) for x, y in shares.tolist()]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        model, board, now = self._subject.models.model, self.board(), colours()
        if not model.is_plane:
            return
        frame = self._session.scene
        if self._answers is None or self._answers[0] != (model, frame, board):
            self._answers = (model, frame, board), *self._pictured(model, frame)
        painter.fillRect(board, QColor(now.surface))
        painter.setClipRect(board)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(board, self._answers[1])
        self._paint_points(painter, model, frame)
        painter.setPen(thin_pen(now.text) if model.classes else QPen(QColor(now.positive), 2.5))
        painter.drawLines(self._answers[2])
        if (outputs := self._subject.outputs) is not None:
            (probe,) = self._spots(np.array([[*self._subject.typed[: model.shape[0]], outputs[0]][:2]]))
            painter.setPen(QPen(QColor(now.text), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(probe, 6, 6)
        painter.setClipping(False)
        painter.setPen(QColor(now.line))
        painter.drawRect(board)
        if self._session.painting and not len(frame.places) and self._marks is None:
            draw_text(painter, board, self.tr("Paint some points here"), CENTRE, now.muted, 14)
        self._paint_words(painter, model, frame, board)

    def _pictured(self, model: Model, frame: Scene) -> tuple[QImage, list[QLineF]]:
        """The model's answers as colours, and as lines: the border between classes, or the curve."""
        found = answers(model, frame, CELLS if model.shape == (2,) else 200)
        if model.shape == (1,):
            across = np.linspace(frame.low[0], frame.high[0], 2 * found.size + 1)[1::2]
            curve = self._spots(np.column_stack([across, found.ravel()]))
            return QImage(), [QLineF(a, b) for a, b in pairwise(curve)]
        if not model.classes:
            return signed_image(0.6 * _signed(found[..., 0], model, frame).clip(-1, 1), 1), []
        board = self.board()
        lines = border(found) * board.width() + (board.left(), board.top()) * 2
        return mixed_image(found, 0.32), [QLineF(*line) for line in lines.tolist()]

    def _paint_points(self, painter: QPainter, model: Model, frame: Scene) -> None:
        """They are kept as a picture, as they change far less often than the answers under them."""
        marks, ratio = self._marks, self.pixels_a_point()
        key = frame, self.area(), ratio, None if marks is None else len(marks)
        if self._dots is None or self._dots[0] != key:
            if marks is not None:
                frame = Scene(frame.low, frame.high, marks[:, :2], marks[:, -1], np.zeros(len(marks), bool))
            image = QImage((self.area().size() * ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            image.fill(0)
            with QPainter(image) as dotter:
                dotter.setRenderHint(QPainter.RenderHint.Antialiasing)
                dotter.scale(ratio, ratio)
                shades = _signed(frame.labels, model, frame).tolist()
                for spot, label, shade, is_test in zip(
                    self._spots(frame.places), frame.labels, shades, frame.is_test
                ):
                    index = int(label) if model.classes else 0
                    is_shaded = model.shape == (2,) and not model.classes
                    colour = signed_colour(shade) if is_shaded else series_colour(index)
                    draw_marker(dotter, spot, index, colour, 3.2, is_test, is_shaded)
            self._dots = key, image
        painter.drawImage(self.area(), self._dots[1])

    def _paint_words(self, painter: QPainter, model: Model, frame: Scene, board: QRectF) -> None:
        across, up = (*model.features, model.output_names[0])[:2]
        inside, muted = board.adjusted(4, 2, -4, -2), blend(colours().muted, colours().text, 0.5).name()
        ends = [f"{low:.3g} … {high:.3g}" for low, high in zip(frame.low, frame.high)]
        draw_text(
            painter,
            QRectF(inside.left(), inside.top(), inside.width(), 13),
            f"↑ {up}  {ends[1]}",
            LEFT,
            muted,
            11,
        )
        draw_text(
            painter,
            QRectF(inside.left(), inside.bottom() - 13, inside.width(), 13),
            f"{across}  {ends[0]} →",
            RIGHT,
            muted,
            11,
        )
        entries = [(index, name, False) for index, name in enumerate(model.classes[:4])]
        entries += [(0, self.tr("test"), True)] * bool(frame.is_test.any())
        width = min(
            self.area().width() / max(len(entries), 1), 30 + 7 * max((len(e[1]) for e in entries), default=0)
        )
        for place, (index, name, is_test) in enumerate(entries):
            left = board.center().x() + (place - len(entries) / 2) * width
            cell = QRectF(left, board.bottom() + 3, width, LEGEND - 3)
            colour = QColor(muted) if is_test else series_colour(index)
            draw_marker(painter, QPointF(left + 6, cell.center().y()), index, colour, 3.6, is_test)
            draw_text(painter, cell.adjusted(14, 0, 0, 0), name, LEFT, colours().muted, 11)


def _signed(amounts: Array, model: Model, frame: Scene) -> Array:
    """From -1 for the lowest of the points' amounts, to 1 for the highest."""
    known = (
        frame.labels
        if len(frame.labels)
        else np.array([0, 1]) * model.target_scaling.factor + model.target_scaling.offset
    )
    return np.asarray((2 * amounts - known.min() - known.max()) / (np.ptp(known) or 1))
