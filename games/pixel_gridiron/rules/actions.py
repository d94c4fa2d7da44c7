"""What a player can ask for. Positions are pixels of the logical screen."""

from typing import Annotated

from msgspec import Meta

from games.core.sim.rules import Action
from games.pixel_gridiron.rules.league.standings import PROSPECTS
from games.pixel_gridiron.rules.state import PlayKind, Tilt, X, Y
from games.pixel_gridiron.rules.tuning import Scheme


class Call(Action, frozen=True):
    """Call a play, or change the call. On a kickoff, only `kick` counts."""

    play: PlayKind


class Steer(Action, frozen=True):
    """Holds until the next one. Down the screen is positive."""

    x: Tilt
    y: Tilt


class Press(Action, frozen=True):
    """The one button: it snaps, stops the kick meter, skips a result, jukes or dives."""


class Aim(Action, frozen=True):
    """Show where a pass would go."""

    x: X
    y: Y


class Throw(Action, frozen=True):
    """Pass to a place, which is drawn a little toward the nearest receiver."""

    x: X
    y: Y


class ThrowTo(Action, frozen=True):
    """Lead a receiver, counted from the top of the screen at the snap."""

    receiver: Annotated[int, Meta(ge=0, le=2)]


class ToggleSeason(Action, frozen=True):
    """Play waits while the season panel is open."""


class CallDefense(Action, frozen=True):
    """Set the defence: `vs run`, `vs slants`, `vs bomb`, or `all out` for the blitz."""

    scheme: Scheme


class Switch(Action, frozen=True):
    """Take the best placed of the other defenders."""


class SimDrive(Action, frozen=True):
    """Play the opponent's possession out at once, as if nobody touched the controls."""


class Timeout(Action, frozen=True):
    """Stop a clock that is running between plays."""


class Onside(Action, frozen=True):
    """Kick off short, and try to keep the ball."""


class Draft(Action, frozen=True):
    """Sign a prospect, or with none, give up the picks that are left."""

    prospect: Annotated[int, Meta(ge=0, lt=PROSPECTS)] | None


AnyAction = (
    Call
    | Steer
    | Press
    | Aim
    | Throw
    | ThrowTo
    | ToggleSeason
    | CallDefense
    | Switch
    | SimDrive
    | Timeout
    | Onside
    | Draft
)
