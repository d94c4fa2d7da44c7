"""Moves a replay that is on screen: holding, speed, seeking, stepping and skipping idle time."""

from games.core.sim.rules import TICK, ticks
from games.core.sim.ticker import LONGEST_FRAME
from games.host.runner import GameRunner
from games.host.tick_sources import ReplaySource

LEAD_IN = ticks(0.8)
"""A seek plays this much unseen, so that it arrives with the moment's effects and messages."""


class ReplayPlayer:
    def __init__(self, runner: GameRunner, source: ReplaySource) -> None:
        self.source = source
        self.timeline = source.timeline
        self.length = source.playback.replay.ticks
        self.speed: float = 1
        self.held = False
        self._runner = runner

    @property
    def tick(self) -> int:
        return self.source.playback.tick

    @property
    def ended(self) -> bool:
        return self.source.playback.finished or self.source.failure is not None

    def set_pace(self, speed: float, *, held: bool) -> None:
        self.speed, self.held = speed, held
        self._runner.speed = 0 if held else speed

    def seek(self, tick: int) -> None:
        """The picture is the same wherever the seek began."""
        tick, runner = min(max(tick, 0), self.length), self._runner
        self.source.seek(max(0, tick - LEAD_IN))
        runner.speaker.pause()
        try:
            runner.rebuild(hurried=True)
            while self.tick < tick and not self.ended:
                self._play(min(tick - self.tick, ticks(LONGEST_FRAME)))
            runner.draw(0)
        finally:
            runner.speaker.resume()

    def step(self, count: int) -> None:
        """Go so many ticks on, or back."""
        if count < 0 or count > LEAD_IN:
            self.seek(self.tick + count)
        else:
            for _ in range(min(count, self.length - self.tick)):
                self._play(1)
            self._runner.draw(0)

    def skip_idle(self) -> int:
        """Jump to the end of the idle stretch that is playing. Returns the ticks left out."""
        skipped = self.timeline.skip_idle(self.tick) - self.tick
        if skipped:
            self.seek(self.tick + skipped)
        return skipped

    def _play(self, count: int) -> None:
        for _ in range(count):
            self._runner.tick()
        self._runner.draw(count * TICK, seen=False)
