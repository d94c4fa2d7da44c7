"""What one pass through a replay finds: keyframes to seek from, highlights and idle stretches."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Raw

from games.core import codec
from games.core.sim.replay import Playback, Replay
from games.core.sim.rules import Action, Event, Rules, ticks

KEYFRAME_EVERY, MAX_KEYFRAMES = ticks(5), 500
MIN_IDLE = ticks(10)
"""A stretch with no action and no event is idle if it lasts this long."""
IDLE_MARGIN = ticks(1.5)
"""This much of each end of it is still shown."""


class Highlight(NamedTuple):
    tick: int
    text: str


class Timeline:
    """It loads in parts, so that a long replay can start at once."""

    def __init__(self, rules: Rules[Any, Any], replay: Replay[Action]) -> None:
        self.highlights: list[Highlight] = []
        self.idle: list[range] = []
        """The ticks that are skipped."""
        self.loaded = not replay.ticks
        self._ahead = Playback(rules, replay)
        self._spacing = max(KEYFRAME_EVERY, replay.ticks // MAX_KEYFRAMES)
        self._keyframes = [replay.start]
        self._acted_at = {tick + 1 for tick, _ in replay.moves}
        self._busy_at = 0

    @property
    def loaded_ticks(self) -> int:
        return self._ahead.tick

    def load(self, up_to: int) -> None:
        while not self.loaded and self._ahead.tick < up_to:
            try:
                self._note(self._ahead.advance())
            except Exception:  # A fault or a wrong hash: it is reported when play gets there.
                self.loaded = True

    def keyframe_before(self, tick: int) -> tuple[int, Raw]:
        """The last tick, up to this one, whose state is kept, and that state."""
        self.load(tick)
        index = min(tick // self._spacing, len(self._keyframes) - 1)
        return index * self._spacing, self._keyframes[index]

    def skip_idle(self, tick: int) -> int:
        """The end of the idle stretch that the tick lies in, or else the tick itself."""
        index = bisect_right(self.idle, tick, key=lambda stretch: stretch.start) - 1
        return max(tick, self.idle[index].stop) if index >= 0 else tick

    def _note(self, events: Sequence[Event]) -> None:
        tick, self.loaded = self._ahead.tick, self._ahead.finished
        busy = tick in self._acted_at or self.loaded
        for event in events:
            busy |= not event.routine
            if text := event.highlight():
                self.highlights.append(Highlight(tick, text))
        if busy:
            if tick - self._busy_at >= MIN_IDLE:
                self.idle.append(range(self._busy_at + IDLE_MARGIN, tick - IDLE_MARGIN))
            self._busy_at = tick
        if tick % self._spacing == 0:
            self._keyframes.append(codec.snapshot(self._ahead.state))
