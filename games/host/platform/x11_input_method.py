"""Typing through the desktop's input method, such as IBus or Fcitx, which Panda3D ignores on X11.

It listens to the window on a connection of its own, and only while a text field is open, so that
no input method ever comes between a game and its keys.
"""

import ctypes
from collections.abc import Iterator
from ctypes import byref, c_int, c_long, c_uint, c_ulong, c_void_p
from typing import NamedTuple

from panda3d.core import GraphicsWindow

_KEY_PRESS, _KEY_EVENTS = 2, 0b11
_OWN_CANDIDATE_WINDOW = 0x0008 | 0x0400  # XIMPreeditNothing and XIMStatusNothing.
_MODIFIER_MASKS = {"shift": 1, "control": 4, "alt": 8, "meta": 64}
_KEY_NAMES = {
    **{0xFF08: "backspace", 0xFF0D: "enter", 0xFF8D: "enter", 0xFF1B: "escape", 0xFFFF: "delete"},
    **{0xFF50: "home", 0xFF57: "end", 0xFFC0: "f3", 0xFFC8: "f11", 0xFFC9: "f12"},
    **{0xFF51 + n: f"arrow_{way}" for n, way in enumerate(("left", "up", "right", "down"))},
}
"""Those that mean something in a dialog with a text field, by their keysyms."""


class _KeyEvent(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial_to_time", c_long * 7),
        ("pointer", c_int * 4),
        ("state", c_uint),
        ("rest_of_an_xevent", c_long * 14),
    )


class Typed(NamedTuple):
    """A key that the input method has let through, or text that it has composed."""

    key: str
    text: str
    modifiers: set[str]


class X11InputMethod:
    def __init__(self, window: GraphicsWindow) -> None:
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = xlib.XOpenIM.restype = xlib.XCreateIC.restype = c_void_p
        self._display = c_void_p(xlib.XOpenDisplay(None))
        xlib.XSetLocaleModifiers(b"")  # Whichever XMODIFIERS names.
        self._method = c_void_p(xlib.XOpenIM(self._display, None, None, None))
        handle = c_ulong(window.get_window_handle().get_int_handle())
        options = b"inputStyle", c_long(_OWN_CANDIDATE_WINDOW), b"clientWindow", handle, None
        self._context = c_void_p(xlib.XCreateIC(self._method, *options) if self._method else None)
        if self._context:
            xlib.XSelectInput(self._display, handle, c_long(_KEY_EVENTS))
            xlib.XSetICFocus(self._context)
            xlib.XSync(self._display, False)

    @property
    def is_open(self) -> bool:
        """False if the one that the desktop names is not running."""
        return bool(self._context)

    def poll(self) -> Iterator[Typed]:
        xlib, event = self._xlib, _KeyEvent()
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, byref(event))
            if xlib.XFilterEvent(byref(event), None) or event.type != _KEY_PRESS:
                continue
            text, keysym, status = ctypes.create_string_buffer(1024), c_ulong(), c_int()
            xlib.Xutf8LookupString(
                self._context, byref(event), text, len(text) - 1, byref(keysym), byref(status)
            )
            held = {name for name, mask in _MODIFIER_MASKS.items() if event.state & mask}
            yield Typed(_KEY_NAMES.get(keysym.value, ""), text.value.decode(errors="replace"), held)

    def close(self) -> None:
        if self._context:
            self._xlib.XDestroyIC(self._context)
        if self._method:
            self._xlib.XCloseIM(self._method)
        self._xlib.XCloseDisplay(self._display)
