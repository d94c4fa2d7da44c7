"""Turns the keyboard, mouse and gamepads into input events, and keeps `Hardware` current."""

import math
import sys
from collections.abc import Callable
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, MouseWatcherRegion

from games.core.sim.rules import TICK
from games.core.storage.settings import Settings
from games.host.platform.desktop import PrivateClipboard
from games.host.platform.engine import Engine
from games.host.platform.pads import Pads
from games.host.platform.text_input import MODIFIERS, TextInput
from games.host.platform.x11_input_method import X11InputMethod
from games.kit.input.controls import Device, Hardware, InputEvent
from games.kit.rects import Point

DEAD_ZONE = 0.2
# Apart, so that a stick or trigger resting on the edge does not chatter.
_PRESS, _RELEASE = 0.55, 0.35
_REFOCUS_SECONDS = 0.15
"""The click that gives a window the focus may arrive this long after the focus does."""
_NOTCH_SECONDS, _TRACKPAD_STEP = 0.04, 1 / 8
_FULLSCREEN_CHORDS = {"enter": {"alt"}, "f": {"control", "meta"}}
"""macOS keeps F11 for itself."""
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
        self.clipboard = PrivateClipboard() if engine.offscreen else engine.desktop
        self.hardware = Hardware(
            key_label=self._key_label, rumble=self._rumble, copy=self.clipboard.copy
        )
        self.stirred = False
        """Whether the player did anything at all in this frame."""
        self.raw_stick: Point = (0, 0)
        """The left stick before its dead zone, with y up."""
        self.has_fine_wheel = sys.platform != "linux" and not engine.offscreen
        """Whether the engine reports each tiny move on a trackpad as a whole notch."""
        self._engine = engine
        self._settings = settings
        self._on_unplug = on_unplug
        self._events: list[InputEvent] = []
        self._down: set[tuple[Device, str]] = set()
        self._text_input = TextInput(self.clipboard.paste)
        self._input_method: X11InputMethod | None = None
        self._keys_down: set[str] = set()
        """As the engine reports them, whether or not an input method takes them."""
        self._notches, self._since_notch = 0, math.inf
        self._part_of_notch = 0.0
        self._clicked = False
        self._pointer_last = True
        self._labels: dict[str, str] = {}
        self._pads: Pads | None = None
        self._focused = True
        self._shield = MouseWatcherRegion("unfocused", -1, 1, -1, 1)
        """Lies over all widgets, and takes the click that is meant only to focus the window."""
        self._shield.set_sort(1 << 30)
        self._shield.set_suppress_flags(MouseWatcherRegion.SF_mouse_button)
        self._shielded_for = 0.0

        # Ahead of the mouse watcher, this thrower also hears what DirectGUI swallows.
        thrower = ButtonThrower("devices")
        thrower.set_specific_flag(False)
        # Raw keys are physical: WASD stays in its place under any layout, Shift or Caps Lock.
        thrower.set_raw_button_down_event("key-down")
        thrower.set_raw_button_up_event("key-up")
        thrower.set_button_down_event("button-down")
        thrower.set_button_repeat_event("button-down")
        thrower.set_button_up_event("button-up")
        thrower.set_keystroke_event("keystroke")
        self._thrower = engine.mouseWatcher.get_parent().attach_new_node(thrower, -1)
        behind_the_gui: Any = engine.buttonThrowers[0]
        behind_the_gui.node().set_button_down_event("unclaimed-down")
        self.accept("unclaimed-down", self._on_unclaimed)
        self.accept("key-down", self._on_raw_key, [True])
        self.accept("key-up", self._on_raw_key, [False])
        self.accept("button-down", self._on_button, [True])
        self.accept("button-up", self._on_button, [False])
        self.accept("keystroke", self._on_keystroke)

    def start_pads(self) -> None:
        """Left until after the first frame. Offscreen, only a tester's virtual pads count."""
        if self._pads is None:
            self._pads = Pads(virtual=self._engine.offscreen, on_unplug=self._unplugged)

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
        hardware.wheel = self._take_wheel(dt)
        if sys.platform == "linux" and not self._engine.offscreen:
            self._poll_input_method()
        hardware.keystrokes = self._text_input.take()
        self._engine.desktop.update()
        if self._pads:
            self._poll_pads(self._pads)
        if self._shielded_for and self._focused:
            self._shield_for(self._shielded_for - min(dt, TICK))
        mode = self._settings.on_screen_controls
        hardware.on_screen_controls = mode == "always" or (mode == "auto" and self._pointer_last)
        events, self._events = self._events, []
        # A key or stick that is held goes on moving the focus through a menu.
        held = self._down or hardware.stick != (0, 0)
        moved = hardware.pointer_moved or hardware.wheel
        self.stirred = bool(events or held or moved or self._clicked or hardware.keystrokes)
        self._clicked = hardware.pointer_down
        return events

    def hide_on_screen_controls(self) -> None:
        """A key or pad has steered the game; the next use of the pointer brings them back."""
        self._pointer_last = False

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        if focused:
            return
        # A window that loses the focus never hears its keys come up.
        self._down.clear()
        self._keys_down.clear()
        self._events.clear()
        self._text_input.modifiers.clear()
        self.hardware.pointer_down = False
        self._labels.clear()  # The layout may be changed meanwhile.
        if not self._engine.offscreen:  # There, no click gives the focus back.
            self._shield_for(_REFOCUS_SECONDS)

    def close(self) -> None:
        if self._pads:
            self._pads.close()
        self._shield_for(0)
        self.ignore_all()
        self._thrower.remove_node()

    def _shield_for(self, seconds: float) -> None:
        watcher, self._shielded_for = self._engine.mouseWatcherNode, max(seconds, 0)
        watcher.remove_region(self._shield)
        if self._shielded_for:
            watcher.add_region(self._shield)

    def _take_wheel(self, dt: float) -> int:
        """A wheel's notches come one by one, and a trackpad's moves in every frame."""
        notches, self._notches = self._notches, 0
        self._since_notch += dt
        if not notches:
            return 0
        streaming, self._since_notch = self._since_notch < _NOTCH_SECONDS, 0
        if not (self.has_fine_wheel and streaming):
            return notches
        self._part_of_notch, whole = math.modf(self._part_of_notch + notches * _TRACKPAD_STEP)
        return int(whole)

    @property
    def _composing(self) -> bool:
        """Whether presses come through an input method, which keeps some for itself."""
        return self._input_method is not None and self._input_method.is_open

    def _poll_input_method(self) -> None:
        wanted = self.hardware.text_field_open and self._focused
        if wanted and not self._input_method:
            self._input_method = X11InputMethod(self._engine.input_window)
        elif self._input_method and not wanted:
            self._input_method.close()
            self._input_method = None
        for key, text, modifiers in self._input_method.poll() if self._input_method else ():
            self._text_input.press(key, text, modifiers)
            if key:
                self._on_key(True, key)
                self._on_key(key in self._keys_down, key)

    def _poll_pads(self, pads: Pads) -> None:
        """Pads report whichever window has the focus, so without it they are not heard."""
        for name, amount in pads.poll():
            if self._focused:
                self._push(name, amount)
        x, y = pads.stick() if self._focused else (0, 0)
        self.raw_stick = x, -y
        length = math.hypot(x, y)
        gain = min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length if length > DEAD_ZONE else 0
        self.hardware.stick = (x * gain, y * gain) if gain else (0, 0)
        for way, amount in (("left", -x), ("right", x), ("up", -y), ("down", y)):
            self._push(f"lstick_{way}", amount)
        if self._events and self.hardware.pad_in_use:
            self.hardware.pad_family = pads.family

    def _push(self, name: str, amount: float) -> None:
        if amount > _PRESS or amount < _RELEASE:
            self._send("pad", amount > _PRESS, name)

    def _unplugged(self) -> None:
        for device, name in sorted(self._down):
            if device == "pad":
                self._send(device, False, name)
        self._on_unplug()

    def _send(self, device: Device, down: bool, name: str) -> None:
        if down == ((device, name) in self._down):
            return  # A key's auto-repeat, or the release of one that was forgotten.
        self._down ^= {(device, name)}
        if down:
            self.hardware.device, self.hardware.pad_in_use = device, device == "pad"
        self._events.append(InputEvent(device, name, down))

    def _on_raw_key(self, down: bool, name: str) -> None:
        (self._keys_down.add if down else self._keys_down.discard)(name)
        if not (down and self._composing):
            self._on_key(down, name)

    def _on_keystroke(self, character: str) -> None:
        if not self._composing:
            self._text_input.character(character)

    def _on_key(self, down: bool, name: str) -> None:
        is_chord = self._text_input.modifiers == _FULLSCREEN_CHORDS.get(name)
        if down and is_chord and ("keyboard", name) not in self._down:
            self._down.add(("keyboard", name))  # So that neither it nor its repeats are presses.
            self._events += [InputEvent("keyboard", "f11", state) for state in (True, False)]
        self._send("keyboard", down, name)

    def _on_button(self, down: bool, name: str) -> None:
        if name == "mouse1" and down and self._shielded_for:
            self._shield_for(0)  # It takes one click, even if the focus never comes.
        elif name == "mouse1":
            self.hardware.pointer_down, self._clicked = down, True
            if down:
                self.hardware.device, self.hardware.pad_in_use = "pointer", False
                self._pointer_last = True
            else:
                self._send("pointer", False, name)
        elif down and name in ("wheel_up", "wheel_down"):
            self._notches += 1 if name == "wheel_down" else -1
        elif name in MODIFIERS or not self._composing:
            self._text_input.button(name, down=down)

    def _on_unclaimed(self, name: str) -> None:
        if name == "mouse1":
            self._send("pointer", True, name)
            if not self.hardware.pointer_down:  # It came up again within the frame.
                self._send("pointer", False, name)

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
        if self._pads and self._settings.rumble and self.hardware.pad_in_use and self._focused:
            self._pads.rumble(strength, seconds)
