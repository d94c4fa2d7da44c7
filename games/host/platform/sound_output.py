"""Notices when the system's default sound device changes. Panda3D's OpenAL picks one only once."""

from ctypes import byref, c_char_p

from games.host.platform import sdl

_ASK_EVERY = 0.5


class DefaultOutput:
    def __init__(self) -> None:
        self._sdl = sdl.load("AUDIO")
        self._name = self._ask()
        self._since_asked = 0.0

    def has_changed(self, dt: float) -> bool:
        self._since_asked += dt
        if self._since_asked < _ASK_EVERY:
            return False
        sdl2, self._since_asked = self._sdl, 0
        before, self._name = self._name, self._ask()
        # A headset that is out only for a moment is the default again, but OpenAL has lost it.
        events = sdl.take_events(sdl2, sdl2.SDL_AUDIODEVICEADDED, sdl2.SDL_AUDIODEVICEREMOVED)
        unplugged = [event.type == sdl2.SDL_AUDIODEVICEREMOVED for event in events]
        return self._name != before or any(unplugged)

    def _ask(self) -> bytes | None:
        name = c_char_p()
        self._sdl.SDL_GetDefaultAudioInfo(
            byref(name), byref(self._sdl.SDL_AudioSpec(0, 0, 0, 0)), 0
        )
        found = name.value
        self._sdl.SDL_free(name)
        return found
