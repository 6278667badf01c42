"""Which pixels speak for a class, and which against it."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from digitpad.base.arrays import Array
from digitpad.explain.evidence import heat_map, outline
from digitpad.gui.session import Session
from digitpad.gui.theme import colours
from digitpad.gui.widgets.controls import fill, label, menu
from digitpad.gui.widgets.images import marked_image, signed_colour, signed_image
from digitpad.gui.widgets.layouts import STRETCH, column, row
from digitpad.gui.widgets.painting import LEFT, RIGHT, Chart, draw_image, draw_text, short, thin_pen
from digitpad.gui.widgets.view import View

MAX_FEATURES = 16


class WhyView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("Why")
        self.caption = self.tr(
            "Where more input would speak for a class (orange), and where against it (blue, with a minus)."
        )
        self.target = menu(self.tr("The class to explain"), lambda _: self.refresh(), letters=12)
        self.figure = self.heat = Heat(self.caption)
        self.setLayout(column(row(label(self.tr("Explain"), "muted"), self.target, STRETCH), (self.heat, 1)))

    def refresh(self) -> None:
        model, subject = self.session.models.model, self.session.subject
        if self.target.property("classes") != list(model.classes):
            self.target.setProperty("classes", list(model.classes))
            fill(self.target, [(-1, self.tr("its answer")), *enumerate(model.classes)])
        self.heat.set_hint(self.tr("Draw a digit to see what speaks for it."))
        if subject.values is not None and subject.outputs is not None:
            target = self.target.currentData()
            target = int(subject.outputs.argmax()) if target == -1 else target
            slopes = heat_map(model, subject.values, target)
            self.heat.set_content((subject.values, slopes, model.output_names[target], model.input_names))


class Heat(Chart):
    def draw(self, painter: QPainter, area: QRectF, shown: tuple[Array, Array, str, tuple[str, ...]]) -> None:
        values, slopes, name, features = shown
        body, bottom = area.adjusted(0, 22, 0, -40), area.bottom() - 40
        if features:
            self._paint_features(painter, body, slopes, features)
        else:
            half = QRectF(body.left(), body.top(), body.width() / 2 - 8, body.height())
            place = draw_image(painter, half, marked_image(slopes))
            painter.setPen(thin_pen(colours().text))
            zoom = place.width() / values.shape[1]
            edges = outline(values > 0.5) * zoom + (place.left(), place.top()) * 2
            painter.drawLines([QLineF(*line) for line in edges.tolist()])
            beside = draw_image(
                painter, half.translated(body.width() / 2 + 8, 0), marked_image(slopes * values)
            )
            for where, title in (
                (place, self.tr("If there were more ink")),
                (beside, self.tr("The ink that is there")),
            ):
                draw_text(painter, QRectF(where.left(), where.top() - 22, where.width(), 20), title)
            bottom = place.bottom()

        scale = QRectF(area.center().x() - 70, bottom + 18, 140, 10)
        painter.drawImage(scale, signed_image(np.linspace(-1, 1, 70)[None]))
        against = self.tr("against {0}").format(name)
        draw_text(painter, scale.adjusted(-210, 0, -148, 0), against, RIGHT, colours().muted)
        draw_text(
            painter, scale.adjusted(148, 0, 210, 0), self.tr("for {0}").format(name), LEFT, colours().muted
        )

    def _paint_features(
        self, painter: QPainter, area: QRectF, slopes: Array, features: tuple[str, ...]
    ) -> None:
        strongest = np.sort(np.argsort(-np.abs(slopes))[:MAX_FEATURES])
        height, limit = min(area.height() / len(strongest), 44), max(float(np.abs(slopes).max()), 1e-20)
        middle, reach = area.width() * 0.6, area.width() * 0.28
        for place, index in enumerate(strongest):
            line = QRectF(0, area.top() + place * height, area.width(), height)
            share = float(slopes[index]) / limit
            draw_text(painter, QRectF(0, line.top(), area.width() * 0.3, height), features[index], LEFT)
            bar = QRectF(middle, line.top() + height * 0.2, share * reach, height * 0.6).normalized()
            painter.fillRect(bar, signed_colour(float(np.sign(share))))
            draw_text(painter, line, short(float(slopes[index])), RIGHT, colours().muted)
