"""Gives an X11 window its icon. Panda3D does that itself on Windows and macOS only."""

import ctypes
from ctypes import c_char_p, c_int, c_ulong, c_void_p
from typing import Any

import numpy as np
from panda3d.core import Filename, GraphicsWindow, PNMImage, Texture

_SIDES = (128, 32)
_CARDINAL, _REPLACE = 6, 0


def set_icon(window: GraphicsWindow, file: Filename) -> None:
    whole = PNMImage(file)
    # The property is a width, a height and ARGB pixels for each size, every one in a C long.
    icons = np.concatenate([_scaled(whole, side) for side in _SIDES]).astype(c_ulong)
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


def _scaled(whole: PNMImage, side: int) -> Any:
    image, texture = PNMImage(side, side, 4), Texture()
    image.quick_filter_from(whole)
    texture.load(image)
    memory: Any = texture.get_ram_image_as("BGRA")
    return np.append([side, side], np.frombuffer(memory, "<u4").reshape(side, side)[::-1])
