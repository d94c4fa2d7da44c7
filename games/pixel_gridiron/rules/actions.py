"""What a player can ask for. Positions are pixels of the logical screen."""

from typing import Annotated

from msgspec import Meta

from games.core.sim.rules import Action
from games.pixel_gridiron.rules.state import PlayKind, Tilt, X, Y


class Call(Action, frozen=True):
    play: PlayKind


class Steer(Action, frozen=True):
    """Holds until the next one. Down the screen is positive."""

    x: Tilt
    y: Tilt


class Press(Action, frozen=True):
    """The one button: it stops the kick meter, skips a result card, jukes or dives."""


class Aim(Action, frozen=True):
    x: X
    y: Y


class Throw(Action, frozen=True):
    x: X
    y: Y


class ThrowTo(Action, frozen=True):
    """Lead a receiver, counted from the top of the screen at the snap."""

    receiver: Annotated[int, Meta(ge=0, le=2)]


class ToggleSeason(Action, frozen=True):
    """Play waits while the season panel is open."""


AnyAction = Call | Steer | Press | Aim | Throw | ThrowTo | ToggleSeason
