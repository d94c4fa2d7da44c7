"""The position of a list that scrolls by wheel, by drag, and to follow the focus."""

from dataclasses import dataclass

from games.kit.easing import approach, clamp, ease_to
from games.kit.input.controls import Controls
from games.kit.rects import Rect

WHEEL_STEP = 64
DRAG_SLACK = 8
"""A press that moves less than this is still a click."""
_FLING_SECONDS = 0.18


@dataclass
class Scroll:
    """Keep one in the screen's `memory`, so that a resize leaves the list where it was."""

    offset: float = 0
    target: float = 0
    dragging: bool = False
    _grip: tuple[float, float] | None = None
    _was_down: bool = False
    _speed: float = 0

    def reveal(self, top: float, bottom: float, height: float) -> None:
        """Bring this span of the content into a view of this height."""
        self.target = clamp(self.target, bottom - height, top)

    def let_go(self) -> None:
        self._grip, self.dragging = None, False

    def update(self, controls: Controls, area: Rect, content_height: float, dt: float) -> None:
        pointer, down = controls.pointer, controls.hardware.pointer_down
        reach = max(0, content_height - area.height)
        if pointer and area.contains(pointer):
            self.target += controls.hardware.wheel * WHEEL_STEP
            if down and not self._was_down:
                self._grip, self._speed = (pointer[1], self.offset), 0
        self._was_down = down
        if self._grip and pointer and down:
            moved = self._grip[0] - pointer[1]
            self.dragging = self.dragging or abs(moved) > DRAG_SLACK
            if self.dragging:
                held = clamp(self._grip[1] + moved, 0, reach)
                if dt:
                    self._speed = approach(self._speed, (held - self.offset) / dt, 20, dt)
                self.offset = self.target = held
        elif self._grip:
            self.target += self._speed * _FLING_SECONDS
            self.let_go()
        self.target = clamp(self.target, 0, reach)
        self.offset = clamp(ease_to(self.offset, self.target, 16, dt, 0.3), 0, reach)
