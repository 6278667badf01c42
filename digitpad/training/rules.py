"""The update rules that a recipe can name."""

from digitpad.base.errors import DigitpadError
from digitpad.models.recipe import Recipe
from digitpad.training.batches import InBatches
from digitpad.training.row_by_row import BookRule, ThresholdRule

Rule = InBatches | BookRule
RULES: dict[str, type[Rule]] = {"batches": InBatches, "book": BookRule, "thresholds": ThresholdRule}


def rule_of(recipe: Recipe) -> type[Rule]:
    if recipe.rule not in RULES:
        raise DigitpadError(f"there is no update rule {recipe.rule!r}; choose from {', '.join(RULES)}")
    return RULES[recipe.rule]
