"""One bar for each output."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from digitpad.base.arrays import Array
from digitpad.base.palette import SERIES
from digitpad.gui.subject import Subject
from digitpad.gui.theme import blend, colours
from digitpad.gui.widgets.painting import CENTRE, LEFT, Painted, draw_text

MAX_BARS = 12  # with more classes than this, the strongest ten are shown


class Bars(Painted):
    def __init__(self, subject: Subject) -> None:
        super().__init__("")
        self.setObjectName("bars")
        self.setAccessibleName(self.tr("The network's outputs"))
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
        outputs, scaling, now = self._subject.outputs, self._subject.models.model.target_scaling, colours()
        top = None if outputs is None else int(series[0].argmax())
        upright = len(names) > 4 and max(map(len, names)) <= 2
        size, places = (
            _upright_places(area, len(names))
            if upright
            else _level_places(area, len(names), max(map(len, names)))
        )
        # A regression's bar is its output before it is scaled up to an answer.
        raw = (np.transpose(series) - scaling.offset) / scaling.factor
        is_unbounded = self._subject.models.model.run.recipe.output == "linear"  # the mean is then halfway
        lengths = (0.5 + raw / 5 if is_unbounded else raw).clip(0, 1).tolist()

        for index, (name_area, track, value_area) in enumerate(places):
            is_top = index == top
            text = now.text if is_top else now.muted
            draw_text(painter, name_area, names[index], CENTRE if upright else LEFT, text, size + 2, is_top)
            if outputs is not None and not is_unbounded:
                draw_text(painter, value_area, f"{series[0][index]:.2f}", CENTRE, text, size)
            _paint_bar(painter, track, upright, lengths[index], is_top)


Places = list[tuple[QRectF, QRectF, QRectF]]  # for each bar: its name, its track and its value


def _upright_places(area: QRectF, count: int) -> tuple[int, Places]:
    """The size of the text, and the places of bars that stand side by side."""
    width = area.width() / count
    size = min(max(int(width / 3.2), 10), 30)
    over, under = size + 4, area.height() - size - 7
    return size, [
        (
            QRectF(index * width, under + 2, width, size + 5),
            QRectF((index + 0.12) * width, over, 0.76 * width, under - over),
            QRectF(index * width, 0, width, size + 2),
        )
        for index in range(count)
    ]


def _level_places(area: QRectF, count: int, letters: int) -> tuple[int, Places]:
    """The same for bars that lie beside long names, in one column or two."""
    down = count if count <= 6 else (count + 1) // 2
    width, height = area.width() / (1 if count <= 6 else 2), min(area.height() / down, 44)
    size = min(max(int(height / 2.4), 11), 30)
    named = min(0.4 * width, (letters + 1) * (size + 2))
    corners = [(index // down * width, index % down * height) for index in range(count)]
    return size, [
        (
            QRectF(left, top, named - 3, height),
            QRectF(left + named, top + 0.18 * height, width - named - 3.4 * size, 0.64 * height),
            QRectF(left + width - 3.4 * size, top, 3.4 * size, height),
        )
        for left, top in corners
    ]


def _paint_bar(painter: QPainter, track: QRectF, upright: bool, lengths: list[float], is_top: bool) -> None:
    """`lengths` has the chosen model's output and, if there is one, the second model's."""
    now = colours()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(blend(now.window, now.line, 0.6))
    painter.drawRoundedRect(track, 3, 3)
    left, top, width, height = track.left(), track.top(), track.width(), track.height()
    part = 1 / len(lengths)
    for index, length in enumerate(lengths):
        painter.setBrush(QColor(SERIES[1]) if index else blend(now.accent, now.window, 0 if is_top else 0.35))
        if upright:
            bar = QRectF(
                left + index * part * width, top + height * (1 - length), part * width, height * length
            )
        else:
            bar = QRectF(left, top + index * part * height, width * length, part * height)
        if length > 0.004:
            painter.drawRoundedRect(bar, 3, 3)
        if length > 0.004 and index:  # striped, so that it is not known by its colour alone
            painter.fillRect(bar, QBrush(QColor(now.window), Qt.BrushStyle.BDiagPattern))
