"""The three ways to play: through the worlds, the daily sprint, and as first released."""

from dataclasses import dataclass

from games.core.sim.rules import ticks
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name


@dataclass(frozen=True, kw_only=True)
class TapRuleset(Ruleset):
    worlds: bool = False
    """Ascend opens a world and takes nothing away, and stars buy perks."""
    lively: bool = False
    """Taps keep up with the helpers, and there are combos, comets and landmarks."""
    pay_ticks: int = 1
    """The helpers are paid once in so many ticks."""
    sprint_ticks: int = 0
    """If set, the run is one climb in a world that the seed picks, and ends by this tick."""


RULESETS = by_name(
    TapRuleset(
        name="worlds",
        title="Worlds",
        summary="Climb to the Crown in nine worlds, each with a rule of its own.",
        endless=True,
        worlds=True,
        lively=True,
        pay_ticks=6,
    ),
    TapRuleset(
        name="sprint",
        title="Sprint",
        summary="Reach the Crown of one world within five minutes.",
        listed=False,
        lively=True,
        pay_ticks=6,
        sprint_ticks=ticks(5 * 60),
    ),
    TapRuleset(
        name=CLASSIC,
        title="Classic",
        summary="The first release's rules, in which Ascend starts the climb again.",
        listed=False,
        endless=True,
    ),
)
