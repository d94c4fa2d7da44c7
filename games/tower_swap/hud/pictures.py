"""Pixel pictures in the HUD, each painted once at the size at which it is shown."""

from games.kit.color import WHITE, fade
from games.kit.draw2d.atlas import Sprite
from games.kit.draw2d.paint import Image
from games.kit.rects import Point
from games.kit.ui.hud import Hud
from games.tower_swap.art import dragons, icons
from games.tower_swap.art.emblems import EMBLEMS
from games.tower_swap.rules.progress import Start
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.tiles import Terrain
from games.tower_swap.rules.tuning import Breed

Subject = Breed | Relic | Start | Terrain


def paint(subject: Subject, side: int) -> Image:
    if isinstance(subject, Breed):
        return dragons.portrait(subject, side)
    return icons.emblem(EMBLEMS[subject], side)


def draw_picture(hud: Hud, subject: Subject, middle: Point, side: float) -> None:
    atlas, zoom = hud.cards.atlas, hud.cards.zoom
    pixels = max(12, round(side * zoom))

    def make() -> Sprite:
        return atlas.add(paint(subject, pixels), density=zoom)

    sprite = atlas.once((subject, pixels), make)
    hud.cards.add(sprite, *middle, tint=fade(WHITE, hud.opacity))
