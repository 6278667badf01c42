"""What the canvas and the plane have in common: strokes from a mouse, a pen or a finger."""

import time

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QSinglePointEvent, QTabletEvent

from digitpad.gui.widgets.painting import Painted

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PALM_SECONDS = 0.8  # a touch this soon before or after the pen is the hand that holds it


class Surface(Painted):
    """A stroke belongs to the device and the button that began it. Nothing else joins or ends it."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setTabletTracking(True)
        self.is_erasing = False  # as the user's chosen tool
        self._owner: tuple[str, Qt.MouseButton] | None = None
        self._pen_seen = self._touch_ended = -PALM_SECONDS

    def begin(self, spot: QPointF, is_rubbing: bool) -> None:
        raise NotImplementedError

    def extend(self, spot: QPointF) -> None:
        raise NotImplementedError

    def end(self, spot: QPointF | None) -> None:
        """`spot` is None if the release never came."""
        raise NotImplementedError

    def take_back(self) -> None:
        """The stroke that has just ended was a palm's."""
        raise NotImplementedError

    def hover(self, spot: QPointF) -> None:
        pass

    def mousePressEvent(self, event: QMouseEvent | QTabletEvent) -> None:
        device = self._heard_from(event)
        is_palm = device == "touch" and time.monotonic() < self._pen_seen + PALM_SECONDS
        is_busy = self._owner and (
            self._owner[0] == "pen" != device
            or (
                self._owner[0] == device
                and self._owner[1] != event.button()
                and self._owner[1] & event.buttons()
            )
        )
        # A pen's barrel button may be pressed in the air.
        is_in_the_air = isinstance(event, QTabletEvent) and event.button() != LEFT and not event.pressure()
        if event.button() not in (LEFT, RIGHT) or is_palm or is_busy or is_in_the_air:
            return
        self._finish(None)  # a dialog may have swallowed the last release
        self._owner = device, event.button()
        is_eraser = event.pointerType() == QPointingDevice.PointerType.Eraser
        self.begin(self.spot(event), self.is_erasing or is_eraser or bool(event.buttons() & RIGHT))

    def mouseMoveEvent(self, event: QMouseEvent | QTabletEvent) -> None:
        device = self._heard_from(event)
        if self._owner and self._owner[0] == device:
            self.extend(self.spot(event))
        elif not self._owner:
            self.hover(self.spot(event))

    def mouseReleaseEvent(self, event: QMouseEvent | QTabletEvent) -> None:
        device = self._heard_from(event)
        is_lifted = isinstance(event, QTabletEvent) and not event.buttons()
        if self._owner and self._owner[0] == device and (self._owner[1] == event.button() or is_lifted):
            self.extend(self.spot(event))
            self._finish(self.spot(event))

    def tabletEvent(self, event: QTabletEvent) -> None:
        event.accept()  # or Qt would send it again as a mouse's
        kinds = {
            event.Type.TabletPress: self.mousePressEvent,
            event.Type.TabletRelease: self.mouseReleaseEvent,
        }
        kinds.get(event.type(), self.mouseMoveEvent)(event)

    def _finish(self, spot: QPointF | None) -> None:
        if owner := self._owner:
            self._owner = None
            self.end(spot)
            self._touch_ended = time.monotonic() if owner[0] == "touch" else -PALM_SECONDS

    def _heard_from(self, event: QSinglePointEvent) -> str:
        kind = event.deviceType()
        if not (isinstance(event, QTabletEvent) or kind == QInputDevice.DeviceType.Stylus):
            return "touch" if kind == QInputDevice.DeviceType.TouchScreen else "mouse"
        if self._owner and self._owner[0] == "touch":
            self._finish(None)
        self._pen_seen = time.monotonic()
        if self._pen_seen < self._touch_ended + PALM_SECONDS:
            self._touch_ended = -PALM_SECONDS
            self.take_back()
        return "pen"
