"""The settings that tell some runs apart."""

from collections import defaultdict
from collections.abc import Sequence

from digitpad.base.words import tr
from digitpad.models.model import Run
from digitpad.models.recipe import SETTINGS


def described(run: Run) -> dict[str, str]:
    """Its preset, its data and every setting that had an effect, by their titles."""
    words = {tr("Preset"): run.recipe.preset, tr("Data"): run.data_title}
    for name, value in run.recipe.settings().items():
        setting, written = SETTINGS[name], f"{value:g}" if isinstance(value, float) else str(value)
        if isinstance(value, bool):
            written = tr("yes") if value else tr("no")
        words[setting.title] = setting.zero_means if setting.zero_means and not value else written
    return words


def differences(runs: Sequence[Run]) -> dict[str, list[str]]:
    """A value for each run, by title. Another preset or other data changes nearly every setting,
    so a setting only counts where it differs between runs that share those two.
    """
    rows, values = [described(run) for run in runs], defaultdict(set)
    for row in rows:
        for place, (title, value) in enumerate(row.items()):
            values[title, tuple(row.values())[:2] if place >= 2 else ()].add(value)
    titles = dict.fromkeys(title for (title, _), found in values.items() if len(found) > 1)
    return {title: [row.get(title, "") for row in rows] for title in titles}
