"""The Boars' players: their positions, ratings and figures, and how they grow and age."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from games.core.sim.rng import Rng
from games.pixel_gridiron.rules.league.names import new_name
from games.pixel_gridiron.rules.season import MAX_COUNT, Yards

MIN_RATING, AVERAGE, MAX_RATING = 20, 50, 99
ROOKIE_AGE, RETIREMENT_AGE = 21, 33
Rating = Annotated[int, Meta(ge=MIN_RATING, le=MAX_RATING)]


class Position(StrEnum):
    QB = "QB"
    HB = "HB"
    WR = "WR"
    OL = "OL"
    DL = "DL"
    LB = "LB"
    CB = "CB"
    S = "S"
    K = "K"


class Trait(StrEnum):
    SPEED = "speed"
    POWER = "power"
    """Breaks tackles and wins blocks. It is a passer's arm, and a kicker's leg."""
    SKILL = "skill"
    """Catches and intercepts. It is a passer's aim, and a kicker's."""


class Stat(StrEnum):
    GAMES = "games"
    PASS_YARDS = "pass_yards"
    RUSH_YARDS = "rush_yards"
    CATCHES = "catches"
    CATCH_YARDS = "catch_yards"
    TOUCHDOWNS = "touchdowns"
    RETURN_YARDS = "return_yards"
    RETURN_TOUCHDOWNS = "return_touchdowns"
    INTERCEPTIONS = "interceptions"
    """Thrown by a passer, or caught by a defender."""
    SACKS = "sacks"
    """Given up by the offensive line, or made by a defender."""
    TACKLES = "tackles"
    FIELD_GOALS = "field_goals"
    EXTRA_POINTS = "extra_points"


Figures = dict[Stat, Yards]

TRAITS = {
    Position.QB: (Trait.POWER, Trait.SKILL),
    Position.HB: (Trait.SPEED, Trait.POWER),
    Position.WR: (Trait.SPEED, Trait.SKILL),
    Position.OL: (Trait.SPEED, Trait.POWER),
    Position.DL: (Trait.SPEED, Trait.POWER),
    Position.LB: (Trait.SPEED, Trait.POWER),
    Position.CB: (Trait.SPEED, Trait.SKILL),
    Position.S: (Trait.SPEED, Trait.SKILL),
    Position.K: (Trait.POWER, Trait.SKILL),
}
"""The two in which a position is rated. In the third, everyone is average."""

POSITIONS = tuple(map(Position, ("QB", "HB", "WR", "WR", "OL", "DL", "LB", "CB", "S", "K")))
PASSER, RUNNER, LINEMAN, KICKER = 0, 1, 4, 9
# Whose ratings each slot of a line-up has. A lineman, a backer or a corner stands for his unit.
OFFENSE = 0, 1, 2, 3, 4, 4, 4
DEFENSE = 8, 6, 7, 7, 6, 5, 5

# How far each rating moves in an off-season, up to this age.
_GROWTH = ((24, (1, 4)), (27, (0, 2)), (29, (-2, 1)), (99, (-6, -2)))


class Athlete(Struct):
    name: Annotated[str, Meta(pattern="^[A-Za-z ]{1,16}$")]
    position: Position
    age: Annotated[int, Meta(ge=ROOKIE_AGE, le=RETIREMENT_AGE)]
    ratings: tuple[Rating, Rating]
    """In the two traits of his position."""
    season: Figures = {}
    career: Figures = {}
    growth: Annotated[int, Meta(ge=-99, le=99)] = 0
    """How far his overall rating has moved since last season ended."""

    @property
    def overall(self) -> int:
        return sum(self.ratings) // 2

    def rating(self, trait: Trait) -> int:
        first, second = TRAITS[self.position]
        return (
            self.ratings[0] if trait is first else self.ratings[1] if trait is second else AVERAGE
        )

    def improve(self, first: int, second: int) -> None:
        before = self.overall
        self.ratings = in_range(self.ratings[0] + first), in_range(self.ratings[1] + second)
        self.growth = max(-99, min(99, self.growth + self.overall - before))

    def add(self, figures: Mapping[Stat, int]) -> None:
        self.season, self.career = total(self.season, figures), total(self.career, figures)


def in_range(rating: int) -> int:
    return max(MIN_RATING, min(MAX_RATING, rating))


def total(first: Mapping[Stat, int], second: Mapping[Stat, int]) -> Figures:
    sums = ((stat, first.get(stat, 0) + second.get(stat, 0)) for stat in Stat)
    return {stat: max(-MAX_COUNT, min(MAX_COUNT, figure)) for stat, figure in sums if figure}


def new_athlete(
    rng: Rng, position: Position, age: int, overall: int, others: Collection[Athlete]
) -> Athlete:
    lean = rng.between(-12, 12)
    name = new_name(rng, [other.name for other in others])
    return Athlete(name, position, age, (in_range(overall + lean), in_range(overall - lean)))


def first_roster(rng: Rng) -> list[Athlete]:
    """Every new club is as good as any other, and as old, but in different places."""
    overalls = [AVERAGE + step for step in (-12, -8, -5, -3, 0, 0, 3, 5, 8, 12)]
    ages = [22, 23, 24, 26, 27, 28, 29, 30, 31, 32]
    rng.shuffle(overalls)
    rng.shuffle(ages)
    roster: list[Athlete] = []
    for position, age, overall in zip(POSITIONS, ages, overalls, strict=True):
        roster.append(new_athlete(rng, position, age, overall, roster))
    return roster


def grow_older(athlete: Athlete, rng: Rng) -> None:
    least, most = next(change for age, change in _GROWTH if athlete.age <= age)
    athlete.age, athlete.season, athlete.growth = athlete.age + 1, {}, 0
    athlete.improve(rng.between(least, most), rng.between(least, most))
