"""Records, goals and the daily challenge."""

from collections.abc import Callable
from itertools import combinations

from games.core.durations import minutes_and_seconds
from games.core.sim.rules import TICK_RATE, Challenge, Goal, Record
from games.frontier_crown.rules import tuning
from games.frontier_crown.rules.ghosts import Progress
from games.frontier_crown.rules.land import distance
from games.frontier_crown.rules.rulesets import RACE
from games.frontier_crown.rules.state import Frontier

_NEIGHBOURS = 400


def seconds_to_crown(state: Frontier) -> float | None:
    return None if state.crowned_at is None else state.crowned_at / TICK_RATE


def seconds_to_fifth_house(state: Frontier) -> float | None:
    if len(state.houses) < tuning.HOUSES_TO_WIN or state.is_out_of_time:
        return None
    return state.houses[tuning.HOUSES_TO_WIN - 1].built_at / TICK_RATE


def with_tenths(seconds: float) -> str:
    return f"{minutes_and_seconds(seconds)}.{int(seconds * 10) % 10}"


def _within(measure: Callable[[Frontier], float | None], limit: float) -> Callable[..., bool]:
    return lambda state, _: (seconds := measure(state)) is not None and seconds <= limit


def _is_close_knit(state: Frontier, _: Progress) -> bool:
    first = [house.spot for house in state.houses[: tuning.HOUSES_TO_WIN]]
    apart = (distance(*pair) for pair in combinations(first, 2))
    return len(first) == tuning.HOUSES_TO_WIN and max(apart) <= _NEIGHBOURS


def _is_at_the_kingdom(state: Frontier, _: Progress) -> bool:
    return distance(state.player.spot, state.land.kingdom) < tuning.KINGDOM_RING


_FIFTH_HOUSE = Record("fifth", "Fifth house", seconds_to_fifth_house, with_tenths, True)
RECORDS: tuple[Record[Frontier], ...] = (
    Record("time", "Best time", seconds_to_crown, minutes_and_seconds, lower_is_better=True),
    _FIFTH_HOUSE,
    Record("houses", "Most houses", lambda state: len(state.houses) or None),
)

GOALS: tuple[Goal[Frontier, Progress], ...] = (
    Goal("house", "Build a house", lambda state, _: bool(state.houses)),
    Goal("crown", "Become Village Head", _within(seconds_to_crown, 1e99), ["emblem Cabin"]),
    Goal("kingdom", "Walk up to the closed kingdom", _is_at_the_kingdom),
    Goal("close", "Build your first five houses together", _is_close_knit, ["pattern Checks"]),
    Goal("swift", "Village Head within 2:00", _within(seconds_to_crown, 120)),
    Goal("ghost", "Beat your own ghost", lambda _, it: it.has_beaten_a_ghost, ["hat Straw"]),
    Goal("town", "Build twelve houses", lambda it, _: len(it.houses) >= 12, ["outfit Overalls"]),
    Goal("prompt", "Village Head in 1:48, the least", _within(seconds_to_crown, 108)),
    Goal("brisk", "Five houses within 1:20", _within(seconds_to_fifth_house, 80)),
    Goal(
        "master", "Five houses within 1:05", _within(seconds_to_fifth_house, 65), ["face Moustache"]
    ),
)

DAILY = Challenge(
    ruleset=RACE.name, score=_FIFTH_HOUSE, medal_bots=("stroller", "hiker", "settler")
)
