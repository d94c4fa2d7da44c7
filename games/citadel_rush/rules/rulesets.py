"""The levels, and the fighters' figures in each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from games.citadel_rush.rules.tuning import FIELD, Kind
from games.core.sim.rules import TICK, TICK_RATE, ticks
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name


@dataclass(frozen=True, kw_only=True)
class Level(Ruleset):
    first_wave_after: int
    next_wave_after: int
    enemy_strikes_every: float
    """In seconds."""
    siege: Mapping[Kind, float]
    """The share of each kind's damage that a citadel feels."""
    lean: tuple[float, ...] = ()
    """The chance that an enemy takes its wave's main lane, by wave. The last holds from then on.

    With none, each enemy picks any lane as it sets out, and the gates have nothing to show.
    """
    files: bool = False
    """Whether each kind queues apart, and all who queue behind a besieger besiege too."""
    pays_early_calls: bool = False
    """Whether a wave that is called early brings the income that the wait would have."""


RAID = Level(
    name="raid",
    title="Raid",
    summary="Read the enemy's gates, and meet each wave where it gathers.",
    first_wave_after=ticks(12),
    next_wave_after=ticks(8),
    enemy_strikes_every=1.1,
    siege={"guard": 0.0014, "archer": 0.009, "knight": 0.0021, "scout": 0.1, "elite": 0.1},
    lean=(0.6, 0.72, 0.84, 0.95),
    files=True,
    pays_early_calls=True,
)
ONSLAUGHT = replace(
    RAID,
    name="onslaught",
    title="Onslaught",
    summary="The enemy hits harder. Waste no gold on a lane that is already held.",
    opened_by=(RAID.name, CLASSIC),
    enemy_strikes_every=1.0,
    siege={**RAID.siege, "scout": 0.15, "elite": 0.15},
)
LAST_STAND = replace(
    ONSLAUGHT,
    name="last-stand",
    title="Last Stand",
    summary="The enemy strikes fastest of all, and leaves less time between waves.",
    opened_by=(ONSLAUGHT.name,),
    next_wave_after=ticks(6),
    enemy_strikes_every=0.9,
)
SKIRMISH = replace(
    RAID,
    name="skirmish",
    title="Skirmish",
    summary="A short raid on a weaker citadel.",
    listed=False,
    siege={**RAID.siege, "guard": 0.002, "archer": 0.014, "knight": 0.003},
)
FIRST_RELEASE = Level(
    name=CLASSIC,
    title="Classic",
    summary="The first release's rules: any lane at any time, and one queue in each.",
    first_wave_after=ticks(8),
    next_wave_after=ticks(5),
    enemy_strikes_every=0.8,
    siege={"guard": 0.008, "archer": 0.008, "knight": 0.008, "scout": 0.12, "elite": 0.12},
)
RULESETS = by_name(RAID, ONSLAUGHT, LAST_STAND, FIRST_RELEASE, SKIRMISH)


@dataclass(frozen=True, slots=True)
class Stats:
    hp: int
    damage: int
    range: float
    reload: int
    ranged: bool
    stride: float
    """In a tick."""
    goal: float
    """How far it marches before it besieges."""
    dps: float
    harm: float
    """To a citadel, in a tick."""


@cache
def stats_in(ruleset: str, wave: int) -> dict[Kind, Stats]:
    """Only scouts grow stronger. No enemy outlives its wave, so one table serves the field."""
    level = RULESETS[ruleset]
    every = level.enemy_strikes_every
    # Health, damage, speed, range, and seconds between strikes.
    table: dict[Kind, tuple[int, int, float, float, float]] = {
        "guard": (80, 13, 34, 42.0, 0.6),
        "archer": (52, 10, 26, 126.0, 0.85),
        "knight": (150, 28, 20, 40.0, 0.6),
        "scout": (55 + wave * 6, 10, 24 + min(12, wave * 1.5), 36.0, every),
        "elite": (115, 18, 17, 36.0, every),
    }
    stats = {}
    for kind, (hp, damage, speed, reach, seconds) in table.items():
        dps = damage * TICK_RATE / ticks(seconds)
        stats[kind] = Stats(
            hp,
            damage,
            reach,
            reload=ticks(seconds),
            ranged=kind == "archer",
            stride=speed * TICK,
            goal=FIELD - (reach - 6),
            dps=dps,
            harm=level.siege[kind] * dps * TICK,
        )
    return stats
