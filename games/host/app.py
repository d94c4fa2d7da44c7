"""Fivefold itself: the launcher, the game being played, and the frame that runs them."""

import secrets
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from direct.fsm.FSM import FSM
from direct.task.Task import Task
from panda3d.core import AsyncTask

from games.core import settings as settings_file
from games.core.files import Scribe
from games.core.saves import MAIN_SLOT
from games.core.session import Session
from games.core.store import Store
from games.host import style
from games.host.devices import Devices
from games.host.engine import Engine
from games.host.feeds import Feed, PlayerFeed
from games.host.launcher import Launcher
from games.host.overlay import Overlay
from games.host.pause import PauseSheet
from games.host.show import Show, Venue
from games.host.ticker import LONGEST_FRAME
from games.kit.audio import Audio
from games.kit.controls import Signal
from games.kit.screen import AnyGame

PAUSE_SIGNALS = {("keyboard", "escape"), ("pad", "start")}
# After the engine has read the devices and sent their events (0), and before it renders (50).
_FRAME_SORT = 10


class App(FSM):
    """Its states are Launcher, Playing and Paused."""

    def __init__(
        self,
        engine: Engine,
        games: Sequence[AnyGame],
        home: Path,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        super().__init__("fivefold")
        self.engine = engine
        self.games = {game.id: game for game in games}
        self.home = home
        self.wall_clock = wall_clock
        self.settings, complaints = settings_file.read(home / "settings.json")
        self.audio = Audio(engine.sfxManagerList[0], engine.musicManager)
        self.speaker = self.audio.speaker("host", style.SOUNDTRACK)
        self.devices = Devices(engine, self.settings, self.pause)
        self.venue = Venue(
            output=engine.win,
            settings=self.settings,
            audio=self.audio,
            hardware=self.devices.hardware,
            gui=engine.gui,
            sound=self.speaker.play,
            high_quality=self._high_quality,
            pause=self.pause,
        )
        self.overlay = Overlay(self.venue)
        self.scribe = Scribe(self.overlay.toast)
        self.store = Store(home / "profiles" / "1", self.scribe, self.overlay.toast)
        self.launcher: Launcher | None = None
        self.show: Show | None = None
        self.session: Session[Any, Any] | None = None
        """The player's own game, as opposed to one that is being watched."""
        self.visible = True
        """Whether frames are rendered. Everything else goes on regardless."""
        self._dt = 0.0
        self.audio.set_volumes(self.settings.music_volume, self.settings.effects_volume)
        for complaint in complaints:
            self.overlay.toast(complaint)
        self._task = engine.task_mgr.add(self._frame, "fivefold", sort=_FRAME_SORT)

    def step(self, dt: float) -> None:
        """One whole frame, for which so much time has passed."""
        self._dt = min(max(dt, 0), LONGEST_FRAME)
        self.engine.task_mgr.step()

    def play(self, game_id: str, *, seed: int | None = None, slot: str = MAIN_SLOT) -> None:
        """Resume the saved game. A seed starts a new run in its place."""
        self._end_show()
        game = self.games[game_id]
        save = self.store.load(game.id, game.rules)
        resumed = slot in save.runs
        first_seed = secrets.randbits(32) if seed is None else seed
        session = Session(game.rules, save, seed=first_seed, store=self.store, slot=slot)
        if resumed and seed is not None:
            session.restart(seed)
        self.present(game, PlayerFeed(session))

    def present(self, game: AnyGame, feed: Feed) -> None:
        """Put a game on screen, whoever is playing it."""
        self._end_show()
        self.overlay.close_sheets()
        self.show = Show(game, feed, self.venue)
        if isinstance(feed, PlayerFeed) and not feed.watching:
            self.session = feed.session
        self.overlay.raise_curtain()
        self.request("Playing")

    def pause(self) -> None:
        if self.state == "Playing":
            self.request("Paused")

    def resume(self) -> None:
        if self.state == "Paused":
            self.request("Playing")

    def restart(self) -> None:
        if self.session and self.show:
            self.session.restart()
            self.show.rebuild()
            self.overlay.raise_curtain()
            self.resume()

    def leave(self) -> None:
        """Go to the launcher."""
        self._end_show()
        self.overlay.raise_curtain()
        self.request("Launcher")

    def set_focus(self, focused: bool) -> None:
        if not focused:
            self.devices.forget_held()
            self.overlay.controls.release_all()
            if self.session:
                self.pause()

    def lay_out(self) -> None:
        """Rebuild what is on screen, for a new size or scale."""
        self.overlay.rebuild()
        if self.launcher:
            self.launcher.close()
            self.launcher = Launcher(self)
        if self.show:
            self.show.rebuild()
            if self.state == "Paused":
                self.show.draw(0)
                self.show.suspend()

    def close(self) -> None:
        self._end_show()
        self.cleanup()
        self._task.remove()
        self.overlay.close()
        self.devices.close()
        self.audio.close()
        self.scribe.close()

    def enterLauncher(self) -> None:
        self.launcher = Launcher(self)

    def exitLauncher(self) -> None:
        if self.launcher:
            self.launcher.close()
            self.launcher = None

    def enterPlaying(self) -> None:
        if self.show:
            self.show.resume()

    def enterPaused(self) -> None:
        if self.show:
            self.show.suspend()
        if self.session:
            self.session.write()
        self.overlay.open(PauseSheet(self))

    def exitPaused(self) -> None:
        self.overlay.close_sheets()

    def _high_quality(self) -> bool:
        quality = self.settings.quality
        return quality == "high" or (quality == "auto" and self.engine.has_gpu)

    def _end_show(self) -> None:
        session, show, self.session, self.show = self.session, self.show, None, None
        if session:
            session.write()
        if show:
            show.close()

    def _frame(self, task: AsyncTask) -> int:
        dt = self._dt
        for signal in self.devices.poll(dt):
            self._route(signal)
        self.overlay.act(dt, navigate=self.state != "Playing")
        if self.show and self.state == "Playing":
            self._run_show(self.show, dt)
        self.overlay.draw(dt, self.launcher.draw if self.launcher else None)
        self.audio.update(dt)
        self.overlay.stage.set_active(self.visible)
        if self.show:
            self.show.stage.set_active(self.visible)
        self.engine.win.set_clear_color_active(self.visible)
        return Task.cont

    def _run_show(self, show: Show, dt: float) -> None:
        show.hud.buttons.act(dt)
        if self.state != "Playing":
            return
        if session := self.session:
            show.speed = self.settings.game_speed
            session.run.slowed |= show.speed < 1
            show.react(session.keep_time(self.wall_clock(), dt))
        show.frame(dt)
        while session and session.earned:
            self.overlay.toast(f"Goal reached: {session.earned.pop(0).title}")
            self.speaker.play("goal")

    def _route(self, signal: Signal) -> None:
        if self.show and self.state == "Playing":
            if signal.down and signal[:2] in PAUSE_SIGNALS:
                self.pause()
            else:
                if signal.down and signal.device != "pointer":
                    self.devices.hide_on_screen_controls()
                self.show.controls.receive(signal)
        elif signal == ("pad", "start", True) and len(self.overlay.sheets) == 1 and self.show:
            self.resume()
        else:
            self.overlay.receive(signal)
