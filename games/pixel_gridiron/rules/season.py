"""The season, which outlives each week's game."""

from typing import Annotated

from msgspec import Meta, Struct, field

from games.pixel_gridiron.rules.tuning import OPPONENTS, WEEKS, Opponent

MAX_POINTS = 999
MAX_COUNT = 99_999
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Yards = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]


class Stats(Struct, frozen=True):
    """The Boars' figures. Interceptions are those that they threw."""

    pass_yards: Yards = 0
    rush_yards: Yards = 0
    touchdowns: Count = 0
    interceptions: Count = 0
    field_goals: Count = 0

    def __add__(self, other: "Stats") -> "Stats":
        totals = (getattr(self, name) + getattr(other, name) for name in self.__struct_fields__)
        return Stats(*(max(-MAX_COUNT, min(MAX_COUNT, total)) for total in totals))


class Score(Struct):
    home: Points = 0
    away: Points = 0


class Season(Struct):
    year: Annotated[int, Meta(ge=1, le=MAX_COUNT)] = 1
    results: Annotated[list[Score], Meta(max_length=WEEKS + 1)] = []
    """The weeks played so far. A league's title game is the thirteenth."""
    stats: Stats = field(default_factory=Stats)

    @property
    def week(self) -> int:
        return len(self.results) + 1

    def add(self, score: Score, stats: Stats) -> None:
        """Count a classic game. The twelfth begins the next season."""
        if self.week == WEEKS:
            self.year, self.results, self.stats = min(self.year + 1, MAX_COUNT), [], Stats()
        else:
            self.results.append(Score(score.home, score.away))
            self.stats += stats


def opponent_in(week: int) -> Opponent:
    return OPPONENTS[(week - 1) % len(OPPONENTS)]
