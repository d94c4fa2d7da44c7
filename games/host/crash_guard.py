"""Catches an exception in a game, so that it stops that game and not the app."""

import platform
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar
from zlib import crc32

from games import __version__
from games.core.files import write_atomically
from games.core.names import printable
from games.core.sim.rules import ticks
from games.host import fault_replay
from games.host.input_log import InputLog
from games.host.platform.engine import Engine
from games.host.tick_sources import PlayerSource, ReplaySource, TickSource
from games.kit.screen import AnyGame

STUCK_WITHIN = ticks(5)
"""A fault so soon after a game is opened will probably come every time."""


class Crash(NamedTuple):
    game: AnyGame
    report: str
    """A sentence that says where the log is."""
    stuck_slot: str | None
    """The slot of a saved run that seems to crash whenever it is resumed."""


class CrashGuard:
    def __init__(
        self,
        home: Path,
        engine: Engine,
        toast: Callable[[str], None],
        recover: Callable[[Crash], None],
    ) -> None:
        """`recover` takes the game off the screen."""
        self.contain = False
        """Off, every exception passes through, which is what tests and commands want."""
        self.unfit_for_preview: set[str] = set()
        self.input_log: InputLog | None = None
        """Of the player's own game, while one is on screen."""
        self._home, self._engine, self._toast, self._recover = home, engine, toast, recover
        self._running: tuple[AnyGame, TickSource | None] | None = None
        self._guarding = False

    def game_started(self, game: AnyGame, source: TickSource | None = None) -> None:
        """Until `game_stopped`, an exception is taken to be this game's."""
        self._running = game, source

    def game_stopped(self) -> None:
        if self.input_log:
            self.input_log.close()
        self._running = self.input_log = None

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Only the outermost acts, so that nothing carries on with a game that has been closed."""
        nested, self._guarding = self._guarding, True
        try:
            yield
        except Exception as error:
            if nested or not self.contain or self._running is None:
                raise
            game, source = self._running
            self._recover(Crash(game, self._report(error, game, source), _stuck_slot(source)))
        finally:
            self._guarding = nested

    @contextmanager
    def preview(self, game: AnyGame, source: TickSource | None = None) -> Iterator[None]:
        """For a game's code on the launcher, which stops showing it live if that raises."""
        try:
            yield
        except Exception as error:
            if not self.contain:
                raise
            if game.id not in self.unfit_for_preview:
                self.unfit_for_preview.add(game.id)
                where = self._report(error, game, source)
                self._toast(f"A fault stopped the preview of {game.title}. {where}")

    def _report(self, error: Exception, game: AnyGame, source: TickSource | None) -> str:
        """Write the log and the replay, and say where. A fault that recurs replaces its own."""
        places = [frame[1:3] for frame in traceback.extract_tb(error.__traceback__)]
        log = self._home / "faults" / f"{game.id}-{crc32(repr(places).encode()):08x}.log"
        recording = self._recording(error, game, source)
        text = (
            f"Fivefold {__version__}, {game.id}\n"
            f"Python {platform.python_version()} on {platform.platform()}\n"
            f"{self._engine.renderer}, {'x'.join(map(str, self._engine.size))}\n"
            + (
                f"To reproduce: fivefold replay {_beside(log).name} --offscreen\n"
                if recording
                else ""
            )
            + "\n"
            + "".join(traceback.format_exception(error))
        )
        try:
            write_atomically(log, text.encode(errors="replace"))
            if recording:
                write_atomically(_beside(log), recording)
        except OSError as failure:
            print(text, file=sys.stderr)
            return f"No log could be written: {failure.strerror}."
        return f"A log {'and a replay are' if recording else 'is'} in {log.parent}."

    def _recording(self, error: Exception, game: AnyGame, source: TickSource | None) -> bytes:
        fault = fault_replay.Fault(f"{type(error).__name__}: {printable(str(error), 200)}")
        if isinstance(source, ReplaySource):
            return fault_replay.encode(source.playback.replay, fault)
        if not isinstance(source, PlayerSource):
            return b""
        log = source.session.run.latest_play(sealed=False)
        replay, rules_are_sound = fault_replay.seal(game.rules, log)
        if rules_are_sound and self.input_log:
            fault.input = self.input_log.recent()
        return fault_replay.encode(replay, fault)


class _HasGuard(Protocol):
    crash_guard: CrashGuard


Owner = TypeVar("Owner", bound=_HasGuard)
P = ParamSpec("P")


def guarded(method: Callable[Concatenate[Owner, P], None]) -> Callable[Concatenate[Owner, P], None]:
    """For each method through which a game's code can be reached from outside."""

    @wraps(method)
    def call(owner: Owner, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with owner.crash_guard.guard():
            method(owner, *args, **kwargs)

    return call


def _beside(log: Path) -> Path:
    return log.with_suffix(".replay.json")


def _stuck_slot(source: TickSource | None) -> str | None:
    if not (isinstance(source, PlayerSource) and source.session.store):
        return None
    resumed_at, tick = source.session.resumed_at, source.session.run.tick
    return (
        source.session.slot if resumed_at is not None and tick < resumed_at + STUCK_WITHIN else None
    )
