"""Undo and redo, for whatever is in sight."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

STEPS = 200


class Edit(NamedTuple):
    """From one value to another."""

    now: Callable[[], object]  # the present value, or None while that kind of thing is out of sight
    restore: Callable[[Any], object]
    before: object
    after: object


class History(QObject):
    """Drawings, points and weights share one. A step that would change nothing in sight is passed over."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._done: deque[Edit] = deque(maxlen=STEPS)
        self._undone: deque[Edit] = deque()  # each is turned round, so that to redo is to undo it

    @property
    def can_undo(self) -> bool:
        return _latest(self._done) is not None

    @property
    def can_redo(self) -> bool:
        return _latest(self._undone) is not None

    def do(self, edit: Edit) -> None:
        if edit.before != edit.after:
            self._done.append(edit)
            self._undone.clear()
        edit.restore(edit.after)
        self.changed.emit()

    def undo(self) -> None:
        self._turn_back(self._done, self._undone)

    def redo(self) -> None:
        self._turn_back(self._undone, self._done)

    def take_back(self) -> None:
        """Undo something that was never meant, and so is not to be redone."""
        self._turn_back(self._done, deque())

    def _turn_back(self, source: deque[Edit], target: deque[Edit]) -> None:
        if (place := _latest(source)) is not None:
            edit = source[place]
            del source[place]
            target.append(edit._replace(before=edit.after, after=edit.before))
            edit.restore(edit.before)
            self.changed.emit()


def _latest(edits: deque[Edit]) -> int | None:
    return next((-back for back, edit in enumerate(reversed(edits), 1) if edit.now() == edit.after), None)
