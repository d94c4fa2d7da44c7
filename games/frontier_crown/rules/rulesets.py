"""The rulesets. They play alike, and differ in what is recorded and in when a run ends."""

from dataclasses import dataclass

from games.core.sim.rules import ticks
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name


@dataclass(frozen=True, kw_only=True)
class Mode(Ruleset):
    keeps_route: bool = False
    """Whether the state records where the player went, for the ghost and the time-lapse."""
    race_ticks: int | None = None
    """If set, the run ends at the fifth house, or else at this tick."""


HOMESTEAD = Mode(
    name="homestead",
    title="Homestead",
    summary="Raise a village, then race your own ghost on the same map.",
    keeps_route=True,
)
RACE = Mode(
    name="race",
    title="Race",
    summary="Build five houses as fast as you can, within five minutes.",
    listed=False,
    keeps_route=True,
    race_ticks=ticks(300),
)
RULESETS = by_name(
    HOMESTEAD,
    Mode(name=CLASSIC, title="Classic", summary="The first release's rules, with no ghost."),
    RACE,
)
