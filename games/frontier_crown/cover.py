"""The launcher's card: the adventurer before a young village."""

from games.frontier_crown import art_buildings, art_deposits, art_details, art_ground, art_people
from games.frontier_crown.canvas import Canvas
from games.frontier_crown.rules.tuning import Resource, Tool
from games.kit.paint import Image, enlarge

_SHORT_SIDE = 110
"""The least of the art that shows, in its own pixels."""


def paint_cover(width: int, height: int) -> Image:
    zoom = max(1, min(width, height) // _SHORT_SIDE)
    scene = Canvas(-(-width // zoom), -(-height // zoom))
    meadow = art_ground.meadow()
    for x in range(0, scene.width, meadow.width):
        for y in range(0, scene.height, meadow.height):
            scene.stamp(meadow, x, y)
    deposit = art_deposits.deposit
    things = (
        (art_details.yard(), -14, -8),
        (art_details.yard(), 34, -16),
        (deposit(Resource.WOOD, 4, 2, 0), -44, -44),
        (deposit(Resource.WOOD, 4, 1, 0), 76, -30),
        (art_buildings.house(1), 34, -18),
        (art_details.smoke(2), 43, -59),
        (art_buildings.house(0), -14, -10),
        (art_details.smoke(1), -6, -50),
        (art_details.smoke(5), -3, -58),
        (deposit(Resource.WOOD, 4, 0, 0), -62, -4),
        (art_people.villager(0, "down", 0), 44, 4),
        (deposit(Resource.GOLD, 3, 0, 0), 92, 14),
        (deposit(Resource.WOOD, 4, 2, 0), -102, 24),
        (art_people.adventurer(Tool.AXE, "down", 0), 2, 24),
        (art_details.crown(), 2, 7),
        (deposit(Resource.FOOD, 3, 0, 0), -44, 42),
        (deposit(Resource.STONE, 4, 0, 0), 50, 44),
    )
    picture = scene.image().astype(float)
    for thing, x, y in things:
        left, top = scene.width // 2 + x - thing.anchor[0], scene.height // 2 + y - thing.anchor[1]
        layer = Canvas(scene.width, scene.height).stamp(thing, left, top + 4).image()
        shown = layer[..., 3] > 0
        picture[shown, :3] += (layer[shown, :3] - picture[shown, :3]) * layer[shown, 3:] / 255
    return enlarge(picture.astype("uint8"), zoom)[:height, :width]
