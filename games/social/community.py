"""The app's side of profiles, contests and clans: who plays, and what becomes of their runs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from games.core.background import explain
from games.core.errors import FivefoldError
from games.core.names import sentence
from games.core.session import Session
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.sim.run import Run
from games.core.storage.store import Store
from games.core.storage.writer import FileWriter
from games.kit.draw2d.paint import Image
from games.kit.menus.dialog import Dialog
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame
from games.social.avatars.avatar_art import avatar_image
from games.social.avatars.parts import Avatar
from games.social.avatars.wardrobe import Wardrobe
from games.social.clans.chest_watcher import ChestWatcher
from games.social.clans.client import ClanClient
from games.social.clans.uploader import Uploader
from games.social.contests.contest import Contest
from games.social.contests.play import ContestPlay, ResultMaker
from games.social.contests.schedule import Schedule, Week, day_at
from games.social.contests.sessions import SIEGE_SLOT, DailySession, SiegeSession
from games.social.daily.dailies import TargetFinder
from games.social.daily.medals import Targets
from games.social.daily.results import DailyResults
from games.social.profiles import Profile, Profiles

LAST_POST_SECONDS = 1
"""How long quitting waits for a post. One that is cut short is made at the next start."""


class GameLauncher(Protocol):
    """Puts a game on screen. `back_to` makes the dialog that the player returns to."""

    def play_session(self, session: Session[Any, Any], back_to: Callable[[], Dialog]) -> None: ...

    def watch(
        self, replay: Replay[Action], avatar: Image | None, back_to: Callable[[], Dialog]
    ) -> None: ...

    def pause(self, dialog: Dialog) -> None: ...

    def resume(self) -> None: ...

    def restart(self) -> None: ...

    def leave(self, back_to: Callable[[], Dialog] | None = None) -> None: ...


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
        self.launcher, self._tell_of_saves = launcher, tell_of_saves
        self.schedule = Schedule({game_id: game.rules for game_id, game in games.items()})
        self._target_finder = TargetFinder(games)
        self._posting = False
        self._uploaders: dict[Path, Uploader] = {}
        self._playing: ContestPlay | None = None
        self._followed: list[tuple[Dialog, Callable[[float], None], Callable[[], None]]] = []
        self.reload()

    def reload(self) -> None:
        """Read the profiles and their saves from the data folder."""
        self.profiles = Profiles(self.home, self.writer, self.overlay.toast)
        self._uploaders.clear()
        for profile in self.profiles.all + self.profiles.deleted:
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
    def today(self) -> date:
        return day_at(self.wall_clock())

    def contests(self) -> list[Contest]:
        """This week's siege, and today's dailies."""
        siege = [self.schedule.siege(Week.of(self.today))] if self.schedule.siege_game else []
        return siege + self.schedule.dailies(self.today)

    def targets(self, daily: Contest) -> Targets | None:
        return self._target_finder.targets(daily, self.results)

    def wardrobe(self) -> Wardrobe:
        return Wardrobe(self.games, self.store)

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
        self._uploader(profile).client.plan_withdrawal()

    def restore(self, profile: Profile) -> None:
        self._move(profile, self.profiles.restore)

    def leave_clan(self) -> None:
        self.client.leave()
        self._uploader(self.profile).send()

    def announce(self) -> None:
        """Show a new name or avatar to the games and the clan."""
        self._uploader(self.profile).send()

    def play(self, contest: Contest, back_to: Callable[[], Dialog], result: ResultMaker) -> None:
        def present() -> Contest:
            return self.schedule.at(contest, self.wall_clock())

        def of_run(run: Run[Any]) -> Contest:
            return self.schedule.of_run(contest, run.seed)

        session: Session[Any, Any]
        if contest.is_daily:
            session = DailySession(self.store, present, of_run, self._offer)
        else:
            session = SiegeSession(self.store, present, of_run, self.client.runs.best, self._offer)
        self.launcher.play_session(session, back_to)
        self._playing = ContestPlay(session, of_run, result)
        when = self.today if contest.is_daily else Week.of(self.today)
        self.overlay.toast(f"{contest.title} {when}")

    def watch(self, replay: Replay[Action], avatar: Avatar, back_to: Callable[[], Dialog]) -> None:
        """The castle flies the avatar of whoever played it."""
        self.launcher.watch(replay, avatar_image(avatar), back_to)

    def offer_saved_siege(self) -> None:
        """For a run that was never offered, because the process was killed during it."""
        if game := self.schedule.siege_game:
            rules = self.games[game].rules
            if saved := self.store.load(game, rules).runs.get(SIEGE_SLOT):
                self._offer(self.schedule.siege(Week.of_seed(saved.seed)), Run(game, rules, saved))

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
        if self._playing and playing is not self._playing.session:
            self._end_contest()
        elif self._playing and (result := self._playing.due_result()):
            self.launcher.pause(result)
        if posting and self.writer.claimed:
            self.chests.update(dt, self.today, idle=not (playing or self.overlay.dialogs))
        for uploader in self._active_uploaders():
            uploader.update(dt)

    def close(self) -> None:
        self._end_contest()
        self._target_finder.close()
        self.chests.stop()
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
            self._uploader(profile)

    def _take_up_profile(self) -> None:
        titles = {game.id: game.title for game in self.games.values()}
        self.store = Store(self.profile.folder, self.writer, self._tell_of_saves, titles)
        self.results = DailyResults(self.profile.folder, self.writer, self._tell_of_saves)
        self.chests = ChestWatcher(self.client, self.schedule, self.store)

    def _active_uploaders(self) -> list[Uploader]:
        """A demo and a replay post nothing."""
        return list(self._uploaders.values()) if self.writer.claimed and self._posting else []

    def _end_contest(self) -> None:
        """An unfinished siege counts as far as it got. A daily waits to be resumed."""
        playing, self._playing = self._playing, None
        if playing and not playing.contest.is_daily:
            self._offer(playing.contest, playing.session.run)

    def _offer(self, contest: Contest, run: Run[Any]) -> None:
        first = contest.is_daily and not self.results.of(contest).attempts
        if contest.is_daily:
            score, finished = contest.score(run.state), run.over_at is not None
            self.results.add_attempt(
                contest, score.figures[0] if score else None, finished=finished
            )
            self.targets(contest)
        with self.telling_of_failure():
            if self.client.runs.keep(contest, run, first_attempt=first):
                self._uploader(self.profile).send(run=True)

    def _uploader(self, profile: Profile) -> Uploader:
        if profile.folder not in self._uploaders:
            client = ClanClient(self.home, profile, self.schedule)
            deleted = profile in self.profiles.deleted
            self._uploaders[profile.folder] = Uploader(client, self.overlay.toast, deleted=deleted)
        return self._uploaders[profile.folder]
