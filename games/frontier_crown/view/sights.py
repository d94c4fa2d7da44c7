"""The scenery that stands or moves: landmarks, life on the water, and the village's furnishings."""

from collections.abc import Iterator
from math import cos, sin

from games.frontier_crown.art import daylight, details, village
from games.frontier_crown.art.landmarks import LANDMARKS, duck
from games.frontier_crown.art.scenery import Scenery
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.sprites import Sprites, Standing
from games.frontier_crown.view.village_plan import VillagePlan
from games.kit.rects import Rect

_GLINTS_APART = 44


def landmarks(
    scenery: Scenery, plan: VillagePlan, near: Rect, sprites: Sprites, time: float
) -> Iterator[Standing]:
    """One gives way to a house that is built on it."""
    for kind, x, y in scenery.landmarks:
        if near.contains((x, y)) and not any(
            abs(x - a) < 40 and abs(y - b) < 22 for a, b in plan.houses
        ):
            painter, frames = LANDMARKS[kind]
            yield y, x, sprites[painter, int(time * 7) % frames]


def on_the_water(scenery: Scenery, near: Rect, sprites: Sprites, time: float) -> Iterator[Standing]:
    """Ducks circle each pond, and glints drift down the brook."""
    for x, y, radius in scenery.ponds:
        for number in range(2) if near.contains((x, y)) else ():
            turn = time * 0.22 + x + number * 0.9
            place = round(y + sin(turn) * radius * 0.3), round(x + cos(turn) * radius * 0.55)
            yield *place, sprites[duck, -1 if sin(turn) > 0 else 1]
    for number in range(int(near.y // _GLINTS_APART), int(near.bottom // _GLINTS_APART)):
        drift = (time * 0.5 + number * 0.37) % 1
        y = number * _GLINTS_APART + round(drift * 14)
        x = scenery.brook_at(y) + number % 3 * 2 - 2
        if near.x < x < near.right and abs(y - scenery.bridge[1]) > 20:
            yield y, x, sprites[details.glint, int(drift * 4)]


def furnishings(
    state: Frontier, plan: VillagePlan, near: Rect, sprites: Sprites, light: int
) -> Iterator[Standing]:
    width, depth = village.GARDEN
    for x, y in plan.gardens if state.population >= tuning.STEWARD_POPULATION else ():
        if near.contains((x, y)):
            for edge in y - depth // 2 - 1, y + depth // 2 + 3:
                yield edge, x, sprites[village.fence, width + 4]
            for edge in x - width // 2 - 1, x + width // 2 + 1:
                yield y + depth // 2 + 2, edge, sprites[village.side_fence,]
    for x, y in filter(near.contains, plan.lanterns):
        yield y, x, sprites[village.lantern, light >= daylight.LAMPS_LIT]
    if plan.square and near.contains(plan.square):
        x, y = plan.square
        yield y, x, sprites[village.well,]
        if state.crowned_at is not None:
            yield y - 20, x, sprites[village.bunting, state.tick // 20 % 2]
