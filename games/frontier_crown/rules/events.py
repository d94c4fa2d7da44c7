"""What the screen hears about."""

from games.core.sim.rules import Event
from games.frontier_crown.rules.land import Point
from games.frontier_crown.rules.notices import Notice
from games.frontier_crown.rules.tuning import FULL_POPULATION, STEWARD_POPULATION, Resource, Tool


class Gathered(Event, frozen=True):
    resource: Resource
    spot: Point
    spent: bool


class SetOut(Event, frozen=True):
    """A walk to a place has begun."""


class Swapped(Event, frozen=True):
    tool: Tool


class Built(Event, frozen=True):
    spot: Point

    def highlight(self) -> str:
        return "House built"


class Refused(Event, frozen=True):
    reason: Notice


class Arrived(Event, frozen=True):
    population: int

    def highlight(self) -> str | None:
        return {STEWARD_POPULATION: "Steward", FULL_POPULATION: "Village Head"}.get(self.population)
