"""Posts one profile's files in the background, and retries until its clan's folder takes them."""

from collections.abc import Callable

from games.core.background import BackgroundTask
from games.core.names import sentence
from games.social.clans.client import ClanClient

RETRY_SECONDS = 20


class Uploader:
    def __init__(
        self, client: ClanClient, notify: Callable[[str], None], *, deleted: bool = False
    ) -> None:
        """A deleted profile's files are only taken out."""
        self.client = client
        self._work = (lambda _: client.withdraw()) if deleted else client.post
        self.task: BackgroundTask[None] | None = None
        self._notify = notify
        self._due: float | None = 0 if client.membership() or client.clans_to_leave() else None
        self._carries_a_run = False

    def send(self, *, run: bool = False) -> None:
        self._due = 0
        self._carries_a_run |= run

    def update(self, dt: float) -> None:
        if self.task and self.task.done:
            problem, self.task = self.task.problem, None
            if problem and self._carries_a_run:
                self._notify(f"{sentence(problem)} Your run is kept, and will be posted later.")
            if self._due is None:
                self._carries_a_run = False
                self._due = RETRY_SECONDS if problem else None
        if self._due is not None and self.task is None:
            self._due -= dt
            if self._due <= 0:
                self._due, self.task = None, BackgroundTask(self._work)
