"""Grass that sways, butterflies that give way to fireflies, and sparrows that take fright."""

from dataclasses import dataclass
from math import dist, sin
from random import Random

from games.frontier_crown.art import daylight, details
from games.frontier_crown.art.ground import CHUNK
from games.frontier_crown.art.scenery import Scenery
from games.frontier_crown.view.ground import chunks_under
from games.frontier_crown.view.sprites import Sprites, Standing
from games.frontier_crown.view.village_plan import VillagePlan
from games.kit.draw2d.cards import Cards
from games.kit.rects import Point, Rect

_REFILL_SECONDS = 0.14
_CLOSE = 36
_FRIGHT_DISTANCE = 26
_FLIGHT_SECONDS = 6
_MAX_PATCHES = 400


def breeze(time: float, x: float, y: float) -> int:
    """Which way a plant leans. Gusts cross the land from the west."""
    return round(sin(time * 1.9 - x * 0.021 + y * 0.013) * 0.95 + 0.1)


@dataclass(slots=True)
class _Sparrow:
    x: int
    y: int
    side: int
    fled_at: float | None = None


@dataclass(slots=True)
class _Patch:
    """What lives on one chunk of the ground."""

    plants: list[tuple[int, int, int]]
    butterflies: list[tuple[int, int, str]]
    sparrows: list[_Sparrow]


class Wildlife:
    """Plants are many and slow, so they have a layer of their own that is seldom refilled.

    Only those round the player are drawn in order with everything else, and bend underfoot.
    """

    def __init__(self, sprites: Sprites, scenery: Scenery, undergrowth: Cards) -> None:
        self._scenery = scenery
        self.undergrowth = undergrowth
        self._sprites = sprites
        self._patches: dict[tuple[int, int], _Patch] = {}
        self._plan: VillagePlan | None = None
        self._refilled: tuple[float, Point] = (-1, (0, 0))
        self._at_hand = _Patch([], [], [])

    def visit(
        self, plan: VillagePlan, near: Rect, player: Point, time: float, light: int
    ) -> tuple[list[Standing], list[Standing]]:
        """What stands round the player, and what flies."""
        then, there = self._refilled
        if not 0 <= time - then < _REFILL_SECONDS or dist(there, player) > _CLOSE / 2:
            self._refill(plan, near, player, time, light)
        sprites, (player_x, player_y) = self._sprites, player
        standing: list[Standing] = []
        flying: list[Standing] = []
        for x, y, variant in self._at_hand.plants:
            brushed = abs(x - player_x) < 10 and abs(y - player_y) < 6
            lean = (1 if x > player_x else -1) if brushed else breeze(time, x, y)
            standing.append((y, x, sprites[details.plant, variant, lean]))
        for x, y, inks in self._at_hand.butterflies:
            phase = time + x
            across = sin(phase * 0.5) * 26 + sin(phase * 1.3) * 7
            down = sin(phase * 0.37) * 16 + sin(phase * 5) * 2
            wings = sprites[details.butterfly, inks, int(phase * 11) % 4]
            if light >= daylight.LAMPS_LIT:
                wings = sprites[details.firefly, int(phase * 3) % 4]
            flying.append((y + down, x + across, wings))
        for bird in self._at_hand.sparrows:
            if bird.fled_at is None:
                if dist((bird.x, bird.y), player) < _FRIGHT_DISTANCE:
                    bird.fled_at, bird.side = time, 1 if bird.x > player_x else -1
                pecking = int((time + bird.x * 0.37) % 2.3 * 7) in (0, 2)
                standing.append((bird.y, bird.x, sprites[details.sparrow, bird.side, pecking]))
            elif (flown := time - bird.fled_at) < _FLIGHT_SECONDS:
                wings = sprites[details.sparrow, bird.side, 2 + int(flown * 14) % 2]
                rise = flown * (35 + bird.x % 20 + flown * 22)
                flying.append((bird.y - rise, bird.x + bird.side * flown * 70, wings))
        return standing, flying

    def _refill(
        self, plan: VillagePlan, near: Rect, player: Point, time: float, light: int
    ) -> None:
        if plan is not self._plan or len(self._patches) > _MAX_PATCHES:
            self._plan, self._patches = plan, {}
        self._refilled, self._at_hand = (time, player), _Patch([], [], [])
        self.undergrowth.clear()
        tint = daylight.light(light)
        left, top, right, bottom = near.x, near.y, near.right, near.bottom
        for chunk in chunks_under(near):
            if chunk not in self._patches:
                self._patches[chunk] = _populate(self._scenery, plan, *chunk)
            patch = self._patches[chunk]
            self._at_hand.butterflies += patch.butterflies
            self._at_hand.sparrows += patch.sparrows
            for x, y, variant in patch.plants:
                if dist((x, y), player) < _CLOSE:
                    self._at_hand.plants.append((x, y, variant))
                elif left < x < right and top < y < bottom:
                    plant = self._sprites[details.plant, variant, breeze(time, x, y)]
                    self.undergrowth.add(plant, x, y, tint=tint)


def _populate(scenery: Scenery, plan: VillagePlan, column: int, row: int) -> _Patch:
    """The same each time, less whatever the village now stands on."""
    rng = Random(column * 1009 + row)

    def clump(count: int, spread: int) -> list[tuple[int, int]]:
        centre = [rng.randrange(spread, CHUNK - spread) for _ in range(2)]
        spots = [[at + rng.randrange(-spread, spread) for at in centre] for _ in range(count)]
        places = [(column * CHUNK + x, row * CHUNK + y) for x, y in spots]
        return [
            (x, y)
            for x, y in places
            if scenery.is_open(x, y, 4)
            and not plan.covers(x, y)
            and all(path.gap(x, y) > 3 for path in plan.footpaths)
        ]

    plants = []
    for count in (1, 2, 3):
        variant = rng.randrange(len(details.PLANTS))
        plants += [(x, y, variant) for x, y in clump(count, spread=9)]
    inks = rng.choice(("WV", "sq", "IH"))
    butterflies = [(x, y, inks) for x, y in clump(rng.random() < 0.3, spread=30)]
    flock = clump(rng.choice((2, 3)) * (rng.random() < 0.14), spread=14)
    return _Patch(plants, butterflies, [_Sparrow(x, y, 1 if x % 2 else -1) for x, y in flock])
