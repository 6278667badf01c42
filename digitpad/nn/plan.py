"""A network's hidden layers in words, such as "conv 8 5, pool 2, dense 32"."""

import re
from typing import Any, NamedTuple

from digitpad.base.errors import DigitpadError
from digitpad.base.words import tr
from digitpad.nn.network import LAYERS

MAX_LAYERS = 32
MAX_UNITS = 10_000

_KINDS = {kind.usage.split()[0]: kind for kind in LAYERS.values() if kind.usage}
USAGE = "; ".join(kind.usage for kind in _KINDS.values())


class Planned(NamedTuple):
    """One layer: `kind.build` takes the numbers and the options."""

    kind: Any
    numbers: tuple[int, ...]
    options: dict[str, int]

    @property
    def names(self) -> tuple[list[str], list[str]]:
        """Of its numbers, and of the options that it may have."""
        return _names(self.kind.usage)

    def __str__(self) -> str:
        options = (f"{name} {value}" for name, value in self.options.items())
        return " ".join([self.kind.usage.split()[0], *map(str, self.numbers), *options])


def read_plan(text: str) -> list[Planned]:
    """A number alone is a dense layer, and "none" is no hidden layer at all."""
    parts = [part.split() for part in text.lower().split(",") if part.strip() not in ("", "none")]
    if len(parts) > MAX_LAYERS:
        raise DigitpadError(tr("the limit is {0} hidden layers"), MAX_LAYERS)
    return [_planned(["dense", *words] if words[0].isdecimal() else words) for words in parts]


def write_plan(plan: list[Planned]) -> str:
    return ", ".join(map(str, plan)) or "none"


def _names(usage: str) -> tuple[list[str], list[str]]:
    return usage.split(" [")[0].split()[1:], re.findall(r"\[(\w+)", usage)


def _planned(words: list[str]) -> Planned:
    text, kind = " ".join(words), _KINDS.get(words[0])
    usage = kind.usage if kind else USAGE
    required, options = _names(usage)
    pattern = r"\w+" + r" (\d+)" * len(required) + "".join(rf"(?: {name} (\d+))?" for name in options)
    found = re.fullmatch(pattern, text)
    if not (kind and found):
        raise DigitpadError(tr("{0!r} is not a layer; write it as: {1}"), text, usage)
    if not all(
        number is None or (len(number) < 9 and 1 <= int(number) <= MAX_UNITS) for number in found.groups()
    ):
        raise DigitpadError(tr("{0!r}: the limit for each number is from 1 to {1:,}"), text, MAX_UNITS)
    given = zip(options, found.groups()[len(required) :])
    numbers = tuple(map(int, found.groups()[: len(required)]))
    return Planned(kind, numbers, {name: int(value) for name, value in given if value})
