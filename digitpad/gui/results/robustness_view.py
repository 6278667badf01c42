"""Accuracy as the test pictures are spoiled, for one model or two."""

from digitpad.base.steps import Steps
from digitpad.charts.plots import Plot, Series
from digitpad.data.dataset import Dataset
from digitpad.explain.distortions import DISTORTIONS, distorting
from digitpad.gui.findings import Work
from digitpad.gui.results.view import ResultView
from digitpad.gui.session import Session
from digitpad.gui.widgets.layouts import column
from digitpad.gui.widgets.plots import Plots
from digitpad.models.model import Model


class RobustnessView(ResultView):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title = self.tr("Robustness")
        self.caption = self.tr("Accuracy, in %, on spoiled test pictures. A second model is drawn too.")
        self.figure = Plots(self.caption)
        self.setLayout(column(self.figure))

    def models(self) -> list[Model]:
        model, rival = self.session.models.model, self.session.models.rival
        return (
            [model, rival] if rival and rival.is_comparable(model) and rival.shape == model.shape else [model]
        )

    def work(self) -> Work:
        return _spoiling


def _spoiling(models: list[Model], data: Dataset) -> Steps[list[Plot]]:
    plots = [Plot(title, "", (x[0], x[-1]), (0, 100), []) for _, x, title in DISTORTIONS.values()]
    for model in models:
        for plot, (name, scores) in zip(plots, (yield from distorting(model, data)).items()):
            points = [(amount, 100 * score) for amount, score in zip(DISTORTIONS[name][1], scores)]
            plot.series.append(Series(model.name, points, points, []))
    return plots
