"""Records, goals and the daily challenge."""

from collections.abc import Callable

from games.citadel_rush.rules.rulesets import LAST_STAND, ONSLAUGHT, SKIRMISH
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.tuning import COSTS, FULL_HEALTH
from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, Challenge, Goal, NoProgress, Record


def victory_seconds(battle: Battle) -> float | None:
    return battle.tick / TICK_RATE if battle.outcome == "victory" else None


def points(battle: Battle) -> float | None:
    """10 for each percent of the enemy citadel, and 1 a kill. A victory adds 5 for each percent
    of yours, and 10 for each second under five minutes."""
    total = round(10 * (FULL_HEALTH - battle.enemy_citadel) + battle.score / 10)
    if seconds := victory_seconds(battle):
        total += round(5 * battle.citadel + 10 * max(300 - seconds, 0))
    return total or None


def _won(battle: Battle, within: float = float("inf"), health: float = 0) -> bool:
    seconds = victory_seconds(battle)
    return seconds is not None and seconds < within and battle.citadel >= health


def _has_full_line(battle: Battle) -> bool:
    return any(len({unit.kind for unit in lane.units}) == len(COSTS) for lane in battle.lanes)


def _besiegers(battle: Battle) -> int:
    return sum(unit.doing == "siege" for lane in battle.lanes for unit in lane.units)


def _goal(
    key: str, title: str, reached: Callable[[Battle], bool], *rewards: str
) -> Goal[Battle, NoProgress]:
    return Goal(key, title, lambda battle, _: reached(battle), rewards)


# A long defeat outscores a quick victory, so the time comes first and decides the best run.
RECORDS: tuple[Record[Battle], ...] = (
    Record(
        "victory", "Fastest victory", victory_seconds, minutes_and_seconds, lower_is_better=True
    ),
    Record("score", "Best score", lambda battle: battle.score or None),
    Record("wave", "Furthest wave", lambda battle: battle.wave or None),
)

GOALS = (
    _goal("line", "Field all three units in one lane", _has_full_line),
    _goal("hold", "Clear three waves", lambda b: b.waves_cleared >= 3, "pattern Lanes"),
    _goal("siege", "Besiege with ten units at once", lambda b: _besiegers(b) >= 10),
    _goal("win", "Topple the enemy citadel", _won, "emblem Shield"),
    _goal("eager", "Call four waves early, and win", lambda b: b.early_calls >= 4 and _won(b)),
    _goal("unharmed", "Win unharmed", lambda b: _won(b, health=FULL_HEALTH), "face Warpaint"),
    _goal("flawless", "Win unharmed within 3:00", lambda b: _won(b, 180, FULL_HEALTH)),
    _goal(
        "onslaught", "Win Onslaught", lambda b: b.level is ONSLAUGHT and _won(b), "outfit Tabard"
    ),
    _goal("last-stand", "Win Last Stand", lambda b: b.level is LAST_STAND and _won(b), "hat Plume"),
    _goal(
        "master",
        "Win Last Stand unharmed",
        lambda b: b.level is LAST_STAND and _won(b, health=FULL_HEALTH),
    ),
)

DAILY = Challenge(
    ruleset=SKIRMISH.name,
    score=Record("points", "Points", points),
    medal_bots=("novice", "casual", "thoughtful"),
)
