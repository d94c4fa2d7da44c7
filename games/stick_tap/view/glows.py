"""Soft things, which are cheaper as cards than as meshes: the shadow, ripples, motes and pulses."""

import math
from collections import deque
from functools import cache

import numpy as np

from games.kit.color import WHITE, Color, fade, lighten
from games.kit.draw2d.atlas import Atlas, Sprite
from games.kit.draw2d.cards import Cards, card_rows
from games.kit.draw2d.paint import Canvas, Image, circle, star
from games.kit.easing import ease_out
from games.kit.rects import Rect
from games.kit.scene3d.geometry import Floats
from games.stick_tap.layout import Framing
from games.stick_tap.view.puppet import CHEST_HEIGHT, spheres
from games.stick_tap.view.ring import RADIUS
from games.stick_tap.view.studio import FLOOR_SQUEEZE, project

SHADOW_SLANT = 0.3, 0.26
"""How far right and away a shadow falls for each unit of height."""
# Five spheres stand for each of the five long capsules, and one for each hand, foot and the head.
_CASTING = np.array([*range(25), 27, 32, 37, 42, 47])
_DARKNESS = np.outer([0.38] * 25 + [0.7, 1.2, 0.7, 1.2, 0.8], (0, 0, 0.1, 1))
RIPPLE_SECONDS, PULSE_SECONDS = 0.5, 0.34
MOTES, TWINKLES = 12, 10

_PROFILES = {
    "blob": (32, (0, 0.25, 0.5, 0.8, 1), (1, 0.9, 0.56, 0.1, 0)),
    "mote": (16, (0, 0.25, 0.45, 1), (1, 1, 0.3, 0)),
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


def _round_sprite(atlas: Atlas, name: str) -> Sprite:
    """Of radius 1."""
    return atlas.add(_round_picture(name), density=_PROFILES[name][0] / 2)


class Glows:
    def __init__(self, atlas: Atlas, home: Framing, sky: Rect, density: float) -> None:
        self._home = home
        self._sky = sky._replace(height=project(home, 0, 4, 0)[1] - sky.y)
        self._sprites = {name: _round_sprite(atlas, name) for name in _PROFILES}
        across, down = home.unit, home.unit * FLOOR_SQUEEZE
        self._cast = np.array([(1, 0), (0, 1), SHADOW_SLANT]) * (across, -down)
        self._blots = card_rows([self._sprites["blob"]] * len(_CASTING))
        self._blot_edges = np.array((-across, -down, across, down))
        twinkle = Canvas(16, 16, density).fill(circle(8, 8, 3), fade(WHITE, 0.35), blur=4)
        self._twinkle = atlas.add(twinkle.fill(star(8, 8, 7.5, 1.2, points=4), WHITE))
        self._ripples: deque[float] = deque(maxlen=2)
        self._pulse_start, self._pulse_reach = -PULSE_SECONDS, 0.0
        self.time = 0.0

    def ripple(self) -> None:
        self._ripples.append(self.time)

    def pulse(self, reach: float) -> None:
        self._pulse_start, self._pulse_reach = self.time, reach

    def draw_behind(self, cards: Cards, capsules: Floats, placement: Floats, glow: Color) -> None:
        """`placement` is the matrix that takes the figure's capsules into the world."""
        self._draw_twinkles(cards)
        self._draw_shadow(cards, capsules, placement)
        home = self._home
        for start in self._ripples:
            if (age := (self.time - start) / RIPPLE_SECONDS) < 1:
                radius = 0.5 + (RADIUS - 0.55) * ease_out(age)
                far, near = (project(home, 0, side * radius, 0)[1] for side in (1, -1))
                area = Rect.around(home.x, (far + near) / 2, 2 * radius * home.unit, near - far)
                cards.stretch(self._sprites["ripple"], area, fade(glow, 0.7 * (1 - age)))
        pale = lighten(glow, 0.3)
        for index in range(MOTES):
            lap, age = divmod(index * 0.618 + self.time * (0.2 + index * 0.012), 1)
            angle = lap * 2.4 + index * 2.1
            x, y = project(home, RADIUS * math.cos(angle), RADIUS * math.sin(angle), 0.1 + age)
            size = home.unit * (0.04 + index * 0.003)
            cards.add(self._sprites["mote"], x, y, scale=size, tint=fade(pale, 4 * age * (1 - age)))

    def draw_pulse(self, cards: Cards, height: float, glow: Color) -> None:
        """A sphere of light round the torso. It lies behind the figure, whose face stays clear."""
        if (age := (self.time - self._pulse_start) / PULSE_SECONDS) < 1:
            x, y = project(self._home, 0, 0, CHEST_HEIGHT - 0.08 + height)
            radius = self._home.unit * self._pulse_reach * (0.62 + 0.38 * ease_out(age))
            tint = fade(lighten(glow, 0.2), (1 - age) ** 1.2)
            cards.add(self._sprites["bubble"], x, y, scale=radius, tint=tint)

    def _draw_shadow(self, cards: Cards, capsules: Floats, placement: Floats) -> None:
        """Spheres along each limb cast a blot each: the higher they are, the wider and fainter."""
        balls, rows = spheres(capsules, 5)[_CASTING], self._blots
        centres, radii = balls[:, :3] @ placement[:3, :3] + placement[3, :3], balls[:, 3:]
        reach = radii * 1.3 + 0.14 + 0.07 * centres[:, 2:]
        rows[:, :2] = centres @ self._cast + self._home[:2]
        rows[:, 4:8] = reach * self._blot_edges
        rows[:, 12:] = radii / reach * _DARKNESS
        cards.add_rows(self._sprites["blob"].texture, rows, tinted=True)

    def _draw_twinkles(self, cards: Cards) -> None:
        """Each flares and fades, and then turns up somewhere else in the sky."""
        left, top, width, height = self._sky
        for index in range(TWINKLES):
            lap, age = divmod(index * 0.618 + self.time / 4, 1)
            luck = lap + index * 97
            x, y = left + luck * 0.7549 % 1 * width, top + luck * 0.5698 % 1 * height
            cards.add(self._twinkle, x, y, tint=(1, 1, 1, (4 * age * (1 - age)) ** 4))
