"""For testers: a Driver runs the real app offscreen, and a Sim runs a game's rules alone."""

from games.testing.checks import DriverError
from games.testing.driver import Driver
from games.testing.expectations import expect
from games.testing.faults import reproduce
from games.testing.locator import Locator
from games.testing.sim import Sim

__all__ = ["Driver", "DriverError", "Locator", "Sim", "expect", "reproduce"]
