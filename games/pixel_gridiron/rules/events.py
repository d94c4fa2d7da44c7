"""What happened in a tick, for effects and sounds."""

from games.core.sim.rules import Event
from games.pixel_gridiron.rules.state import Outcome, PlayKind, Side

_HIGHLIGHTS = {
    Outcome.TOUCHDOWN: "Touchdown",
    Outcome.FIELD_GOAL: "Field goal",
    Outcome.SAFETY: "Safety",
    Outcome.INTERCEPTED: "Interception",
    Outcome.FUMBLE: "Fumble",
    Outcome.QUARTER: "Next quarter",
    Outcome.HALFTIME: "Halftime",
    Outcome.OVERTIME: "Overtime",
}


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
    is_sack: bool = False


class BrokeTackle(Event, frozen=True):
    x: float
    y: float


class Fumbled(Event, frozen=True):
    x: float
    y: float


class ReturnBegan(Event, frozen=True):
    """The side is the one that has taken the ball."""

    how: Outcome
    side: Side
    x: float
    y: float


class DefenseCalled(Event, frozen=True):
    pass


class Switched(Event, frozen=True):
    """Control passed to another defender."""


class TimeoutCalled(Event, frozen=True):
    side: Side


class DriveSimulated(Event, frozen=True):
    pass


class Drafted(Event, frozen=True):
    pass


class Kicked(Event, frozen=True):
    pass


class Announced(Event, frozen=True):
    """A result went up. The side is the one that had the ball."""

    outcome: Outcome
    side: Side
    yards: int

    def highlight(self) -> str | None:
        return _HIGHLIGHTS.get(self.outcome)


class SeasonToggled(Event, frozen=True):
    pass


class GameEnded(Event, frozen=True):
    won: bool
