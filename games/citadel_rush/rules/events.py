"""What happened in a tick, for banners, particles and sounds."""

from games.citadel_rush.rules.state import Fighter, Outcome
from games.citadel_rush.rules.tuning import UnitKind
from games.core.sim.rules import Event


class LaneSelected(Event, frozen=True):
    lane: int


class Hired(Event, frozen=True):
    unit: Fighter
    lane: int


class TooPoor(Event, frozen=True):
    kind: UnitKind
    short: int


class LaneFull(Event, frozen=True):
    lane: int


class Paid(Event, frozen=True):
    """The regular income arrived."""

    routine = True


class WaveStarted(Event, frozen=True):
    wave: int
    gold: int = 0
    """Paid for calling it early."""

    def highlight(self) -> str:
        return f"Wave {self.wave}"


class WaveUnderWay(Event, frozen=True):
    """A wave was asked for during another."""


class WaveCleared(Event, frozen=True):
    pass


class Spawned(Event, frozen=True):
    enemy: Fighter
    lane: int


class Struck(Event, frozen=True):
    attacker: Fighter
    target: Fighter
    lane: int


class Fell(Event, frozen=True):
    fighter: Fighter
    lane: int


class Ended(Event, frozen=True):
    outcome: Outcome

    def highlight(self) -> str:
        return self.outcome.title()
