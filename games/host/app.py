"""Fivefold itself: the launcher, the game being played, and the frame that runs them."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from direct.fsm.FSM import FSM
from direct.task.Task import Task
from panda3d.core import AsyncTask

from games.core.codec import Unreadable
from games.core.names import sentence
from games.core.session import Session
from games.core.sim.replay import Replay
from games.core.sim.rules import Action
from games.core.sim.ticker import LONGEST_FRAME
from games.core.storage.placement import PLACEMENT_FILE, Placement
from games.core.storage.saves import MAIN_SLOT, ReplacedRun
from games.core.storage.settings import Settings, SettingsFile, read_settings
from games.core.storage.store import Store
from games.core.storage.writer import FileWriter
from games.host.crash_guard import CrashGuard, guarded
from games.host.idle import IdleTimer
from games.host.input_log import InputLog
from games.host.launcher.launcher import Launcher
from games.host.menus.menus import Menus
from games.host.meter import FrameMeter
from games.host.notices import Notices, complain_of_settings, drop_unknown_remaps
from games.host.platform import capture
from games.host.platform.devices import Devices
from games.host.platform.engine import Engine
from games.host.platform.placer import WindowPlacer
from games.host.platform.sound_output import DefaultOutput
from games.host.platform.window import Window
from games.host.preview import Preview
from games.host.recovery import Recovery
from games.host.replay_bar import ReplayBar
from games.host.runner import GameRunner
from games.host.save_prompts import SavePrompts
from games.host.shortcuts import Shortcuts
from games.host.tick_sources import PlayerSource, ReplaySource, TickSource
from games.kit.audio.player import Audio
from games.kit.draw2d.buffers import caches_off, render
from games.kit.draw2d.paint import Image
from games.kit.input.controls import InputEvent
from games.kit.menus import style
from games.kit.menus.dialog import Dialog
from games.kit.menus.overlay import Overlay
from games.kit.screen import AnyGame
from games.kit.services import HostServices
from games.kit.stage import Stage
from games.kit.ui.hud import Hud
from games.social.community import Community

SETTINGS_FILE = "settings.json"
PAUSE_INPUTS = {("keyboard", "escape"), ("pad", "start")}
# After the engine has read the devices and sent their events (0), and before it renders (50).
_FRAME_SORT = 10


class App(FSM):
    """Its states are Launcher, Playing and Paused."""

    def __init__(
        self,
        engine: Engine,
        games: Sequence[AnyGame],
        home: Path,
        settings: Settings,
        wall_clock: Callable[[], float],
        new_seed: Callable[[], int],
        placement: Placement | None,
    ) -> None:
        """With no `placement`, the window keeps its size, and its place is not remembered."""
        super().__init__("fivefold")
        self.engine = engine
        self.games = {game.id: game for game in games}
        self.home = home
        self.wall_clock = wall_clock
        self._new_seed = new_seed
        self.settings = settings
        self._auto_is_high = engine.has_gpu
        self._sound_output: DefaultOutput | None = None
        self.audio = Audio(engine.sfxManagerList[0], engine.musicManager)
        self.speaker = self.audio.speaker("host", style.SOUNDTRACK)
        self.devices = Devices(engine, self.settings, self.pause)
        self.services = HostServices(
            output=engine.win,
            settings=self.settings,
            audio=self.audio,
            hardware=self.devices.hardware,
            gui=engine.gui,
            sound=self.speaker.play,
            high_quality=self._high_quality,
            pause=self.pause,
        )
        self.overlay = Overlay(self.services)
        self.notices = Notices(self.overlay)
        recover = Recovery(
            overlay=self.overlay,
            notices=self.notices,
            leave_unsaved=self._leave_unsaved,
            abandon_run=self._abandon_run,
        )
        self.crash_guard = CrashGuard(home, engine, self.overlay.toast, recover)
        self.writer = FileWriter(self.overlay.toast, home)
        self._settings_file = SettingsFile(home / SETTINGS_FILE, self.writer, self.overlay.toast)
        self._read_settings()
        self._prompts = SavePrompts(
            home=home,
            writer=self.writer,
            overlay=self.overlay,
            pause=self.pause,
            leave=self.leave,
            reload=self._reload,
            exit=self.exit,
        )
        self.community = Community(
            home, self.games, self.overlay, self.writer, self, wall_clock, self.notices.about_saves
        )
        self.preview = Preview(self.services, self.crash_guard, new_seed)
        store_placement = self._store_placement if placement else None
        placement = placement or Placement(engine.size)
        self.menus = Menus(
            overlay=self.overlay,
            preview=self.preview,
            play=lambda game_id, ruleset: self.play(game_id, ruleset=ruleset),
            settings=settings,
            placement=placement,
            apply_settings=self.apply_settings,
            watch=self.watch,
            resume=self.resume,
            restart=self.restart,
            bring_back=self._bring_back,
            leave=self.leave,
        )
        self.meter = FrameMeter()
        self._shortcuts = Shortcuts(
            home=home,
            settings=settings,
            apply_settings=self.apply_settings,
            meter=self.meter,
            picture=self.picture,
            writer=self.writer,
            toast=self.overlay.toast,
            wall_clock=wall_clock,
        )
        self.window: Window | None = None
        if not engine.offscreen:
            placer = WindowPlacer(engine, placement, store_placement)
            self.window = Window(engine, settings, placer, self, self.meter.milliseconds.append)
        self.replay_bar: ReplayBar | None = None
        self.quitting = False
        self.focused = True
        self._idle = IdleTimer()
        self._dozing = False
        """Whether the coming frame may be skipped, if no input turns up."""
        self._same_picture = False
        """Whether the window would show just what it does, so that only buffers are rendered."""
        self.launcher: Launcher | None = None
        self.runner: GameRunner | None = None
        self.session: Session[Any, Any] | None = None
        """The player's own game, as opposed to one that is being watched."""
        self.visible = True
        """Whether frames are rendered. Everything else goes on regardless."""
        self._dt = 0.0
        self._shown = True
        self._back_to: Callable[[], Dialog] | None = None
        self._laid_out_for = settings.ui_scale, self._high_quality()
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)
        self._task = engine.task_mgr.add(self._frame, "fivefold", sort=_FRAME_SORT)

    @property
    def store(self) -> Store:
        """The saves of the profile in use."""
        return self.community.store

    @property
    def stages(self) -> list[Stage]:
        """All that are being drawn, from back to front."""
        runners = (self.runner, self.preview.runner)
        return [*(runner.stage for runner in runners if runner), self.overlay.stage]

    @property
    def in_background(self) -> bool:
        return not self.focused and self.state == "Playing" and self.session is not None

    def picture(self, *, exact: bool = True) -> Image:
        """Render what the last frame laid out, and read it back as rows of RGB pixels.

        An exact one uses no cache, so it is the same to the bit whatever was rendered before.
        """
        was = self.visible, self._dozing
        self.visible, self._dozing, self._same_picture = True, False, False
        # The engine makes a shadow map's buffer only when a frame needs it, too late for that one.
        for _ in range(2 if self._high_quality() else 1):
            with caches_off() if exact else nullcontext():
                self._choose_what_renders()
            render(self.engine.win)
        self.visible, self._dozing = was
        return capture.grab(self.engine.win)

    def step(self, dt: float, *, shown: bool = True, may_doze: bool = False) -> bool:
        """One whole frame, for which so much time has passed. Returns False if it dozed."""
        self._dt, self._shown = min(max(dt, 0), LONGEST_FRAME), shown
        self._dozing = may_doze and self._idle.may_doze
        self.engine.task_mgr.step()
        return not self._dozing

    def start_devices(self) -> None:
        self.devices.start_pads()
        if self.engine.has_audio:
            self._sound_output = DefaultOutput()

    def lower_quality(self) -> None:
        """The frame rate is too low. It lasts until the next start."""
        if self.settings.quality == "auto" and self._auto_is_high:
            self._auto_is_high = False
            self.lay_out()
            self.overlay.toast("Render quality is now Low, to keep play smooth.")

    def wake(self) -> None:
        self._idle.note_change()

    @guarded
    def play(
        self,
        game_id: str,
        *,
        seed: int | None = None,
        ruleset: str | None = None,
        slot: str = MAIN_SLOT,
        first_seed: int | None = None,
    ) -> None:
        """Resume the saved game. A seed, or another ruleset, starts a new run in its place.

        `first_seed` is used only if there is no run to resume.
        """
        self._stop_game()
        self.writer.claim()
        game = self.games[game_id]
        self.crash_guard.game_started(game)
        save = self.store.load(game.id, game.rules)
        resumed = slot in save.runs
        if seed is not None:  # It gives the same run, whatever was played before.
            first_seed, save.chosen_ruleset = seed, None
        elif first_seed is None:
            first_seed = self._new_seed()
        session = Session(
            game.rules, save, seed=first_seed, store=self.store, slot=slot, ruleset=ruleset
        )
        if resumed and (seed is not None or ruleset not in (None, session.run.state.rules)):
            session.restart(seed)
        self.present(game, PlayerSource(session))

    @guarded
    def present(
        self,
        game: AnyGame,
        source: TickSource,
        avatar: Image | None = None,
        back_to: Callable[[], Dialog] | None = None,
    ) -> None:
        """Put a game on screen, whoever is playing it. `back_to` is opened when it is left."""
        self._stop_game()
        self.preview.close()  # Or two games would be in memory at once.
        self.overlay.close_dialogs()
        self.crash_guard.game_started(game, source)
        avatar = self.community.avatar if avatar is None else avatar
        self.runner, self._back_to = GameRunner(game, source, self.services, avatar), back_to
        if isinstance(source, ReplaySource):
            self.replay_bar = ReplayBar(self.runner, source, self.leave)
        if isinstance(source, PlayerSource) and not source.watching:
            self.session = source.session
            self.crash_guard.input_log = InputLog(
                self.runner, self.session, self.engine, self.devices, self.settings
            )
        self.overlay.fade_in()
        self.request("Playing")

    def play_session(self, session: Session[Any, Any], back_to: Callable[[], Dialog]) -> None:
        self.present(self.games[session.run.game], PlayerSource(session), back_to=back_to)

    def watch(
        self,
        replay: Replay[Action],
        avatar: Image | None = None,
        back_to: Callable[[], Dialog] | None = None,
    ) -> None:
        game = self.games[replay.game]
        self.present(game, ReplaySource(game, replay), avatar, back_to)

    def pause(self, dialog: Dialog | None = None) -> None:
        """Under the given dialog, or else the pause menu."""
        if self.state == "Playing":
            self.request("Paused", dialog)

    def resume(self) -> None:
        if self.state == "Paused":
            self.request("Playing")

    def restart(self) -> None:
        if self.session and self.runner:
            self.session.restart()
            self._show_other_run(self.runner)

    def leave(self, back_to: Callable[[], Dialog] | None = None) -> None:
        """Go to the launcher."""
        self._back_to = back_to or self._back_to
        played = self.runner.game.id if self.runner else self.overlay.hud.buttons.focus
        self._stop_game()
        self.request("Launcher")
        self.overlay.hud.buttons.focus = played
        self._prompts.claim_folder()

    @guarded
    def quit(self) -> None:
        """As the player asks to. If something cannot be saved, they are asked first."""
        if self.session:
            self.session.write()
        if self.engine.win.is_valid():
            self._prompts.quit()
        else:
            self.exit()

    def exit(self) -> None:
        """End after this frame, with no question."""
        self.quitting = True

    def save_now(self) -> None:
        """For a process that is about to be ended. It touches no window."""
        try:
            if self.session:
                self.session.write()
        finally:
            self.writer.close()

    def apply_settings(self) -> None:
        """Put the settings into effect, and remember them."""
        self._settings_file.save(self.settings)
        self._use_settings()

    def _use_settings(self) -> None:
        settings = self.settings
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)
        if self.window:
            self.window.apply_settings()
        if self._laid_out_for != (settings.ui_scale, self._high_quality()):
            self.lay_out()

    @guarded
    def set_focus(self, focused: bool) -> None:
        self.focused = focused
        self._idle.note_input()
        self.devices.set_focus(focused)
        if not focused:
            self.overlay.controls.release_all()
        if not (self.session and self.runner and self.state == "Playing"):
            return
        if focused:
            self.runner.speaker.resume()
        elif self.runner.game.runs_unfocused and self.session.run.ruleset.endless:
            self.runner.speaker.pause()
            self.runner.controls.release_all()
        else:
            self.pause()

    @guarded
    def lay_out(self) -> None:
        """Rebuild what is on screen, for a new size or scale."""
        self._laid_out_for = self.settings.ui_scale, self._high_quality()
        self._idle.note_change()
        self.preview.close()
        self.overlay.rebuild()
        if self.launcher:
            self.launcher.lay_out()
        if self.runner:
            self.runner.rebuild(hurried=True)
            if self.state == "Paused":
                self.runner.draw(0)
                self.runner.suspend()

    def close(self) -> None:
        self.community.close()
        self._stop_game()
        self.preview.close()
        self.cleanup()
        self._task.remove()
        self.engine.win.set_clear_color_active(True)
        if self.window:
            self.window.close()
        self.overlay.close()
        self.devices.close()
        self.audio.close()
        self.writer.close()

    def enterLauncher(self) -> None:
        self.launcher = Launcher(
            list(self.games.values()),
            self.menus,
            self.community,
            self.crash_guard,
            play=self.play,
            new_seed=self._new_seed,
            quit=self.quit,
            unhurried=self.oldState == "Off" and self.window is not None,
            in_steps=self.window is not None,
        )
        self.speaker.music("launcher")
        if self.oldState != "Off":
            self.overlay.fade_in()

    def exitLauncher(self) -> None:
        self.speaker.music(None)
        if self.launcher:
            self.launcher.close()
            self.launcher = None

    def enterPlaying(self) -> None:
        if self.runner:
            self.runner.resume()

    def enterPaused(self, dialog: Dialog | None) -> None:
        if self.runner:
            self.runner.suspend()
            if dialog:
                self.overlay.open(dialog)
            else:
                self.menus.open_pause(self.runner.game, self.session)
        if self.session:
            self.session.write()

    def exitPaused(self) -> None:
        self.overlay.close_dialogs()

    def _high_quality(self) -> bool:
        quality = self.settings.quality
        return quality == "high" or (quality == "auto" and self._auto_is_high)

    @guarded
    def _stop_game(self) -> None:
        session, runner, self.session, self.runner = self.session, self.runner, None, None
        self.replay_bar = None
        if runner:
            runner.close()
        if session:
            session.write()
        self.crash_guard.game_stopped()

    def _store_placement(self, placement: Placement) -> None:
        self.writer.overwrite(self.home / PLACEMENT_FILE, msgspec.json.encode(placement))

    def _read_settings(self) -> None:
        check = partial(drop_unknown_remaps, games=list(self.games.values()))
        complaints = self._settings_file.load(self.settings, check)
        complain_of_settings(self._settings_file.path, complaints, self.notices)

    def _reload(self) -> None:
        self._read_settings()
        self._use_settings()
        self.community.reload()

    def _bring_back(self, run: ReplacedRun) -> None:
        if self.session and self.runner:
            try:
                self.session.bring_back(run)
            except Unreadable as error:
                self.overlay.toast(sentence(str(error)))
            else:
                self._show_other_run(self.runner)

    def _show_other_run(self, runner: GameRunner) -> None:
        runner.rebuild()
        self.overlay.fade_in()
        self.resume()

    def _leave_unsaved(self) -> None:
        self.session = None
        self.leave()

    def _abandon_run(self, game: AnyGame, slot: str) -> None:
        self.crash_guard.game_started(game)
        self.store.abandon_run(game.id, game.rules, slot)
        self.leave()

    def _frame(self, task: AsyncTask) -> int:
        self._run_frame(self._dt)
        return Task.cont

    @guarded
    def _run_frame(self, dt: float) -> None:
        events = self.devices.poll(dt)
        if self.crash_guard.input_log:
            self.crash_guard.input_log.note(events, playing=self.state == "Playing")
        self.notices.update(on_launcher=self.launcher is not None)
        self._prompts.update(on_launcher=self.launcher is not None)
        is_players = self.launcher or self.session or self._back_to
        self.community.update(dt, self.session, posting=bool(is_players))
        self._idle.advance(dt)
        if self.devices.stirred:
            self._idle.note_input()
        if self._animating():
            self._idle.note_change()
        self._dozing &= self._idle.may_doze
        if not self._dozing:
            self._play(events, dt)
            self._draw_overlay(dt)
        self._choose_what_renders()
        if self._sound_output and self._sound_output.has_changed(dt):
            self.audio.change_device(self.engine.reopen_audio)
        self.audio.update(dt)

    def _play(self, events: Sequence[InputEvent], dt: float) -> None:
        before = self.runner
        for event in events:
            self._route(event)
        self.overlay.act(dt, navigate=self.state != "Playing" or self.replay_bar is not None)
        if self.launcher and self._back_to:
            back_to, self._back_to = self._back_to, None
            if not self.overlay.dialogs:
                self.overlay.open(back_to())
        if self.launcher:
            self.launcher.go_on_opening()
        if self.runner and self.visible and (self.runner is not before or self.runner.load()):
            self.overlay.show_loading(dt)
        elif self.runner and self.state == "Playing":
            self._run_game(self.runner, dt)

    def _draw_overlay(self, dt: float) -> None:
        playing = self.runner if self.state == "Playing" else None
        toasts = (playing.screen.toast_top, playing.game.theme) if playing else (16, style.THEME)
        stirred = self.devices.stirred or not self.visible
        redrawn = self.launcher is None or self.launcher.needs_drawing(dt, stirred=stirred)
        if redrawn:
            self.overlay.draw(dt, self._draw_beneath_dialogs, *toasts)
        if self.launcher:
            self.launcher.draw_preview(dt, playing=self._shows_previews())
        self.preview.close_if_unused()
        self._same_picture = self.preview.resting and not redrawn

    def _shows_previews(self) -> bool:
        return self.focused and not self._idle.away

    def _animating(self) -> bool:
        previewing = (
            self.launcher is not None and self._shows_previews() and not self.overlay.dialogs
        )
        return self.state == "Playing" or previewing or self.overlay.moving

    def _draw_beneath_dialogs(self, hud: Hud) -> None:
        if self.launcher:
            self.launcher.draw(hud)
        if self.replay_bar and self.state == "Playing":
            self.replay_bar.draw(hud, stirred=self.devices.stirred)
        self.meter.draw(hud, self.stages)

    def _choose_what_renders(self) -> None:
        rendering = self.visible and self._shown and not self._dozing
        self.engine.win.set_active(self._shown and not (self._dozing or self._same_picture))
        self.overlay.stage.prepare(rendering and not self._same_picture)
        if self.runner:
            self.runner.prepare(rendering)
        self.preview.set_rendering(rendering)
        lowest = self.runner.stage if self.runner else self.overlay.stage
        # With no GPU, clearing the window is half of an empty frame.
        self.engine.win.set_clear_color_active(rendering and not lowest.fills_output)

    def _run_game(self, runner: GameRunner, dt: float) -> None:
        runner.hud.buttons.act(dt)
        if self.state != "Playing":
            return
        if session := self.session:
            runner.speed = self.settings.game_speed
            session.run.slowed |= runner.speed < 1
            runner.react(session.keep_time(self.wall_clock(), dt))
        if self._shown:
            runner.frame(dt, untouched=self.visible and self._idle.hands_off)
        else:  # In the background, most steps are never painted.
            runner.run_ticks(dt)
        while session and session.earned:
            self.overlay.toast(f"Goal reached: {session.earned.pop(0).title}")
            self.speaker.play("goal")

    def _route(self, event: InputEvent) -> None:
        if self._shortcuts.take(event, self.runner.game.id if self.runner else "fivefold"):
            return
        pressed = event.down and event[:2]
        if self.state == "Playing" and pressed in PAUSE_INPUTS:
            self.pause()
        elif self.runner and self.state == "Playing" and not self.replay_bar:
            if pressed and self.runner.controls.steers(event):
                self.devices.hide_on_screen_controls()
            self.runner.controls.receive(event)
        elif pressed == ("pad", "start") and self.runner and len(self.overlay.dialogs) == 1:
            self.resume()
        else:
            self.overlay.receive(event)


def open_app(
    engine: Engine,
    games: Sequence[AnyGame],
    home: Path,
    wall_clock: Callable[[], float] = time.time,
    new_seed: Callable[[], int] = lambda: secrets.randbits(32),
    placement: Placement | None = None,
) -> App:
    return App(
        engine, games, home, read_settings(home / SETTINGS_FILE), wall_clock, new_seed, placement
    )
