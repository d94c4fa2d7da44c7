"""The three ways to play. Each switch is off in `classic`, the first release's rules."""

from dataclasses import dataclass, replace

from games.core.sim.rules import ticks
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.tuning import Formation


@dataclass(frozen=True, kw_only=True)
class Football(Ruleset):
    league: bool = False
    """A roster with ratings, standings, a title game and a draft."""
    drill: bool = False
    """One long last quarter, in which the ball always comes back to the Boars."""
    formation: Formation = Formation.TIGHT
    """The Boars'. Its routes and lanes come with it."""
    play_clock: int = 0
    """The player snaps the ball, and may change the call until then. At 0 it snaps itself."""
    active_defense: bool = False
    """Calls against the opponent's formations, switching, help with steering, and SIM DRIVE."""
    pass_rush: bool = False
    """Rushers can beat their man at once, and pressure spoils a throw."""
    contested_pick: float = 0.10
    stray_pick: float = 0.25
    """The chance of an interception when only a defender can reach the ball."""
    deep_bite: int = 0
    """Ticks that a BOMB's break adds to the time for which a defender is fooled."""
    broken_tackles: bool = False
    returns: bool = False
    """Kickoffs and fumbles, and the ball stays live when it changes hands."""
    long_kicks: bool = False
    """A field goal can be tried from out of range when the game depends on it."""
    hurry_up: int = 0
    """With this much of a half left, a tackle in bounds does not stop the clock."""
    timeouts: int = 0
    replays: bool = False


_LEAGUE = Football(
    name="league",
    title="League",
    summary="Call both sides of the ball, build a roster, and play for the title.",
    league=True,
    formation=Formation.OPEN,
    play_clock=ticks(6),
    active_defense=True,
    pass_rush=True,
    contested_pick=0.06,
    stray_pick=0.1,
    deep_bite=ticks(0.25),
    broken_tackles=True,
    returns=True,
    long_kicks=True,
    hurry_up=ticks(30),
    timeouts=t.TIMEOUTS,
    replays=True,
)
_DRILL = replace(
    _LEAGUE,
    name="drill",
    title="Two-minute drill",
    summary="Gain all the yards and points that you can in two minutes.",
    listed=False,
    league=False,
    drill=True,
    active_defense=False,
    returns=False,
    hurry_up=t.DRILL // 2,
)
_CLASSIC = Football(
    name=CLASSIC, title="Classic", summary="The first release's rules, with a season of its own."
)
RULESETS = by_name(_LEAGUE, _CLASSIC, _DRILL)
