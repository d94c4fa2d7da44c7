"""One profile's results in the dailies, in a file for each month, and the streak that they make."""

from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from games.core import codec
from games.core.sim.records import Figure, beats
from games.core.sim.run import Count
from games.core.storage.writer import SET_ASIDE, FileWriter
from games.social.contests.contest import Contest
from games.social.contests.schedule import DAY, day_of
from games.social.daily.medals import MEDALS, medal_for

FORGIVEN_EVERY = 7
"""A streak survives one missed day in so many."""


class Result(Struct):
    attempts: Count = 0
    """Those given up count too."""
    finished: bool = False
    first: Figure | None = None
    best: Figure | None = None
    targets: Annotated[tuple[Figure, ...], Meta(max_length=len(MEDALS))] = ()
    """Kept with the result, so that better bots in a later version take no medal away."""

    def medal(self, daily: Contest) -> str | None:
        return medal_for(daily.records[0], self.best, self.targets)


Month = dict[date, dict[str, Result]]


class DailyResults:
    def __init__(self, profile: Path, writer: FileWriter, notify: Callable[[str], None]) -> None:
        self._folder, self._writer, self._notify = profile / "daily" / "results", writer, notify
        self._months: dict[tuple[int, int], Month] = {}
        self._streaks: dict[date, int] = {}

    def on(self, day: date) -> Mapping[str, Result]:
        """By game."""
        return self._month(day).get(day, {})

    def of(self, daily: Contest) -> Result:
        return self.on(day_of(daily)).get(daily.game) or Result()

    def add_attempt(self, daily: Contest, figure: float | None, *, finished: bool) -> None:
        result = self.of(daily)
        if not result.attempts:
            result.first = figure
        if figure is not None and beats(daily.records[0], figure, result.best):
            result.best = figure
        result.attempts += 1
        result.finished |= finished
        self.save(daily, result)

    def save(self, daily: Contest, result: Result) -> None:
        day = day_of(daily)
        month, self._streaks = self._month(day), {}
        month.setdefault(day, {})[daily.game] = result
        self._writer.write(self._path(day), msgspec.json.encode(month))

    def may_watch(self, contest: Contest, now: float) -> bool:
        """A daily's replays would give its answer away to someone who has yet to play."""
        return not contest.is_daily or contest.ends <= now or self.of(contest).finished

    def played(self, day: date) -> bool:
        return any(result.finished for result in self.on(day).values())

    def streak(self, today: date) -> int:
        """The days played in a row up to today, which is no miss until it is over.

        Results dated later, from a clock that was wrong, neither add to it nor break it.
        """
        if today not in self._streaks:
            self._streaks[today] = self._count_streak(today)
        return self._streaks[today]

    def _count_streak(self, today: date) -> int:
        days, day, forgiven = int(self.played(today)), today - DAY, None
        while True:
            if self.played(day):
                days += 1
            elif forgiven is None or (forgiven - day).days >= FORGIVEN_EVERY:
                forgiven = day
            else:
                return days
            day -= DAY

    def _path(self, day: date) -> Path:
        return self._folder / f"{day.year}-{day.month:02}.json"

    def _month(self, day: date) -> Month:
        if (key := (day.year, day.month)) not in self._months:
            self._months[key] = self._read(self._path(day))
        return self._months[key]

    def _read(self, path: Path) -> Month:
        try:
            return codec.read(self._writer.read(path), Month)
        except FileNotFoundError:
            pass
        except OSError as error:  # The writer never replaces a file that was not read.
            self._notify(f"Your daily results of {path.stem} cannot be opened: {error.strerror}.")
        except codec.Unreadable as error:
            self._writer.set_aside(path, self._folder / SET_ASIDE)
            self._notify(f"Your daily results of {path.stem} were set aside: {error}.")
        return {}
