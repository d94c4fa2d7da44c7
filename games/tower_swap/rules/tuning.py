"""The numbers that all rulesets share. Lengths are in tiles, times in ticks, rates per second."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from games.core.sim.rules import ticks
from games.tower_swap.rules.tiles import Kind, Terrain

# The day
MOVES_A_DAY = 5
"""No ruleset gives more."""
LINE_OF_FOUR_MOVES = 1
BIG_MATCH_MOVES = 2
BONUS_MOVES_A_DAY = 120
"""The most that matches and chests can add to one day, so that every day ends."""
TROPHY_DAY = 20
LAST_DAY = 200
"""The calendar stops here, far beyond what any board can hold."""

# Bounties grow with the day, so that a long run pays better by the minute than many short ones.
SPARE_MOVE_DAYS = 3
"""A spare move pays a gold for each so many days, and one at least."""
BOUNTY_DAY = 5
"""From this day on, surviving it pays its square over this number."""

# Timed phases
SWAP_TICKS = ticks(0.15)
MERGE_TICKS = ticks(0.25)
CLEAR_TICKS = ticks(0.35)
FALL_TICKS = (0, 13, 17, 20, 23, 25, 27)
"""By the rows of the longest drop."""
DAWN_TICKS = ticks(1.5)
OVER_TICKS = ticks(2)
QUEUE_LENGTH = 8
HINT_TICKS = ticks(7)
HURRIED_HINT_TICKS = ticks(3.5)
"""How long a hint stays while another is waiting."""
HINT_READING_TICKS = ticks(2.5)
"""Where hints do not queue: how long one keeps others away, and must show to count as seen."""
SKIP_SPEED = 48


# Defences
class Gun(NamedTuple):
    reload: int
    shot_speed: float


GUNS = {
    Kind.LOGS: Gun(reload=ticks(0.5), shot_speed=14),
    Kind.STONE: Gun(reload=ticks(0.5), shot_speed=8),
    Kind.GUNPOWDER: Gun(reload=ticks(1), shot_speed=10),
}
STRENGTH = (0, 1, 3.5, 12.25, 42.875)
"""By tier: each is 3.5 times the one before."""
TOWER_RANGE = 1.6
SUPER_TOWER_TARGETS = 2
SPLASH = 1.0
SUPER_SPLASH = 1.5
WALL_HP = 20
BITE = 10
"""What each dragon does to the wall in its way."""
CHILL_RANGE = 1.5
CHILL_SPEED = 0.7

# Terrain
TERRAIN_POWER: dict[Terrain | None, float] = {Terrain.HILL: 1.5}
VENT_SHARE = 0.15
"""Of a red dragon's HP, for each second over a vent."""

# Relics
MASTERWORK_CELLS = 4
SIEVE_COLUMNS = (2, 3)
ECHOES_A_DAY = 2
TROWEL_HEARTS = 20
HOURGLASS_MOVES = 3
HAMMER_DAYS = 10
WATCHFIRE_RANGE = 2.2
ICICLE_DPS = 30
CHISEL_POWER = 2.0
BRIMSTONE_RANGE = 1.5
BRIMSTONE_SHARE = 0.25
BANNER_ROWS = 2
BANNER_POWER = 2.0
HERMIT_POWER = 2.0
OIL_SHARE = 0.3

# Items
MAX_ITEMS = 9


# Dragons
class Breed(StrEnum):
    RED = "red"
    GREEN = "green"
    BOSS = "boss"
    WHELP = "whelp"
    IRONBACK = "ironback"
    SOARER = "soarer"
    MENDER = "mender"
    SCORCHER = "scorcher"
    KING = "king"
    EMBER = "ember"

    @property
    def is_boss(self) -> bool:
        return self in SWARMS


class Traits(NamedTuple):
    name: str
    text: str
    """The question that it asks, and the answer."""
    hp: float
    """As a multiple of a red dragon's."""
    speed: float
    gold: int = 1
    bite: float = 1
    takes: Mapping[Kind, float] = {}
    """What the damage of each kind of unit is multiplied by."""
    soars: bool = False
    """Walls, frost and terrain do not touch it."""
    heals: bool = False
    burns: bool = False


BREEDS = {
    Breed.RED: Traits("Red dragon", "Any defence will do", hp=1, speed=1),
    Breed.GREEN: Traits("Green dragon", "Fast but frail. Walls stop it", hp=0.7, speed=1.5),
    Breed.IRONBACK: Traits(
        "Ironback",
        "Shrugs off arrows. Use Cannons",
        hp=1,
        speed=0.8,
        takes={Kind.LOGS: 0.5, Kind.STONE: 0.5, Kind.GUNPOWDER: 2},
    ),
    Breed.SOARER: Traits(
        "Soarer",
        "Above walls and Cannons. Use Turrets",
        hp=0.6,
        speed=1,
        takes={Kind.LOGS: 2, Kind.GUNPOWDER: 0},
        soars=True,
    ),
    Breed.MENDER: Traits(
        "Mender", "Heals its flight, unless ice holds it", hp=0.8, speed=0.9, heals=True
    ),
    Breed.SCORCHER: Traits(
        "Scorcher", "Burns what it flies over. Stand aside", hp=0.8, speed=1, burns=True
    ),
    Breed.BOSS: Traits(
        "Broodmother", "Slow and huge. Bursts into whelps", hp=8, speed=0.5, gold=50
    ),
    Breed.KING: Traits(
        "Ash King",
        "Burns all beneath him, smashes walls",
        hp=5.5,
        speed=0.55,
        gold=100,
        bite=5,
        burns=True,
    ),
    Breed.WHELP: Traits("Whelp", "Six burst from the Broodmother", hp=0.25, speed=1),
    Breed.EMBER: Traits(
        "Ember", "Six burst from the Ash King, over walls", hp=0.15, speed=1.4, soars=True
    ),
}
SWARMS = {Breed.BOSS: Breed.WHELP, Breed.KING: Breed.EMBER}
"""What each boss bursts into."""
HEALING = 0.15
"""The share of its HP that a dragon near a mender regains in a second."""
HEALING_RANGE = 1.5
FURY_SPEED = 1.5
DRAGONS_BEYOND_DAY = 2
DRAGON_HP = 6

# Waves of flights
MAX_WAVE = 28
FLIGHT_DAYS = (1, 2, 9, 16)
"""Each of these days adds a flight to the wave."""
MIDDLE_DAYS = 3
FLIGHT_ROWS = (2, 3, 4)
FIRST_ARRIVAL = ticks(0.8)
FLIGHT_SPACING = ticks(1.1)
MAX_FLIGHT_LEAD = ticks(4.5)

# Waves of single dragons
SPAWN_TICKS = ticks(1)
GREEN_DAY = 3
GREEN_CHANCE = 0.25
SIDE_DAY = 5
ONE_FROM_THE_SIDE_IN = 4
SIDE_ROWS = (3, 4, 5)

# All waves
BOSS_EVERY = 10
WHELPS = 6
APPROACH = 2.0
"""How far beyond the outermost cells' middles a dragon appears."""
SIGHT = 0.5
"""How far beyond them a defence can shoot."""
CASTLE_Y = -1.0

# Between games
HEART_PRICES = (200, 500, 1000)
START_PRICES = (300, 1600, 4500)
GARRISONS = (0, 2, 3, 4)
"""By rank: how many of the bought garrison a run has."""
FUNDED_DAYS = 12
ANVILS_A_RANK = 2
