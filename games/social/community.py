"""The app's side of profiles and clans: who is playing, and getting their siege runs posted."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from games.core.background import BackgroundTask, explain
from games.core.errors import FivefoldError
from games.core.names import sentence
from games.core.session import Session
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.sim.run import Run
from games.core.storage.saves import Save
from games.core.storage.store import Store
from games.core.storage.writer import FileWriter
from games.kit.draw2d.paint import Image
from games.kit.menus.dialog import Dialog
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame
from games.social.avatars.avatar_art import avatar_image
from games.social.avatars.parts import Avatar
from games.social.clans.client import ClanClient
from games.social.clans.siege import GAME, Siege, Week
from games.social.clans.siege_session import SLOT, SiegeSession
from games.social.profiles import Profile, Profiles

RETRY_SECONDS = 20
LAST_POST_SECONDS = 1
"""How long quitting waits for a post. One that is cut short is made at the next start."""


class Uploader:
    """Posts one profile's files, and tries again until its clan's folder takes them."""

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


class GameLauncher(Protocol):
    """Puts a game on screen. `back_to` makes the dialog that the player returns to."""

    def play_session(self, session: Session[Any, Any], back_to: Callable[[], Dialog]) -> None: ...

    def watch(
        self, replay: Replay[Action], avatar: Image | None, back_to: Callable[[], Dialog]
    ) -> None: ...


class Community:
    def __init__(
        self,
        home: Path,
        games: Mapping[str, AnyGame],
        overlay: Overlay,
        writer: FileWriter,
        launcher: GameLauncher,
        wall_clock: Callable[[], float],
        tell_of_saves: Callable[[str], None],
    ) -> None:
        self.home, self.games, self.overlay, self.writer = home, games, overlay, writer
        self.wall_clock = wall_clock
        self._launcher, self._tell_of_saves = launcher, tell_of_saves
        self.siege = Siege(GAME, games[GAME].rules) if GAME in games else None
        self._posting = False
        self._uploaders: dict[Path, Uploader] = {}
        self._session: SiegeSession | None = None
        self._followed: list[tuple[Dialog, Callable[[float], None], Callable[[], None]]] = []
        self.reload()

    def reload(self) -> None:
        """Read the profiles and their saves from the data folder."""
        self.profiles = Profiles(self.home, self.writer, self.overlay.toast)
        self._uploaders.clear()
        for profile in self.profiles.all + self.profiles.deleted if self.siege else ():
            self._uploader(profile)
        self._take_up_profile()

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    @property
    def avatar(self) -> Image:
        return avatar_image(self.profile.avatar)

    @property
    def client(self) -> ClanClient:
        return self._uploader(self.profile).client

    @property
    def week(self) -> Week:
        return Week.at(self.wall_clock())

    def load_save(self) -> Save[Any, Action, Any]:
        """The siege game's save, whose progress is the wallet."""
        return self.store.load(GAME, self.client.siege.rules)

    @contextmanager
    def telling_of_failure(self) -> Iterator[None]:
        try:
            yield
        except (FivefoldError, OSError) as error:
            self.overlay.toast(sentence(explain(error)))

    def switch(self, profile: Profile) -> None:
        self.profiles.switch(profile)
        self._take_up_profile()

    def delete(self, profile: Profile) -> None:
        """It drops out of its clan's table, and is back in it as soon as it is restored."""
        self._move(profile, self.profiles.delete)
        if self.siege:
            self._uploader(profile).client.plan_withdrawal()

    def restore(self, profile: Profile) -> None:
        self._move(profile, self.profiles.restore)

    def leave_clan(self) -> None:
        self.client.leave()
        self._uploader(self.profile).send()

    def announce(self) -> None:
        """Show a new name or avatar to the games and the clan."""
        if self.siege:
            self._uploader(self.profile).send()

    def play_siege(self, back_to: Callable[[], Dialog]) -> None:
        siege = self.client.siege
        session = SiegeSession(siege, self.load_save(), self.store, lambda: self.week, self._offer)
        self._launcher.play_session(session, back_to)
        self.overlay.toast(f"{session.contest} {self.week}")
        self._session = session

    def watch(self, replay: Replay[Action], avatar: Avatar, back_to: Callable[[], Dialog]) -> None:
        """The castle flies the avatar of whoever played it."""
        self._launcher.watch(replay, avatar_image(avatar), back_to)

    def offer_saved_run(self, save: Save[Any, Action, Any]) -> None:
        """For a run that was never offered, because the process was killed during it."""
        if SLOT in save.runs:
            self._offer(Run(GAME, self.client.siege.rules, save.runs[SLOT]))

    def follow(
        self, dialog: Dialog, update: Callable[[float], None], stop: Callable[[], None]
    ) -> None:
        """Call `update` each frame while the dialog is open, even under another, then `stop`."""
        self._followed.append((dialog, update, stop))

    def update(self, dt: float, playing: Session[Any, Any] | None, *, posting: bool) -> None:
        """Once a frame. Without `posting`, as in a demo, nothing is sent to a clan."""
        self._posting = posting
        for followed in self._followed.copy():
            dialog, update, stop = followed
            if dialog in self.overlay.dialogs:
                update(dt)
            else:
                self._followed.remove(followed)
                stop()
        if self._session and playing is not self._session:
            self._end_siege()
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

    def _move(self, profile: Profile, move: Callable[[Profile], None]) -> None:
        uploader = self._uploaders.pop(profile.folder, None)
        if uploader and uploader.task:
            uploader.task.wait(LAST_POST_SECONDS)
        try:
            move(profile)
        finally:
            if self.siege:
                self._uploader(profile)

    def _take_up_profile(self) -> None:
        self.store = Store(self.profile.folder, self.writer, self._tell_of_saves)

    def _active_uploaders(self) -> list[Uploader]:
        """A demo and a replay post nothing."""
        return list(self._uploaders.values()) if self.writer.claimed and self._posting else []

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
            client = ClanClient(self.home, profile, self.siege)
            deleted = profile in self.profiles.deleted
            self._uploaders[profile.folder] = Uploader(client, self.overlay.toast, deleted=deleted)
        return self._uploaders[profile.folder]
