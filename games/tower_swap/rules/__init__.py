"""Tower Swap's rules, free of any engine."""

from collections.abc import Callable
from operator import attrgetter

from games.core.sim.rules import Challenge, Goal, Record, Rules, Siege
from games.core.sim.rulesets import CLASSIC
from games.tower_swap.rules.actions import AnyAction
from games.tower_swap.rules.progress import (
    ChooseStart,
    Progress,
    Purchase,
    bank_run,
    change_progress,
)
from games.tower_swap.rules.queries import challenge_score, has_trophy
from games.tower_swap.rules.rulesets import (
    CINDERPEAK,
    DAILY,
    FROSTFELL,
    GREENHAVEN,
    RULESETS,
    STORMS,
    TowerRuleset,
)
from games.tower_swap.rules.state import State
from games.tower_swap.rules.step import new_state, step
from games.tower_swap.rules.tiles import TOP_TIER
from games.tower_swap.rules.tuning import TROPHY_DAY

Reached = Callable[[State, Progress], bool]


def _slew(day: int) -> Reached:
    return lambda state, progress: day in state.bosses_beaten or day in progress.bosses_beaten


def _held(ruleset: TowerRuleset) -> Reached:
    return lambda state, _: state.ruleset is ruleset and has_trophy(state)


DAYS = Record[State]("days", "Days survived", lambda state: state.days_survived or None)
KILLS = Record[State]("kills", "Dragons slain", lambda state: state.kills or None)

RULES: Rules[State, Progress] = Rules(
    rulesets=RULESETS,
    default_ruleset=GREENHAVEN.name,
    state_type=State,
    action_type=AnyAction | Purchase | ChooseStart,
    progress_type=Progress,
    new_state=new_state,
    step=step,
    is_over=attrgetter("is_over"),
    is_won=has_trophy,
    records=(DAYS, KILLS, Record("gold", "Gold in one run", lambda state: state.gold or None)),
    goals=(
        Goal("super_tower", "Build a Super Tower", lambda state, _: state.best_tier > 1),
        Goal("relics", "Hold three relics", lambda state, _: len(state.relics) >= 3),
        Goal("boss", "Slay a boss", _slew(10), rewards=("hat Horns", "outfit Scales")),
        Goal("clean", "Lose no heart for ten nights", lambda state, _: state.clean_nights >= 10),
        Goal("trophy", "Survive day 20", lambda state, _: state.days_survived >= TROPHY_DAY),
        Goal("king", "Slay the boss of day 20", _slew(20), rewards=("hat Crown", "outfit Ermine")),
        Goal(
            "top_tier",
            "Build a defence of tier 4",
            lambda state, _: state.best_tier == TOP_TIER,
            rewards=("emblem Ballista",),
        ),
        Goal("frostfell", "Hold Frostfell for 20 days", _held(FROSTFELL)),
        Goal("islands", "Hold Cinderpeak for 20 days", _held(CINDERPEAK), ("pattern Waves",)),
        Goal("storm", "Hold out through the last storm", _held(STORMS[-1])),
    ),
    classic_win_goals=("trophy",),
    bank_run=bank_run,
    change_progress=change_progress,
    daily=Challenge(
        ruleset=DAILY.name,
        score=Record("score", "Score", lambda state: challenge_score(state) or None),
        medal_bots=("matcher", "casual", "planner"),
    ),
    siege=Siege(rulesets=(GREENHAVEN.name, CLASSIC), days=DAYS, kills=KILLS),
)
