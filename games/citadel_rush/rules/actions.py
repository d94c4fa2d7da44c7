"""What a player can ask for."""

from typing import Literal

from games.citadel_rush.rules.state import LaneIndex
from games.citadel_rush.rules.tuning import UnitKind
from games.core.sim.rules import Action


class SelectLane(Action, frozen=True):
    """Select a lane, from 0 at the top."""

    lane: LaneIndex


class ShiftLane(Action, frozen=True):
    """Select the lane above (-1) or below (1)."""

    by: Literal[-1, 1]


class Hire(Action, frozen=True):
    """Pay for a unit in the selected lane."""

    unit: UnitKind


class StartWave(Action, frozen=True):
    """Call the next wave early."""


Order = SelectLane | ShiftLane | Hire | StartWave
