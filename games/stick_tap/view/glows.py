"""Soft things, which are cheaper as cards than as meshes: ripples and pulses."""

from functools import cache

import numpy as np

from games.kit.color import Color, fade, lighten
from games.kit.draw2d.atlas import Atlas, Sprite
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Image
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.stick_tap.layout import Framing
from games.stick_tap.view.puppet import CHEST_HEIGHT
from games.stick_tap.view.ring import RADIUS
from games.stick_tap.view.studio import project

RIPPLE_SECONDS, PULSE_SECONDS = 0.5, 0.34

_PROFILES = {
    "blob": (32, (0, 0.25, 0.5, 0.8, 1), (1, 0.9, 0.56, 0.1, 0)),
    "ripple": (128, (0.62, 0.85, 0.95, 1), (0, 0.3, 1, 0)),
    "bubble": (160, (0, 0.55, 0.8, 0.92, 0.95, 1), (0.75, 0.42, 0.52, 1, 0.45, 0)),
}
"""Round white pictures: the pixels across each, and its opacity at distances from its middle."""


@cache
def _round_picture(name: str) -> Image:
    side, distances, opacities = _PROFILES[name]
    x, y = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    image = np.full((side, side, 4), 255, np.uint8)
    image[..., 3] = np.interp(np.hypot(x, y), distances, opacities) * 255
    return image


def round_sprite(atlas: Atlas, name: str) -> Sprite:
    """Of radius 1."""
    return atlas.add(_round_picture(name), density=_PROFILES[name][0] / 2)


class Glows:
    def __init__(self, atlas: Atlas, home: Framing) -> None:
        self._home = home
        self._ripple, self._bubble = round_sprite(atlas, "ripple"), round_sprite(atlas, "bubble")
        self._ripple_start = -RIPPLE_SECONDS
        self._pulse_start, self._pulse_reach = -PULSE_SECONDS, 0.0
        self.time = 0.0

    def ripple(self) -> None:
        """One at a time: taps come faster than a ripple spreads."""
        if self.time - self._ripple_start > 0.6 * RIPPLE_SECONDS:
            self._ripple_start = self.time

    def pulse(self, reach: float) -> None:
        self._pulse_start, self._pulse_reach = self.time, reach

    def draw_ripple(self, cards: Cards, glow: Color) -> None:
        if (age := (self.time - self._ripple_start) / RIPPLE_SECONDS) < 1:
            self.draw_circle(cards, 0.3 + 0.67 * ease_out(age), fade(glow, 0.7 * (1 - age)))

    def draw_circle(self, cards: Cards, share: float, color: Color) -> None:
        """On the floor, with this share of the ring's radius."""
        home, radius = self._home, RADIUS * share
        far, near = (project(home, 0, side * radius, 0)[1] for side in (1, -1))
        area = Rect.around(home.x, (far + near) / 2, 2 * radius * home.unit, near - far)
        cards.stretch(self._ripple, area, color)

    def draw_pulse(self, cards: Cards, height: float, glow: Color) -> None:
        if (age := (self.time - self._pulse_start) / PULSE_SECONDS) < 1:
            radius = self._pulse_reach * (0.62 + 0.38 * ease_out(age))
            self.draw_bubble(cards, height, radius, fade(lighten(glow, 0.2), (1 - age) ** 1.2))

    def draw_bubble(self, cards: Cards, height: float, radius: float, color: Color) -> None:
        """A sphere of light round the torso. It lies behind the figure, whose face stays clear."""
        x, y = project(self._home, 0, 0, CHEST_HEIGHT - 0.08 + height)
        cards.add(self._bubble, x, y, scale=self._home.unit * radius, tint=color)
