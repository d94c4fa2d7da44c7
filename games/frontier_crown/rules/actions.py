"""What a player can do."""

from games.core.sim.rules import Action
from games.frontier_crown.rules.state import Axis


class Move(Action, frozen=True):
    """Walk this way until told otherwise. (0, 0) stops, and a short heading is a slow walk."""

    x: Axis
    y: Axis


class Gather(Action, frozen=True):
    """Gather once. In the middle of a swing, it follows when that ends."""


class KeepGathering(Action, frozen=True):
    """While this is on, gather whatever is in reach and suits the tool."""

    on: bool


class SwapTool(Action, frozen=True):
    pass


class Build(Action, frozen=True):
    """Build a house where the player stands."""


FrontierAction = Move | Gather | KeepGathering | SwapTool | Build
