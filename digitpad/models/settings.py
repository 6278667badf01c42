"""What it takes to declare a setting. Its flag, field, tooltip and check all follow from this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from digitpad.base.errors import DigitpadError
from digitpad.base.words import Lowered, Note, tr
from digitpad.data.dataset import Dataset

# What a setting may need of the data: the property that says so, and the same in words.
NEEDS = {
    "pictures": ("is_picture", tr("pictures")),
    "digits": ("has_digits", tr("28x28 pictures of the ten digits")),
    "writers": ("has_writers", tr("drawings by several people")),
    "plane": ("is_plane", tr("one or two columns of numbers")),
}


@dataclass(frozen=True)
class Setting:
    default: Any  # its type is the setting's type
    title: str
    help: str
    within: tuple[float, float] = (0, 1)  # for a number
    choices: Iterable[str] = ()
    tidy: Callable[[str], str] = str  # for free text: checks it, and spells it the usual way
    rules: tuple[str, ...] = ()  # the update rules that it has an effect on, if not all
    needs: str = ""  # the data that it is for, if not all: one of NEEDS
    unless: Callable[[Any], bool] | None = None  # whether the rest of a recipe leaves it nothing to do
    changes: Literal["never", "between runs", "in mid-run"] = "between runs"
    shown: Literal["up front", "folded", "its own way"] = "folded"  # in the window
    zero_means: str = ""
    switch: str = ""  # for one that is on or off, any words beside its box

    @property
    def called(self) -> Note:
        return Lowered(self.title)

    def suits(self, data: Dataset) -> bool:
        return not self.needs or bool(getattr(data, NEEDS[self.needs][0]))

    def checked(self, value: Any) -> Any:
        """The value as the setting's own type, if it is one that the setting can have."""
        kind = type(self.default)
        if self.choices and value not in self.choices:
            raise DigitpadError(tr("{0} must be one of {1}"), self.called, ", ".join(self.choices))
        if kind is bool:
            return bool(value)
        if kind is str:
            return self.tidy(str(value))
        if kind is int and not isinstance(value, int):
            raise DigitpadError(tr("{0} must be a whole number, not {1!r}"), self.called, value)
        if not isinstance(value, int | float):
            raise DigitpadError(tr("{0} must be a number, not {1!r}"), self.called, value)
        low, high = self.within
        if not low <= value <= high:
            raise DigitpadError(tr("{0} must be from {1:,} to {2:,}, not {3}"), self.called, low, high, value)
        return kind(value)


def setting(default: Any, title: str, help: str, **more: Any) -> Any:
    """A dataclass field that carries its `Setting`."""
    return field(default=default, metadata={"setting": Setting(default, title, help, **more)})
