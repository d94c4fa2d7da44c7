"""The rules of Frontier Crown. A run is won at Village Head, and can be played on from there."""

from games.core.sim.rules import TICK_RATE, Goal, NoProgress, Record, Rules
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.frontier_crown.rules.actions import FrontierAction
from games.frontier_crown.rules.land import Land
from games.frontier_crown.rules.scatter import new_frontier
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.rules.step import step
from games.frontier_crown.rules.tuning import SWIFT_SECONDS


def seconds_to_crown(state: Frontier) -> float | None:
    return None if state.crowned_at is None else state.crowned_at / TICK_RATE


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def _is_crowned(state: Frontier) -> bool:
    return state.crowned_at is not None


def _was_swift(state: Frontier, _: NoProgress) -> bool:
    seconds = seconds_to_crown(state)
    return seconds is not None and seconds <= SWIFT_SECONDS


RULES: Rules[Frontier, NoProgress] = Rules(
    rulesets=by_name(Ruleset(name=CLASSIC, title="Classic", summary="The first release's rules.")),
    default_ruleset=CLASSIC,
    state_type=Frontier,
    action_type=FrontierAction,
    progress_type=NoProgress,
    new_state=lambda seed, progress, rules: new_frontier(seed, Land()),
    step=step,
    is_over=_is_crowned,
    plays_on=True,
    is_won=_is_crowned,
    classic_win_goals=("crown",),
    records=(
        Record("time", "Best time", seconds_to_crown, clock_time, lower_is_better=True),
        Record("houses", "Most houses", lambda state: len(state.houses) or None),
    ),
    goals=(
        Goal("house", "Build a house", lambda state, _: bool(state.houses)),
        Goal("crown", "Become Village Head", lambda state, _: _is_crowned(state)),
        Goal("swift", f"Village Head within {clock_time(SWIFT_SECONDS)}", _was_swift),
    ),
)
