"""Keeps one week's table of a clan current, without ever making a frame wait."""

from collections.abc import Callable

from games.core.background import Errand
from games.social.clans.client import Clansman, Membership
from games.social.clans.siege import Week
from games.social.clans.standings import Standings, Survey

REFRESH_SECONDS = 5


class SiegeWatch:
    def __init__(self, clansman: Clansman, membership: Membership, week: Week) -> None:
        self.week = week
        self.standings: Standings | None = None
        """The last that could be read: it stays up while the folder is read again, or is away."""
        self.source: Survey | None = None
        """The survey that they came from."""
        self.problem: str | None = None
        self._clansman, self._membership = clansman, membership
        self._refresh()

    @property
    def busy(self) -> bool:
        return not self._errand.done

    @property
    def changing(self) -> bool:
        """Whether there is something to see happening. A routine look at the folder is not."""
        return self.busy and (self.standings is None or self._survey.progress[1] > 0)

    @property
    def progress(self) -> tuple[float, int]:
        return self._survey.progress if self.busy else (0, 0)

    def update(self, dt: float) -> None:
        done = self._errand.done
        if self._survey.standings:
            self.standings, self.source = self._survey.standings, self._survey
        if done:
            self.problem = self._errand.problem or self._errand.result
            self._rested += dt
            if self._rested >= REFRESH_SECONDS:
                self._refresh()

    def stop(self) -> None:
        self._errand.cancel()

    def _refresh(self) -> None:
        clansman, membership = self._clansman, self._membership
        survey = self._survey = clansman.survey(membership, self.week)

        def work(breathe: Callable[[], None]) -> str | None:
            trouble = clansman.post_if_possible(membership, breathe)
            survey.run(breathe)
            return trouble

        self._errand = Errand(work)
        self._rested = 0.0
