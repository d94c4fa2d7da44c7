"""A bug in one game ends that game's turn on the screen, and nothing else."""

import platform
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec
from zlib import crc32

import msgspec

from games import __version__
from games.core.files import write_atomically
from games.core.session import Session
from games.core.sim.replay import Replay
from games.core.sim.rules import Action, ticks
from games.host.tick_sources import PlayerSource, ReplaySource, TickSource
from games.kit.menus.dialog import Question
from games.kit.screen import AnyGame

if TYPE_CHECKING:
    from games.host.app import App

P = ParamSpec("P")

STUCK_WITHIN = ticks(5)
"""A fault so soon after a game is opened will probably come every time."""


def contained(
    method: Callable[Concatenate["App", P], None],
) -> Callable[Concatenate["App", P], None]:
    """For each of the app's methods through which a game's code can be reached from outside."""

    @wraps(method)
    def guarded(app: "App", /, *args: P.args, **kwargs: P.kwargs) -> None:
        with app.faults.guard():
            method(app, *args, **kwargs)

    return guarded


class Faults:
    def __init__(self, app: "App") -> None:
        self.contain = False
        """Off, every exception passes through, which is what tests and commands want."""
        self.unfit_for_preview: set[str] = set()
        self._app = app
        self._suspect: tuple[AnyGame, TickSource | None] | None = None
        self._guarding = False

    def suspect(self, game: AnyGame, source: TickSource | None = None) -> None:
        """Until `acquit`, an exception is taken to be this game's."""
        self._suspect = game, source

    def acquit(self) -> None:
        self._suspect = None

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Only the outermost acts, so that nothing carries on with a game that has been closed."""
        nested, self._guarding = self._guarding, True
        try:
            yield
        except Exception as error:
            if nested or not self.contain or self._suspect is None:
                raise
            self._recover(error, *self._suspect)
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
                self._app.overlay.toast(f"A fault stopped the preview of {game.title}. {where}")

    def _recover(self, error: Exception, game: AnyGame, source: TickSource | None) -> None:
        app, then = self._app, None
        text = f"Something went wrong. Your last save is safe. {self._report(error, game, source)}"
        if (
            isinstance(source, PlayerSource)
            and source.session.store
            and _was_at_once(source.session)
        ):
            then = partial(self._offer_new_run, game, source.session.slot)
        app.session = None  # Whatever state it is in now must not be saved.
        app.overlay.close_dialogs()
        app.leave()
        app.notices.tell(f"{game.title} has stopped", text, then)

    def _offer_new_run(self, game: AnyGame, slot: str) -> None:
        text = "If it keeps happening, a new run may help. Records stay, and this run is set aside."
        abandon = partial(self._abandon, game, slot)
        self._app.overlay.open(Question("Start a new run?", text, "New run", abandon))

    def _abandon(self, game: AnyGame, slot: str) -> None:
        self.suspect(game)
        self._app.store.abandon_run(game.id, game.rules, slot)
        self._app.leave()

    def _report(self, error: Exception, game: AnyGame, source: TickSource | None) -> str:
        """Write the log and the replay, and say where. A fault that recurs replaces its own."""
        places = [frame[1:3] for frame in traceback.extract_tb(error.__traceback__)]
        log = self._app.home / "faults" / f"{game.id}-{crc32(repr(places).encode()):08x}.log"
        recording = _recording(source)
        text = (
            f"Fivefold {__version__}, {game.id}\n"
            f"Python {platform.python_version()} on {platform.platform()}\n"
            f"{self._app.engine.renderer}, {'x'.join(map(str, self._app.engine.size))}\n"
            + (f"To reproduce: fivefold replay {_beside(log).name}\n" if recording else "")
            + "\n"
            + "".join(traceback.format_exception(error))
        )
        try:
            write_atomically(log, text.encode(errors="replace"))
            if recording:
                write_atomically(_beside(log), msgspec.json.encode(recording))
        except OSError as failure:
            print(text, file=sys.stderr)
            return f"No log could be written: {failure.strerror}."
        return f"A log {'and a replay are' if recording else 'is'} in {log.parent}."


def _beside(log: Path) -> Path:
    return log.with_suffix(".replay.json")


def _was_at_once(session: Session[Any, Any]) -> bool:
    return session.resumed_at is not None and session.run.tick < session.resumed_at + STUCK_WITHIN


def _recording(source: TickSource | None) -> Replay[Action] | None:
    if isinstance(source, ReplaySource):
        return source.playback.replay
    if isinstance(source, PlayerSource):
        with suppress(Exception):  # A state that the fault has broken has no hash.
            return source.session.run.latest_play()
        return source.session.run.latest_play(sealed=False)
    return None
