"""A battle: all that is saved, and all that the picture is made from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from games.citadel_rush.rules.tuning import (
    COSTS,
    FIELD,
    FIRST_LANE,
    FIRST_WAVE_AFTER,
    FULL_HEALTH,
    LANES,
    MAX_COUNT,
    MAX_IN_A_LANE,
    MAX_WAVE,
    STARTING_GOLD,
    Kind,
    stats_in,
    wave_size,
)
from games.core.added import Added
from games.core.sim.rng import Rng
from games.core.sim.rules import NoProgress
from games.core.sim.rulesets import CLASSIC, RulesetName

Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Timer = Annotated[int, Meta(ge=0, le=FIRST_WAVE_AFTER)]
Health = Annotated[float, Meta(ge=0, le=FULL_HEALTH)]
Distance = Annotated[float, Meta(ge=0, le=FIELD)]
LaneIndex = Annotated[int, Meta(ge=0, lt=LANES)]
Activity = Literal["march", "wait", "fight", "siege"]
Outcome = Literal["victory", "defeat"]


class Fighter(Struct):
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


class Battle(Struct):
    rng: Rng
    lanes: Annotated[list[Lane], Meta(min_length=LANES, max_length=LANES)]
    selected: LaneIndex = FIRST_LANE
    tick: Count = 0
    gold: Count = STARTING_GOLD
    score: Count = 0
    citadel: Health = FULL_HEALTH
    enemy_citadel: Health = FULL_HEALTH
    wave: Annotated[int, Meta(ge=0, le=MAX_WAVE)] = 0
    next_wave_in: Timer = FIRST_WAVE_AFTER
    unspawned: Count = 0
    next_spawn_in: Timer = 0
    fighters_made: Count = 0
    rules: Added[RulesetName] = CLASSIC

    def __post_init__(self) -> None:
        if self.enemies_left > (wave_size(self.wave) if self.wave else 0):
            raise ValueError(f"wave {self.wave} cannot have {self.enemies_left} enemies")
        stats = stats_in(self.wave)
        for lane in self.lanes:
            if any(fighter.hp > stats[fighter.kind].hp for fighter in lane.units + lane.enemies):
                raise ValueError("a fighter has more than its full health")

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

    def earn(self, gold: int, score: int = 0) -> None:
        self.gold = min(self.gold + gold, MAX_COUNT)
        self.score = min(self.score + score, MAX_COUNT)

    def recruit(self, kind: Kind) -> Fighter:
        self.fighters_made = min(self.fighters_made + 1, MAX_COUNT)
        return Fighter(self.fighters_made, kind, hp=stats_in(self.wave)[kind].hp)


def new_battle(seed: int, progress: NoProgress | None = None, rules: str = CLASSIC) -> Battle:
    return Battle(Rng.seeded(seed), [Lane() for _ in range(LANES)], rules=rules)
