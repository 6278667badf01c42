"""What it takes to declare a setting. Its flag, field, tooltip and check all follow from this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from digitpad.base.errors import DigitpadError
from digitpad.data.dataset import Dataset


@dataclass(frozen=True)
class Setting:
    default: Any  # its type is the setting's type
    title: str
    help: str
    within: tuple[float, float] = (0, 1)  # for a number
    choices: Iterable[str] = ()
    tidy: Callable[[str], str] = str  # for free text: checks it, and spells it the usual way
    rules: tuple[str, ...] = ()  # the update rules that it has an effect on, if not all
    needs: Literal["", "pictures", "digits", "writers"] = ""  # the data that it is for, if not all
    changes: Literal["never", "between runs", "in mid-run"] = "between runs"
    shown: Literal["up front", "folded", "nowhere"] = "folded"  # in the window
    zero_means: str = ""
    switch: str = ""  # if the window offers only on and off, the words beside the box

    def suits(self, data: Dataset) -> bool:
        return {
            "": True,
            "pictures": data.is_picture,
            "digits": data.has_digits,
            "writers": data.has_writers,
        }[self.needs]

    def checked(self, name: str, value: Any) -> Any:
        """The value as the setting's own type, if it is one that the setting can have."""
        name, kind = name.replace("_", " "), type(self.default)
        if self.choices and value not in self.choices:
            raise DigitpadError(f"{name} must be one of {', '.join(self.choices)}")
        if kind is bool:
            return bool(value)
        if kind is str:
            return self.tidy(str(value))
        if not isinstance(value, int | kind):
            raise DigitpadError(f"{name} must be a {'whole ' * (kind is int)}number, not {value!r}")
        low, high = self.within
        if not low <= value <= high:
            raise DigitpadError(f"{name} must be from {low:,} to {high:,}, not {value}")
        return kind(value)


def setting(default: Any, title: str, help: str, **more: Any) -> Any:
    """A dataclass field that carries its `Setting`."""
    return field(default=default, metadata={"setting": Setting(default, title, help, **more)})
