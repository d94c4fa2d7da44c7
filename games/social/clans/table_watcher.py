"""Keeps one contest's table current, without ever making a frame wait."""

from collections.abc import Callable

from games.core.background import BackgroundTask
from games.social.clans.client import ClanClient, Membership
from games.social.clans.leaderboard import LeaderboardScan, Standings
from games.social.clans.league import ClanRow
from games.social.contests.contest import Contest

REFRESH_SECONDS = 5


class TableWatcher:
    def __init__(
        self, client: ClanClient, membership: Membership, contest: Contest, *, league: bool = False
    ) -> None:
        """With `league`, it reads the other clans in the shared folder too."""
        self.contest, self.with_league = contest, league
        self.standings: Standings | None = None
        """The last that could be read: it stays up while the folder is read again, or is away."""
        self.source: LeaderboardScan | None = None
        """The scan that they came from."""
        self.league: list[ClanRow] | None = None
        self.problem: str | None = None
        self.membership = membership
        """It follows a clan that is renamed or moved."""
        self._client = client
        self._scan: LeaderboardScan | None = None
        self._refresh()

    @property
    def busy(self) -> bool:
        return not self._task.done

    @property
    def changing(self) -> bool:
        """Whether there is something to see happening. A routine look at the folder is not."""
        incomplete = self.standings is None or (self.with_league and self.league is None)
        return self.busy and (incomplete or self.progress[1] > 0)

    @property
    def progress(self) -> tuple[float, int]:
        return self._scan.progress if self._scan and self.busy else (0, 0)

    def update(self, dt: float) -> None:
        done, scan = self._task.done, self._scan
        if scan and scan.standings:
            self.standings, self.source = scan.standings, scan
        if done:
            self.problem = self._task.problem or self._task.result
            self._rested += dt
            if self._rested >= REFRESH_SECONDS:
                self._refresh()

    def stop(self) -> None:
        self._task.cancel()

    def _refresh(self) -> None:
        def work(checkpoint: Callable[[], None]) -> str | None:
            client = self._client
            self.membership = membership = client.refresh(self.membership)
            trouble = client.post_if_possible(membership, self.contest, checkpoint)
            self._scan = scan = client.scan(membership, self.contest)
            scan.run(checkpoint)
            if self.with_league:
                self.league = client.league(membership, self.contest, checkpoint)
            return trouble

        self._scan, self._rested = None, 0.0
        self._task = BackgroundTask(work)
