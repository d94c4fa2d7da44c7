"""Sparks, arrows, smoke and floating gold."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from games.citadel_rush.art import tokens
from games.citadel_rush.art.palette import CREAM, DARK_GOLD, GOLD, INK, Shades
from games.citadel_rush.view.layout import Layout
from games.kit.color import WHITE, Color, fade, rgb
from games.kit.draw2d.atlas import Sprite
from games.kit.easing import ease_out, lerp
from games.kit.rects import Point
from games.kit.stage import Stage
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font, Typesetter
from games.kit.ui.effects import FloatingText, Particles

FLIGHT, LOB, RIPPLE, TUMBLE = 0.2, 0.85, 0.4, 0.45
"""Seconds."""
UP = -math.pi / 2
SMOKE = (rgb("#4a5068", 0.6), rgb("#9097ad", 0.45))


class _Arrow(NamedTuple):
    born: float
    start: Point
    end: Point
    lobbed: bool


class _Ripple(NamedTuple):
    born: float
    place: Point
    color: Color


class _Fallen(NamedTuple):
    born: float
    place: Point
    token: Sprite
    way: int


class Effects:
    def __init__(self, stage: Stage, layout: Layout) -> None:
        self.cards = stage.cards()
        self._size = layout.radius / 22
        self._time = 0.0
        add, scale = stage.atlas.add, stage.scale
        self._dots = Particles(add(tokens.disc(round(16 * scale))))
        self._stars = Particles(add(tokens.sparkle(round(20 * scale))), capacity=120)
        self._arrow = add(tokens.arrow(round(13 * scale * self._size)), (1, 0.5), density=scale)
        self._ring = add(tokens.ring(round(100 * scale * self._size)), density=scale)
        self._arrows: deque[_Arrow] = deque(maxlen=30)
        self._ripples: deque[_Ripple] = deque(maxlen=8)
        self._fallen: deque[_Fallen] = deque(maxlen=8)
        self._gains = FloatingText()
        self._type = Typesetter(self.cards)
        self._font = Font(Face.HEAVY, 20 if layout.roomy else 15, GOLD, outline=INK)

    def clash(self, place: Point, shades: Shades) -> None:
        self._burst(self._dots, place, [*shades[:2], WHITE], count=7, speed=190, size=7)

    def arrow(self, start: Point, end: Point, *, lobbed: bool = False) -> None:
        self._arrows.append(_Arrow(self._time, start, end, lobbed))

    def ripple(self, place: Point, color: Color) -> None:
        self._ripples.append(_Ripple(self._time, place, color))

    def tumble(self, place: Point, token: Sprite, way: int) -> None:
        self._fallen.append(_Fallen(self._time, place, token, way))

    def bounty(self, place: Point, gold: int) -> None:
        self.ripple(place, GOLD)
        self._burst(self._dots, place, [GOLD, DARK_GOLD], count=16, speed=290, size=11, life=0.7)
        self._burst(self._stars, place, [GOLD, CREAM], count=6, speed=220, size=24, life=0.7)
        self.gain(place, gold)

    def gain(self, place: Point, gold: int) -> None:
        self._gains.add(f"+{gold}g", *place, self._font, rise=52 * self._size)

    def chips(self, place: Point, shades: Shades) -> None:
        self._burst(self._dots, place, [*shades, CREAM], count=6, speed=200, size=8, gravity=500)

    def smoke(self, place: Point) -> None:
        size = self._size
        self._dots.burst(
            place[0],
            place[1] - 22 * size,
            SMOKE,
            count=1,
            speed=(30 * size, 55 * size),
            life=(1.0, 1.6),
            size=(9 * size, 14 * size),
            drag=0.3,
            heading=UP,
            spread=0.7,
            grow=2.6,
        )

    def rubble(self, place: Point, shades: Shades) -> None:
        self._burst(self._dots, place, SMOKE, count=7, speed=170, size=70, life=1.0)
        self._burst(self._dots, place, shades, count=12, speed=480, size=16, life=0.9, gravity=500)

    def collapse(self, place: Point, shades: Shades) -> None:
        self.ripple(place, CREAM)
        self._burst(self._dots, place, SMOKE, count=10, speed=300, size=70, life=0.8)
        self._burst(self._dots, place, shades, count=60, speed=620, size=18, life=1.3, gravity=420)
        self._burst(self._stars, place, [GOLD, CREAM], count=24, speed=520, size=36, life=1.0)

    def draw(self, dt: float) -> None:
        cards, now = self.cards, self._time
        self._time += dt
        cards.clear()
        for born, (x, y), token, way in self._fallen:
            if (t := (now - born) / TUMBLE) < 1:
                x, y = x + way * 46 * self._size * t, y - 110 * self._size * t * (1 - t)
                tint = fade(WHITE, min(2 - 2 * t, 1))
                cards.add(token, x, y, scale=1 - 0.5 * t, tint=tint, angle=way * t * 2)
        for born, (x, y), color in self._ripples:
            if (t := (now - born) / RIPPLE) < 1:
                cards.add(self._ring, x, y, scale=0.4 + 0.7 * ease_out(t), tint=fade(color, 1 - t))
        for born, (x0, y0), (x1, y1), lobbed in self._arrows:
            # A siege's shots are slow, so that each archer in the queue is seen to work.
            if (t := 0.1 + (now - born) / (LOB if lobbed else FLIGHT)) < 1:
                arc = min((x1 - x0) * 0.5, 150 * self._size)
                angle = math.atan2(y1 - y0 - arc * (1 - 2 * t), x1 - x0)
                x, y = lerp(x0, x1, t), lerp(y0, y1, t) - arc * t * (1 - t)
                cards.add(self._arrow, x, y, angle=angle)
        self._dots.draw(cards, dt)
        self._stars.draw(cards, dt)
        self._gains.draw(self._type, dt)

    def _burst(
        self,
        pool: Particles,
        place: Point,
        colors: Sequence[Color],
        *,
        count: int,
        speed: float,
        size: float,
        life: float = 0.4,
        gravity: float = 0,
    ) -> None:
        """Each figure is the most, at full size. The least is a share of it."""
        scale = self._size
        pool.burst(
            *place,
            colors,
            count=count,
            speed=(speed * scale * 0.3, speed * scale),
            size=(size * scale * 0.55, size * scale),
            life=(life * 0.6, life),
            gravity=gravity * scale,
            drag=4,
        )
