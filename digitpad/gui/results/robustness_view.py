"""Accuracy as the test pictures are spoiled, for one model or two."""

from collections.abc import Callable
from functools import partial

from digitpad.data.dataset import Dataset
from digitpad.explain.distortions import Robustness, distorting
from digitpad.gui.results.source import ResultView, TestData
from digitpad.gui.session import Session
from digitpad.gui.widgets.chart import Chart
from digitpad.gui.widgets.controls import column
from digitpad.models.model import Model
from digitpad.training.evaluation import Steps


class RobustnessChart(Chart):
    @staticmethod
    def drawer(content: dict[str, Robustness]) -> Callable[..., None]:
        from digitpad.charts.results import draw_robustness

        return partial(draw_robustness, content)


class RobustnessView(ResultView):
    def __init__(self, session: Session, test_data: TestData) -> None:
        super().__init__(session, test_data)
        self.title = self.tr("Robustness")
        self.caption = self.tr("Accuracy on spoiled test pictures. Choose a second model to compare them.")
        self.figure = self.chart = RobustnessChart(self.caption)
        self.setLayout(column(self.chart))

    def models(self) -> list[Model]:
        model, rival = self.session.models.model, self.session.models.rival
        return (
            [model, rival] if rival and rival.is_comparable(model) and rival.shape == model.shape else [model]
        )

    def work(self, models: list[Model], data: Dataset) -> Steps[dict[str, Robustness]]:
        found: dict[str, Robustness] = {}
        for model in models:
            found[model.name + "′" * (model.name in found)] = yield from distorting(model, data)
        return found

    def show_result(self, data: Dataset, result: dict[str, Robustness]) -> None:
        self.chart.set_content(result)
