"""Looks now and then for a chest that waits to be claimed, so that the launcher can say so."""

from collections.abc import Callable
from datetime import date
from functools import partial

from games.core.background import BackgroundTask
from games.core.storage.store import Store
from games.social.clans.chests import Chest, chests
from games.social.clans.client import ClanClient
from games.social.contests.schedule import Schedule, Week

LOOK_EVERY = 300


class ChestWatcher:
    def __init__(self, client: ClanClient, schedule: Schedule, store: Store) -> None:
        self.ready = False
        self._client, self._schedule, self._store = client, schedule, store
        self._task: BackgroundTask[list[Chest]] | None = None
        self._due = 0.0

    def update(self, dt: float, today: date, *, idle: bool) -> None:
        """It looks only while the launcher is idle, and afresh each time that begins."""
        game = self._schedule.siege_game
        if not (idle and game):
            self.stop()
        elif self._task and self._task.done:
            found, self._task = self._task.result or [], None
            if found:
                wallet = self._store.load(game, self._schedule.rules[game]).progress
                self.ready = any(chest.is_ready(wallet) for chest in found)
        elif self._task is None:
            self._due -= dt
            if self._due <= 0:
                self._due, self._task = LOOK_EVERY, BackgroundTask(partial(self._look, today))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._due, self.ready = None, 0, False

    def _look(self, today: date, checkpoint: Callable[[], None]) -> list[Chest]:
        membership, found = self._client.membership(), []
        if membership and not membership.clan.disbanded:
            for week in Week.of(today), Week.of(today).shifted(-1):
                scan = self._client.scan(membership, self._schedule.siege(week))
                found += chests(scan.run(checkpoint))
        return found
