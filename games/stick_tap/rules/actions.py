"""What a player can do."""

from typing import Annotated

from msgspec import Meta

from games.core.added import Added
from games.core.sim.rules import Action
from games.stick_tap.rules.tuning import MAX_ASCENSIONS, MAX_AT_ONCE, UPGRADES

Key = Annotated[str, Meta(max_length=32)]


class Tap(Action, frozen=True):
    """Tap the figure."""


class Buy(Action, frozen=True):
    """Buy as many levels of an upgrade as the score pays for, up to `count`."""

    upgrade: Annotated[int, Meta(ge=0, lt=len(UPGRADES))]
    count: Added[Annotated[int, Meta(ge=1, le=MAX_AT_ONCE)]] = 1


class Wear(Action, frozen=True):
    """Put on a cosmetic, buying it first if need be."""

    key: Key


class Catch(Action, frozen=True):
    """Catch the comet, if one is in the sky."""


class Ascend(Action, frozen=True):
    """Go on to the next world, once the newest has its Crown."""


class Visit(Action, frozen=True):
    """Go to a world that is open."""

    world: Annotated[int, Meta(ge=0, le=MAX_ASCENSIONS)]


class ClimbAgain(Action, frozen=True):
    """Start the first world from nothing, for the record, once the second is open."""


class Learn(Action, frozen=True):
    """Spend stars on a perk."""

    perk: Key


class Unlearn(Action, frozen=True):
    """Take back the stars of a perk, and of those that depend on it."""

    perk: Key


class Away(Action, frozen=True):
    """The game has not been played for so long."""

    seconds: Annotated[int, Meta(ge=0)]


AnyAction = Tap | Buy | Wear | Catch | Ascend | Visit | ClimbAgain | Learn | Unlearn | Away
