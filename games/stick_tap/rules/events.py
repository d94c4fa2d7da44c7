"""What the screen and the sounds answer to."""

from games.core.sim.rules import Event


class Tapped(Event, frozen=True):
    gain: float
    crit: bool


class HelpersTapped(Event, frozen=True):
    """Stands for every automatic tap since the last one, and is a crit if all of them were."""

    gain: float
    crit: bool


class Bought(Event, frozen=True):
    upgrade: int


class Dressed(Event, frozen=True):
    key: str
    paid: bool


class Refused(Event, frozen=True):
    """A purchase that costs too much, or that would do nothing."""


class Crowned(Event, frozen=True):
    """The first Trillion Crown of this climb."""


class Ascended(Event, frozen=True):
    pass


class Returned(Event, frozen=True):
    seconds: int
    """The time that was paid for."""
    gain: float
