"""A gamepad that SDL makes up, and that reaches the app by the same path as a player's."""

from games.host.platform import sdl
from games.host.platform.pads import BUTTONS, FULL_AXIS, TRIGGERS
from games.kit.input.bindings import PadFamily

# The USB vendor and product of an Xbox One pad, a DualSense and a Switch Pro Controller.
_MODELS = {"xbox": (0x045E, 0x02EA), "playstation": (0x054C, 0x0CE6), "nintendo": (0x057E, 0x2009)}
_TRIGGER_AXES = {name: axis for axis, name in TRIGGERS.items()}


class VirtualPad:
    def __init__(self, family: PadFamily = "xbox") -> None:
        self.rumble = 0.0
        """How strongly its motors are running, from 0 to 1."""
        self._sdl = sdl2 = sdl.load("GAMECONTROLLER")
        model = sdl2.SDL_VirtualJoystickDesc()
        model.version = sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION
        model.type = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        model.naxes, model.nbuttons = sdl2.SDL_CONTROLLER_AXIS_MAX, len(BUTTONS)
        model.vendor_id, model.product_id = _MODELS[family]
        model.Rumble = type(model.Rumble)(self._on_rumble)
        self._model = model  # It keeps the callback alive.
        self._joystick = sdl2.SDL_JoystickOpen(sdl2.SDL_JoystickAttachVirtualEx(model))
        sdl2.SDL_JoystickUpdate()

    def set_button(self, name: str, *, down: bool) -> None:
        """A trigger is an axis, as on a real pad."""
        sdl2 = self._sdl
        if name in _TRIGGER_AXES:
            value = FULL_AXIS if down else -FULL_AXIS - 1
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, _TRIGGER_AXES[name], value)
        else:
            sdl2.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(name), down)
        sdl2.SDL_JoystickUpdate()  # Or a tap between two frames would go unseen.

    def set_stick(self, x: float, y: float) -> None:
        """From -1 to 1 each way, with y up."""
        for axis, push in enumerate((x, -y)):
            value = round(min(max(push, -1), 1) * FULL_AXIS)
            self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)

    def unplug(self) -> None:
        sdl2 = self._sdl
        instance = sdl2.SDL_JoystickInstanceID(self._joystick)
        for index in reversed(range(sdl2.SDL_NumJoysticks())):
            if sdl2.SDL_JoystickGetDeviceInstanceID(index) == instance:
                sdl2.SDL_JoystickDetachVirtual(index)
        sdl2.SDL_JoystickClose(self._joystick)

    def _on_rumble(self, _: object, low: int, high: int) -> int:
        self.rumble = max(low, high) / 0xFFFF
        return 0
