"""What a player can ask for."""

from typing import Literal

from games.citadel_rush.rules.state import LaneIndex
from games.citadel_rush.rules.tuning import UnitKind
from games.core.sim.rules import Action


class SelectLane(Action, frozen=True):
    lane: LaneIndex


class ShiftLane(Action, frozen=True):
    """Select the lane above (-1) or below (1)."""

    by: Literal[-1, 1]


class Hire(Action, frozen=True):
    unit: UnitKind


class StartWave(Action, frozen=True):
    pass


Order = SelectLane | ShiftLane | Hire | StartWave
