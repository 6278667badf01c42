"""Text from outside the window's package that the window shows, and so must translate."""

from collections.abc import Callable
from typing import NamedTuple


def tr(text: str) -> str:
    """Qt Linguist collects the text of calls with this name. It needs no Qt, and changes nothing."""
    return text


class Note(NamedTuple):
    """A sentence whose template is kept apart from its values. A value may be another note."""

    template: str
    values: tuple[object, ...] = ()
    is_warning: bool = False

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, translate: Callable[[str], str]) -> str:
        values = [value.worded(translate) if isinstance(value, Note) else value for value in self.values]
        return translate(self.template).format(*values) if values else translate(self.template)


class Lowered(Note):
    """A title, in the middle of a sentence."""

    def worded(self, translate: Callable[[str], str]) -> str:
        return super().worded(translate).lower()
