"""The controls that give a network more to go on: further pictures, or further inputs on the plane."""

from PySide6.QtWidgets import QComboBox, QWidget

from digitpad.data.dataset import Dataset
from digitpad.data.encoding import EXTRAS, read_extras
from digitpad.gui.train_plan import TrainPlan
from digitpad.gui.widgets.controls import button, fill, named
from digitpad.gui.widgets.layouts import row
from digitpad.models.recipe import Recipe

WARP, TURN = 0.8, 10.0


class Variety(QComboBox):
    """Glyphs, warps and rotated copies are one idea. A run may have had any amounts, and they are kept."""

    def __init__(self, plan: TrainPlan) -> None:
        super().__init__(minimumContentsLength=14)
        self.setObjectName("variety")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        tip = self.tr(
            "Examples made by code teach it the styles that the data lacks. Glyphs also teach it to say ?"
        )
        named(self, self.tr("More examples"), tip)
        self._kinds: list[tuple[bool, float, float]] = []
        self._plan = plan
        self.currentIndexChanged.connect(self._picked)

    def show_recipe(self, recipe: Recipe, data: Dataset | None) -> None:
        now = bool(recipe.glyphs), recipe.warp, recipe.rotated_copies
        usual = [(False, 0, 0), (True, 0, 0), (False, WARP, 0), (True, WARP, 0), (False, 0, TURN)]
        has_digits = data is None or data.has_digits
        self._kinds = [kind for kind in dict.fromkeys([*usual, now]) if has_digits or not kind[0]]
        fill(
            self,
            [(n, self._title(*kind)) for n, kind in enumerate(self._kinds)],
            self._kinds.index(now) if now in self._kinds else 0,
        )

    def _title(self, has_glyphs: bool, warp: float, turn: float) -> str:
        parts = [
            self.tr("glyphs drawn by code") * has_glyphs,
            self.tr("warps") + f" ({warp:g})" * (warp != WARP) if warp else "",
            self.tr("copies turned {0:g}°").format(turn) * bool(turn),
        ]
        return " + ".join(filter(None, parts)) or self.tr("none: the data alone")

    def _picked(self, index: int) -> None:
        has_glyphs, warp, turn = self._kinds[index]
        self._plan.edit(glyphs=has_glyphs, warp=warp, rotated_copies=turn)


class Extras(QWidget):
    def __init__(self, plan: TrainPlan) -> None:
        super().__init__()
        self.setObjectName("extras")
        named(
            self, self.tr("Extra inputs"), self.tr("Give it these as inputs too, and it needs fewer layers.")
        )
        self._plan = plan
        self.switches = {name: button(name.replace("^2", "²"), self._picked, role="chip") for name in EXTRAS}
        for each in self.switches.values():
            each.setCheckable(True)
        self.setLayout(row(*self.switches.values(), spacing=3))

    def show_recipe(self, recipe: Recipe, data: Dataset) -> None:
        chosen = read_extras(recipe.extras)
        for name, each in self.switches.items():
            each.setChecked(name in chosen)
            each.setVisible(max(EXTRAS[name]) < data.shape[0])

    def _picked(self) -> None:
        on = (name for name, each in self.switches.items() if each.isChecked() and not each.isHidden())
        self._plan.edit(extras=", ".join(on))
