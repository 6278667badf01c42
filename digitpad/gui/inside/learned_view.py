"""The weights themselves: as pictures, as histograms, and as the inputs they like best."""

import math
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF, QSignalBlocker
from PySide6.QtGui import QImage, QPainter

from digitpad.base.arrays import Array
from digitpad.explain.anatomy import sheet
from digitpad.explain.dreams import dreaming
from digitpad.explain.learned import filters, gradient_sizes, histograms
from digitpad.gui.jobs import Job
from digitpad.gui.session import Session
from digitpad.gui.theme import colours, px
from digitpad.gui.widgets.array_picture import ArrayPicture
from digitpad.gui.widgets.controls import label, slider
from digitpad.gui.widgets.images import ink_image, signed_image
from digitpad.gui.widgets.layouts import column, row
from digitpad.gui.widgets.painting import LEFT, RIGHT, Chart, Painted, draw_image, draw_text, short
from digitpad.gui.widgets.view import View
from digitpad.models.model import Model

MAX_TILES = 100  # more would be too small to make out


class LearnedView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.subject.changed)
        self.title = self.tr("Learned")
        self.caption = self.tr("What the weights have become. Watch them take shape as it trains.")
        self.figure = self
        self.gallery = ArrayPicture(self.tr("The first layer's weights"))
        self.histograms = Histograms(self.tr("Weights by layer"))
        self.dreams = Dreams(self.tr("What it takes each class to be"))
        self.dreams.setFixedHeight(px(96))
        self.prune, self.pruned = slider(self.tr("Prune"), 0, 99), label(role="muted")
        self.prune.setToolTip(self.tr("Set this share of each layer's weights, the smallest, to 0"))
        self.prune.valueChanged.connect(self._prune)
        self.prune.sliderReleased.connect(session.editing.commit)
        self.pruned.setFixedWidth(px(236))
        session.editing.scored.connect(self._show_pruning)
        pictures = row((self.gallery, 3), (self.histograms, 2), spacing=16)
        pruning = row(label(self.prune.accessibleName(), "muted"), (self.prune, 1), self.pruned)
        self.setLayout(column((pictures, 1), self.dreams, pruning))
        self._model: Model | None = None
        self._dreaming = Job(self, self.dreams.set_content, self.dreams.set_hint)

    def refresh(self) -> None:
        model, subject = self.session.models.model, self.session.subject
        if model is not self._model:
            is_same_run = self._model is not None and self._model.run.created == model.run.created
            self._model = model
            self._show_weights(model)
            if not is_same_run:
                self._dreaming.cancel()
                self.dreams.set_hint(self.tr("Working it out…"))
            self.dreams.names = model.output_names
            self._dreaming.start_next(partial(dreaming, model))
        self.histograms.gradients = []
        if subject.values is not None and subject.outputs is not None:
            self.histograms.gradients = gradient_sizes(model, subject.values, subject.right_answer())
        self.histograms.update()
        self._show_pruning()

    def _prune(self, percent: int) -> None:
        editing, edits = self.session.editing, replace(self.session.models.edits, pruned=percent / 100)
        (editing.preview if self.prune.isSliderDown() else editing.commit)(edits)

    def _show_pruning(self) -> None:
        share = self.session.models.edits.pruned
        with QSignalBlocker(self.prune):
            self.prune.setValue(round(100 * share))
        self.pruned.setText(f"{share:.0%}   {self.session.editing.score}")

    def _show_weights(self, model: Model) -> None:
        tiles = filters(model)[:MAX_TILES]
        count, height, width = tiles.shape
        across = max(round(math.sqrt(count * (height + 1) / (width + 1))), 1)
        self.gallery.set_content(
            signed_image(sheet(tiles, across), float(np.percentile(np.abs(tiles.ravel()[::3]), 99.5)))
        )
        self.histograms.layers = [(_bars(counts), limit) for counts, limit in histograms(model)]


def _bars(counts: Array) -> QImage:
    """A histogram as a picture, on a square-root scale so that its tails show."""
    is_filled = np.sqrt(counts / counts.max()) > np.linspace(1, 0, 80)[:, None]
    signs = np.where(np.arange(len(counts)) < len(counts) / 2, -0.8, 0.8)
    return signed_image(np.where(is_filled, signs, np.nan), 1)


class Histograms(Painted):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.layers: list[tuple[QImage, float]] = []
        self.gradients: list[float] = []

    def paint(self, painter: QPainter, area: QRectF) -> None:
        muted = colours().muted
        draw_text(painter, QRectF(0, 0, area.width(), 16), self.accessibleName(), LEFT, muted, 11)
        draw_text(painter, QRectF(0, 0, area.width(), 16), self.tr("gradient"), RIGHT, muted, 11)
        height = min((area.height() - 20) / max(len(self.layers), 1), 110)
        for index, (bars, limit) in enumerate(self.layers):
            line = QRectF(0, 20 + index * height, area.width(), height)
            plot = line.adjusted(18, 4, -56, -13)
            painter.drawImage(plot, bars)
            under = QRectF(plot.left(), plot.bottom(), plot.width(), 13)
            draw_text(painter, under, f"−{limit:.2g}", LEFT, muted, 10)
            draw_text(painter, under, f"{limit:.2g}", RIGHT, muted, 10)
            draw_text(painter, line, str(index + 1), LEFT)
            draw_text(painter, line, short(self.gradients[index]) if self.gradients else "–", RIGHT)


class Dreams(Chart):
    names: tuple[str, ...] = ()

    def draw(self, painter: QPainter, area: QRectF, dreams: Array) -> None:
        draw_text(painter, QRectF(0, 0, area.width(), 16), self.accessibleName(), LEFT, colours().muted, 11)
        width = area.width() / len(dreams)
        for index, (name, dream) in enumerate(zip(self.names, dreams)):
            cell = QRectF(index * width + 2, 20, width - 4, area.height() - 38)
            draw_image(painter, cell, ink_image(np.atleast_2d(dream)))
            draw_text(painter, QRectF(index * width, area.bottom() - 16, width, 16), name, size=11)
