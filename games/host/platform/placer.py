"""Puts the window wholly on a monitor or over all of one, and notes where the player leaves it."""

from collections.abc import Callable, Sequence

from msgspec import structs
from panda3d.core import WindowProperties

from games.core.storage.placement import Placement
from games.host.platform.desktop import Monitor
from games.host.platform.engine import Engine
from games.host.platform.native_window import native_window, request
from games.kit.easing import clamp
from games.kit.rects import Pixels, Rect

_MIN_SIDE_KEPT = 200


def monitor_of(window: Rect, monitors: Sequence[Monitor]) -> Monitor | None:
    """The one that shows most of it."""

    def shown(monitor: Monitor) -> float:
        part = monitor.whole.overlap(window)
        return part.width * part.height if part else 0

    return max(filter(shown, monitors), key=shown, default=None)


def in_view(window: Rect, area: Rect, *, centre: bool) -> Rect:
    """Shrunk and moved no more than it takes to lie within the area."""
    width, height = min(window.width, area.width), min(window.height, area.height)
    x, y, _, _ = Rect.around(*area.center, width, height) if centre else window
    x, y = clamp(x, area.x, area.right - width), clamp(y, area.y, area.bottom - height)
    return Rect(x, y, width, height)


class WindowPlacer:
    def __init__(
        self, engine: Engine, placement: Placement, store: Callable[[Placement], None] | None
    ) -> None:
        """With nowhere to store it, the size was given for this once, and is kept exactly."""
        self._engine, self._placement, self._store = engine, placement, store
        self._native = native_window(engine.input_window)
        self._fullscreen = False
        self._applied: Placement | None = None
        """The placement as it last was, so that only a change in it moves the window."""
        self._stored = structs.replace(placement)
        if placement.is_first:
            placement.window_size = engine.size  # It has been scaled for the monitor.

    def apply(self, *, fullscreen: bool, focused: bool) -> None:
        if self._fullscreen and not fullscreen:
            self._fullscreen = False
            self._native.set_fullscreen(None)
        if self._placement != self._applied and not self._fullscreen:
            self._place()
        if fullscreen and not self._fullscreen:
            self._fullscreen = True
            now = self._picture()
            monitor = monitor_of(now, self._engine.desktop.monitors())
            self._native.set_fullscreen(monitor.whole if monitor else now)
        self._native.set_focused(focused)

    def remember(self) -> None:
        """Call when the window has come to rest."""
        placement, size = self._placement, self._engine.size
        if self._fullscreen or placement != self._applied or min(size) < _MIN_SIDE_KEPT:
            return
        placement.maximised = self._native.is_maximised()
        if not placement.maximised:
            (x, y), (dx, dy) = self._native.origin(), self._origin_to_picture()
            placement.window_size, placement.window_position = size, (x - dx, y - dy)
        self._applied = structs.replace(placement)
        if self._store and placement != self._stored:
            self._stored = self._applied
            self._store(placement)

    def _place(self) -> None:
        """The first time, it is as remembered. After that, the settings have chosen it."""
        placement, is_opening = self._placement, self._applied is None
        size, position = self._fitted()
        if is_opening and not self._store:
            size = placement.window_size
        if not is_opening:
            placement.maximised = False
            self._native.set_maximised(False)
        if not is_opening or (size, position) != (placement.window_size, placement.window_position):
            x, y = (0 if at in (-1, -2) else at for at in position)  # Those mean "anywhere".
            request(self._engine.input_window, WindowProperties(size=size, origin=(x, y)))
        if placement.maximised:
            self._native.set_maximised(True)
        placement.window_size, placement.window_position = size, position
        self._applied = structs.replace(placement)

    def _fitted(self) -> tuple[Pixels, Pixels]:
        """The placement's size and position, changed so that the title bar too is in view."""
        placement, monitors = self._placement, self._engine.desktop.monitors()
        (width, height), (dx, dy) = placement.window_size, self._origin_to_picture()
        left, top, right, bottom = self._native.borders()
        x, y = placement.window_position or (0, 0)
        outer = Rect(x + dx - left, y + dy - top, left + width + right, top + height + bottom)
        home = monitor_of(outer, monitors) if placement.window_position else None
        present = monitor_of(self._picture(), monitors) if self._applied else None
        if monitor := home or present or next(iter(monitors), None):
            outer = in_view(outer, monitor.usable, centre=home is None)
        x, y, width, height = map(round, outer)
        return (width - left - right, height - top - bottom), (x + left - dx, y + top - dy)

    def _picture(self) -> Rect:
        return Rect(*self._native.origin(), *self._engine.size)

    def _origin_to_picture(self) -> Pixels:
        return self._native.borders()[:2] if self._native.origin_is_frame else (0, 0)
