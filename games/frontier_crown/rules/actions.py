"""What a player can do."""

from games.core.sim.rules import Action
from games.frontier_crown.rules.state import Axis, Coordinate


class Move(Action, frozen=True):
    """Walk this way until told otherwise. (0, 0) stops, and a short heading is a slow walk."""

    x: Axis
    y: Axis


class WalkTo(Action, frozen=True):
    """Walk to a place. With `gather`, go to the deposit there and gather until it is spent."""

    x: Coordinate
    y: Coordinate
    gather: bool = False


class Gather(Action, frozen=True):
    """Gather once. In the middle of a swing, it follows when that ends."""


class KeepGathering(Action, frozen=True):
    """While this is on, gather whatever is in reach and suits the tool."""

    on: bool


class SwapTool(Action, frozen=True):
    """Change between the axe and the pickaxe."""


class Build(Action, frozen=True):
    """Build a house where the player stands."""


FrontierAction = Move | WalkTo | Gather | KeepGathering | SwapTool | Build
