"""Turns the engine's keyboard, mouse and gamepads into signals, and keeps `Hardware` current."""

import math
from collections.abc import Callable
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, InputDevice, InputDeviceNode, NodePath, PandaNode

from games.core.storage.settings import Settings
from games.host.platform.engine import Engine, is_gamepad
from games.kit.input.bindings import PAD_LABELS
from games.kit.input.controls import Device, Hardware, InputEvent

# The type stubs take these enumerations' members for plain integers.
_AXIS: Any = InputDevice.Axis
_FEATURE: Any = InputDevice.Feature

DEAD_ZONE = 0.2
# Apart, so that a stick resting on the edge does not chatter.
_STICK_PRESS, _STICK_RELEASE = 0.55, 0.35
_KEY_LABELS = {
    "arrow_up": "↑",
    "arrow_down": "↓",
    "arrow_left": "←",
    "arrow_right": "→",
    "escape": "Esc",
    "lshift": "Left Shift",
    "rshift": "Right Shift",
    "lcontrol": "Left Ctrl",
    "rcontrol": "Right Ctrl",
    "lalt": "Left Alt",
    "ralt": "Right Alt",
}


class Devices(DirectObject):
    def __init__(self, engine: Engine, settings: Settings, on_unplug: Callable[[], None]) -> None:
        super().__init__()
        self.hardware = Hardware(key_label=self._key_label, rumble=self._rumble)
        self.stirred = False
        """Whether the player did anything at all in this frame."""
        self.rumble_left = 0.0
        self._engine = engine
        self._settings = settings
        self._on_unplug = on_unplug
        self._signals: list[InputEvent] = []
        self._down: set[tuple[Device, str]] = set()
        self._typing = ""
        self._wheel = 0
        self._clicked = False
        self._pointer_last = True
        self._labels: dict[str, str] = {}
        self._pads: dict[InputDevice, NodePath[PandaNode]] = {}

        # Ahead of the mouse watcher, this thrower also hears what DirectGUI swallows.
        self._thrower = self._throw_from(engine.mouseWatcher.get_parent())
        behind_the_gui: Any = engine.buttonThrowers[0]
        behind_the_gui.node().set_button_down_event("unclaimed-down")
        self.accept("unclaimed-down", self._on_unclaimed)
        self.accept("key-down", self._send, ["keyboard", True])
        self.accept("key-up", self._send, ["keyboard", False])
        self.accept("button-down", self._on_button, [True])
        self.accept("button-up", self._on_button, [False])
        self.accept("keystroke", self._on_keystroke)
        self.accept("connect-device", self.plug)
        self.accept("disconnect-device", self.unplug)
        for pad in engine.gamepads:
            self.plug(pad)

    def poll(self, dt: float) -> list[InputEvent]:
        """What has happened since the last frame."""
        hardware, watcher = self.hardware, self._engine.mouseWatcherNode
        pointer = None
        if watcher.has_mouse():
            pointer = (watcher.get_mouse_x() + 1) / 2, (1 - watcher.get_mouse_y()) / 2
        hardware.pointer_moved = bool(pointer and hardware.pointer and pointer != hardware.pointer)
        hardware.pointer = pointer
        if hardware.pointer_moved:
            hardware.device = "pointer"
        hardware.wheel, self._wheel = self._wheel, 0
        hardware.typed, self._typing = self._typing, ""
        if self._pads:
            sticks = (
                (pad.find_axis(_AXIS.left_x), pad.find_axis(_AXIS.left_y)) for pad in self._pads
            )
            pushes = [(across.value, up.value) for across, up in sticks]
            self.move_stick(*max(pushes, key=lambda push: math.hypot(*push)))
        if self.rumble_left > 0:
            self.rumble_left -= dt
            if self.rumble_left <= 0:
                self._vibrate(0)
        mode = self._settings.on_screen_controls
        hardware.on_screen_controls = mode == "always" or (mode == "auto" and self._pointer_last)
        signals, self._signals = self._signals, []
        self.stirred = bool(signals or self._clicked or hardware.pointer_moved or hardware.wheel)
        self._clicked = hardware.pointer_down
        return signals

    def move_stick(self, x: float, y: float) -> None:
        """The left stick as a pad reports it, with y up."""
        length = math.hypot(x, y)
        gain = min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length if length > DEAD_ZONE else 0
        self.hardware.stick = (x * gain, -y * gain) if gain else (0, 0)
        for way, push in (("left", -x), ("right", x), ("up", y), ("down", -y)):
            if push > _STICK_PRESS or push < _STICK_RELEASE:
                self._send("pad", push > _STICK_PRESS, f"lstick_{way}")

    def hide_on_screen_controls(self) -> None:
        """A key or pad has steered the game; the next use of the pointer brings them back."""
        self._pointer_last = False

    def forget_held(self) -> None:
        """A window that loses the focus never hears its keys come up."""
        self._down.clear()
        self._signals.clear()
        self.hardware.pointer_down = False
        self._labels.clear()  # The layout may be changed meanwhile.

    def plug(self, device: InputDevice) -> None:
        if is_gamepad(device) and device not in self._pads:
            self._pads[device] = self._engine.dataRoot.attach_new_node(
                InputDeviceNode(device, "pad")
            )
            self._throw_from(self._pads[device])

    def unplug(self, device: InputDevice) -> None:
        if device in self._pads:
            self._pads.pop(device).remove_node()
            self.move_stick(0, 0)
            self._on_unplug()

    def close(self) -> None:
        self._vibrate(0)
        self.ignore_all()
        for node in (self._thrower, *self._pads.values()):
            node.remove_node()

    def _throw_from(self, source: "NodePath[PandaNode]") -> "NodePath[ButtonThrower]":
        thrower = ButtonThrower("signals")
        thrower.set_specific_flag(False)
        # Raw keys are physical: WASD stays in its place under any layout, Shift or Caps Lock.
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        thrower.set_button_down_event("button-down")
        thrower.set_button_up_event("button-up")
        thrower.set_keystroke_event("keystroke")
        return source.attach_new_node(thrower, -1)  # Before the mouse watcher.

    def _send(self, device: Device, down: bool, name: str) -> None:
        if down == ((device, name) in self._down):
            return  # A key's auto-repeat, or the release of one that was forgotten.
        self._down ^= {(device, name)}
        if down:
            self.hardware.device, self.hardware.pad_in_use = device, device == "pad"
        self._signals.append(InputEvent(device, name, down))

    def _on_button(self, down: bool, name: str) -> None:
        if name in PAD_LABELS:
            self._send("pad", down, name)
        elif name == "mouse1":
            self.hardware.pointer_down, self._clicked = down, True
            if down:
                self.hardware.device, self.hardware.pad_in_use = "pointer", False
                self._pointer_last = True
            else:
                self._send("pointer", False, name)
        elif down and name in ("wheel_up", "wheel_down"):
            self._wheel += 1 if name == "wheel_down" else -1

    def _on_unclaimed(self, name: str) -> None:
        if name == "mouse1":
            self._send("pointer", True, name)
            if not self.hardware.pointer_down:  # It came up again within the frame.
                self._send("pointer", False, name)

    def _on_keystroke(self, text: str) -> None:
        self._typing += text

    def _key_label(self, key: str) -> str:
        """What is printed on a physical key, under the player's layout."""
        if key not in self._labels:
            label = _KEY_LABELS.get(key) or key.replace("_", " ").title()
            if len(key) == 1 and not key.isdigit() and not self._engine.offscreen:
                layout = self._engine.input_window.get_keyboard_map()
                mapped = layout.get_mapped_button(key)
                printed = layout.get_mapped_button_label(key) or (mapped.name if mapped else "")
                label = printed.upper() if len(printed) == 1 else label
            self._labels[key] = label
        return self._labels[key]

    def _rumble(self, strength: float, seconds: float) -> None:
        if self._settings.rumble and self.hardware.pad_in_use:
            self.rumble_left = seconds
            self._vibrate(strength)

    def _vibrate(self, strength: float) -> None:
        for pad in self._pads:
            if pad.has_feature(_FEATURE.vibration):
                pad.set_vibration(strength, strength)
