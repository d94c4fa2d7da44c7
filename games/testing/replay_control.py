"""What `Driver.replay` returns."""

from collections.abc import Callable

from games.core.sim.rules import TICK_RATE, ticks
from games.host.app import App
from games.host.replay_player import ReplayPlayer
from games.testing import trace
from games.testing.checks import DriverError


class ReplayControl:
    """Moves the replay that a Driver shows. `Driver.advance` plays it as a player would see it."""

    def __init__(self, subject: trace.Subject, app: App, player: ReplayPlayer) -> None:
        self._subject, self._app, self._player = subject, app, player

    @property
    def seconds(self) -> float:
        """Where it stands."""
        return self._player.tick / TICK_RATE

    @property
    def duration(self) -> float:
        return self._player.length / TICK_RATE

    @property
    def highlights(self) -> list[tuple[float, str]]:
        """The timeline's marks: when, in seconds, and what."""
        return [(tick / TICK_RATE, text) for tick, text in self._player.timeline.highlights]

    def seek(self, seconds: float) -> None:
        """Go to this time, forward or back. A time past the end is the end."""
        if not seconds >= 0:
            raise DriverError(f"a replay has no time {seconds}; it starts at 0")
        self._move(f"seek({seconds})", self._player.seek, ticks(min(seconds, self.duration)))

    def step(self, ticks: int = 1) -> None:
        """Go so many ticks on, or back if negative."""
        self._move(f"step({ticks})", self._player.step, ticks)

    def _move(self, call: str, move: Callable[[int], None], amount: int) -> None:
        with trace.step(self._subject, f"replay.{call}"):
            if self._app.runner is None or self._app.runner.source is not self._player.source:
                raise DriverError("that replay is no longer on screen")
            move(amount)
            self._app.step(0)
            if failure := self._player.source.failure:
                raise DriverError(str(failure))
