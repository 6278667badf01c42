"""The answer, large, and a few words on how sure it is."""

import numpy as np
from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from digitpad.gui.subject import Subject
from digitpad.gui.theme import TEXT, colours, px
from digitpad.gui.widgets.controls import label
from digitpad.gui.widgets.images import ink_image
from digitpad.gui.widgets.layouts import column, lines_high
from digitpad.gui.widgets.painting import CENTRE, Painted, draw_image

STEADY_MS = 180  # in mid-stroke, a new answer must hold this long before it is shown


class FittedLabel(QLabel):
    """Plain text, as large as fits. It is paler while it is `tentative`."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setMinimumHeight(px(30))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.tentative = False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            # Several lines run on, so that they stay large enough to read.
            text, font = self.text().replace("\n", " | "), self.font()
            font.setBold(True)
            font.setPixelSize(max(self.height(), 1))
            painter.setFont(font)
            fit = self.width() / max(painter.fontMetrics().horizontalAdvance(text), 1)
            font.setPixelSize(max(int(self.height() * min(fit * 0.95, 1)), px(13)))
            painter.setFont(font)
            painter.setPen(QColor(colours().muted if self.tentative else colours().text))
            painter.drawText(self.rect(), CENTRE | Qt.TextFlag.TextWordWrap, text)


class Answer(QWidget):
    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self.big, self.verdict = FittedLabel(), label(role="muted", wrap=True)
        self.big.setObjectName("answer")
        self.big.setAccessibleDescription(self.tr("The answer"))
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setLayout(column((self.big, 1), self.verdict, spacing=0))
        self._waiting_for, self._between = "", "\n"
        self._timer = QTimer(self, singleShot=True, interval=STEADY_MS)
        self._timer.timeout.connect(self._show)
        subject.changed.connect(self._refresh)

    def set_size(self, pixels: int, lines: int) -> None:
        """Of the words under the answer; 0 is the usual size."""
        self._between = "\n" if lines > 1 else "  ·  "
        self.verdict.setStyleSheet(f"font-size: {px(pixels)}px" if pixels else "")
        self.verdict.setFixedHeight(round(lines_high(lines) * (pixels or TEXT) / TEXT) + 2)

    def _text(self) -> str:
        subject, model = self._subject, self._subject.models.model
        if model.is_picture or subject.outputs is None:
            return subject.reading.text
        return model.answer(subject.outputs)

    def _refresh(self) -> None:
        text = self._text()
        if not self._subject.is_drawing or text == self.big.text() or not self.big.text():
            self._show()
        elif text != self._waiting_for or not self._timer.isActive():
            self._waiting_for = text
            self._timer.start()

    def _show(self) -> None:
        self._timer.stop()
        if self.big.tentative != self._subject.is_drawing:
            self.big.tentative = self._subject.is_drawing
            self.big.update()
        self.big.setText(self._text())
        self.verdict.setText("" if self._subject.is_drawing else self._verdict())

    def _verdict(self) -> str:
        subject, glyph, model = self._subject, self._subject.glyph, self._subject.models.model
        if subject.outputs is None:
            is_blank = subject.sketch.picture and not subject.picture_job.is_busy
            return self.tr("No digits found") if is_blank else ""
        if glyph and not glyph.vouched:
            unlike = self.tr("That is like none of its symbols")
            lines = [unlike if model.is_symbols else self.tr("That doesn't look like a digit")]
        elif glyph and glyph.rival:
            lines = [self.tr("{0}, or perhaps {1}").format(glyph.guess, glyph.rival)]
        elif model.gives_shares:
            lines = [
                self.tr("{0:.0%} sure of {1}").format(subject.outputs.max(), model.answer(subject.outputs))
            ]
        else:
            lines = [self.tr("Output {0:.2f}").format(subject.outputs.max())] if model.classes else []
        if subject.reading.turned:
            lines.append(self.tr("Turned {0:.0f}° to be read").format(abs(subject.reading.turned)))
        elif subject.reading.aside and not subject.models.rival:
            lines.append(self.tr("Click grey ink to read it"))
        elif subject.label is not None:
            lines.append(self.tr("Labelled {0}").format(subject.label))
        elif subject.models.rival and subject.rival_outputs is not None:
            lines.append(f"{subject.models.rival.name}: {subject.models.rival.answer(subject.rival_outputs)}")
        return self._between.join(lines)


class InputPreview(Painted):
    """Exactly what the network is given."""

    def __init__(self, subject: Subject) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("What the network sees"))
        self.setToolTip(self.tr("What the network sees"))
        self._subject = subject
        subject.changed.connect(self.update)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        values = self._subject.values
        pixels = values if values is not None and values.ndim == 2 else np.zeros((1, 1))
        place = draw_image(painter, area.adjusted(1, 1, -1, -1), ink_image(pixels, colours().surface))
        painter.setPen(QColor(colours().line))
        painter.drawRect(place)
