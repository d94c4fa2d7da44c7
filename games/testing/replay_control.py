"""What `Driver.replay` returns."""

from collections.abc import Callable

from games.core.sim.rules import TICK_RATE, ticks
from games.host.replay_player import ReplayPlayer
from games.testing import trace
from games.testing.checks import DriverError


class ReplayControl:
    """Moves the replay that a Driver shows. `Driver.advance` plays it as a player would see it."""

    def __init__(
        self, subject: trace.Subject, player: ReplayPlayer, redraw: Callable[[], None]
    ) -> None:
        """`redraw` raises once the replay has left the screen."""
        self._subject, self._player, self._redraw = subject, player, redraw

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
            self._redraw()
            move(amount)
            self._redraw()
            if failure := self._player.source.failure:
                raise DriverError(str(failure))
