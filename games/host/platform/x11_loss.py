"""A last call when the X server goes away, upon which Xlib ends the process."""

import ctypes
import os
import sys
from collections.abc import Callable

_Handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)
_installed: list[object] = []
"""Xlib holds only a pointer to the handler, so it has to be kept alive here."""


def on_display_lost(save: Callable[[], None]) -> None:
    """Call this once the window is open, since opening it installs Panda3D's own handler."""

    def handle(_display: int) -> int:
        try:
            save()
            print("fivefold: the connection to the display was lost", file=sys.stderr, flush=True)
        finally:
            os._exit(1)  # Anything more would touch the display again.

    _installed.append(_Handler(handle))
    ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(_installed[-1])
