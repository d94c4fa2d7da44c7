"""How long a frame should last, and whether the computer keeps up."""

from statistics import median

from games.core.sim.rules import TICK
from games.core.storage.settings import FrameLimit

_WITHOUT_GPU = 60
_WITHOUT_VSYNC = 500
"""Some drivers are set to ignore vsync, and most do while the window is covered."""
_JUDGED_SECONDS, _MIN_JUDGED_FRAMES = 3, 8
_ENOUGH, _TOLERANCE = 1 / 60, 1.25
_JITTER, _MAX_DRIFT = TICK / 8, TICK / 4


def frame_period(limit: FrameLimit, *, has_gpu: bool) -> float:
    """The shortest time from one frame to the next. With a GPU, vsync makes it longer."""
    if limit == "auto":
        return 1 / (_WITHOUT_VSYNC if has_gpu else _WITHOUT_GPU)
    return 1 / limit if limit else 0


class FrameTimeSmoother:
    """Counts a frame of about one tick as exactly one, and carries the difference forward.

    Without this, jitter gives some frames no tick and others two, so a key can show a frame late.
    """

    def __init__(self) -> None:
        self._drift = 0.0

    def smooth(self, dt: float) -> float:
        owed = dt + self._drift
        is_one_tick = abs(dt - TICK) < _JITTER and abs(owed - TICK) < _MAX_DRIFT
        smoothed = TICK if is_one_tick else max(owed, 0)
        self._drift = owed - smoothed
        return smoothed


class FrameRateCheck:
    """Judges by the median of a few seconds, so that loading a game does not count."""

    def __init__(self) -> None:
        self._intervals: list[float] = []
        self._seconds = 0.0

    def is_too_slow(self, interval: float, period: float) -> bool:
        """Take the time between two frames that followed each other."""
        self._intervals.append(interval)
        self._seconds += interval
        if self._seconds < _JUDGED_SECONDS or len(self._intervals) < _MIN_JUDGED_FRAMES:
            return False
        usual, self._intervals, self._seconds = median(self._intervals), [], 0
        return usual > _TOLERANCE * max(period, _ENOUGH)
