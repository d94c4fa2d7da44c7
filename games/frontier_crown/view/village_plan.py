"""Where the village's paths, gardens, well and lanterns go. They follow from its houses and rank.

All of it is scenery, and gives way to a new house. Places are in pixels of the art.
"""

from collections.abc import Sequence
from math import cos, dist, sin, tau
from typing import NamedTuple

from games.frontier_crown.art.daylight import Lamp
from games.frontier_crown.art.ground import Footpath
from games.frontier_crown.art.scenery import Scenery
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.view.camera import in_art

Spot = tuple[int, int]

GARDENS_FROM, LANTERNS_FROM = 3, 7
"""Populations. Fences and the well come with the rank of Steward, and bunting with Village Head."""
_GARDEN_PLOTS = [
    *((across * side, down) for across in (42, 58) for down in (-12, -34, 14) for side in (1, -1)),
    (0, 34),
    (0, -58),
]
"""From a house, the best first."""
_LONGEST_PATH = 240
_NEIGHBOURHOOD = 170


class VillagePlan(NamedTuple):
    houses: tuple[Spot, ...]
    footpaths: tuple[Footpath, ...]
    gardens: tuple[Spot, ...]
    square: Spot | None
    """Where the well stands."""
    lanterns: tuple[Spot, ...]

    @property
    def lamps(self) -> list[Lamp]:
        reaches = (self.houses, 46), (self.lanterns, 54), (self.gardens, 34)
        return [(x, y + 4, reach) for spots, reach in reaches for x, y in spots]

    def covers(self, x: float, y: float, margin: float = 0) -> bool:
        """Whether a house, a garden or the square is here."""
        return (
            _is_by(self.houses, x, y + 10, 26 + margin, 26 + margin)
            or _is_by(self.gardens, x, y, 18 + margin, 12 + margin)
            or _is_by([self.square] if self.square else [], x, y, 46 + margin, 26 + margin)
        )


def plan_village(state: Frontier, scenery: Scenery) -> VillagePlan:
    """As much of the finished village as its population has earned, so growth moves nothing."""
    houses, population = tuple(in_art(house.spot) for house in state.houses), state.population
    whole = _finished_village(houses, scenery)
    empty = () if state.crowned_at else houses[population // tuning.HOUSE_CAPACITY :]
    square = whole.square if population >= tuning.STEWARD_POPULATION else None
    unvisited = _path_ends(empty, None if square else whole.square)
    width = 2.5 + population * 0.3  # More feet wear the paths wider.
    return VillagePlan(
        houses,
        tuple(it._replace(width=width) for it in whole.footpaths if not {*it[:2]} & {*unvisited}),
        whole.gardens[: len(houses) - len(empty)] if population >= GARDENS_FROM else (),
        square,
        whole.lanterns if population >= LANTERNS_FROM else (),
    )


def _finished_village(houses: tuple[Spot, ...], scenery: Scenery) -> VillagePlan:
    square = _find_square(houses, scenery)
    plan = VillagePlan(houses, _join(_path_ends(houses, square)), (), square, ())

    def is_free(x: int, y: int, margin: int) -> bool:
        off_paths = all(path.gap(x, y) > margin + 3 for path in plan.footpaths)
        return off_paths and not plan.covers(x, y, margin) and scenery.is_open(x, y, margin)

    for x, y in houses:
        beside = ((x + across, y + down) for across, down in _GARDEN_PLOTS)
        if garden := next((spot for spot in beside if is_free(*spot, 12)), None):
            plan = plan._replace(gardens=(*plan.gardens, garden))
    wanted = [(x + side * 27, y + 12) for x, y in houses for side in (1, -1)]
    wanted += [((a[0] + b[0]) // 2 + 8, (a[1] + b[1]) // 2 - 11) for a, b, _ in plan.footpaths]
    lanterns = [(square[0] + x, square[1] - 17) for x in (-29, 29)] if square else []
    for spot in wanted:
        if is_free(*spot, 0) and all(dist(spot, other) > 56 for other in lanterns):
            lanterns.append(spot)
    return plan._replace(lanterns=tuple(lanterns))


def _is_by(spots: Sequence[Spot], x: float, y: float, across: float, down: float) -> bool:
    return any(abs(x - at_x) < across and abs(y - at_y) < down for at_x, at_y in spots)


def _find_square(houses: Sequence[Spot], scenery: Scenery) -> Spot | None:
    """In the open, among as many houses as can be. It only moves for a house that is built on
    it, or for a larger hamlet elsewhere."""

    def neighbours(spot: Spot, built: Sequence[Spot]) -> list[Spot]:
        return [house for house in built if dist(house, spot) < _NEIGHBOURHOOD]

    def has_room(spot: Spot, built: Sequence[Spot]) -> bool:
        return not _is_by(built, spot[0], spot[1] + 12, 64, 46)

    square = None
    for count in range(2, len(houses) + 1):
        built = houses[:count]
        hamlet = max((neighbours(house, built) for house in built), key=len)
        if square and has_room(square, built) and len(neighbours(square, built)) >= len(hamlet) - 1:
            continue
        x, y = (sum(axis) / len(hamlet) for axis in zip(*hamlet, strict=True))
        around = [
            (round(x + cos(turn * tau / 12) * reach), round(y + sin(turn * tau / 12) * reach))
            for reach in range(0, 260, 14)
            for turn in (3, 2, 4, 1, 5, 0, 6, 11, 7, 10, 8, 9)
        ]
        width, height = scenery.size
        inside = [(x, y) for x, y in around if 60 < x < width - 60 and 70 < y < height - 50]
        free = (spot for spot in inside if has_room(spot, built) and scenery.is_open(*spot, 24))
        square = next(free, inside[0] if inside else hamlet[0])
    return square


def _path_ends(houses: Sequence[Spot], square: Spot | None) -> list[Spot]:
    return [(spot[0], spot[1] + 7) for spot in (*houses, square) if spot]


def _join(places: list[Spot]) -> tuple[Footpath, ...]:
    """The shortest network of paths, less any that is too long to walk every day."""
    joined, paths = places[:1], []
    while left := [place for place in places if place not in joined]:
        start, end = min(((a, b) for a in joined for b in left), key=lambda pair: dist(*pair))
        joined.append(end)
        if dist(start, end) <= _LONGEST_PATH:
            paths.append(Footpath(start, end, 5.5))
    return tuple(paths)
