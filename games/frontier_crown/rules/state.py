"""Everything that a game of Frontier Crown consists of."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from operator import attrgetter
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct

from games.core.added import Added
from games.core.sim.rulesets import CLASSIC, RulesetName
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.land import Land, Point, distance
from games.frontier_crown.rules.notices import Notice, wording
from games.frontier_crown.rules.rulesets import RULESETS, Mode
from games.frontier_crown.rules.tuning import Resource, Tool

Coordinate = Annotated[float, Meta(ge=0, le=tuning.MAX_TILES * tuning.TILE)]
Axis = Annotated[float, Meta(ge=-1, le=1)]
Tick = Annotated[int, Meta(ge=0, le=tuning.MAX_TICK)]
_Whole = Annotated[int, Meta(ge=0, le=tuning.MAX_TILES * tuning.TILE)]
Route = Annotated[list[tuple[_Whole, _Whole]], Meta(max_length=tuning.MAX_ROUTE)]

_latitude = attrgetter("y")


class Placed(Struct):
    x: Coordinate
    y: Coordinate

    @property
    def spot(self) -> Point:
        return self.x, self.y


class Deposit(Placed):
    resource: Resource
    left: Annotated[int, Meta(ge=0)]
    """Gathers until it is spent."""
    spent_at: Added[Tick | None] = None

    def __post_init__(self) -> None:
        if self.left > tuning.DEPOSITS[self.resource].gathers:
            raise ValueError(f"a {self.resource} deposit holds more than a full one")


class House(Placed):
    built_at: Tick


class Player(Placed):
    came_from: tuple[Coordinate, Coordinate]
    """Where the player stood a tick ago."""
    tool: Tool
    heading: tuple[Axis, Axis] = (0.0, 0.0)
    swing: Annotated[int, Meta(ge=0, le=tuning.GATHER_TICKS)] = 0
    """Ticks until the next gather is possible."""
    gather_queued: bool = False
    keeps_gathering: bool = False
    goal: Added[tuple[Coordinate, Coordinate] | None] = None
    """Where a `WalkTo` ends."""
    works_at_goal: Added[bool] = False
    """Whether to gather from there on, until the deposit is spent."""


class Frontier(Struct):
    land: Land
    player: Player
    deposits: Annotated[list[Deposit], Meta(max_length=tuning.MAX_DEPOSITS)]
    """From north to south, so that the ones near a place are found without visiting the rest."""
    houses: Annotated[list[House], Meta(max_length=tuning.MAX_HOUSES)]
    stock: dict[Resource, Annotated[int, Meta(ge=0, le=tuning.MAX_STOCK)]]
    population: Annotated[int, Meta(ge=1, le=tuning.FULL_POPULATION)] = 1
    tick: Tick = 0
    crowned_at: Tick | None = None
    """The tick at which the player became Village Head."""
    notice: Notice | None = None
    """Which status message is showing."""
    notice_left: Annotated[int, Meta(ge=0, le=tuning.NOTICE_TICKS)] = 0
    rules: Added[RulesetName] = CLASSIC
    route: Added[Route] = []
    """Where the player stood at every fifteenth tick, up to Village Head."""

    def __post_init__(self) -> None:
        if self.rules not in RULESETS:
            raise ValueError(f"there is no ruleset {self.rules!r}")
        if len(self.stock) != len(Resource):
            raise ValueError("the stock lacks a resource")
        if self.population > self.capacity:
            raise ValueError("the population exceeds the capacity")
        if (self.crowned_at is None) == (self.population == tuning.FULL_POPULATION):
            raise ValueError("the rank does not match the population")
        if max([self.crowned_at or 0, *(house.built_at for house in self.houses)]) > self.tick:
            raise ValueError("something is dated in the future")
        if not all(self.land.holds(it.spot) for it in (self.player, *self.deposits, *self.houses)):
            raise ValueError("something lies outside the world")
        if distance(self.player.spot, self.land.kingdom) < tuning.KINGDOM_WALL - 1:
            raise ValueError("the player is inside the kingdom's wall")
        if any(north.y > south.y for north, south in pairwise(self.deposits)):
            raise ValueError("the deposits are out of order")

    @property
    def mode(self) -> Mode:
        return RULESETS[self.rules]

    @property
    def is_won(self) -> bool:
        if (limit := self.mode.race_ticks) is None:
            return self.crowned_at is not None
        last = tuning.HOUSES_TO_WIN - 1
        return len(self.houses) > last and self.houses[last].built_at <= limit

    @property
    def is_out_of_time(self) -> bool:
        limit = self.mode.race_ticks
        return limit is not None and self.tick >= limit and not self.is_won

    @property
    def map_id(self) -> int:
        """The same for every run on one map."""
        return crc32(repr([(int(it.x), int(it.y)) for it in self.deposits]).encode())

    @property
    def capacity(self) -> int:
        return tuning.STARTING_CAPACITY + tuning.HOUSE_CAPACITY * len(self.houses)

    @property
    def rank(self) -> str:
        if self.population >= tuning.FULL_POPULATION:
            return "Village Head"
        return "Steward" if self.population >= tuning.STEWARD_POPULATION else "Settler"

    @property
    def message(self) -> str:
        """The status message that is showing, or nothing."""
        return wording(self.notice, self.population) if self.notice else ""

    def deposits_between(self, north: float, south: float) -> list[Deposit]:
        first = bisect_left(self.deposits, north, key=_latitude)
        return self.deposits[first : bisect_right(self.deposits, south, first, key=_latitude)]
