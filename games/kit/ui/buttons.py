"""How the HUD's buttons behave: presses, holding to repeat, and moving the focus among them."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from panda3d.core import NodePath, PandaNode

from games.kit.input.controls import Controls, InputEvent
from games.kit.rects import Point, Rect
from games.kit.ui.hotspots import Hotspot

Press = str | Callable[[], object]
"""A binding's name, which the button holds down as a key would; or what to call on a click."""

REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.08
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass
class Button:
    """What lasts from frame to frame of one button, or of a panel that only blocks the pointer."""

    key: Hashable
    area: Rect
    visible: Rect | None = None
    """The part of the area that is not scrolled away."""
    press: Press | None = None
    enabled: bool = True
    repeat: bool = False
    texts: list[str] = field(default_factory=list)
    hotspot: Hotspot | None = None
    glow: float = 0
    sink: float = 0
    """The hover and pressed looks, easing between 0 and 1."""


class Buttons:
    def __init__(
        self, controls: Controls, gui: "NodePath[PandaNode] | None", sound: Callable[[str], None]
    ) -> None:
        """With no `gui` node they are only for show."""
        self.shown: list[Button] = []
        """Those declared in this frame, from back to front."""
        self.focus: Hashable = None
        self.held: Button | None = None
        self._controls = controls
        self._gui = gui.attach_new_node("buttons") if gui else None
        self._sound = sound
        self._known: dict[Hashable, Button] = {}
        self._reports: deque[tuple[Button, str]] = deque()
        self._until_repeat = 0.0
        self._spent: Button | None = None

    def declare(self, key: Hashable, area: Rect, visible: Rect | None) -> Button:
        button = self._known.get(key)
        if button is None:
            button = self._known[key] = Button(key, area)
        button.area, button.visible = area, visible
        self.shown.append(button)
        return button

    def place(self) -> None:
        """Give DirectGUI this frame's buttons."""
        if self._gui is None:
            return
        orders = {id(button): order for order, button in enumerate(self.shown)}
        for button in self._known.values():
            if button.visible and id(button) in orders:
                button.hotspot = button.hotspot or self._new_hotspot(self._gui, button)
                button.hotspot.place(button.visible, orders[id(button)])
            elif button.hotspot:
                button.hotspot.hide()
        if self.held and id(self.held) not in orders:
            self.let_go()

    def act(self, dt: float) -> None:
        """Carry out what the pointer has done since the last frame."""
        while self._reports:
            self._hear(*self._reports.popleft())
        if self.held and self.held.repeat and self.held.enabled:
            self._until_repeat -= dt
            while self._until_repeat <= 0 and self.held:
                self._until_repeat += REPEAT_EVERY
                self._spent = self.held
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
            self._spent, self.held = self.held, None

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
            if self._controls.repeated(name) and (found := _nearest(current, way, self.pressable)):
                current, self.focus = found, found.key
                self._sound("focus")
        confirmed = self._controls.repeated if current.repeat else self._controls.pressed
        if confirmed("confirm"):
            self.trigger(current)

    def close(self) -> None:
        self._reports.clear()
        self.held, self.shown = None, []
        for button in self._known.values():
            if button.hotspot:
                button.hotspot.destroy()
        self._known.clear()
        if self._gui:
            self._gui.remove_node()
            self._gui = None

    def _new_hotspot(self, gui: "NodePath[PandaNode]", button: Button) -> Hotspot:
        return Hotspot(gui, self._controls.area, lambda what: self._reports.append((button, what)))

    def _hear(self, button: Button, what: str) -> None:
        press = button.press
        if press is None or not any(button is shown for shown in self.shown):
            return
        if what == "down":
            self.let_go()
            self.held, self._spent, self._until_repeat = button, None, REPEAT_DELAY
            self.focus = button.key
            if isinstance(press, str) and button.enabled:
                self._controls.hold(press, InputEvent("pointer", "button", True))
        elif what == "up":
            spent = self._spent
            self.let_go()
            self._spent = spent
        elif self._spent is not button and not (isinstance(press, str) and button.enabled):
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
