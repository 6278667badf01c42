"""One bar for each output."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from digitpad.arrays import Array
from digitpad.gui.subject import Subject
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.painting import LEFT, RIGHT, Painted, draw_text
from digitpad.palette import SERIES

MAX_BARS = 12  # with more classes than this, the strongest ten are shown


class Bars(Painted):
    def __init__(self, subject: Subject) -> None:
        super().__init__("")
        self.setObjectName("bars")
        self.setAccessibleName(self.tr("The network's outputs"))
        self.setMinimumHeight(100)
        self._subject = subject
        subject.changed.connect(self._refresh)

    def _refresh(self) -> None:
        names, series = self._shown()
        self.setAccessibleDescription(
            ", ".join(f"{name}: {value:.2f}" for name, value in zip(names, series[0]))
        )
        self.update()

    def _shown(self) -> tuple[list[str], list[Array]]:
        """The names, and the values of the chosen model and of any second one."""
        names, outputs = self._subject.models.model.output_names, self._subject.outputs
        series = [np.zeros(len(names)) if outputs is None else outputs]
        if self._subject.rival_outputs is not None:
            series.append(self._subject.rival_outputs)
        shown = (
            np.arange(len(names)) if len(names) <= MAX_BARS else np.argsort(-series[0], kind="stable")[:10]
        )
        return [names[i] for i in shown], [values[shown] for values in series]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        names, series = self._shown()
        model, now = self._subject.models.model, colours()
        top = None if self._subject.outputs is None else int(series[0].argmax())
        upright = len(names) > 4 and max(map(len, names)) <= 2
        # A regression's bar is its output before it is scaled up to an answer.
        lengths = [(values - model.target_scaling.offset) / model.target_scaling.factor for values in series]
        across = 1 if upright or len(names) <= 6 else 2
        down = 1 if upright else -(-len(names) // across)
        width, height = (
            area.width() / (len(names) if upright else across),
            min(area.height() / down, 9999 if upright else 44),
        )
        size = int(np.clip(width / 3.2 if upright else height / 2.2, 11, 30))

        for index, name in enumerate(names):
            is_top = index == top
            text = now.text if is_top else now.muted
            value = "" if self._subject.outputs is None else f"{series[0][index]:.2f}"
            if upright:
                cell = QRectF(index * width, 0, width, height)
                track = cell.adjusted(width * 0.12, size + 4, -width * 0.12, -size * 1.3 - 4)
                draw_text(painter, QRectF(cell.left(), 0, width, size + 2), value, colour=text, size=size)
                draw_text(
                    painter,
                    QRectF(cell.left(), track.bottom() + 2, width, size * 1.3 + 2),
                    name,
                    colour=text,
                    size=int(size * 1.25),
                    bold=is_top,
                )
            else:
                cell = QRectF(index // down * width, index % down * height, width - 6, height)
                track = cell.adjusted(width * 0.4, height * 0.18, -3 * size, -height * 0.18)
                draw_text(
                    painter,
                    QRectF(cell.left(), cell.top(), width * 0.39, height),
                    name,
                    LEFT,
                    text,
                    size,
                    is_top,
                )
                draw_text(painter, cell, value, RIGHT, text, size)
            first = QColor(now.accent) if is_top else blend(now.accent, now.window, 0.35)
            _paint_bar(
                painter,
                track,
                upright,
                [(float(each[index]), colour) for each, colour in zip(lengths, (first, QColor(SERIES[1])))],
            )


def _paint_bar(painter: QPainter, track: QRectF, upright: bool, bars: list[tuple[float, QColor]]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(blend(colours().window, colours().line, 0.6))
    painter.drawRoundedRect(track, 3, 3)
    left, top, width, height = track.left(), track.top(), track.width(), track.height()
    for index, (value, colour) in enumerate(bars):
        share, part = min(max(value, 0), 1), 1 / len(bars)
        painter.setBrush(colour)
        if upright:
            painter.drawRoundedRect(
                QRectF(left + index * part * width, top + height * (1 - share), part * width, height * share),
                3,
                3,
            )
        else:
            painter.drawRoundedRect(
                QRectF(left, top + index * part * height, width * share, part * height), 3, 3
            )
