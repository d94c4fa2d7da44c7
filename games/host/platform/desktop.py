"""The monitors and the clipboard."""

import sys
from typing import NamedTuple

from games.host.platform import sdl
from games.kit.rects import Rect


class Monitor(NamedTuple):
    """In the desktop's pixels."""

    whole: Rect
    usable: Rect
    """Without the task bar, dock and menu bar."""


class Desktop:
    """Asks SDL, which is started by the first question."""

    def __init__(self) -> None:
        self._copied = False

    def monitors(self) -> list[Monitor]:
        """The primary one comes first."""
        sdl2 = sdl.load("VIDEO")
        if sys.platform == "linux":
            self._pump()
        else:  # There SDL hears of a new monitor only through a window of its own.
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_VIDEO)
            sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_VIDEO)
        monitors = []
        for index in range(sdl2.SDL_GetNumVideoDisplays()):
            whole, usable = sdl2.SDL_Rect(), sdl2.SDL_Rect()
            sdl2.SDL_GetDisplayBounds(index, whole)
            sdl2.SDL_GetDisplayUsableBounds(index, usable)
            monitors.append(Monitor(*(Rect(r.x, r.y, r.w, r.h) for r in (whole, usable))))
        return monitors

    def copy(self, text: str) -> None:
        sdl.load("VIDEO").SDL_SetClipboardText(text.encode(errors="replace"))
        self._copied = True

    def paste(self) -> str:
        text: bytes | None = sdl.load("VIDEO").SDL_GetClipboardText()
        return (text or b"").decode(errors="replace")

    def update(self) -> None:
        """On X11, whoever has copied a text must hand it to each program that pastes it."""
        if self._copied and sys.platform == "linux":
            self._pump()

    def _pump(self) -> None:
        """Only on X11 has SDL a connection of its own. Elsewhere it would take our events."""
        sdl2 = sdl.load("VIDEO")
        sdl2.SDL_PumpEvents()
        sdl2.SDL_FlushEvents(sdl2.SDL_QUIT, sdl2.SDL_JOYAXISMOTION - 1)


class PrivateClipboard:
    """An offscreen app's, so that a test neither reads nor replaces what its author has copied."""

    def __init__(self) -> None:
        self._text = ""

    def copy(self, text: str) -> None:
        self._text = text

    def paste(self) -> str:
        return self._text
