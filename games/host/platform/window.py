"""A real window: its size, place and focus, and the loop that paces its frames."""

import time
from collections.abc import Callable
from typing import Protocol

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow, WindowProperties

from games.core.storage.settings import Settings
from games.host.platform.engine import Engine
from games.kit.rects import Pixels

_RESTS_AFTER = 0.15
_DOZING_FRAME, _REPAINT_EVERY = 1 / 30, 1.0
_THICKEST_BORDER, _MIN_SIDE_KEPT = 100, 200


class WindowClient(Protocol):
    """What runs in the window."""

    @property
    def quitting(self) -> bool: ...

    def step(self, dt: float, *, shown: bool, may_doze: bool) -> bool:
        """One frame. Returns whether it was drawn."""

    def wake(self) -> None: ...

    def set_focus(self, focused: bool) -> None: ...

    def lay_out(self) -> None: ...

    def apply_settings(self) -> None: ...

    def quit(self) -> None: ...


class Window(DirectObject):
    def __init__(
        self,
        engine: Engine,
        settings: Settings,
        client: WindowClient,
        report_frame: Callable[[float], None],
    ) -> None:
        """`report_frame` is told how many milliseconds each drawn frame took."""
        super().__init__()
        self._engine, self._settings = engine, settings
        self._client, self._report_frame = client, report_frame
        self._window: GraphicsWindow = engine.input_window
        self._fullscreen = self._foreground = self._minimized = False
        self._size, self._position = settings.window_size, settings.window_position
        """What the settings asked for last, so that only a change in them moves the window."""
        self._laid_out = engine.size
        self._seen = self._placement()
        self._asked_origin: Pixels | None = engine.in_sight(self._position, engine.size)
        self._border: Pixels = (0, 0)
        self._changed_at: float | None = None
        # Closing is ours to do, after saving.
        engine.ignore("window-event")
        self._window.set_close_request_event("close-request")
        self.accept("close-request", client.quit)
        self.accept("window-event", self._on_event)

    def apply_settings(self) -> None:
        settings, engine, wanted = self._settings, self._engine, WindowProperties()
        leaving_fullscreen = self._fullscreen and not settings.fullscreen
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            wanted.set_fullscreen(settings.fullscreen)
            wanted.set_size(*engine.desktop)  # Any other size would change the monitor's mode.
        changed = (settings.window_size, settings.window_position) != (self._size, self._position)
        if leaving_fullscreen or (changed and not settings.fullscreen):
            self._size, self._position = settings.window_size, settings.window_position
            self._asked_origin = engine.in_sight(self._position, self._size)
            wanted.set_size(*self._size)
            wanted.set_origin(*self._asked_origin)
        if wanted.is_any_specified():
            self._window.request_properties(wanted)

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Frames until the player quits. While nothing moves, it dozes between inputs."""
        self.apply_settings()
        last = deadline = painted = time.perf_counter()
        while not (self._client.quitting or until()):
            start = time.perf_counter()
            if self._changed_at and last - self._changed_at > _RESTS_AFTER:
                self._finish_resize()
            # What lay over a dozing window may have wiped it, so it is repainted now and then.
            may_doze = start - painted < _REPAINT_EVERY
            drawn = self._client.step(start - last, shown=not self._minimized, may_doze=may_doze)
            last, now = start, time.perf_counter()
            limit = self._settings.frame_limit
            period = 1 / limit if limit else 0
            if not drawn or self._minimized:
                period = _DOZING_FRAME
            if drawn:
                painted = start
                self._report_frame(1000 * (now - start))
            deadline = max(deadline + period, now - period)
            time.sleep(max(0, deadline - now))

    def close(self) -> None:
        self.ignore_all()
        self._remember_placement()

    def _placement(self) -> tuple[Pixels, Pixels]:
        now = self._window.get_properties()
        origin = (now.get_x_origin(), now.get_y_origin()) if now.has_origin() else (0, 0)
        return self._engine.size, origin

    def _on_event(self, window: GraphicsWindow) -> None:
        if window != self._window:
            return
        properties = window.get_properties()
        if not properties.get_open():
            self._client.quit()
            return
        self._client.wake()
        self._changed_at = time.perf_counter()
        self._measure_border()
        self._minimized = properties.get_minimized()
        foreground = properties.get_foreground() and not self._minimized
        if foreground != self._foreground:
            self._foreground = foreground
            self._client.set_focus(foreground)

    def _measure_border(self) -> None:
        """X11 is told where to put the title bar, but reports where the picture is."""
        if asked := self._asked_origin:
            x, y = self._placement()[1]
            border = x - asked[0], y - asked[1]
            if any(border) and all(0 <= side <= _THICKEST_BORDER for side in border):
                self._border = border

    def _finish_resize(self) -> None:
        """During a resize the old picture is stretched; once it rests, it is laid out anew."""
        self._changed_at = None
        if self._engine.size != self._laid_out and not self._minimized:
            self._laid_out = self._engine.size
            self._client.lay_out()
        self._remember_placement()

    def _remember_placement(self) -> None:
        settings, (size, (x, y)) = self._settings, self._placement()
        if self._fullscreen or self._minimized or size == self._engine.desktop:
            return
        (old_size, old_origin), self._seen = self._seen, (size, (x, y))
        asked, self._asked_origin = self._asked_origin, None
        if size != old_size and size != self._size:
            # The place that X11 reports along with a new size is not the place on the screen.
            if min(size) >= _MIN_SIDE_KEPT:
                self._size = settings.window_size = size
                self._client.apply_settings()
        elif (x, y) != old_origin and not asked:
            self._position = settings.window_position = x - self._border[0], y - self._border[1]
            self._client.apply_settings()
