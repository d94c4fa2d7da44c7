"""Gamepads, through SDL's game controller API, which knows each model's buttons on each system."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from games.host.platform import sdl
from games.kit.input.bindings import PadFamily
from games.kit.rects import Point

BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "back", None, "start"),
    *("lstick", "rstick", "lshoulder", "rshoulder"),
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right"),
)
"""In the order of SDL_GameControllerButton. The guide button belongs to the system."""
TRIGGERS = {4: "ltrigger", 5: "rtrigger"}
"""By SDL_GameControllerAxis."""
FULL_AXIS = 32767


class PadPush(NamedTuple):
    """How far a button or trigger is now pushed, from 0 to 1."""

    name: str
    amount: float


class Pads:
    """All the pads that are plugged in, as one. With `virtual`, real ones are left out."""

    def __init__(self, *, virtual: bool = False, on_unplug: Callable[[], None] = lambda: None):
        self._sdl = sdl.load("GAMECONTROLLER")
        self._virtual, self._on_unplug = virtual, on_unplug
        self._open: dict[int, Any] = {}
        self._last_used: int | None = None
        for index in range(self._sdl.SDL_NumJoysticks()):
            self._plug(index)

    @property
    def names(self) -> list[str]:
        names = map(self._sdl.SDL_GameControllerName, self._open.values())
        return [(name or b"unnamed").decode(errors="replace") for name in names]

    @property
    def family(self) -> PadFamily:
        """Whose names the buttons have, on the pad that was used last."""
        sdl2 = self._sdl
        kind = sdl2.SDL_GameControllerGetType(self._in_use())
        if kind in (
            sdl2.SDL_CONTROLLER_TYPE_PS3,
            sdl2.SDL_CONTROLLER_TYPE_PS4,
            sdl2.SDL_CONTROLLER_TYPE_PS5,
        ):
            return "playstation"
        if kind in (
            sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO,
            sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR,
        ):
            return "nintendo"
        return "xbox"

    def poll(self) -> list[PadPush]:
        """What has changed since the last call, in order, so that no quick tap is lost."""
        sdl2, pushes = self._sdl, []
        sdl2.SDL_GameControllerUpdate()
        for event in sdl.take_events(sdl2, sdl2.SDL_JOYAXISMOTION, sdl2.SDL_FINGERDOWN - 1):
            if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
                self._plug(event.cdevice.which)
            elif event.type == sdl2.SDL_CONTROLLERDEVICEREMOVED:
                self._unplug(event.cdevice.which)
            elif push := self._push(event):
                pushes.append(push)
        return pushes

    def stick(self) -> Point:
        """The left stick that is pushed furthest, from -1 to 1 each way, with y down."""
        axis = self._sdl.SDL_GameControllerGetAxis
        sticks = [
            (axis(pad, 0) / FULL_AXIS, axis(pad, 1) / FULL_AXIS) for pad in self._open.values()
        ]
        return max(sticks, key=lambda stick: math.hypot(*stick), default=(0, 0))

    def rumble(self, strength: float, seconds: float) -> None:
        level = round(0xFFFF * min(max(strength, 0), 1))
        self._sdl.SDL_GameControllerRumble(self._in_use(), level, level, round(1000 * seconds))

    def close(self) -> None:
        while self._open:
            self._sdl.SDL_GameControllerClose(self._open.popitem()[1])

    def _in_use(self) -> Any:
        return next((pad for key, pad in self._open.items() if key == self._last_used), None)

    def _push(self, event: Any) -> PadPush | None:
        sdl2 = self._sdl
        if event.type == sdl2.SDL_CONTROLLERAXISMOTION:
            name, amount = TRIGGERS.get(event.caxis.axis), event.caxis.value / FULL_AXIS
        elif event.type in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
            button = event.cbutton.button
            name, amount = BUTTONS[button] if button < len(BUTTONS) else None, event.cbutton.state
        else:
            return None
        if abs(amount) > 0.5:  # An idle pad's sticks tremble.
            self._last_used = event.cdevice.which
        return PadPush(name, amount) if name else None

    def _plug(self, index: int) -> None:
        sdl2 = self._sdl
        instance = sdl2.SDL_JoystickGetDeviceInstanceID(index)
        wanted = instance not in self._open and (
            not self._virtual or sdl2.SDL_JoystickIsVirtual(index)
        )
        if wanted and (pad := sdl2.SDL_GameControllerOpen(index)):
            self._open[instance] = pad

    def _unplug(self, instance: int) -> None:
        if pad := self._open.pop(instance, None):
            self._sdl.SDL_GameControllerClose(pad)
            self._on_unplug()
