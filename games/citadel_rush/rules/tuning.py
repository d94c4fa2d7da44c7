"""Every number in the game. Distances are field units, speeds are per second, times are ticks."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from games.core.sim.rules import TICK_RATE, ticks

UnitKind = Literal["guard", "archer", "knight"]
EnemyKind = Literal["scout", "elite"]
Kind = Literal[UnitKind, EnemyKind]

LANES = 3
FIRST_LANE = 1
FIELD = 480.0
"""From gate to gate."""
SPACING = 28.0
"""Between two fighters in a queue."""
FULL_HEALTH = 100.0

STARTING_GOLD = 120
COSTS: dict[UnitKind, int] = {"guard": 30, "archer": 50, "knight": 80}
INCOME = 8
INCOME_EVERY = ticks(2.5)
KILL_GOLD = 12
KILL_SCORE = 10
WAVE_GOLD = 35

FIRST_WAVE_AFTER = ticks(8)
NEXT_WAVE_AFTER = ticks(5)
ELITES_FROM_WAVE = 3
ELITE_CHANCE = 0.18

# Far beyond any real battle: they only keep a save in bounds.
MAX_COUNT = 999_999_999
MAX_WAVE = 200
MAX_IN_A_LANE = 500


@dataclass(frozen=True, slots=True)
class Stats:
    hp: int
    damage: int
    speed: float
    range: float
    reload: int
    halt: float
    """How far short of the other side's gate it stops."""
    siege: float
    """The share of its damage that a citadel feels."""
    ranged: bool = False

    @property
    def dps(self) -> float:
        return self.damage * TICK_RATE / self.reload


def _unit(
    *, hp: int, damage: int, speed: float, range: float, every: float, ranged: bool = False
) -> Stats:
    return Stats(hp, damage, speed, range, ticks(every), halt=range - 6, siege=0.008, ranged=ranged)


def _enemy(*, hp: int, damage: int, speed: float) -> Stats:
    return Stats(hp, damage, speed, range=36, reload=ticks(0.8), halt=30, siege=0.12)


@cache
def stats_in(wave: int) -> dict[Kind, Stats]:
    """Only scouts grow stronger. No enemy outlives its wave, so one table serves the field."""
    return {
        "guard": _unit(hp=80, damage=13, speed=34, range=42, every=0.6),
        "archer": _unit(hp=52, damage=10, speed=26, range=126, every=0.85, ranged=True),
        "knight": _unit(hp=150, damage=28, speed=20, range=40, every=0.6),
        "scout": _enemy(hp=55 + wave * 6, damage=10, speed=24 + min(12, wave * 1.5)),
        "elite": _enemy(hp=115, damage=18, speed=17),
    }


def wave_size(wave: int) -> int:
    return 4 + wave * 2


def spawn_interval(wave: int) -> int:
    return ticks(max(0.6, 0.85 - 0.02 * (wave - 1)))
