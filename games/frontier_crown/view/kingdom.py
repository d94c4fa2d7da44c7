"""The closed kingdom, with its ruined boundary and the signposts that point to it."""

from collections.abc import Iterator
from math import cos, radians, sin

from games.frontier_crown.art import buildings, style
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.art.scenery import SIGNPOSTS
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Land
from games.frontier_crown.view.camera import Camera, in_art
from games.frontier_crown.view.sprites import Sprites, Standing
from games.kit.draw2d.cards import Cards
from games.kit.rects import Point, Rect
from games.kit.text.typesetter import Typesetter

_RING = tuning.KINGDOM_RING // PIXEL
_RUIN_ANGLES = (12, 47, 76, 104, 139, 171, 203, 232, 305, 336)
_LABELS = (
    ("NPC KINGDOM", style.TITLE._replace(outline=style.INK, shadow=None), 90),
    ("central keep closed", style.TEXT._replace(outline=style.INK), 103),
)


class Kingdom:
    def __init__(self, land: Land, sprites: Sprites, lettering: Cards) -> None:
        self._centre = x, y = in_art(land.kingdom)
        self._sprites = sprites
        self._lettering = Typesetter(lettering)
        self._parts = [(y, x, sprites[buildings.castle,])]
        for index, angle in enumerate(map(radians, _RUIN_ANGLES)):
            across, down = round(cos(angle) * (_RING - 4)), round(sin(angle) * (_RING - 4))
            self._parts.append((y + down + 3, x + across, sprites[buildings.ruin, index]))

    def hides(self, spot: Point) -> bool:
        """Whether someone here is behind the castle."""
        across, up = spot[0] - self._centre[0], self._centre[1] - spot[1]
        return abs(across) < 90 and 0 < up < 125

    def letter(self, camera: Camera) -> None:
        """Its name is on the ground before the gate, in points like all other text."""
        cards, (x, y) = self._lettering.cards, self._centre
        cards.clear()
        for text, font, down in _LABELS:
            if camera.view.inset(-48, -6).contains((x, y + down)):
                left, top = camera.to_screen(x, y + down)
                self._lettering.write(text, left / cards.zoom, top / cards.zoom, font)

    def standing(self, near: Rect, time: float, flying: list[Standing]) -> Iterator[Standing]:
        x, y = self._centre
        for across, down in SIGNPOSTS:
            if near.contains((x + across, y + down)):
                yield y + down, x + across, self._sprites[buildings.signpost,]
        if near.inset(-_RING).contains(self._centre):
            yield from self._parts
            for across, down in buildings.FLAGPOLES:
                flag = self._sprites[buildings.flag, (int(time * 7) + across) % 4]
                flying.append((y + down, x + across, flag))
