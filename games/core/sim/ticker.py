"""Turns the time that frames take into a whole number of fixed ticks."""

from games.core.sim.rules import TICK_RATE

LONGEST_FRAME = 0.2
"""A longer hitch is forgotten, so that no burst of ticks follows it."""


class Ticker:
    def __init__(self) -> None:
        self.blend = 0.0
        """The part of a tick that has passed since the last one."""

    def due(self, dt: float) -> int:
        owed = self.blend + dt * TICK_RATE
        count = int(owed + 1e-6)  # Sixty sixtieths must make a second.
        self.blend = max(0, owed - count)
        return count
