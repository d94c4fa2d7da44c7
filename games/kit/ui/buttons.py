"""How the HUD's buttons behave: presses, holding to repeat, and moving the focus among them."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from games.kit.easing import ease_to
from games.kit.input.controls import Controls, InputEvent
from games.kit.rects import Point, Rect
from games.kit.ui.widgets import Widgets

Press = str | Callable[[], object]
"""A binding's name, which the button holds down as a key would; or what to call on a click."""

REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.08
GUARD_SECONDS, GUARD_RADIUS = 0.4, 24
"""For so long, a new button ignores the confirm key, and a pointer that has moved less far."""
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(eq=False, slots=True)
class Button:
    """What lasts from frame to frame of one button, or of a panel that only blocks the pointer."""

    key: Hashable
    area: Rect
    visible: Rect | None = None
    """The part of the area that is not scrolled away."""
    scroll: Rect | None = None
    """The scrolling view that it is in."""
    press: Press | None = None
    adjust: Callable[[int], None] | None = None
    """A slider's answer to left and right."""
    enabled: bool = True
    dimmed: bool = False
    repeat: bool = False
    name: str = ""
    labels: list[tuple[str, Rect]] = field(default_factory=list)
    """Those declared after it and before the next button, and the space that each takes."""
    hovered: bool = False
    focused: bool = False
    held: bool = False
    glow: float = 0
    sink: float = 0
    """The hover and pressed looks, easing between 0 and 1."""
    guarded_until: float = 0
    pointer_was: Point | None = None
    """Where the pointer was when it appeared."""

    @property
    def texts(self) -> list[str]:
        """Its name, and then all that is written on it."""
        on_it = (text for text, area in self.labels if self.area.contains(area.center))
        return list(dict.fromkeys((self.name, *on_it)))


class Buttons:
    def __init__(self, controls: Controls, widgets: Widgets, sound: Callable[[str], None]) -> None:
        self.shown: list[Button] = []
        """Those declared in this frame and not covered, from back to front."""
        self.focus: Hashable = None
        self.held: Button | None = None
        self.pressed_at: Point = (0, 0)
        self.sliding = False
        """Whether the held one is a slider that is being dragged."""
        self._controls, self._widgets, self._sound = controls, widgets, sound
        self._declared: dict[Hashable, Button] = {}
        self._before: dict[Hashable, Button] = {}
        self._were_shown: set[Button] = set()
        self._now = self._until_repeat = 0.0
        self._repeated = False

    def begin(self) -> None:
        self._before, self._declared = self._declared, {}
        self._were_shown, self.shown = set(self.shown), []

    def declare(
        self, key: Hashable, area: Rect, visible: Rect | None, scroll: Rect | None
    ) -> Button:
        slot = key
        while slot in self._declared:
            slot = (slot,)
        button = self._before.pop(slot) if slot in self._before else Button(key, area)
        self._declared[slot] = button
        jumped = area != button.area and not scroll and not area.contains(button.area.center)
        if jumped or button not in self._were_shown:
            button.guarded_until = self._now + GUARD_SECONDS
            button.pointer_was = self._controls.pointer
        button.area, button.visible, button.scroll = area, visible, scroll
        self.shown.append(button)
        return button

    def animate(self, button: Button, focused: bool | None, dt: float) -> None:
        """Unless `focused` is given, the keyboard's and the pad's focus decides it."""
        hardware, press = self._controls.hardware, button.press
        by_pointer = hardware.device == "pointer"
        button.hovered = by_pointer and self._widgets.hovered is button
        if button.hovered and hardware.pointer_moved:
            self.focus = button.key
        button.focused = not by_pointer and self.focus == button.key if focused is None else focused
        button.held = self.held is button or (isinstance(press, str) and self._controls.held(press))
        if button.glow != (lit := (button.hovered or button.focused) and button.enabled):
            button.glow = ease_to(button.glow, lit, 25, dt)
        if button.held and button.enabled:
            button.sink = 1
        elif button.sink:
            button.sink = ease_to(button.sink, 0, 14, dt)

    def end(self) -> None:
        if self.held not in self.shown:
            self.let_go()
        for gone in self._before.values():  # The HUD's memo would keep all that these refer to.
            gone.press = gone.adjust = None

    def drop_guards(self) -> None:
        """For a script, which always means the buttons that are there now."""
        for button in self.shown:
            button.guarded_until = 0

    def act(self, dt: float) -> None:
        """Carry out what the pointer has done since the last frame."""
        self._now += dt
        while self._widgets.events:
            button, what = self._widgets.events.popleft()
            if isinstance(button, Button) and button.press and button in self.shown:
                self._hear(button, what)
            else:
                self.let_go()
        if self.held and self.held.repeat and self.held.enabled:
            self._until_repeat -= dt
            while self._until_repeat <= 0 and self.held:
                self._until_repeat += REPEAT_EVERY
                self._repeated = True
                self.trigger(self.held)

    def trigger(self, button: Button) -> None:
        button.sink = 1
        if not button.enabled:
            self._sound("refuse")
        elif isinstance(button.press, str):
            for down in (True, False):
                self._controls.hold(button.press, InputEvent("pointer", "focus", down))
        elif button.press:
            self._sound("press")
            button.press()

    def let_go(self) -> None:
        """End the pointer's hold, so that its release is no click."""
        if self.held:
            if isinstance(self.held.press, str):
                self._controls.hold(self.held.press, InputEvent("pointer", "button", False))
            self.held, self.sliding = None, False

    @property
    def pressable(self) -> list[Button]:
        return [button for button in self.shown if button.press]

    @property
    def focused(self) -> Button | None:
        return next((button for button in self.pressable if button.key == self.focus), None)

    def navigate(self) -> None:
        """Move the focus by the `directions` bindings, and press it by the one named confirm."""
        current = self.focused
        if current is None:
            self.focus = next((button.key for button in self.pressable), self.focus)
            return
        for name, way in _WAYS.items():
            if not self._controls.repeated(name):
                continue
            if current.adjust and way[0]:
                current.adjust(way[0])
                self._sound("focus")
            elif found := _nearest(current, way, self.pressable):
                current, self.focus, found.guarded_until = found, found.key, 0
                self._sound("focus")
        confirmed = self._controls.repeated if current.repeat else self._controls.pressed
        if confirmed("confirm") and not self._guards(current):
            self.trigger(current)

    def _guards(self, button: Button) -> bool:
        """Whether a press comes too soon to be meant for it. Each such press extends the wait."""
        guarded = self._now < button.guarded_until
        if guarded:
            button.guarded_until = self._now + GUARD_SECONDS
        return guarded

    def _hear(self, button: Button, what: str) -> None:
        clicked = what == "click" and self.held is button and not self._repeated
        binding = button.press if isinstance(button.press, str) and button.enabled else None
        self.let_go()
        if what == "down":
            place, was = self._controls.pointer or button.area.center, button.pointer_was
            if was and math.dist(place, was) < GUARD_RADIUS and self._guards(button):
                return
            self.held, self.pressed_at, self.focus = button, place, button.key
            self._repeated, self._until_repeat = False, REPEAT_DELAY
            if binding:
                self._controls.hold(binding, InputEvent("pointer", "button", True))
        elif clicked and not binding:
            self.trigger(button)


def _nearest(start: Button, way: Point, others: Iterable[Button]) -> Button | None:
    """The button that lies most directly that way."""

    def along_and_across(area: Rect) -> tuple[float, float, float, float]:
        if way[0]:
            near, far = sorted((area.x * way[0], area.right * way[0]))
            return near, far, area.y, area.bottom
        near, far = sorted((area.y * way[1], area.bottom * way[1]))
        return near, far, area.x, area.right

    _, front, low, high = along_and_across(start.area)
    best: tuple[float, Button] | None = None
    for button in others:
        near, _, other_low, other_high = along_and_across(button.area)
        if near >= front - 1:
            aside = max(0, other_low - high + 1, low - other_high + 1)
            off_center = abs(other_low + other_high - low - high)
            cost = near - front + 4 * aside + (200 if aside else 0) + off_center / 100
            # A row scrolled out of sight is reached from its own list, not from beside it.
            cost += 0 if button.visible or not aside else 1e6
            if best is None or cost < best[0]:
                best = cost, button
    return best[1] if best else None
