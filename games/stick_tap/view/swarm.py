"""The helpers: little sprites that hover round the figure and take turns to bonk it."""

import math

from games.kit.color import fade, rgb
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.paint import Canvas, arc, circle, ellipse
from games.kit.easing import approach, smooth
from games.kit.rects import Rect
from games.stick_tap.layout import Framing
from games.stick_tap.view.studio import project

# Where each hovers, as (x, height), and the automatic taps a second that bring it.
PERCHES = (
    ((-1.22, 2.2), 1),
    ((1.25, 2.1), 3),
    ((-1.08, 2.75), 10),
    ((1.1, 2.68), 100),
)
RETURN_SECONDS = 0.3
SIZE = 0.62
"""Of a helper with its glow, in world units."""


def _portrait(pixels: float) -> Canvas:
    mint, ink = rgb("#6ff0d0"), rgb("#12142e")
    canvas = Canvas(40, 40, pixels / 40).fill(circle(20, 20, 11), fade(mint, 0.4), blur=8)
    for side in (-1, 1):
        wing = ellipse(20 + side * 10.5, 15, 5, 2.8).turned(-side * 0.6, (20 + side * 10.5, 15))
        canvas.fill(wing, rgb("#e6fffa", 0.75))
    canvas.fill(circle(20, 20, 8.6), rgb("#eafff9"), mint)
    canvas.fill(ellipse(17, 19.3, 1.15, 1.7) | ellipse(23, 19.3, 1.15, 1.7), ink)
    return canvas.fill(arc(20, 21.4, 2.4, 0.5, 2.64, 0.95), ink)


class Swarm:
    def __init__(self, cards: Cards, home: Framing, auto: int) -> None:
        self._cards = cards
        self._home = home
        self._sprite = cards.atlas.add(_portrait(SIZE * home.unit * cards.zoom))
        self._sizes = [float(auto >= needed) for _, needed in PERCHES]
        self._since_bonk = [RETURN_SECONDS] * len(PERCHES)
        self._turn = 0

    def bonk(self, auto: int) -> float:
        """Send the next one in. Returns the x of its perch."""
        self._turn = (self._turn + 1) % max(1, sum(auto >= needed for _, needed in PERCHES))
        self._since_bonk[self._turn] = 0
        return PERCHES[self._turn][0][0]

    @property
    def areas(self) -> list[Rect]:
        """What those in sight take up while they hover, in the home framing."""
        side = 0.8 * SIZE * self._home.unit
        return [
            Rect.around(*project(self._home, x, 0, z), side, side)
            for ((x, z), _), size in zip(PERCHES, self._sizes, strict=True)
            if size > 0.02
        ]

    def draw(self, auto: int, time: float, dt: float) -> None:
        for index, ((x, z), needed) in enumerate(PERCHES):
            size = self._sizes[index] = approach(self._sizes[index], auto >= needed, 9, dt)
            if size < 0.02:
                continue
            self._since_bonk[index] += dt
            spent = self._since_bonk[index] / RETURN_SECONDS
            dart = min(smooth(0.4 + spent * 4), 1 - smooth((spent - 0.15) / 0.85))
            target_x, target_z = 0.66, min(z, 2.6)
            x += 0.05 * math.sin(time * 1.3 + index * 2) + (math.copysign(target_x, x) - x) * dart
            z += 0.08 * math.sin(time * 2.6 + index * 1.7) + (target_z - z) * dart
            scale = size * SIZE * self._home.unit / self._sprite.width
            place = project(self._home, x, 0, z)
            self._cards.add(self._sprite, *place, scale=scale * (1 - 0.2 * dart), scale_y=scale)
