"""How the planning bots judge a board, from nothing but what a player sees."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import combinations, pairwise
from math import sqrt
from operator import truediv
from typing import NamedTuple, TypeVar

from games.core.sim.rules import TICK
from games.tower_swap.rules import tuning
from games.tower_swap.rules.defences import (
    Weapon,
    cell_power,
    stands_alone,
    wall_hp,
    weapons,
)
from games.tower_swap.rules.dragons import bite_rate
from games.tower_swap.rules.forecast import route
from games.tower_swap.rules.queries import boss_column, chills
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Flight, State
from games.tower_swap.rules.tiles import SIZE, Board, Kind, Terrain, Tile, place
from games.tower_swap.rules.tuning import BREEDS, Breed
from games.tower_swap.rules.waves import dragon_hp, hearts_taken

# All worths are in moves.
TILE_WORTH = (0, 1, 5.5, 21, 70)
GATHERING_WORTH = (0, 2.2, 4.5, 8, 0)
GATHERING_FADE = 0.72
HEART_WORTH = 1.6
SPACING = tuning.FLIGHT_SPACING * TICK
_ICE = Kind.ICE


Unit = tuple[Tile, int]
"""A tile and its cell."""
K = TypeVar("K")
V = TypeVar("V")


class _Memo(dict[K, V]):
    """Works out what it lacks. A planner looks things up a million times in a run."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        self[key] = value = self._work_out(key)
        return value


class _Wall(NamedTuple):
    flight: int
    """The one that it holds,"""
    seconds: float
    """for so long,"""
    icicles: float
    fire: Mapping[Unit, float]
    """under this fire."""
    slowed: list[int]


def guess_flights(state: State) -> list[Flight]:
    """With no forecast, dragons may come up any column. Only the boss's is known."""
    count = max(1, (tuning.DRAGONS_BEYOND_DAY + state.day) // 4)
    flights = [Flight(Breed.RED, min(count, tuning.MAX_WAVE), column) for column in range(SIZE)]
    column = boss_column(state)
    return flights if column is None else [*flights, Flight(Breed.BOSS, 1, column)]


class Appraiser:
    """Estimates the damage that boards do to some flights. It is good for one day's relics."""

    def __init__(self, state: State, flights: list[Flight]) -> None:
        self._state, self._flights, self._weapons = state, flights, weapons(state)
        rules, count = state.ruleset, min(tuning.DRAGONS_BEYOND_DAY + state.day, tuning.MAX_WAVE)
        self._routes = [route(flight) for flight in flights]
        self._needs = [
            flight.count
            * dragon_hp(flight.breed, state.day, rules)
            * (1.7 if BREEDS[flight.breed].heals else 1)
            for flight in flights
        ]
        likelihood = min(1, count / sum(flight.count for flight in flights))
        self._stakes = [
            HEART_WORTH * hearts_taken(flight.breed, rules) * flight.count * likelihood
            for flight in flights
        ]
        self._hermit = Relic.HERMIT in state.relics
        self._groups = _Memo(self._group_worth)
        self._damages = _Memo[Unit, list[float]](lambda unit: self._passing(*unit))
        self._walls = _Memo[Unit, _Wall](lambda wall: self._wall_effects(*wall))

    def worth(self, board: Board) -> float:
        """What the units and chests are worth tonight, and as makings of the next tier."""
        groups: dict[Tile, tuple[int, ...]] = {}
        armed, walls = [], []
        for cell, tile in enumerate(board):
            if tile is not None and tile.tier:
                groups[tile] = (*groups.get(tile, ()), cell)
                if tile.kind is _ICE:
                    walls.append((tile, cell))
                elif tile in self._weapons:
                    armed.append((tile, cell))
        total = sum(map(self._groups.__getitem__, groups.items()))
        if not armed:
            return total
        covers = map(truediv, self._damage(board, armed, walls), self._needs)
        for stake, cover in zip(self._stakes, covers, strict=True):
            squared = cover * cover * 1.8
            total += stake * (0.7 * squared / (1 + squared) + 0.4 * cover / (0.7 + cover))
        return total

    def _group_worth(self, group: tuple[Tile, tuple[int, ...]]) -> float:
        tile, cells = group
        each = (self._state.ruleset.chest_moves if tile.is_chest else TILE_WORTH)[tile.tier]
        gathered = GATHERING_WORTH[tile.tier] * _nearness(cells) if len(cells) > 2 else 0
        return len(cells) * each + gathered

    def _damage(self, board: Board, armed: list[Unit], walls: list[Unit]) -> list[float]:
        if self._hermit:  # Twice as hard is twice in the list.
            armed += [unit for unit in armed if stands_alone(board, unit[1])]
        rows = map(self._damages.__getitem__, armed)
        damage: list[float] = list(map(sum, zip(*rows, strict=True)))
        for number, seconds, icicles, fire, slowed in map(self._walls.__getitem__, walls):
            if seconds:
                damage[number] += seconds * (icicles + sum(map(fire.__getitem__, armed)))
            for other in slowed:
                damage[other] *= 1.06
        return damage

    def _wall_effects(self, wall: Tile, cell: int) -> _Wall:
        number, seconds = self._holding(wall, cell)
        near = [
            n for n, flight in enumerate(self._flights) if abs(flight.column - cell % SIZE) <= 1
        ]
        fire = _Memo[Unit, float](lambda unit: self._fire_at(*unit, cell, number))
        return _Wall(
            number, seconds, self._icicles(wall, number), fire, near * chills(self._state, wall)
        )

    def _dps(self, tile: Tile, cell: int, flight: Flight) -> float:
        state = self._state
        if state.ruleset.terrain.get(cell) is Terrain.VENT:
            return 0
        takes = BREEDS[flight.breed].takes.get(tile.kind, 1)
        return self._weapons[tile].dps * cell_power(state, cell) * takes

    def _passing(self, tile: Tile, cell: int) -> list[float]:
        """What a unit does to each flight, if nothing holds that up."""
        weapon, damages, alive = self._weapons[tile], [], 1.0
        for flight, cells in zip(self._flights, self._routes, strict=True):
            traits, count = BREEDS[flight.breed], flight.count
            burns = traits.burns and cell in cells
            flown = cells[: cells.index(cell)] if burns else cells
            seconds = _exposure(weapon, cell, tuple(flown), burns) / traits.speed
            if not burns:
                file = seconds + (count - 1) * SPACING * min(1, seconds)
                seconds = min(count * seconds, file * _at_once(weapon, SPACING * traits.speed))
            damages.append(alive * seconds * self._dps(tile, cell, flight))
            alive *= 0.3 if burns else 1
        return damages

    def _holding(self, wall: Tile, cell: int) -> tuple[int, float]:
        """The first flight that meets a wall, and for how many seconds it is held there."""
        for number, flight in enumerate(self._flights):
            if cell in self._routes[number] and not BREEDS[flight.breed].soars:
                alone, count = wall_hp(wall) / bite_rate(self._state, flight.breed), flight.count
                in_file = max(sqrt(2 * alone * SPACING), alone / count + (count - 1) * SPACING / 2)
                return number, min(alone, in_file)
        return 0, 0

    def _fire_at(self, tile: Tile, cell: int, wall: int, number: int) -> float:
        weapon, flight = self._weapons[tile], self._flights[number]
        across, along = wall % SIZE - cell % SIZE, wall // SIZE - cell // SIZE + 0.35
        bunched = min(flight.count, _at_once(weapon, 0), 2.5)
        return weapon.reaches(across, along) * bunched * self._dps(tile, cell, flight)

    def _icicles(self, wall: Tile, number: int) -> float:
        if Relic.ICICLES not in self._state.relics:
            return 0
        return tuning.ICICLE_DPS * tuning.STRENGTH[wall.tier] * min(self._flights[number].count, 2)


def _at_once(weapon: Weapon, spacing: float) -> float:
    """Roughly how many dragons of a file each shot strikes."""
    return 2.5 if weapon.pierces or weapon.splash > spacing else weapon.targets


@lru_cache(maxsize=1 << 15)
def _exposure(weapon: Weapon, cell: int, cells: tuple[int, ...], cut_short: bool) -> float:
    """The tiles of a route that a weapon reaches."""
    column, row = place(cell)
    offsets = [(x - column, y - row) for x, y in map(place, cells)]
    if offsets and not cut_short:  # On to the castle.
        offsets.append((offsets[-1][0], offsets[-1][1] - 1))
    halves = [((a + c) / 2 - 0.01, (b + d) / 2 - 0.01) for (a, b), (c, d) in pairwise(offsets)]
    return sum(weapon.reaches(*at) for at in offsets + halves) / 2


@lru_cache(maxsize=4096)
def _nearness(cells: tuple[int, ...]) -> float:
    """Fades from 1 with each step that the closest three of these cells are from a line."""
    steps = min(_steps_to_line(trio) for trio in combinations(cells[:7], 3))
    nearness = 1.0
    for _ in range(steps):
        nearness *= GATHERING_FADE
    return nearness


@cache
def _steps_to_line(trio: tuple[int, int, int]) -> int:
    columns, rows = sorted(cell % SIZE for cell in trio), [cell // SIZE for cell in trio]
    return min(
        across[2] - across[0] + abs(along[1] - along[0] - 1) + abs(along[2] - along[1] - 1)
        for across, along in ((columns, rows), (rows, columns))
    )
