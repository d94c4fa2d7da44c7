"""A window's title bar and its maximised state, of which Panda3D 1.10 knows nothing."""

import ctypes
import sys

from panda3d.core import GraphicsWindow

from games.host.platform.x11 import X11Window
from games.kit.rects import Pixels

_TITLE_BAR = 32
_SW_MAXIMIZE, _SW_RESTORE = 3, 9


class PlainWindow:
    """On Windows and macOS. On macOS a zoomed window is only a large one."""

    origin_is_frame = False

    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self._handle = ctypes.c_void_p(window.get_window_handle().get_int_handle())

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


def native_window(window: GraphicsWindow) -> X11Window | PlainWindow:
    return X11Window(window) if sys.platform == "linux" else PlainWindow(window)
