"""The app's side of profiles and clans: who is playing, and getting their siege runs posted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from games.core.background import BackgroundTask, explain
from games.core.errors import FivefoldError
from games.core.names import sentence
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.sim.run import Run
from games.core.storage.saves import Save
from games.core.storage.store import Store
from games.host.runner import GameRunner
from games.host.tick_sources import PlayerSource
from games.kit.menus.dialog import Dialog
from games.social.avatars.avatar_art import avatar_image
from games.social.avatars.parts import Avatar
from games.social.clans.client import ClanClient
from games.social.clans.siege import GAME, Siege, Week
from games.social.clans.siege_session import SLOT, SiegeSession
from games.social.profiles import Profile, Profiles

if TYPE_CHECKING:
    from games.host.app import App

RETRY_SECONDS = 20
LAST_POST_SECONDS = 1
"""How long quitting waits for a post. One that is cut short is made at the next start."""


class Uploader:
    """Posts one profile's files, and tries again until its clan's folder takes them."""

    def __init__(self, client: ClanClient, notify: Callable[[str], None]) -> None:
        self.client = client
        self.task: BackgroundTask[None] | None = None
        self._notify = notify
        self._due: float | None = 0 if client.membership() else None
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
                self._due, self.task = None, BackgroundTask(self.client.post)


class Community:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.profiles = Profiles(app.home, app.overlay.toast)
        self.siege = Siege(GAME, app.games[GAME].rules) if GAME in app.games else None
        self._uploaders: dict[Path, Uploader] = {}
        self._session: SiegeSession | None = None
        self._visit: tuple[GameRunner | None, Callable[[], Dialog]] | None = None
        self._followed: list[tuple[Dialog, Callable[[float], None], Callable[[], None]]] = []
        for profile in self.profiles.all if self.siege else ():
            self._uploader(profile)
        self._take_up_profile()

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    @property
    def client(self) -> ClanClient:
        return self._uploader(self.profile).client

    @property
    def week(self) -> Week:
        return Week.at(self.app.wall_clock())

    def load_save(self) -> Save[Any, Action, Any]:
        """The siege game's save, whose progress is the wallet."""
        return self.app.store.load(GAME, self.client.siege.rules)

    @contextmanager
    def telling_of_failure(self) -> Iterator[None]:
        try:
            yield
        except (FivefoldError, OSError) as error:
            self.app.overlay.toast(sentence(explain(error)))

    def switch(self, profile: Profile) -> None:
        self.profiles.switch(profile)
        self._take_up_profile()
        if self.app.launcher:
            self.app.launcher.read_saves()

    def delete(self, profile: Profile) -> None:
        """It drops out of its clan's table, and is back in it as soon as it is restored."""
        uploader = self._uploader(profile)
        withdraw = uploader.client.withdrawal()
        self.app.writer.flush()
        self.profiles.delete(profile)
        del self._uploaders[profile.folder]
        BackgroundTask(lambda _: withdraw())

    def announce(self) -> None:
        """Show a new name or avatar to the games and the clan."""
        self.app.avatar = avatar_image(self.profile.avatar)
        if self.siege:
            self._uploader(self.profile).send()

    def play_siege(self, back_to: Callable[[], Dialog]) -> None:
        app, siege = self.app, self.client.siege
        session = SiegeSession(siege, self.load_save(), app.store, lambda: self.week, self._offer)
        app.present(app.games[GAME], PlayerSource(session))
        app.overlay.toast(f"{session.contest} {self.week}")
        self._session, self._visit = session, (app.runner, back_to)

    def watch(self, replay: Replay[Action], avatar: Avatar, back_to: Callable[[], Dialog]) -> None:
        """The castle flies the avatar of whoever played it."""
        app = self.app
        own, app.avatar = app.avatar, avatar_image(avatar)
        app.watch(replay)
        app.avatar, self._visit = own, (app.runner, back_to)

    def offer_saved_run(self, save: Save[Any, Action, Any]) -> None:
        """For a run that was never offered, because the process was killed during it."""
        if SLOT in save.runs:
            self._offer(Run(GAME, self.client.siege.rules, save.runs[SLOT]))

    def follow(
        self, dialog: Dialog, update: Callable[[float], None], stop: Callable[[], None]
    ) -> None:
        """Call `update` each frame while the dialog is open, even under another, then `stop`."""
        self._followed.append((dialog, update, stop))

    def update(self, dt: float) -> None:
        app = self.app
        for followed in self._followed.copy():
            dialog, update, stop = followed
            if dialog in app.overlay.dialogs:
                update(dt)
            else:
                self._followed.remove(followed)
                stop()
        if self._session and app.session is not self._session:
            self._end_siege()
        if self._visit and app.runner is not self._visit[0]:
            back_to, self._visit = self._visit[1], None
            if app.runner is None and not app.overlay.dialogs:
                app.overlay.open(back_to())
        for uploader in self._active_uploaders():
            uploader.update(dt)

    def close(self) -> None:
        self._end_siege()
        for _, _, stop in self._followed:
            stop()
        for uploader in self._active_uploaders():
            for _attempt in range(2):  # One post may be under way, and another due.
                uploader.update(0)
                if uploader.task and uploader.client.profile is self.profile:
                    uploader.task.wait(LAST_POST_SECONDS / 2)

    def _take_up_profile(self) -> None:
        app = self.app
        app.store = Store(self.profile.folder, app.writer, app.notices.about_saves)
        app.avatar = avatar_image(self.profile.avatar)

    def _active_uploaders(self) -> list[Uploader]:
        """A demo, a replay and a second copy of the app post nothing."""
        app = self.app
        at_work = app.writer.writes and (app.launcher or self._visit or app.session)
        return list(self._uploaders.values()) if at_work else []

    def _end_siege(self) -> None:
        session, self._session = self._session, None
        if session:
            self._offer(session.run)

    def _offer(self, run: Run[Any]) -> None:
        with self.telling_of_failure():
            if self.client.keep(run):
                self._uploader(self.profile).send(run=True)

    def _uploader(self, profile: Profile) -> Uploader:
        if profile.folder not in self._uploaders:
            if self.siege is None:
                raise FivefoldError("clans need Tower Swap, which is not among the games")
            client = ClanClient(self.app.home, profile, self.siege)
            self._uploaders[profile.folder] = Uploader(client, self.app.overlay.toast)
        return self._uploaders[profile.folder]
