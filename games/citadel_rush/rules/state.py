"""A battle: all that is saved, and all that the picture is made from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from games.citadel_rush.rules.rulesets import FIRST_RELEASE, RULESETS, Level, Stats, stats_in
from games.citadel_rush.rules.tuning import (
    COSTS,
    FIELD,
    FILES,
    FIRST_LANE,
    FULL_HEALTH,
    INCOME,
    INCOME_EVERY,
    LANES,
    MAX_COUNT,
    MAX_IN_A_LANE,
    MAX_TIMER,
    MAX_WAVE,
    STARTING_GOLD,
    EnemyKind,
    Kind,
    wave_size,
)
from games.core.added import Added
from games.core.sim.rng import Rng
from games.core.sim.rulesets import CLASSIC, RulesetName

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Timer = Annotated[int, Meta(ge=0, le=MAX_TIMER)]
Health = Annotated[float, Meta(ge=0, le=FULL_HEALTH)]
Distance = Annotated[float, Meta(ge=0, le=FIELD)]
LaneIndex = Annotated[int, Meta(ge=0, lt=LANES)]
Activity = Literal["march", "wait", "fight", "siege"]
Outcome = Literal["victory", "defeat"]


class Fighter(Struct, gc=False):  # Untracked, its fields are quicker to set.
    """One of your units, or an enemy. The two sides follow the same rules from opposite ends."""

    id: Count
    kind: Kind
    hp: Annotated[int, Meta(gt=0)]
    marched: Distance = 0.0
    """From its own gate."""
    stride: Distance = 0.0
    """How much of that was in the last tick, for drawing between ticks."""
    reload: Timer = 0
    doing: Activity = "wait"
    file: Added[Annotated[int, Meta(ge=0, lt=FILES)]] = 0
    """Which of the lane's queues it is in."""

    @property
    def is_enemy(self) -> bool:
        return self.kind not in COSTS

    @property
    def x(self) -> float:
        """From your gate."""
        return FIELD - self.marched if self.is_enemy else self.marched


Column = Annotated[list[Fighter], Meta(max_length=MAX_IN_A_LANE)]
"""One side's fighters in a lane, the foremost first."""


class Lane(Struct):
    units: Column = field(default_factory=list)
    enemies: Column = field(default_factory=list)

    def __post_init__(self) -> None:
        if any(unit.is_enemy for unit in self.units) or not all(e.is_enemy for e in self.enemies):
            raise ValueError("a fighter is on the wrong side")

    @property
    def gate_under_attack(self) -> bool:
        return bool(self.enemies) and self.enemies[0].doing == "siege"


class Raider(Struct, frozen=True):
    """An enemy that has yet to leave its gate."""

    lane: LaneIndex
    kind: EnemyKind


class Battle(Struct):
    rng: Rng
    lanes: Annotated[list[Lane], Meta(min_length=LANES, max_length=LANES)]
    selected: LaneIndex = FIRST_LANE
    """The lane that hires go to, from 0 at the top."""
    tick: Count = 0
    gold: Count = STARTING_GOLD
    score: Count = 0
    citadel: Health = FULL_HEALTH
    enemy_citadel: Health = FULL_HEALTH
    wave: Annotated[int, Meta(ge=0, le=MAX_WAVE)] = 0
    next_wave_in: Timer = FIRST_RELEASE.first_wave_after
    """In ticks."""
    unspawned: Count = 0
    """How many of the marching wave have yet to set out."""
    next_spawn_in: Timer = 0
    fighters_made: Count = 0
    rules: Added[RulesetName] = CLASSIC
    raiders: Added[Annotated[list[Raider], Meta(max_length=wave_size(MAX_WAVE))]] = []
    """Those that gather at the gates, the next out first. Between waves, the whole next wave."""
    main_lane: Added[LaneIndex | None] = None
    """The one that those raiders lean toward."""
    early_calls: Added[Count] = 0
    """How many waves were called early for gold."""

    def __post_init__(self) -> None:
        if self.rules not in RULESETS:
            raise ValueError(f"there is no ruleset {self.rules!r}")
        if self.enemies_left > (wave_size(self.wave) if self.wave else 0):
            raise ValueError(f"wave {self.wave} cannot have {self.enemies_left} enemies")
        stats = self.stats
        for lane in self.lanes:
            if any(fighter.hp > stats[fighter.kind].hp for fighter in lane.units + lane.enemies):
                raise ValueError("a fighter has more than its full health")

    @property
    def level(self) -> Level:
        return RULESETS[self.rules]

    @property
    def stats(self) -> dict[Kind, Stats]:
        return stats_in(self.rules, self.wave)

    @property
    def next_stats(self) -> dict[Kind, Stats]:
        return stats_in(self.rules, self.wave + 1)

    @property
    def enemies_left(self) -> int:
        """Those on the field and those still to come. A wave lasts until there are none."""
        top, middle, bottom = self.lanes
        return self.unspawned + len(top.enemies) + len(middle.enemies) + len(bottom.enemies)

    @property
    def waves_cleared(self) -> int:
        return self.wave - 1 if self.enemies_left else self.wave

    @property
    def outcome(self) -> Outcome | None:
        """If both citadels fall together, it is a victory."""
        if self.enemy_citadel == 0:
            return "victory"
        return "defeat" if self.citadel == 0 else None

    @property
    def call_gold(self) -> int:
        """What calling the next wave now would pay."""
        return self.next_wave_in * INCOME // INCOME_EVERY if self.level.pays_early_calls else 0

    def gathering(self, lane: int) -> tuple[int, int]:
        """How many scouts and elites a gate shows."""
        kinds = [raider.kind for raider in self.raiders if raider.lane == lane]
        return kinds.count("scout"), kinds.count("elite")

    def earn(self, gold: int, score: int = 0) -> None:
        self.gold = min(self.gold + gold, MAX_COUNT)
        self.score = min(self.score + score, MAX_COUNT)

    def recruit(self, kind: Kind) -> Fighter:
        self.fighters_made = min(self.fighters_made + 1, MAX_COUNT)
        return Fighter(self.fighters_made, kind, hp=self.stats[kind].hp)
