"""What moves in the sky: drifting and twinkling stars, the world's weather, and the comet."""

import math

import numpy as np

from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.atlas import Atlas
from games.kit.draw2d.cards import Cards, card_rows
from games.kit.draw2d.paint import Canvas, circle, polygon, star
from games.kit.rects import Point, Rect
from games.stick_tap.art.scenery import Scenery

SPECKS, TWINKLES = 44, 8
COMET_SIZE = 1.3
COMET_REACH = 70
"""A press within so many points of a comet catches it."""


class Weather:
    """Specks at many depths, the nearer ones larger and faster. A few of them flare as stars."""

    def __init__(self, atlas: Atlas, area: Rect, density: float) -> None:
        speck = Canvas(8, 8, density).fill(circle(4, 4, 2), WHITE, blur=1.6)
        twinkle = Canvas(16, 16, density).fill(circle(8, 8, 3), fade(WHITE, 0.35), blur=4)
        twinkle.fill(star(8, 8, 7.5, 1.2, points=4), WHITE)
        # One picture, so that both are sure to lie in one texture.
        both = np.zeros((twinkle.image().shape[0], 2 * twinkle.image().shape[1], 4), np.uint8)
        side, dot = both.shape[0], speck.image()
        both[:, :side], both[: len(dot), side : side + len(dot)] = twinkle.image(), dot
        pair = atlas.add(both, density=density)
        share = len(dot) / side
        sprites = [pair.part(0, 0, 0.5, 1)] * TWINKLES
        sprites += [pair.part(0.5, 0, 0.5 + share / 2, share)] * SPECKS
        self._texture, self._rows = pair.texture, card_rows(sprites)

        random = np.random.default_rng(3)
        self._places = random.random((len(sprites), 2))
        self._nearness = random.uniform(0.35, 1.1, (len(sprites), 1))
        self._nearness[:TWINKLES] = 0.1
        self._rows[:, 4:8] = self._nearness * (-4, -4, 4, 4)
        self._rows[:TWINKLES, 4:8] = -8, -8, 8, 8
        self._phases, self._rates = random.uniform((0, 0.8), (9, 2.2), (len(sprites), 2)).T
        self._floors = np.where(np.arange(len(sprites)) < TWINKLES, 0, 0.4)
        self._origin, self._sizes = np.array(area[:2]), np.tile(area[2:], (len(sprites), 1))
        self._sizes[:TWINKLES, 1] *= 0.45
        self._aspect = np.array([area.height / area.width, 1])
        self._drift = 0 * self._places

    def show(self, scenery: Scenery) -> None:
        self._drift = self._nearness * scenery.wind * self._aspect
        self._rows[TWINKLES:, 12:] = scenery.weather

    def draw(self, cards: Cards, time: float, dt: float) -> None:
        self._places += self._drift * dt
        self._rows[:, :2] = self._places % 1 * self._sizes + self._origin
        self._rows[:, 15] = np.maximum(np.sin(self._phases + self._rates * time), self._floors)
        cards.add_rows(self._texture, self._rows, tinted=True)


def paint_comet(density: float) -> Canvas:
    """It flies to the right, with its head at (120, 30)."""
    gold, canvas = rgb("#ffd23e"), Canvas(150, 60, density)
    for tail, width, color in ((2, 17, rgb("#ff9d2e", 0.3)), (26, 12, fade(gold, 0.45))):
        canvas.fill(polygon([(tail, 30), (120, 30 - width), (120, 30 + width)]), color, blur=3)
    canvas.fill(polygon([(58, 30), (120, 23), (120, 37)]), rgb("#fff6c4", 0.8), blur=2)
    canvas.fill(circle(120, 30, 19), fade(gold, 0.7), blur=10)
    head = star(120, 31, 17, 8.5)
    return canvas.fill(head.grown(3), rgb("#c96a00")).fill(head.grown(1.5), rgb("#fffbe0"), gold)


class Comet:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self.place: Point | None = None
        """Where its head is on the stage, while it is in the sky."""

    def is_under(self, point: Point) -> bool:
        return self.place is not None and math.dist(point, self.place) < COMET_REACH

    def draw(self, progress: float | None, lane: int, sky: Rect, time: float) -> None:
        """`lane` is any number that stays the same for one comet."""
        self.place = None
        if progress is None:
            return
        cards, leftwards = self._cards, lane % 2 == 1
        x = sky.x + 24 + (sky.width - 48) * (1 - progress if leftwards else progress)
        y = sky.y + sky.height * (0.16 + 0.03 * (lane // 2 % 5) + 0.16 * progress)
        self.place = x, y
        sprite = cards.atlas.once(
            Comet, lambda: cards.atlas.add(paint_comet(cards.zoom * COMET_SIZE), (0.8, 0.5))
        )
        slope = math.atan2(0.16 * sky.height, sky.width) * (-1 if leftwards else 1)
        size = (1 + 0.07 * math.sin(time * 9)) * min(0.4 + 16 * min(progress, 1 - progress), 1)
        cards.add(sprite, x, y, scale=size * COMET_SIZE, angle=slope, flip=leftwards)
