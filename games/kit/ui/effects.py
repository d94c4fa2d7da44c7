"""Passing flourishes that no rule knows about: particles, floating text, messages and shake."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.core.storage.settings import Settings
from games.kit.color import Color
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.cards import Cards
from games.kit.easing import clamp, ease_out, overshoot
from games.kit.particles import ParticlePool
from games.kit.rects import Point, Rect
from games.kit.text.typesetter import Font, Typesetter
from games.kit.ui.hud import Hud

Span = tuple[float, float]

_GIVE_WAY = 0.06


class Particles:
    """Bursts of one sprite on a layer of cards."""

    def __init__(self, sprite: Sprite, capacity: int = 340) -> None:
        self._sprite = sprite
        self._pool = ParticlePool(capacity)
        self._random = np.random.default_rng(0)

    def burst(
        self,
        x: float,
        y: float,
        color: Color | Sequence[Color],
        *,
        count: int = 10,
        speed: Span = (40, 140),
        life: Span = (0.25, 0.5),
        size: Span = (3, 6),
        gravity: float = 0,
        drag: float = 3,
        heading: float = 0,
        spread: float = math.tau,
        grow: float = 0.3,
    ) -> None:
        """`heading` is clockwise from the right. `grow` is the size at the end, as a factor."""
        turn, pace, pick, span, girth = self._random.random((5, count), np.float32)
        angle = heading + (turn - 0.5) * spread
        colors = np.array(color, np.float32).reshape(-1, 4)
        self._pool.emit(
            (x, y),
            (np.array([np.cos(angle), np.sin(angle)]) * np.interp(pace, (0, 1), speed)).T,
            color=colors[(pick * len(colors)).astype(int)],
            life=np.interp(span, (0, 1), life),
            size=np.interp(girth, (0, 1), size),
            gravity=(0, gravity),
            drag=drag,
            grow=grow,
        )

    def draw(self, cards: Cards, dt: float) -> None:
        if live := self._pool.advance(dt):
            live.colors[:, 3] *= np.minimum(1, 2.5 * (1 - live.spent))
            scale = live.sizes / self._sprite.width
            cards.add_many(self._sprite, live.places, scale=scale, tint=live.colors)


@dataclass
class _Floater:
    text: str
    place: Point
    font: Font
    rise: float
    life: float
    width: float
    insists: float
    age: float = 0
    clear: float = 1
    """It falls to 0 while other words lie over these."""

    @property
    def area(self) -> Rect:
        x, y = self.place
        risen = self.rise * ease_out(self.age / self.life)
        return Rect.around(x, y - risen, self.width, self.font.size * 0.8)


class FloatingText:
    """Words that pop up, rise and fade. The oldest give way when there are too many."""

    def __init__(self, capacity: int = 16) -> None:
        self._floaters: deque[_Floater] = deque(maxlen=capacity)

    def add(
        self,
        text: str,
        x: float,
        y: float,
        font: Font,
        *,
        rise: float = 40,
        life: float = 0.9,
        width: float = 0,
        insists: float = 0,
    ) -> None:
        """Where two that have a `width` meet, the smaller one fades, or else the older.

        For as many seconds as it `insists`, it shows all the same.
        """
        self._floaters.append(_Floater(text, (x, y), font, rise, life, width, insists))

    def draw(self, typesetter: Typesetter, dt: float) -> None:
        while self._floaters and self._floaters[0].age >= self._floaters[0].life:
            self._floaters.popleft()
        live = [(floater, floater.area) for floater in self._floaters if floater.age < floater.life]
        taken: list[Rect] = []
        for floater, area in sorted(live, key=lambda each: each[0].font.size)[::-1]:
            if floater.width:
                covered = floater.age >= floater.insists and any(map(area.overlap, taken))
                step = dt / _GIVE_WAY if floater.age else 1
                floater.clear = clamp(floater.clear + (-step if covered else step))
                taken += [] if covered else [area]
        for floater, area in live:
            if floater.clear:
                typesetter.write(
                    floater.text,
                    *area.center,
                    floater.font,
                    scale=0.6 + 0.4 * overshoot(floater.age / 0.14),
                    opacity=clamp(3 * (1 - floater.age / floater.life)) * floater.clear,
                )
            floater.age += dt


class Notice:
    """A banner that slides in, stays a while and fades. A new message replaces the old."""

    def __init__(self) -> None:
        self.text = ""
        self._age = self._seconds = 0.0

    def show(self, text: str, seconds: float = 2.2) -> None:
        self._age = min(self._age, 0.1) if self.showing else 0
        self.text, self._seconds = text, seconds

    @property
    def showing(self) -> bool:
        return self._age < self._seconds

    def draw(
        self,
        hud: Hud,
        x: float,
        y: float,
        room: float,
        font: Font | None = None,
        look: Box | None = None,
    ) -> None:
        self._age += hud.dt
        if self.showing:
            entered, outer = ease_out(0.15 + self._age / 0.2), hud.opacity
            hud.opacity *= min(entered, clamp((self._seconds - self._age) / 0.25))
            hud.banner(self.text, x, y - 8 * (1 - entered), room, font, look)
            hud.opacity = outer


class Shake:
    """A jolt that dies away, for players who have not turned shaking off."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._reach = self._time = 0.0

    def add(self, reach: float) -> None:
        self._reach = max(self._reach, reach)

    def offset(self, dt: float) -> Point:
        self._time += dt
        self._reach *= math.exp(-7 * dt)
        if not self._settings.shake or self._reach < 0.01:
            return 0, 0
        return self._reach * math.sin(self._time * 71), self._reach * math.cos(self._time * 53)
