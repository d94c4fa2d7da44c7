"""What the player is doing, tick by tick, in the names of a screen's bindings."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.core.sim.rules import ticks
from games.kit.input.bindings import Binding, PadFamily, pad_label
from games.kit.input.line_editor import Keystroke
from games.kit.rects import Point, Rect

Device = Literal["keyboard", "pad", "pointer"]

REPEAT_DELAY, REPEAT_EVERY = ticks(0.35), ticks(0.09)


class InputEvent(NamedTuple):
    """A key or button going down or coming up."""

    device: Device
    name: str
    down: bool


@dataclass
class Hardware:
    """The devices as they are now. The host keeps this current."""

    key_label: Callable[[str], str] = str.title
    rumble: Callable[[float, float], None] = lambda strength, seconds: None
    copy: Callable[[str], None] = lambda text: None
    """Puts text on the clipboard."""
    device: Device = "pointer"
    """The one used last."""
    pad_in_use: bool = False
    """Whether prompts name the pad's buttons; a nudge of the mouse does not change it."""
    pad_family: PadFamily = "xbox"
    pointer: Point | None = None
    """From (0, 0) at the window's top left to (1, 1). None while it is outside."""
    pointer_moved: bool = False
    pointer_down: bool = False
    wheel: int = 0
    """Notches turned down in this frame."""
    stick: Point = (0, 0)
    """Past its dead zone, with y down."""
    on_screen_controls: bool = True
    text_field_open: bool = False
    """The one thing here that the menus set: input methods are on only while it is true."""
    keystrokes: Sequence[Keystroke] = ()
    """What was typed in this frame, for a text field."""

    def pad_label(self, button: str) -> str:
        """What is printed on a button of the pad that was used last."""
        return pad_label(button, self.pad_family)


class Controls:
    """Each press is delivered to exactly one tick, however many ticks a frame runs."""

    def __init__(self, bindings: Sequence[Binding], hardware: Hardware, area: Rect) -> None:
        self.hardware = hardware
        self.area = area
        self.presses: list[str] = []
        """The bindings pressed for this tick, in order. A key's auto-repeat is not a press."""
        self.pointer_pressed: Point | None = None
        """Where the pointer went down for this tick, unless the HUD took it."""
        self.pointer_released: Point | None = None
        self.pointer_held = False
        """From `pointer_pressed` to `pointer_released`. A pause ends it with no release."""
        self._queue: deque[str | tuple[bool, Point]] = deque()
        self._holders: dict[str, set[tuple[Device, str]]] = {}
        self._ticks_held: dict[str, int] = {}
        self._last_pointer: Point = area.center
        self.rebind(bindings)

    def pressed(self, name: str) -> bool:
        return self._bindings[name].name in self.presses

    def held(self, name: str) -> bool:
        """Also true for the one tick of a tap that came and went between ticks."""
        return bool(self._holders[name]) or name in self.presses

    def repeated(self, name: str) -> bool:
        """Pressed, and then again and again while held, as a cursor should move."""
        waited = self._ticks_held.get(name, 0) - REPEAT_DELAY
        return self.pressed(name) or (waited >= 0 and waited % REPEAT_EVERY == 0)

    def direction(self) -> Point:
        """From the stick if it is pushed, else -1, 0 or 1 each way from the four directions."""
        if self.hardware.stick != (0, 0):
            return self.hardware.stick
        return self.held("right") - self.held("left"), self.held("down") - self.held("up")

    @property
    def pointer(self) -> Point | None:
        """Where it is, in points. A drag that leaves the window keeps its last place."""
        if share := self.hardware.pointer:
            self._last_pointer = share[0] * self.area.width, share[1] * self.area.height
        return self._last_pointer if share or self.hardware.pointer_down else None

    def prompts(self, name: str) -> list[str]:
        """What is printed on each key, or pad button if one is in use, of this binding."""
        binding = self._bindings[name]
        if self.hardware.pad_in_use and binding.pad:
            return [self.hardware.pad_label(button) for button in binding.pad]
        return [self.hardware.key_label(key) for key in binding.keys]

    def prompt(self, name: str) -> str:
        return next(iter(self.prompts(name)), "-")

    def rebind(self, bindings: Sequence[Binding]) -> None:
        self._bindings = {binding.name: binding for binding in bindings}
        self._names: dict[tuple[Device, str], list[str]] = {}
        for binding in bindings:
            for key in binding.keys:
                self._names.setdefault(("keyboard", key), []).append(binding.name)
            for button in binding.pad:
                self._names.setdefault(("pad", button), []).append(binding.name)
        self.release_all()

    def steers(self, signal: InputEvent) -> bool:
        """Whether it is a key or pad button for one of the four directions."""
        names = self._names.get((signal.device, signal.name), ())
        return any(name in ("up", "down", "left", "right") for name in names)

    def receive(self, signal: InputEvent) -> None:
        if signal.device == "pointer":
            self._queue.append((signal.down, self.pointer or self._last_pointer))
        for name in self._names.get((signal.device, signal.name), ()):
            self.hold(name, signal)

    def hold(self, name: str, by: InputEvent) -> None:
        holders, holder = self._holders[name], (by.device, by.name)
        if not by.down:
            holders.discard(holder)
        elif holder not in holders:
            holders.add(holder)
            self._queue.append(name)

    def release_all(self) -> None:
        self._queue.clear()
        self._holders = {name: set() for name in self._bindings}
        self._ticks_held = {}
        self.presses = []
        self.pointer_held = False
        self.pointer_pressed = self.pointer_released = None

    def begin_tick(self) -> None:
        """Take what has happened since the last tick. A second press of a kind waits its turn."""
        self.presses = []
        self.pointer_pressed = self.pointer_released = None
        while self._queue and self._take(self._queue[0]):
            self._queue.popleft()
        self._ticks_held = {
            name: 0 if name in self.presses else self._ticks_held.get(name, 0) + 1
            for name, holders in self._holders.items()
            if holders
        }

    def _take(self, happening: str | tuple[bool, Point]) -> bool:
        if isinstance(happening, str):
            if happening in self.presses:
                return False
            self.presses.append(happening)
        elif happening[0]:
            if self.pointer_pressed or self.pointer_released:
                return False
            self.pointer_pressed, self.pointer_held = happening[1], True
        elif self.pointer_held:
            self.pointer_released, self.pointer_held = happening[1], False
        return True
