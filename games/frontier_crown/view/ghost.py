"""Your best run on this map, played beside you."""

from math import dist

from games.frontier_crown.art import buildings, people
from games.frontier_crown.art.canvas import PIXEL
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.ghosts import Ghost, place_on
from games.frontier_crown.rules.tuning import Tool
from games.frontier_crown.view.camera import Camera, in_art
from games.frontier_crown.view.sprites import Sprites
from games.frontier_crown.view.villagers import facing_of
from games.kit.draw2d.cards import Cards


def is_running(ghost: Ghost, tick: float) -> bool:
    return tick < len(ghost.route) * tuning.ROUTE_TICKS


def draw_ghost(ghost: Ghost, tick: float, cards: Cards, sprites: Sprites, camera: Camera) -> None:
    if not is_running(ghost, tick):
        return
    near = camera.view.inset(-50)
    for house in ghost.houses:
        if house.built_at <= tick and near.contains(spot := in_art(house.spot)):
            cards.add(sprites[people.ghostly, buildings.house, 0], *spot, tint=(1, 1, 1, 0.25))
    before, (x, y) = place_on(ghost.route, tick - 4), place_on(ghost.route, tick)
    if near.contains((x / PIXEL, y / PIXEL)):
        walking = dist(before, (x, y)) > 1
        facing = facing_of(x - before[0], y - before[1]) if walking else "down"
        step = int(tick / 7) % people.STEPS if walking else 0
        figure = sprites[people.ghostly, people.adventurer, Tool.AXE, facing, step]
        cards.add(figure, *camera.snapped(x / PIXEL, y / PIXEL), tint=(1, 1, 1, 0.82))
