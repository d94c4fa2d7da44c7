"""What the screen and the sounds answer to."""

from typing import ClassVar

from games.core.sim.rules import Event
from games.stick_tap.rules.tuning import TRILLION_CROWN, UPGRADES


class Tapped(Event, frozen=True):
    gain: float
    crit: bool
    boosted: bool = False
    """It was on the beat, or fully charged."""


class HelpersTapped(Event, frozen=True):
    """Stands for every automatic tap since the last one, and is a crit if all of them were."""

    routine: ClassVar[bool] = True
    gain: float
    crit: bool


class Bought(Event, frozen=True):
    upgrade: int
    by_helper: bool = False


class Built(Event, frozen=True):
    """The first level of an upgrade that is a landmark."""

    upgrade: int

    def highlight(self) -> str | None:
        return None if self.upgrade == TRILLION_CROWN else UPGRADES[self.upgrade].name


class Dressed(Event, frozen=True):
    key: str
    paid: bool


class Refused(Event, frozen=True):
    """A purchase that costs too much, or that would do nothing."""


class Crowned(Event, frozen=True):
    """The first Trillion Crown of this climb."""

    def highlight(self) -> str:
        return "Trillion Crown"


class Ascended(Event, frozen=True):
    def highlight(self) -> str:
        return "Ascended"


class Arrived(Event, frozen=True):
    """In a world that was open already."""


class StarsEarned(Event, frozen=True):
    count: int


class Learned(Event, frozen=True):
    perk: str


class Unlearned(Event, frozen=True):
    perk: str


class CometAppeared(Event, frozen=True):
    routine: ClassVar[bool] = True


class CometCaught(Event, frozen=True):
    gain: float
    netted: bool
    """By the Comet Net, as it left the sky."""


class Erupted(Event, frozen=True):
    pass


class SaleBegan(Event, frozen=True):
    routine: ClassVar[bool] = True
    upgrade: int


class Returned(Event, frozen=True):
    seconds: int
    """The time that was paid for."""
    gain: float
    """In the world being visited."""
