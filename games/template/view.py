"""The scene: drawn from the state each frame, with sparks that events start."""

from games.kit.draw2d.paint import gradient
from games.kit.easing import approach
from games.kit.rects import Point
from games.kit.stage import Stage
from games.kit.ui.effects import Particles

from . import art
from .rules import LANES, Sky


class View:
    def __init__(self, stage: Stage, sky: Sky) -> None:
        atlas, scale = stage.atlas, stage.scale
        self._field = stage.area.inset(max(0, stage.area.width / 2 - 300), 110)
        # What never changes goes in a layer of its own, which is filled once.
        stage.cards(opaque=True).stretch(atlas.add(gradient([art.NIGHT, art.DUSK])), stage.area)
        self._cards = stage.cards()
        self._star = atlas.add(art.paint_star(round(40 * scale)), density=scale)
        self._basket = atlas.add(art.paint_basket(round(72 * scale)), density=scale)
        self._sparks = Particles(self._star)
        self._basket_lane = float(sky.basket)

    def locate(self, lane: float, fallen: float) -> Point:
        """`fallen` runs from 0 at the top to 1 at the basket."""
        field = self._field
        return field.x + field.width * (lane + 0.5) / LANES, field.y + field.height * fallen

    def sparkle(self, lane: int) -> None:
        self._sparks.burst(*self.locate(lane, 1), art.GOLD, size=(8, 14))

    def draw(self, sky: Sky, blend: float, dt: float) -> None:
        self._cards.clear()
        if sky.stars_left:
            self._cards.add(
                self._star, *self.locate(sky.star, (sky.fallen + blend) / sky.fall_ticks)
            )
        self._basket_lane = approach(self._basket_lane, sky.basket, 30, dt)
        self._cards.add(self._basket, *self.locate(self._basket_lane, 1))
        self._sparks.draw(self._cards, dt)
