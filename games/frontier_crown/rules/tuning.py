"""Every number of the game. Distances are in world pixels, with y pointing down."""

from enum import StrEnum
from typing import NamedTuple

from games.core.sim.rules import TICK_RATE, ticks


class Resource(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    FOOD = "food"
    GOLD = "gold"


class Tool(StrEnum):
    AXE = "axe"
    PICKAXE = "pickaxe"


class DepositKind(NamedTuple):
    on_map: int
    near_start: int
    """How many of them lie within NEAR_START, so that no map begins with a long, empty walk."""
    gathers: int
    amount: int
    tool: Tool | None


DEPOSITS = {
    Resource.WOOD: DepositKind(on_map=34, near_start=5, gathers=4, amount=3, tool=Tool.AXE),
    Resource.STONE: DepositKind(on_map=24, near_start=2, gathers=4, amount=3, tool=Tool.PICKAXE),
    Resource.FOOD: DepositKind(on_map=18, near_start=2, gathers=3, amount=2, tool=None),
    Resource.GOLD: DepositKind(on_map=7, near_start=1, gathers=3, amount=1, tool=None),
}
STARTING_STOCK = {Resource.WOOD: 0, Resource.STONE: 0, Resource.FOOD: 6, Resource.GOLD: 4}
HOUSE_COST = {Resource.WOOD: 20, Resource.STONE: 10, Resource.FOOD: 5, Resource.GOLD: 2}

# The land. Places are shares of its width and height.
TILE = 32
COLUMNS, ROWS = 110, 78
START = (0.25, 0.5)
KINGDOM = (0.78, 0.3)
KINGDOM_RING = 260
KINGDOM_WALL = 150
PATH_HALF_WIDTH = 22
PATH_BENDS = (
    (0, 120), (0, 350), (-170, 480), (-470, 400), (-740, 440), (-950, 600),
    (-1260, 540), (-1500, 490), (-1720, 600), (-1960, 610), (-2160, 700),
)  # fmt: skip
"""From the gate outwards, relative to the kingdom's centre."""

# Where deposits lie.
DEPOSIT_SPACING = 110
DEPOSIT_FROM_START = 160
DEPOSIT_FROM_KINGDOM = 330
DEPOSIT_FROM_PATH = 64
DEPOSIT_FROM_EDGE = 96
NEAR_START = 520

# The adventurer.
STRIDE = 150 / TICK_RATE
FROM_SIDES, FROM_TOP, FROM_BOTTOM = 16, 48, 8
"""How near to each edge the feet may come, so that the whole figure stays in view."""
REACH = 62
ARM_LENGTH = 36
"""How far beside a deposit a walk to it ends."""
GATHER_TICKS = ticks(0.4)

# The settlement.
HOUSE_FROM_HOUSE = 64
HOUSE_FROM_DEPOSIT = 56
HOUSE_FROM_PATH = PATH_HALF_WIDTH + 18
STARTING_CAPACITY = 1
HOUSE_CAPACITY = 2
ARRIVAL_TICKS = ticks(12)
STEWARD_POPULATION = 5
FULL_POPULATION = 10
HOUSES_TO_WIN = 5

NOTICE_TICKS = ticks(2.5)

ROUTE_TICKS = 15
"""Between two places of a recorded route."""
MAX_ROUTE = ticks(10 * 60) // ROUTE_TICKS
MAX_GHOSTS = 8

# The limits of a save, far beyond any play.
MAX_TILES = 400
MAX_DEPOSITS = 2000
MAX_HOUSES = 500
MAX_STOCK = 9999
MAX_TICK = 2**40
