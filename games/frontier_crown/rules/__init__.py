"""The rules of Frontier Crown. A run is won at Village Head, and can be played on from there."""

from games.core.sim.rules import Rules
from games.frontier_crown.rules.actions import FrontierAction
from games.frontier_crown.rules.ghosts import Progress, bank_run
from games.frontier_crown.rules.goals import DAILY, GOALS, RECORDS
from games.frontier_crown.rules.land import Land
from games.frontier_crown.rules.rulesets import HOMESTEAD, RULESETS
from games.frontier_crown.rules.scatter import new_frontier
from games.frontier_crown.rules.state import Frontier
from games.frontier_crown.rules.step import step

RULES: Rules[Frontier, Progress] = Rules(
    rulesets=RULESETS,
    default_ruleset=HOMESTEAD.name,
    state_type=Frontier,
    action_type=FrontierAction,
    progress_type=Progress,
    new_state=lambda seed, progress, rules: new_frontier(seed, Land(), rules),
    step=step,
    is_over=lambda state: state.is_won or state.is_out_of_time,
    plays_on=True,
    is_won=lambda state: state.is_won,
    records=RECORDS,
    goals=GOALS,
    classic_win_goals=("crown",),
    bank_run=bank_run,
    daily=DAILY,
)
