"""Every number that shapes the game. Lengths are in tiles, times in ticks, rates by the second."""

from enum import StrEnum
from typing import NamedTuple

from games.core.sim.rules import ticks
from games.tower_swap.rules.tiles import Kind

# The day
HEARTS = 10
MOVES_A_DAY = 5
LINE_OF_FOUR_MOVES = 1
BIG_MATCH_MOVES = 2
BONUS_MOVES_A_DAY = 120
"""The most that matches and chests can add to one day, so that every day ends."""
TROPHY_DAY = 20
LAST_DAY = 200
"""The calendar stops here, far beyond what any board can hold."""

# Timed phases
SWAP_TICKS = ticks(0.15)
MERGE_TICKS = ticks(0.25)
CLEAR_TICKS = ticks(0.35)
FALL_TICKS = (0, 13, 17, 20, 23, 25, 27)
"""By the rows of the longest drop."""
COUNTDOWN_TICKS = ticks(3)
DAWN_TICKS = ticks(1.5)
OVER_TICKS = ticks(2)
QUEUE_LENGTH = 8
HINT_TICKS = ticks(7)
HURRIED_HINT_TICKS = ticks(3.5)
"""How long a hint stays while another is waiting."""


# Defences
class Weapon(NamedTuple):
    dps: float
    reload: int
    shot_speed: float


WEAPONS = {
    Kind.LOGS: Weapon(dps=4, reload=ticks(0.5), shot_speed=14),
    Kind.STONE: Weapon(dps=6, reload=ticks(0.5), shot_speed=8),
    Kind.GUNPOWDER: Weapon(dps=8, reload=ticks(1), shot_speed=10),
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
BITING_DISTANCE = 0.8
CHILL_RANGE = 1.5
CHILL_SPEED = 0.7

# Chests and items
CHEST_MOVES = (0, 2, 8, 20, 40)
CHEST_GOLD = (0, 5, 20, 60, 200)
ITEM_CHANCE = (0, 0.2, 0.5, 1, 1)
ANVIL_SHARE = 0.4
MAX_ITEMS = 9


# Dragons
class Breed(StrEnum):
    RED = "red"
    GREEN = "green"
    BOSS = "boss"
    WHELP = "whelp"


class Traits(NamedTuple):
    hp: float
    """As a multiple of the day's ordinary dragon."""
    speed: float
    hearts: int
    gold: int


BREEDS = {
    Breed.RED: Traits(hp=1, speed=1, hearts=1, gold=1),
    Breed.GREEN: Traits(hp=0.7, speed=1.5, hearts=1, gold=1),
    Breed.BOSS: Traits(hp=8, speed=0.5, hearts=3, gold=50),
    Breed.WHELP: Traits(hp=0.25, speed=1, hearts=1, gold=1),
}
DRAGONS_BEYOND_DAY = 2
DRAGON_HP = 6
HP_GROWTH = 1.18
SPAWN_TICKS = ticks(1)
GREEN_DAY = 3
GREEN_CHANCE = 0.25
SIDE_DAY = 5
ONE_FROM_THE_SIDE_IN = 4
SIDE_ROWS = (3, 4, 5)
BOSS_EVERY = 10
WHELPS = 6
APPROACH = 2.0
"""How far beyond the outermost cells' middles a dragon appears."""
SIGHT = 0.5
"""How far beyond them a defence can shoot."""
CASTLE_Y = -1.0

# Between games
HEART_PRICES = (200, 500, 1000)
