"""The backings of the HUD's panels, in a layer that is refilled only while one of them fades."""

from games.frontier_crown.art import widgets
from games.frontier_crown.view.sprites import Sprites
from games.kit.color import WHITE, fade
from games.kit.easing import ease_to
from games.kit.rects import Point, Rect
from games.kit.stage import Stage

_SEE_THROUGH = 0.35


class Panels:
    def __init__(self, stage: Stage, dot: float, headers: dict[Rect, float]) -> None:
        """`headers` gives each panel's area, and the height of its title band."""
        sprites = Sprites(stage.new_atlas(smooth=False, side=256))
        self._cards = stage.cards(sprites.atlas)
        self._dot = dot
        self._backings = {
            area: sprites[widgets.panel, *(round(side / dot) for side in (*area[2:], header))]
            for area, header in headers.items()
        }
        self.opacities: dict[Rect, float] = {}

    def update(self, player: Point, dt: float) -> None:
        """A panel fades while the player is behind it, as happens in the corners of the world."""
        opacities = {}
        for area in self._backings:
            wanted = _SEE_THROUGH if area.inset(-20).contains(player) else 1
            opacities[area] = ease_to(self.opacities.get(area, wanted), wanted, 10, dt, 0.01)
        if opacities == self.opacities:
            return
        self.opacities = opacities
        self._cards.clear()
        for area, backing in self._backings.items():
            tint = fade(WHITE, opacities[area])
            self._cards.add(backing, area.x, area.y, scale=self._dot, tint=tint)

    def hide(self) -> None:
        if self.opacities:
            self.opacities = {}
            self._cards.clear()
