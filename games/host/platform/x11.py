"""What Panda3D 1.10 cannot tell an X11 window manager, or ask it."""

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p
from typing import Any

import numpy as np
from panda3d.core import GraphicsWindow

from games.kit.draw2d.pictures import load_picture
from games.kit.rects import Pixels, Rect

_ICON_SIDES = (128, 32)
_MAXIMISED = ("_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ")
_ANY_TYPE, _CARDINAL, _REPLACE, _CLIENT_MESSAGE = 0, 6, 0, 33
_TO_WINDOW_MANAGER = 1 << 19 | 1 << 20  # SubstructureNotifyMask and SubstructureRedirectMask.


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 17),  # Five are used; the rest makes it as long as an XEvent.
    )


class X11Window:
    origin_is_frame = True

    def __init__(self, window: GraphicsWindow) -> None:
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(xlib.XOpenDisplay(None))
        self._root = c_ulong(xlib.XDefaultRootWindow(self._display))
        self._id = c_ulong(window.get_window_handle().get_int_handle())
        self._set_icon()

    def origin(self) -> Pixels:
        """Of the picture. After a resize, Panda3D reports its place within the frame instead."""
        x, y, child = c_int(), c_int(), c_ulong()
        self._xlib.XTranslateCoordinates(
            self._display, self._id, self._root, 0, 0, byref(x), byref(y), byref(child)
        )
        return x.value, y.value

    def borders(self) -> tuple[int, int, int, int]:
        left, right, top, bottom = [*self._property("_NET_FRAME_EXTENTS"), 0, 0, 0, 0][:4]
        return left, top, right, bottom

    def is_maximised(self) -> bool:
        return {self._atom(name) for name in _MAXIMISED} <= set(self._property("_NET_WM_STATE"))

    def set_maximised(self, maximised: bool) -> None:
        self._set_state(_MAXIMISED, on=maximised)

    def set_fullscreen(self, monitor: Rect | None) -> None:
        """The window manager picks the monitor. Panda3D's fullscreen may change monitors' modes."""
        self._set_state(("_NET_WM_STATE_FULLSCREEN",), on=monitor is not None)

    def set_focused(self, focused: bool) -> None:
        """The window manager lowers a fullscreen window that has lost the focus."""

    def _set_state(self, names: tuple[str, ...], *, on: bool) -> None:
        message = _ClientMessage(type=_CLIENT_MESSAGE, window=self._id, format=32)
        message.message_type = self._atom("_NET_WM_STATE")
        message.data[: 1 + len(names)] = int(on), *map(self._atom, names)
        self._xlib.XSendEvent(
            self._display, self._root, False, c_long(_TO_WINDOW_MANAGER), byref(message)
        )
        self._xlib.XSync(self._display, False)

    def _atom(self, name: str) -> int:
        return int(self._xlib.XInternAtom(self._display, name.encode(), False))

    def _property(self, name: str) -> list[int]:
        kind, bits, count, left, values = (
            c_ulong(),
            c_int(),
            c_ulong(),
            c_ulong(),
            POINTER(c_long)(),
        )
        self._xlib.XGetWindowProperty(
            *(self._display, self._id, c_ulong(self._atom(name))),
            *(c_long(0), c_long(32), False, c_ulong(_ANY_TYPE)),
            *map(byref, (kind, bits, count, left, values)),
        )
        found = list(values[: count.value]) if bits.value == 32 else []
        self._xlib.XFree(values)
        return found

    def _set_icon(self) -> None:
        # The property is a width, a height and ARGB pixels for each size, every one in a C long.
        icons = np.concatenate([_icon(side) for side in _ICON_SIDES]).astype(c_ulong)
        self._xlib.XChangeProperty(
            *(self._display, self._id, c_ulong(self._atom("_NET_WM_ICON")), c_ulong(_CARDINAL)),
            *(32, _REPLACE, c_void_p(icons.ctypes.data), len(icons)),
        )
        self._xlib.XSync(self._display, False)


def _icon(side: int) -> Any:
    pixels = load_picture("icon_small.png", side, side).take((2, 1, 0, 3), axis=2)
    return np.append([side, side], pixels.view("<u4"))
