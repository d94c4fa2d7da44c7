"""Which contests there are on a given day. All days and weeks are UTC's, so no server is needed."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from games.core.errors import FivefoldError
from games.core.sim.rules import Rules
from games.social.contests.contest import Contest

DAY = timedelta(days=1)
_LATEST = datetime(9000, 1, 1, tzinfo=UTC).timestamp()
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def day_at(now: float) -> date:
    """Any clock gives a day, however wrong it is."""
    return (_EPOCH + timedelta(seconds=min(max(now, 0), _LATEST))).date()


def _start_of(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


class Week(NamedTuple):
    """An ISO week."""

    year: int
    number: int

    @classmethod
    def at(cls, now: float) -> "Week":
        return cls.of(day_at(now))

    @classmethod
    def of(cls, day: date) -> "Week":
        return cls(*day.isocalendar()[:2])

    @classmethod
    def of_seed(cls, seed: int) -> "Week":
        return cls(*divmod(seed, 100))

    @property
    def seed(self) -> int:
        return self.year * 100 + self.number

    @property
    def monday(self) -> date:
        return date.fromisocalendar(self.year, self.number, 1)

    def shifted(self, weeks: int) -> "Week":
        return self.of(self.monday + timedelta(weeks=weeks))

    def __str__(self) -> str:
        return f"{self.year}-W{self.number:02}"


def day_of(daily: Contest) -> date:
    return date.fromisoformat(str(daily.seed))


class Schedule:
    def __init__(self, rules: Mapping[str, Rules[Any, Any]]) -> None:
        """The rules are by game id. Each game declares what it takes part in."""
        self.rules = rules
        self.siege_game = next((game for game in rules if rules[game].siege), None)
        self.daily_games = [game for game in rules if rules[game].daily]

    def siege(self, week: Week) -> Contest:
        game = self.siege_game
        if game is None or (siege := self.rules[game].siege) is None:
            raise FivefoldError("none of the games has a weekly siege")
        return Contest(
            name=str(week),
            title="Weekly siege",
            game=game,
            rules=self.rules[game],
            rulesets=siege.rulesets,
            seed=week.seed,
            records=(siege.days, siege.kills),
            ends=_start_of(week.shifted(1).monday),
            is_daily=False,
        )

    def daily(self, game: str, day: date) -> Contest:
        if game not in self.rules or (challenge := self.rules[game].daily) is None:
            raise FivefoldError(f"{game} has no daily challenge")
        return Contest(
            name=f"daily/{day}/{game}",
            title="Daily challenge",
            game=game,
            rules=self.rules[game],
            rulesets=(challenge.ruleset,),
            seed=int(f"{day:%Y%m%d}"),
            records=(challenge.score,),
            ends=_start_of(day + DAY),
            is_daily=True,
        )

    def dailies(self, day: date) -> list[Contest]:
        return [self.daily(game, day) for game in self.daily_games]

    def of_run(self, kind: Contest, seed: int) -> Contest:
        """The contest of this kind that has that seed."""
        if kind.is_daily:
            return self.daily(kind.game, date.fromisoformat(str(seed)))
        return self.siege(Week.of_seed(seed))

    def at(self, contest: Contest, now: float, earlier: int = 0) -> Contest:
        """The same kind of contest at another time, or so many days or weeks before that."""
        if contest.is_daily:
            return self.daily(contest.game, day_at(now) - earlier * DAY)
        return self.siege(Week.at(now).shifted(-earlier))
