"""Gives an X11 window its icon. Panda3D does that itself on Windows and macOS only."""

import ctypes
from ctypes import c_char_p, c_int, c_ulong, c_void_p
from typing import Any

import numpy as np
from panda3d.core import GraphicsWindow

from games.kit.draw2d.pictures import load_picture

_SIDES = (128, 32)
_CARDINAL, _REPLACE = 6, 0


def set_icon(window: GraphicsWindow) -> None:
    # The property is a width, a height and ARGB pixels for each size, every one in a C long.
    icons = np.concatenate([_icon(side) for side in _SIDES]).astype(c_ulong)
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype, xlib.XInternAtom.restype = c_void_p, c_ulong
    display = c_void_p(xlib.XOpenDisplay(c_char_p(None)))
    if not display:
        return
    xlib.XChangeProperty(
        display,
        c_ulong(window.get_window_handle().get_int_handle()),
        c_ulong(xlib.XInternAtom(display, b"_NET_WM_ICON", False)),
        c_ulong(_CARDINAL),
        c_int(32),
        c_int(_REPLACE),
        c_void_p(icons.ctypes.data),
        c_int(len(icons)),
    )
    xlib.XCloseDisplay(display)


def _icon(side: int) -> Any:
    pixels = load_picture("icon_small.png", side, side).take((2, 1, 0, 3), axis=2)
    return np.append([side, side], pixels.view("<u4"))
