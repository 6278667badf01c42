"""The update rules that a recipe can name."""

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.models.recipe import Recipe
from digitpad.training.batches import InBatches
from digitpad.training.row_by_row import BookRule, ThresholdRule

Rule = InBatches | BookRule
RULES: dict[str, type[Rule]] = {"batches": InBatches, "book": BookRule, "thresholds": ThresholdRule}


def rule_of(recipe: Recipe) -> type[Rule]:
    if recipe.rule not in RULES:
        raise DigitpadError(
            tr("there is no update rule {0!r}; choose from {1}"), recipe.rule, ", ".join(RULES)
        )
    return RULES[recipe.rule]
