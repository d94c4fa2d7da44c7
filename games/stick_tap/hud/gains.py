"""Floating gains. Each takes the nearest place that no face, panel or other gain is using."""

from collections.abc import Sequence
from itertools import product

from games.kit.easing import clamp
from games.kit.rects import Point, Rect
from games.kit.text.typesetter import Font, Typesetter
from games.kit.ui.effects import FloatingText

RISE, LIFE = 26, 0.7
_STEPS = sorted(product(range(-3, 4), range(-3, 4)), key=lambda step: step[0] ** 2 + step[1] ** 2)
_STEP = 46, 30


class Gains:
    def __init__(self, typesetter: Typesetter) -> None:
        self.type = typesetter
        self._floating = FloatingText(capacity=10)
        self._taken: list[tuple[float, Rect]] = []
        """The whole way that each rises, and when it is gone."""
        self._time = 0.0

    @property
    def areas(self) -> list[Rect]:
        self._taken = [(until, area) for until, area in self._taken if until > self._time]
        return [area for _, area in self._taken]

    def add(
        self, text: str, font: Font, near: Point, room: Rect, faces: Sequence[Rect], *, needed: bool
    ) -> None:
        """With no free place, one that is `needed` shows all the same, and the older gives way."""
        width, height = self.type.width(text, font) + 8, font.size * 0.9
        taken = [*faces, *self.areas]

        def path(across: int, down: int) -> Rect:
            x = clamp(near[0] + across * _STEP[0] - width / 2, room.x, room.right - width)
            y = clamp(near[1] + down * _STEP[1], room.y + RISE + height, room.bottom)
            return Rect(x, y - RISE - height, width, RISE + height)

        paths = (path(*step) for step in (_STEPS if needed else _STEPS[:9]))
        free = next((area for area in paths if not any(map(area.overlap, taken))), None)
        if free or needed:
            area = free or path(0, 0)
            self._taken.append((self._time + LIFE, area))
            x, y = area.center[0], area.bottom - height / 2
            self._floating.add(text, x, y, font, rise=RISE, life=LIFE, width=width, insists=0.25)

    def draw(self, dt: float) -> None:
        self._time += dt
        self.type.cards.clear()
        self._floating.draw(self.type, dt)
