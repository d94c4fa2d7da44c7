"""The rules, with no engine in them: move a basket between lanes, and catch the falling stars."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.core.sim.rng import Rng
from games.core.sim.rules import Action, Challenge, Event, Goal, NoProgress, Record, Rules, ticks
from games.core.sim.rulesets import CLASSIC, Ruleset, RulesetName, by_name

LANES = 5
STARS = 40
TO_WIN = 30


@dataclass(frozen=True, kw_only=True)
class SkyRules(Ruleset):
    fall_ticks: int


RULESETS = by_name(
    SkyRules(name=CLASSIC, title="Classic", summary="A star a second.", fall_ticks=ticks(1)),
    SkyRules(
        name="shower",
        title="Shower",
        summary="The stars fall twice as fast.",
        opened_by=(CLASSIC,),
        fall_ticks=ticks(0.5),
    ),
)

# A save is checked against these bounds, so whatever loads can be played and drawn.
Lane = Annotated[int, Meta(ge=0, lt=LANES)]
Count = Annotated[int, Meta(ge=0, le=STARS)]


class Sky(Struct):
    """All that is saved, and all that the picture is made from."""

    rules: RulesetName
    rng: Rng
    star: Lane
    """The lane of the star that is falling."""
    fallen: Annotated[int, Meta(ge=0, le=ticks(10))] = 0
    """For how many ticks it has."""
    basket: Lane = LANES // 2
    caught: Count = 0
    stars_left: Count = STARS

    @property
    def fall_ticks(self) -> int:
        return RULESETS[self.rules].fall_ticks


class Move(Action, frozen=True):
    """Move the basket one lane to the left or right."""

    way: Literal[-1, 1]


class Landed(Event, frozen=True):
    lane: int
    caught: bool


def new_sky(seed: int, progress: NoProgress, rules: str) -> Sky:
    rng = Rng.seeded(seed)
    return Sky(rules, rng, star=rng.below(LANES))


def step(sky: Sky, actions: Sequence[Move]) -> list[Event]:
    """Play one tick."""
    if not sky.stars_left:
        return []
    for move in actions:
        sky.basket = min(max(sky.basket + move.way, 0), LANES - 1)
    sky.fallen += 1
    return [land(sky)] if sky.fallen >= sky.fall_ticks else []


def land(sky: Sky) -> Event:
    """The star reaches the ground or the basket, and the next one starts to fall."""
    event = Landed(sky.star, caught=sky.star == sky.basket)
    sky.caught = min(sky.caught + event.caught, STARS)
    sky.stars_left -= 1
    sky.star, sky.fallen = sky.rng.below(LANES), 0
    return event


CAUGHT: Record[Sky] = Record("caught", "Most stars", lambda sky: sky.caught or None)

RULES: Rules[Sky, NoProgress] = Rules(
    rulesets=RULESETS,
    default_ruleset=CLASSIC,
    state_type=Sky,
    action_type=Move,
    progress_type=NoProgress,
    new_state=new_sky,
    step=step,
    is_over=lambda sky: not sky.stars_left,
    is_won=lambda sky: sky.caught >= TO_WIN,
    records=[CAUGHT],
    goals=[
        Goal("first", "Catch a star", lambda sky, _: sky.caught > 0),
        Goal("all", "Catch every star", lambda sky, _: sky.caught == STARS),
    ],
    daily=Challenge(ruleset="shower", score=CAUGHT, medal_bots=("slow", "steady", "quick")),
)
