"""Runs the real app offscreen, and drives it as Playwright drives a web page."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self, cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import ButtonHandle, ButtonRegistry, GraphicsWindowInputDevice, MouseButton

from games import catalog
from games.core import codec
from games.core.sim import replay as replays
from games.core.sim.rules import TICK, Action, ticks
from games.core.sim.run import Run, SavedRun
from games.core.sim.ticker import LONGEST_FRAME
from games.core.storage.lock import AlreadyRunning
from games.host.app import open_app
from games.host.platform import capture
from games.host.platform.engine import Engine
from games.host.runner import GameRunner
from games.host.tick_sources import PlayerSource, ReplaySource
from games.kit.input.bindings import PAD_LABELS
from games.kit.rects import Pixels, Point
from games.kit.screen import AnyGame
from games.kit.stage import Stage
from games.kit.ui.buttons import Button
from games.kit.ui.hud import Hud
from games.testing.autoplay import Autoplay, Bots, Condition
from games.testing.checks import DriverError, check_seconds, find_game, read_state
from games.testing.elements import Element, elements_of
from games.testing.locator import Locator, Text
from games.testing.replay_control import ReplayControl
from games.testing.trace import traced
from games.testing.virtual_pad import VirtualPad

_LARGEST_SIDE = 16384


@cache
def _engine() -> Engine:
    return Engine((1280, 720), offscreen=True, audio=False, vsync=False)


class Driver:
    """Runs the real app offscreen. Each input call lets one tick pass, a sixtieth of a second.

        with Driver() as d:
            d.open("citadel-rush", seed=1)
            d.get("Guard").click()

    It starts on the launcher, with a temporary data folder unless `home` names one. `seed` decides
    the launcher's previews and each new run that is given no seed; None leaves them to chance.
    `now` sets the wall clock, which then follows game time. `games` replaces the catalog.
    """

    _running: ClassVar["Driver | None"] = None
    _has_drawn: ClassVar[bool] = False

    def __init__(
        self,
        size: Pixels = (1280, 720),
        home: Path | str | None = None,
        games: Sequence[AnyGame] | None = None,
        *,
        seed: int | None = 0,
        now: datetime | None = None,
    ) -> None:
        if Driver._running:
            raise DriverError("another Driver is still open: use them one after another")
        if not isinstance(now, datetime | None):
            raise DriverError(f"now must be a datetime, not {now!r}")
        self._engine = _engine()
        self._input = cast(GraphicsWindowInputDevice, self._engine.input_window.get_input_device(0))
        self._now = time.time() if now is None else now.timestamp()
        self._part_tick = 0.0
        """Seconds that `advance` was given, too few for a tick."""
        self._bots = Bots()
        self._at_once = False
        self._held: set[str] = set()
        self._pad: VirtualPad | None = None
        self._set_size(size)
        self._exits = ExitStack()
        self.home = Path(home or self._exits.enter_context(TemporaryDirectory()))
        self.app = open_app(
            self._engine,
            catalog.GAMES if games is None else games,
            self.home,
            lambda: self._now,
            new_seed=partial(Random(seed).getrandbits, 32),
        )
        # Pixels are filled only for a screenshot. All else runs, DirectGUI's hit test included.
        self.app.visible = False
        self._exits.callback(self.app.close)
        Driver._running = self
        try:
            self.app.writer.claim()
            self.app.leave()
            self._frame(0)
        except BaseException as error:
            self.close()
            if isinstance(error, AlreadyRunning):
                raise DriverError(f"Fivefold is already running in {self.home}") from None
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Save and quit, as closing the window does."""
        if Driver._running is not self:
            return
        Driver._running = None
        self._exits.close()
        for key in list(self._held):
            self._key(key, down=False)
        self._input.button_up(MouseButton.one())
        self._input.set_pointer_out_of_window()
        self._engine.task_mgr.step()

    @traced
    def open(self, game: str, seed: int | None = None, rules: str | None = None) -> None:
        """A seed starts a new run; with none, the save is resumed. `rules` names a ruleset."""
        find_game(self.app.games.values(), game, rules)
        self.app.play(game, seed=seed, ruleset=rules)
        self._frame(0)
        self.drop_guards()

    @traced
    def load(self, state: Any) -> None:
        """Go on with the open game from a state of its rules, or from what `state` returns."""
        session = self.app.session
        if session is None:
            raise DriverError("no game is open")
        state = read_state(self._runner.game, state)
        saved = SavedRun[Any, Any](seed=session.run.seed, state=state)
        session.run = Run(session.run.game, session.rules, saved)
        self._runner.rebuild()
        self._frame(0)
        self.drop_guards()

    @traced
    def replay(self, path: Path | str) -> ReplayControl:
        """Show a replay from its start. `state` and `screenshot` then tell of it."""
        rules = {game.id: game.rules for game in self.app.games.values()}
        try:
            recording = replays.read(Path(path), rules)
        except replays.ReplayError as error:
            raise DriverError(str(error)) from error
        self.app.watch(recording)
        self.app.overlay.skip_fade()
        bar = self.app.replay_bar
        if bar is None:
            raise DriverError(f"a fault stopped the replay {path}")
        bar.player.timeline.load(recording.ticks)
        self._frame(0)
        return ReplayControl(self, self.app, bar.player)

    def get(self, text: Text) -> Locator:
        """The labels and buttons with this text, or else with it as a part, in view or not."""
        return Locator.by_text(self, text)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        """All the input that is given inside arrives together, in one tick."""
        self._at_once = True
        try:
            yield
        finally:
            self._at_once = False
        self.step()

    # The pointer. Places are in pixels from the top left.

    @traced
    def click(self, text: str) -> None:
        """Click the visible button with this text: an exact match first, then a part of one."""
        self.click_at(*self.find(text))

    def find(self, text: str) -> Point:
        """The middle of the button that `click` would choose."""
        self.drop_guards()
        buttons = self._buttons()
        found = [button for button in buttons if text in button.texts] or [
            button for button in buttons if any(text in shown for shown in button.texts)
        ]
        if len(found) != 1 or found[0].visible is None:
            in_view = ", ".join(repr(name) for name in self.buttons()) or "none"
            raise DriverError(f"{len(found) or 'no'} buttons match {text!r}; in view: {in_view}")
        return self._pixels(found[0].visible.center)

    @traced
    def click_at(self, x: float, y: float, *, ticks: int = 0) -> None:
        """`ticks` is how long the button stays down."""
        self._press_pointer(x, y)
        self.step(ticks)
        self.pointer_up()

    @traced
    def pointer_move(self, x: float, y: float) -> None:
        """A drag may leave the window, as a real one can."""
        if not (math.isfinite(x) and math.isfinite(y)):
            raise DriverError(f"({x}, {y}) is no place")
        self._input.set_pointer_in_window(x, y)
        self._frame(TICK)

    @traced
    def pointer_down(self, x: float, y: float) -> None:
        self._press_pointer(x, y)
        self._frame(TICK)

    @traced
    def pointer_up(self) -> None:
        self._input.button_up(MouseButton.one())
        self._frame(TICK)

    @traced
    def drag(self, start: Point, end: Point, seconds: float = 0.2) -> None:
        self.pointer_down(*start)
        steps = max(2, ticks(seconds))
        for x, y in np.linspace(start, end, steps + 1)[1:]:
            self.pointer_move(x, y)
        self.pointer_up()

    @traced
    def wheel(self, x: float, y: float, steps: int) -> None:
        """Positive steps scroll down."""
        self._point_at(x, y)
        notch = MouseButton.wheel_down() if steps > 0 else MouseButton.wheel_up()
        for _ in range(abs(steps)):
            self._input.button_down(notch)
            self._input.button_up(notch)
        self._frame(TICK)

    # Keys, by Panda3D's names for a US layout, and the pad.

    @traced
    def press(self, key: str, *, ticks: int = 1) -> None:
        """`ticks` is how long the key stays down."""
        self.drop_guards()
        self._key(key, down=True)
        self.step(ticks)
        self._key(key, down=False)
        self._frame(0)

    def queue_press(self, key: str) -> None:
        """Press and release a key with no time passing: the next frame hears of it."""
        for down in (True, False):
            self._key(key, down=down)

    @traced
    def key_down(self, key: str) -> None:
        self.drop_guards()
        self._key(key, down=True)
        self._frame(TICK)

    @traced
    def key_up(self, key: str) -> None:
        self._key(key, down=False)
        self._frame(TICK)

    @traced
    def type(self, text: str) -> None:
        for character in text:
            self._input.keystroke(ord(character))
        self._frame(TICK)

    @traced
    def pad(self, button: str) -> None:
        self.press(_pad_button(button))

    @traced
    def pad_down(self, button: str) -> None:
        self.key_down(_pad_button(button))

    @traced
    def pad_up(self, button: str) -> None:
        self.key_up(_pad_button(button))

    @traced
    def stick(self, x: float, y: float) -> None:
        """Hold the left stick, from -1 to 1 each way. As on a real pad, y is up."""
        self._plugged_pad().set_stick(x, y)
        self._frame(TICK)

    # Time and the window.

    @traced
    def advance(self, seconds: float, *, fps: float | None = None) -> None:
        """Let game time pass as fast as possible; with `fps`, in frames of that length."""
        if fps is not None and not 0 < fps < math.inf:
            raise DriverError(f"fps must be above 0, not {fps}")
        left, longest = check_seconds(seconds), 1 / fps if fps else LONGEST_FRAME
        if not fps:
            owed = self._part_tick + left
            left = max(0, ticks(owed)) * TICK
            self._part_tick = owed - left
        while left > 1e-9:
            self._frame(min(left, longest))
            left -= longest

    @traced
    def step(self, ticks: int = 1) -> None:
        """Let so many ticks pass, each in a frame of its own. With 0, only draw again."""
        if not isinstance(ticks, int) or ticks < 0:
            raise DriverError(f"ticks must be a whole number from 0, not {ticks!r}")
        for dt in [TICK] * ticks or [0]:
            self._frame(dt)

    @traced
    def autoplay(
        self, bot: str | None = None, *, until: Condition | None = None, seconds: float = 3600
    ) -> bool:
        """Let a bot play the open game. See `Sim.autoplay`."""
        runner, session = self._runner, self.app.session
        if session is None or self.app.state != "Playing":
            raise DriverError("a bot can only take over a game that is being played, not paused")
        player = runner.source
        pilot = self._bots.get(runner.game, session.run.seed, session.run.state, bot)
        runner.source = playing = Autoplay(session, pilot, until, seconds)
        try:
            while not playing.finished:
                self._frame(min(playing.ticks_left * TICK, LONGEST_FRAME))
        finally:
            runner.source = player
        self._frame(0)
        return playing.arrived

    def shift_clock(self, seconds: float) -> None:
        """Move the wall clock that the app sees, either way, with no time passing in play."""
        self._now += seconds

    @traced
    def resize(self, width: int, height: int) -> None:
        self._set_size((width, height))
        self.app.lay_out()
        self._frame(0)
        self.drop_guards()

    @traced
    def focus(self, focused: bool) -> None:
        self.app.set_focus(focused)
        self._frame(TICK)

    # Looking.

    def texts(self) -> list[str]:
        """Every string now visible, one for each label."""
        return [text for stage in self._stages() for layer in stage.layers for text in layer.texts]

    def buttons(self) -> list[str]:
        """The name of each button in view."""
        return [button.texts[0] for button in self._buttons()]

    def state(self) -> Any:
        """The rules' state, as plain data."""
        return codec.plain(self._runner.source.state)

    def state_hash(self) -> str:
        """A short text that changes with any part of the state."""
        return codec.digest(self._runner.source.state)

    def recording(self) -> replays.Replay[Action]:
        """The replay of the open game so far."""
        source = self._runner.source
        if isinstance(source, ReplaySource):
            return source.playback.replay
        return cast(PlayerSource, source).session.run.latest_play()

    def save_replay(self, path: Path | str) -> None:
        """Write that, for `fivefold replay` or `replay`."""
        Path(path).write_bytes(bytes(codec.snapshot(self.recording())))

    def locate(self, x: float, y: float) -> Point:
        """From game coordinates to pixels."""
        return self._pixels(self._runner.screen.locate(self._runner.source.state, x, y))

    def sounds(self) -> list[str]:
        """The open game's most recent sound effects, oldest first."""
        return list(self._runner.speaker.played)

    def screenshot(self, path: Path | str | None = None) -> NDArray[np.uint8]:
        """The picture, as rows of RGB pixels; also saved as a PNG if a path is given."""
        if path and capture.misnamed(Path(path), ".png"):
            raise DriverError(f"a screenshot is a PNG, so it cannot be named {str(path)!r}")
        if not Driver._has_drawn:  # Mesa rounds some colours otherwise in its very first frame.
            Driver._has_drawn = True
            self.app.picture()
        pixels = self.app.picture()
        if path:
            capture.save_png(pixels, Path(path))
        return pixels

    def elements(self) -> list[Element]:
        """Every label and button that `get` chooses from."""
        return [each for hud in self.huds() for each in elements_of(hud, self._engine.size)]

    def drop_guards(self) -> None:
        """A script means the buttons that are there now, however new they are."""
        for hud in self.huds():
            hud.buttons.drop_guards()

    def huds(self) -> list[Hud]:
        """For checks of layout: the game's HUD if one is open, then the host's."""
        return [*([self.app.runner.hud] if self.app.runner else []), self.app.overlay.hud]

    @property
    def _runner(self) -> GameRunner:
        if self.app.runner is None:
            raise DriverError("no game is open")
        return self.app.runner

    def _stages(self) -> list[Stage]:
        return [*([self.app.runner.stage] if self.app.runner else []), self.app.overlay.stage]

    def _buttons(self) -> list[Button]:
        return [button for hud in self.huds() for button in hud.buttons.pressable if button.visible]

    def _frame(self, dt: float) -> None:
        if not self._at_once:
            self._now += dt
            self.app.step(dt)

    def _pixels(self, point: Point) -> Point:
        (width, height), area = self._engine.size, self.app.overlay.stage.area
        return point[0] / area.width * width, point[1] / area.height * height

    def _set_size(self, size: Pixels) -> None:
        if not all(1 <= side <= _LARGEST_SIDE for side in size):
            raise DriverError(f"each side must be from 1 to {_LARGEST_SIDE} pixels, not {size}")
        if size != self._engine.size:
            self._engine.resize(size)

    def _point_at(self, x: float, y: float) -> None:
        width, height = self._engine.size
        if not (0 <= x <= width and 0 <= y <= height):
            raise DriverError(f"({x}, {y}) is outside the window, which is {width}x{height}")
        self._input.set_pointer_in_window(x, y)

    def _press_pointer(self, x: float, y: float) -> None:
        self._point_at(x, y)
        self._input.button_down(MouseButton.one())

    def _plugged_pad(self) -> VirtualPad:
        if self._pad is None:
            self._pad = VirtualPad()
            self._exits.callback(self._pad.unplug)
            self.app.devices.start_pads()
        return self._pad

    def _key(self, name: str, *, down: bool) -> None:
        if name in PAD_LABELS:
            self._plugged_pad().set_button(_pad_button(name), down=down)
            return
        handle = ButtonRegistry.ptr().find_button(name)
        if handle == ButtonHandle.none():
            raise DriverError(f"no key {name!r}; keys have Panda3D's names, such as 'arrow_up'")
        (self._held.add if down else self._held.discard)(name)
        (self._input.button_down if down else self._input.button_up)(handle)
        (self._input.raw_button_down if down else self._input.raw_button_up)(handle)


def _pad_button(name: str) -> str:
    if name not in PAD_LABELS or name.startswith("lstick_"):
        buttons = ", ".join(button for button in PAD_LABELS if not button.startswith("lstick_"))
        raise DriverError(f"no pad button {name!r}; there are: {buttons}")
    return name
