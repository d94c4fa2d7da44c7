"""A window's title bar, maximised state and borderless fullscreen, which Panda3D 1.10 lacks."""

import ctypes
import sys

from panda3d.core import GraphicsWindow, WindowProperties

from games.host.platform.engine import process_events
from games.host.platform.x11 import X11Window
from games.kit.rects import Pixels, Rect

_TITLE_BAR = 32
_SW_MAXIMIZE, _SW_RESTORE = 3, 9


class PlainWindow:
    """On Windows and macOS. On macOS a zoomed window is only a large one."""

    origin_is_frame = False

    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self._handle = ctypes.c_void_p(window.get_window_handle().get_int_handle())
        self._windowed: WindowProperties | None = None
        """What it goes back to from fullscreen."""
        self._was_maximised = False

    def origin(self) -> Pixels:
        properties = self._window.get_properties()
        return properties.get_x_origin(), properties.get_y_origin()

    def borders(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        return 0, round(_TITLE_BAR * self._window.get_pipe().get_display_zoom()), 0, 0

    def is_maximised(self) -> bool:
        if sys.platform == "win32":
            return bool(ctypes.windll.user32.IsZoomed(self._handle))
        return False

    def set_maximised(self, maximised: bool) -> None:
        if sys.platform == "win32":
            command = _SW_MAXIMIZE if maximised else _SW_RESTORE
            ctypes.windll.user32.ShowWindow(self._handle, command)

    def set_fullscreen(self, monitor: Rect | None) -> None:
        """Panda3D's own takes the primary monitor on Windows, and blanks the others on macOS."""
        if monitor:
            self._was_maximised = self.is_maximised()
            self.set_maximised(False)
            size = self._window.get_x_size(), self._window.get_y_size()
            self._windowed = WindowProperties(undecorated=False, origin=self.origin(), size=size)
            x, y, width, height = map(round, monitor)
            request(
                self._window,
                WindowProperties(undecorated=True, origin=(x, y), size=(width, height)),
            )
        elif self._windowed:
            request(self._window, self._windowed)
            self._windowed = None
            self.set_maximised(self._was_maximised)

    def set_focused(self, focused: bool) -> None:
        """On macOS, only a window on top covers the menu bar and the dock."""
        if sys.platform == "darwin":
            on_top = focused and self._windowed
            order = WindowProperties.Z_top if on_top else WindowProperties.Z_normal
            request(self._window, WindowProperties(z_order=order))


def request(window: GraphicsWindow, wanted: WindowProperties) -> None:
    """At once, so that it keeps its turn among the calls that bypass the engine."""
    window.request_properties(wanted)
    process_events(window.get_engine())


def native_window(window: GraphicsWindow) -> X11Window | PlainWindow:
    return X11Window(window) if sys.platform == "linux" else PlainWindow(window)
