"""Keeps one week's table of a clan current, without ever making a frame wait."""

from collections.abc import Callable

from games.core.background import BackgroundTask
from games.social.clans.client import ClanClient, Membership
from games.social.clans.siege import Week
from games.social.clans.standings import LeaderboardScan, Standings

REFRESH_SECONDS = 5


class SiegeWatch:
    def __init__(self, client: ClanClient, membership: Membership, week: Week) -> None:
        self.week = week
        self.standings: Standings | None = None
        """The last that could be read: it stays up while the folder is read again, or is away."""
        self.source: LeaderboardScan | None = None
        """The scan that they came from."""
        self.problem: str | None = None
        self._client, self._membership = client, membership
        self._refresh()

    @property
    def busy(self) -> bool:
        return not self._task.done

    @property
    def changing(self) -> bool:
        """Whether there is something to see happening. A routine look at the folder is not."""
        return self.busy and (self.standings is None or self._scan.progress[1] > 0)

    @property
    def progress(self) -> tuple[float, int]:
        return self._scan.progress if self.busy else (0, 0)

    def update(self, dt: float) -> None:
        done = self._task.done
        if self._scan.standings:
            self.standings, self.source = self._scan.standings, self._scan
        if done:
            self.problem = self._task.problem or self._task.result
            self._rested += dt
            if self._rested >= REFRESH_SECONDS:
                self._refresh()

    def stop(self) -> None:
        self._task.cancel()

    def _refresh(self) -> None:
        client, membership = self._client, self._membership
        scan = self._scan = client.scan(membership, self.week)

        def work(checkpoint: Callable[[], None]) -> str | None:
            trouble = client.post_if_possible(membership, checkpoint)
            scan.run(checkpoint)
            return trouble

        self._task = BackgroundTask(work)
        self._rested = 0.0
