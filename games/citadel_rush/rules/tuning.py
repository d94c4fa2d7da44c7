"""The numbers that all rulesets share. Distances are field units, and times are ticks."""

from typing import Literal

from games.core.sim.rules import ticks

UnitKind = Literal["guard", "archer", "knight"]
EnemyKind = Literal["scout", "elite"]
Kind = Literal[UnitKind, EnemyKind]

LANES = 3
FIRST_LANE = 1
FILES = 3
"""The queues that lie side by side in a lane."""
FIELD = 480.0
"""From gate to gate."""
SPACING = 28.0
"""Between two fighters in a file."""
FULL_HEALTH = 100.0

STARTING_GOLD = 120
COSTS: dict[UnitKind, int] = {"guard": 30, "archer": 50, "knight": 80}
INCOME = 8
INCOME_EVERY = ticks(2.5)
KILL_GOLD = 12
KILL_SCORE = 10
WAVE_GOLD = 35

ELITES_FROM_WAVE = 3
ELITE_CHANCE = 0.18

# Far beyond any real battle: they only keep a save in bounds.
MAX_COUNT = 999_999_999
MAX_TIMER = ticks(60)
MAX_WAVE = 200
MAX_IN_A_LANE = 500


def wave_size(wave: int) -> int:
    return 4 + wave * 2


def spawn_interval(wave: int) -> int:
    return ticks(max(0.6, 0.85 - 0.02 * (wave - 1)))
