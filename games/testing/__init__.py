"""For testers: a Driver runs the real app offscreen, through its real input devices."""

from games.testing.driver import Driver, DriverError

__all__ = ["Driver", "DriverError"]
