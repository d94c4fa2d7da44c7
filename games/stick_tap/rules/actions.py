"""What a player can do."""

from typing import Annotated

from msgspec import Meta

from games.core.sim.rules import Action
from games.stick_tap.rules.tuning import UPGRADES


class Tap(Action, frozen=True):
    pass


class Buy(Action, frozen=True):
    upgrade: Annotated[int, Meta(ge=0, lt=len(UPGRADES))]


class Wear(Action, frozen=True):
    """Put on a cosmetic, buying it first if need be."""

    key: Annotated[str, Meta(max_length=32)]


class Ascend(Action, frozen=True):
    pass


class Away(Action, frozen=True):
    """The game has not been played for so long."""

    seconds: Annotated[int, Meta(ge=0)]


AnyAction = Tap | Buy | Wear | Ascend | Away
