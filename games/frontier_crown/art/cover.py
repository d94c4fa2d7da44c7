"""The launcher's card: the adventurer before a young village. And the pieces of How to play."""

from functools import cache, partial
from math import ceil

from games.frontier_crown.art import buildings, deposits, details, ground, people, village
from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.art.plants import plant
from games.frontier_crown.rules.tuning import DEPOSITS, Resource, Tool
from games.kit.draw2d.paint import Image, enlarge

_SHORT_SIDE = 108
"""About how much of the art shows, in its own pixels."""
_GROUND = 256, 160


@cache
def _scene() -> Image:
    deposit = deposits.deposit
    fir, oak = deposit(Resource.WOOD, 4, 2, 0), deposit(Resource.WOOD, 4, 0, 0)
    yard = details.yard()
    things = (
        (plant("poppies", 2), -20, 50),
        (plant("daisies", 3), 92, 52),
        (plant("heather", 2), -84, 50),
        (plant("bush", 2), 108, 12),
        (yard, -16, -2),
        (yard, 32, -8),
        (fir, -46, -22),
        (oak, 76, -16),
        (fir, 104, -26),
        (buildings.house(2), 32, -10),
        (details.smoke(2), 41, -51),
        (buildings.house(0), -16, -4),
        (details.smoke(1), -8, -44),
        (details.smoke(5), -5, -52),
        (oak, -72, 8),
        (village.well(), -42, 14),
        (people.villager(0, "down", 0), 42, 12),
        (deposit(Resource.GOLD, 3, 0, 0), 80, 24),
        (fir, -102, 30),
        (details.shadow(7), 4, 30),
        (people.adventurer(Tool.AXE, "down", 0), 4, 30),
        (details.crown(), 4, 13),
        (deposit(Resource.FOOD, 3, 0, 0), -42, 42),
        (deposit(Resource.STONE, 4, 0, 0), 48, 46),
    )
    scene = ground.meadow(*_GROUND).image().copy()
    for thing, x, y in things:
        left, top = _GROUND[0] // 2 + x - thing.anchor[0], _GROUND[1] // 2 + y - thing.anchor[1]
        under, over = scene[top : top + thing.height, left : left + thing.width, :3], thing.image()
        opacity = over[..., 3:] / 255
        under[:] = under * (1 - opacity) + over[..., :3] * opacity
    return scene


def paint_cover(width: int, height: int) -> Image:
    """The middle of the scene, at a whole-number scale."""
    zoom = max(round(height / _SHORT_SIDE), ceil(width / _GROUND[0]), ceil(height / _GROUND[1]))
    whole = enlarge(_scene(), zoom)
    top, left = (whole.shape[0] - height) // 2, (whole.shape[1] - width) // 2
    return whole[top : top + height, left : left + width]


def paint_piece(name: str, side: int) -> Image:
    """An entry of How to play, at a whole-number scale unless that would leave it small."""
    canvas = {
        **{
            it.title(): partial(deposits.deposit, it, DEPOSITS[it].gathers, 0, 0) for it in Resource
        },
        **{it.title(): partial(people.tool_icon, it) for it in Tool},
        "House": partial(buildings.house, 0),
        "Villager": partial(people.villager, 0, "down", 0),
        "Ghost": partial(people.ghostly, people.adventurer, Tool.AXE, "down", 0),
    }[name]()
    art = canvas.image()[canvas.solid.any(axis=1)][:, canvas.solid.any(axis=0)]
    zoom = side / max(art.shape[:2])
    art = enlarge(art, int(zoom) if zoom >= 2 else zoom)[:side, :side]
    return Canvas(side, side).place(Canvas.of(art), side // 2, side // 2).image()
