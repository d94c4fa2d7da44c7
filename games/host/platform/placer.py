"""Puts the window wholly on a monitor or over all of one, and notes where the player leaves it."""

import sys
from collections.abc import Callable, Sequence

from msgspec import structs
from panda3d.core import WindowProperties

from games.core.storage.placement import Placement
from games.host.platform.desktop import Monitor
from games.host.platform.engine import Engine
from games.host.platform.native_window import native_window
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
        placement, applied = self._placement, self._applied
        if applied and placement != applied:  # A size or place was chosen in the settings.
            placement.maximised = False
        if placement != applied and not self._fullscreen:
            self._place(WindowProperties())
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._cover_monitor()
            else:
                self._place(self._borderless(False))
        self._applied = structs.replace(placement)
        if sys.platform == "darwin":  # Only a window on top covers the menu bar and the dock.
            order = WindowProperties.Z_top if fullscreen and focused else WindowProperties.Z_normal
            self._request(WindowProperties(z_order=order))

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

    def _place(self, wanted: WindowProperties) -> None:
        placement, monitors = self._placement, self._engine.desktop.monitors()
        (width, height), (dx, dy) = placement.window_size, self._origin_to_picture()
        left, top, right, bottom = self._native.borders()
        x, y = placement.window_position or (0, 0)
        outer = Rect(x + dx - left, y + dy - top, width + left + right, height + top + bottom)
        home = monitor_of(outer, monitors) if placement.window_position else None
        present = monitor_of(self._picture(), monitors) if self._applied else None
        if monitor := home or present or next(iter(monitors), None):
            outer = in_view(outer, monitor.usable, centre=home is None)
        if self._store or self._applied:
            width, height = round(outer.width) - left - right, round(outer.height) - top - bottom
        origin = round(outer.x) + left - dx, round(outer.y) + top - dy
        opened_at = None if self._applied else (placement.window_size, placement.window_position)
        placement.window_size, placement.window_position = (width, height), origin
        wanted.set_size(width, height)
        wanted.set_origin(*(0 if -2 <= at < 0 else at for at in origin))  # Those two mean "any".
        if self._native.is_maximised():
            self._native.set_maximised(False)
        if opened_at != ((width, height), origin):
            self._request(wanted)
        if placement.maximised:
            self._native.set_maximised(True)

    def _cover_monitor(self) -> None:
        monitors = self._engine.desktop.monitors()
        now = self._picture()
        monitor = monitor_of(now, monitors) or next(iter(monitors), Monitor(now, now))
        x, y, width, height = map(round, monitor.whole)
        wanted = self._borderless(True)
        wanted.set_size(width, height)
        if sys.platform != "linux":
            wanted.set_origin(x, y)
            self._native.set_maximised(False)
        self._request(wanted)

    def _borderless(self, borderless: bool) -> WindowProperties:
        """Panda3D's own fullscreen is just that on X11. Elsewhere it takes the primary monitor."""
        if sys.platform == "linux":
            return WindowProperties(fullscreen=borderless)
        return WindowProperties(undecorated=borderless)

    def _request(self, wanted: WindowProperties) -> None:
        self._engine.input_window.request_properties(wanted)
        self._engine.graphicsEngine.open_windows()

    def _picture(self) -> Rect:
        return Rect(*self._native.origin(), *self._engine.size)

    def _origin_to_picture(self) -> Pixels:
        return self._native.borders()[:2] if self._native.origin_is_frame else (0, 0)
