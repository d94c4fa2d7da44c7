"""What happened in a tick, for effects and sounds."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules.state import Outcome, PlayKind, Side


class Called(Event, frozen=True):
    play: PlayKind
    side: Side


class Snapped(Event, frozen=True):
    pass


class Blocked(Event, frozen=True):
    x: float
    y: float


class Juked(Event, frozen=True):
    x: float
    from_y: float
    to_y: float


class Dived(Event, frozen=True):
    x: float
    y: float


class NotReady(Event, frozen=True):
    """A juke or a dive was asked for too soon after the last."""


class Thrown(Event, frozen=True):
    pass


class Caught(Event, frozen=True):
    x: float
    y: float


class Tackled(Event, frozen=True):
    x: float
    y: float


class Kicked(Event, frozen=True):
    pass


class Announced(Event, frozen=True):
    """A card went up. The side is the one that had the ball."""

    outcome: Outcome
    side: Side
    yards: int


class SeasonToggled(Event, frozen=True):
    pass


class GameEnded(Event, frozen=True):
    won: bool
