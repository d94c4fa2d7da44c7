"""A real window: its size, place and focus, and the loop that paces its frames."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow, WindowProperties

from games.host.engine import CENTERED
from games.kit.rects import Pixels

if TYPE_CHECKING:
    from games.host.app import App

_RESIZE_SETTLES = 0.15
_DOZE_AFTER, _DOZING_FRAME, _REPAINT_EVERY = 0.6, 1 / 30, 1.0


class Window(DirectObject):
    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        self._window: GraphicsWindow = app.engine.input_window
        self._fullscreen = False
        self._size, self._position = app.settings.window_size, app.settings.window_position
        """What the settings asked for last, so that only a change in them moves the window."""
        self._laid_out = app.engine.size
        self._changed_at: float | None = None
        self._foreground = self._minimized = False
        self._seen = self._placement()
        # Closing is ours to do, after saving.
        app.engine.ignore("window-event")
        self._window.set_close_request_event("close-request")
        self.accept("close-request", app.quit)
        self.accept("window-event", self._on_event)

    def apply_settings(self) -> None:
        settings, wanted = self._app.settings, WindowProperties()
        leaving_fullscreen = self._fullscreen and not settings.fullscreen
        if settings.fullscreen != self._fullscreen:
            self._fullscreen = settings.fullscreen
            wanted.set_fullscreen(settings.fullscreen)
            wanted.set_size(
                *self._app.engine.desktop
            )  # Any other size would change the monitor's mode.
        if not settings.fullscreen:
            if leaving_fullscreen or settings.window_size != self._size:
                self._size = settings.window_size
                wanted.set_size(*self._size)
            if leaving_fullscreen or settings.window_position != self._position:
                self._position = settings.window_position
                wanted.set_origin(*self._app.engine.in_sight(self._position, self._size))
        if wanted.is_any_specified():
            self._window.request_properties(wanted)

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Frames until the player quits. While nothing moves, it dozes between inputs."""
        app = self._app
        self.apply_settings()
        last = deadline = painted = time.perf_counter()
        while not (app.quitting or until()):
            start = time.perf_counter()
            if self._changed_at and start - self._changed_at > _RESIZE_SETTLES:
                self._settle()
            app.visible = not self._minimized
            # What lay over a dozing window may have wiped it, so it is repainted now and then.
            app.dozing = app.quiet_for > _DOZE_AFTER and start - painted < _REPAINT_EVERY
            app.step(start - last)
            last, now = start, time.perf_counter()
            limit = app.settings.frame_limit
            period = 1 / limit if limit else 0
            if app.dozing or self._minimized:
                period = _DOZING_FRAME
            if not app.dozing:
                painted = start
                app.meter.milliseconds.append(1000 * (now - start))
            deadline = max(deadline + period, now - period)
            time.sleep(max(0, deadline - now))

    def close(self) -> None:
        self.ignore_all()
        self._remember_placement()

    def _placement(self) -> tuple[Pixels, Pixels]:
        properties = self._window.get_properties()
        origin = (
            (properties.get_x_origin(), properties.get_y_origin())
            if properties.has_origin()
            else CENTERED
        )
        return self._app.engine.size, origin

    def _on_event(self, window: GraphicsWindow) -> None:
        if window != self._window:
            return
        properties = window.get_properties()
        if not properties.get_open():
            self._app.quit()
            return
        self._app.quiet_for = 0
        self._changed_at = time.perf_counter()
        self._minimized = properties.get_minimized()
        foreground = properties.get_foreground() and not self._minimized
        if foreground != self._foreground:
            self._foreground = foreground
            self._app.set_focus(foreground)

    def _settle(self) -> None:
        """During a resize the old picture is stretched; once it rests, it is laid out anew."""
        self._changed_at = None
        if self._app.engine.size != self._laid_out and not self._minimized:
            self._laid_out = self._app.engine.size
            self._app.lay_out()
        self._remember_placement()

    def _remember_placement(self) -> None:
        settings, (size, origin) = self._app.settings, self._placement()
        unusual = (
            self._fullscreen
            or self._minimized
            or size == self._app.engine.desktop
            or min(size) < 200
        )
        if unusual or (size, origin) == self._seen:
            return
        if size != self._seen[0]:
            self._size = settings.window_size = size
        if origin != CENTERED:
            self._position = settings.window_position = origin
        self._seen = size, origin
        self._app.apply_settings()
