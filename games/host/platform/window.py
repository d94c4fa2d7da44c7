"""A real window: its focus and size, and the loop that paces its frames."""

import time
from collections.abc import Callable
from typing import Protocol

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow

from games.core.storage.settings import Settings
from games.host.platform.engine import Engine, process_events
from games.host.platform.pacing import FrameRateCheck, FrameTimeSmoother, frame_period
from games.host.platform.placer import WindowPlacer

_RESTS_AFTER = 0.06
_DOZING_FRAME, _REPAINT_EVERY = 1 / 20, 1.0
_BACKGROUND_FRAME, _BACKGROUND_PAINT_EVERY = 1 / 6, 0.6
_LISTEN_EVERY = 1 / 60


class WindowClient(Protocol):
    """What runs in the window."""

    @property
    def quitting(self) -> bool: ...

    @property
    def in_background(self) -> bool:
        """Whether a game runs on while the player is in another window."""

    def step(self, dt: float, *, shown: bool, may_doze: bool) -> bool:
        """One frame. Returns False if it dozed."""

    def start_devices(self) -> None:
        """Called once the first frame is on screen."""

    def wake(self) -> None: ...

    def set_focus(self, focused: bool) -> None: ...

    def lay_out(self) -> None: ...

    def lower_quality(self) -> None: ...

    def quit(self) -> None: ...


class Window(DirectObject):
    def __init__(
        self,
        engine: Engine,
        settings: Settings,
        placer: WindowPlacer,
        client: WindowClient,
        report_frame: Callable[[float], None],
    ) -> None:
        """`report_frame` is told how many milliseconds each drawn frame took."""
        super().__init__()
        self._engine, self._settings, self._placer = engine, settings, placer
        self._client, self._report_frame = client, report_frame
        self._window: GraphicsWindow = engine.input_window
        self._has_gpu = engine.has_gpu
        self._frame_rate, self._frame_times = FrameRateCheck(), FrameTimeSmoother()
        self._foreground = self._minimized = self._started = False
        self._laid_out = self._last_size = engine.size
        self._changed_at: float | None = None
        self._painted_at = 0.0
        # Closing is ours to do, after saving.
        engine.ignore("window-event")
        self._window.set_close_request_event("close-request")
        self.accept("close-request", client.quit)
        self.accept("window-event", self._on_event)

    def apply_settings(self) -> None:
        if self._started:
            self._placer.apply(fullscreen=self._settings.fullscreen, focused=self._foreground)

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        """Frames until the player quits. While nothing moves, it dozes between inputs."""
        last = deadline = time.perf_counter()
        while not (self._client.quitting or until()):
            start = time.perf_counter()
            rest = self._frame(start, start - last)
            last, now = start, time.perf_counter()
            if rest:
                self._wait_for_input(start + rest)
                deadline = time.perf_counter()
            else:
                deadline = max(deadline + self._period(), now - self._period())
                time.sleep(max(0, deadline - now))

    def close(self) -> None:
        self.ignore_all()
        if not self._minimized and not self._window.is_closed():
            self._placer.remember()

    def _period(self) -> float:
        return frame_period(self._settings.frame_limit, has_gpu=self._has_gpu)

    def _frame(self, start: float, dt: float) -> float:
        """Returns how long the next may wait if no input comes, or 0 while things move."""
        graphics, client = self._engine.graphicsEngine, self._client
        # Left to itself, the engine reads input and swaps on the far side of our sleep: each
        # would add a frame between a key and its picture.
        process_events(graphics)
        if self._engine.size != self._last_size:
            self._last_size, self._changed_at = self._engine.size, start
        elif self._changed_at and start - self._changed_at > _RESTS_AFTER:
            self._come_to_rest()
        unpainted_for, in_background = start - self._painted_at, client.in_background
        shown = not (self._minimized or (in_background and unpainted_for < _BACKGROUND_PAINT_EVERY))
        # What lay over a dozing window may have wiped it, so it is repainted now and then.
        may_doze = unpainted_for < _REPAINT_EVERY or not shown
        awake = client.step(self._frame_times.smooth(dt), shown=shown, may_doze=may_doze)
        if not (awake and shown):
            return _BACKGROUND_FRAME if in_background or self._minimized else _DOZING_FRAME
        submitted = time.perf_counter()
        graphics.flip_frame()
        # With a GPU the swap waits for the monitor. Without one, it waits for the drawing.
        self._report_frame(1000 * ((submitted if self._has_gpu else time.perf_counter()) - start))
        in_stride = unpainted_for <= dt and self._foreground and not self._changed_at
        self._painted_at = start
        if in_stride and self._frame_rate.is_too_slow(dt, self._period()):
            client.lower_quality()
        if not self._started:
            self._started = True
            self.apply_settings()
            client.start_devices()
            self._changed_at = time.perf_counter()
        return _BACKGROUND_FRAME if in_background else 0

    def _wait_for_input(self, deadline: float) -> None:
        keyboard = self._window.get_input_device(0)
        while (left := deadline - time.perf_counter()) > 0 and not keyboard.has_button_event():
            time.sleep(min(left, _LISTEN_EVERY if self._foreground else _DOZING_FRAME))
            process_events(self._engine.graphicsEngine)
            if self._window.get_properties().get_foreground() and not self._foreground:
                return

    def _on_event(self, window: GraphicsWindow) -> None:
        if window != self._window:
            return
        properties = window.get_properties()
        if not properties.get_open():
            self._client.quit()
            return
        self._client.wake()
        self._changed_at = time.perf_counter()
        self._minimized = properties.get_minimized()
        foreground = properties.get_foreground() and not self._minimized
        if foreground != self._foreground:
            self._foreground = foreground
            self._client.set_focus(foreground)
            self.apply_settings()

    def _come_to_rest(self) -> None:
        """During a resize the old picture is stretched; once it rests, it is laid out anew."""
        self._changed_at = None
        if self._minimized:
            return
        if self._engine.size != self._laid_out:
            self._laid_out = self._engine.size
            self._client.lay_out()
        self._placer.remember()
