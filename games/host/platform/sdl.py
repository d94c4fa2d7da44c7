"""SDL, for what Panda3D does badly or not at all: pads, monitors, the clipboard, sound devices.

It opens no window. Importing it takes 30 ms, so that waits until something asks for it.
"""

import ctypes.util
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Literal

from games.kit.assets import FROZEN, library_folder

Subsystem = Literal["AUDIO", "GAMECONTROLLER", "VIDEO"]

_HINTS = {
    # The window is not SDL's, so SDL would never think that it has the focus.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_JOYSTICK_THREAD": "1",
    # Games lay their actions out by place: face_a is the bottom button on a Nintendo pad too.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_EVENTS_AT_ONCE = 64


@contextmanager
def quietly() -> Iterator[None]:
    """Discard what native libraries write to standard error."""
    original = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)


@cache
def load(subsystem: Subsystem) -> Any:
    """The sdl2 module, with this part started. A part that cannot start finds no devices."""
    if FROZEN:
        os.environ["PYSDL2_DLL_PATH"] = str(library_folder())
    # It would also look for the system's SDL, which on Linux runs the C compiler five times.
    find_library, ctypes.util.find_library = ctypes.util.find_library, lambda name: None
    try:
        with warnings.catch_warnings(action="ignore"):  # It announces where its library is.
            import sdl2
    finally:
        ctypes.util.find_library = find_library

    for name, value in _HINTS.items():
        sdl2.SDL_SetHint(name.encode(), value.encode())
    if sys.platform == "linux":  # Those that Panda3D uses, also on Wayland and PipeWire.
        sdl2.SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", b"x11", sdl2.SDL_HINT_OVERRIDE)
        sdl2.SDL_SetHintWithPriority(b"SDL_AUDIODRIVER", b"pulseaudio", sdl2.SDL_HINT_OVERRIDE)
    with quietly():
        sdl2.SDL_InitSubSystem(getattr(sdl2, f"SDL_INIT_{subsystem}"))
    return sdl2


def take_events(sdl2: Any, first: int, last: int) -> Iterator[Any]:
    """The queued events of these types. Unlike SDL_PollEvent, it takes none of the window's."""
    batch = (sdl2.SDL_Event * _EVENTS_AT_ONCE)()
    while (count := sdl2.SDL_PeepEvents(batch, len(batch), sdl2.SDL_GETEVENT, first, last)) > 0:
        yield from batch[:count]
