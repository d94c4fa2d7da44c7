"""What the screen hears about."""

from games.core.sim.rules import Event
from games.frontier_crown.rules.land import Point
from games.frontier_crown.rules.notices import Notice
from games.frontier_crown.rules.tuning import Resource, Tool


class Gathered(Event, frozen=True):
    resource: Resource
    spot: Point
    spent: bool


class Swapped(Event, frozen=True):
    tool: Tool


class Built(Event, frozen=True):
    spot: Point


class Refused(Event, frozen=True):
    reason: Notice


class Arrived(Event, frozen=True):
    population: int
