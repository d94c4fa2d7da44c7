"""A profile's own contest entries. They are posted from here, so a clan's absence loses nothing."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from games.core.codec import Unreadable
from games.core.errors import FivefoldError
from games.core.sim.run import Run
from games.social.contests.contest import Contest, Score
from games.social.contests.schedule import Schedule, Week
from games.social.profiles import Profile

MAX_ENTRY_BYTES = 1 << 20
_WEEK = re.compile(r"(\d{4})-W(\d\d)")


class KeptRuns:
    """An entry is known by its name in a clan's folder: a contest's, or its `first_attempts`."""

    def __init__(self, profile: Profile, schedule: Schedule) -> None:
        self._profile, self._schedule, self._writer = profile, schedule, profile.writer

    def keep(self, contest: Contest, run: Run[Any], *, first_attempt: bool = False) -> bool:
        """Keep a run if it is the contest's best. Returns whether it was."""
        score = contest.score(run.state)
        if contest.merit(score) <= contest.merit(self.best(contest)):
            return False
        data = contest.entry(run)
        try:
            contest.read(data)
        except Unreadable as error:
            raise FivefoldError(f"this run cannot be posted: {error}") from error
        if len(data) > MAX_ENTRY_BYTES:
            raise FivefoldError("this run cannot be posted: it is too long")
        for name in contest.entry_names if first_attempt else [contest.name]:
            self.write(name, data)
        return True

    def best(self, contest: Contest) -> Score | None:
        with suppress(Unreadable):
            return contest.read(self.read(contest.name))[0]
        return None

    def read(self, name: str) -> bytes:
        """Empty if there is none."""
        with suppress(OSError, Unreadable):
            return self._writer.read(self._path(name), MAX_ENTRY_BYTES)
        return b""

    def write(self, name: str, data: bytes) -> None:
        self._writer.write(self._path(name), data)

    def contests(self, latest: int | None = None) -> list[Contest]:
        """Those that may have an entry: all, or of only the `latest` weeks and days played."""
        schedule, contests = self._schedule, []
        recent = slice(latest and -latest, None)
        for path in self._writer.files_in(self._profile.folder / "sieges")[recent]:
            with suppress(ValueError, FivefoldError):
                if week := _WEEK.fullmatch(path.stem):
                    contests.append(schedule.siege(Week(int(week[1]), int(week[2]))))
        days = {
            path.name[:10]
            for path in self._writer.files_in(self._profile.folder / "daily" / "runs")
        }
        for day in sorted(days)[recent]:
            with suppress(ValueError, OverflowError):
                contests += schedule.dailies(date.fromisoformat(day))
        return contests

    def _path(self, name: str) -> Path:
        kind, _, rest = name.partition("/")
        if rest:
            return self._profile.folder / kind / "runs" / f"{rest.replace('/', '.')}.json"
        return self._profile.folder / "sieges" / f"{name}.json"
