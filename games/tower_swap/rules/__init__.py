"""Tower Swap's rules, free of any engine."""

from games.core.sim.rules import Goal, Record, Rules
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.tower_swap.rules.actions import AnyAction
from games.tower_swap.rules.progress import Progress, bank_run
from games.tower_swap.rules.queries import has_trophy
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.step import new_state, step

RULES: Rules[State, Progress] = Rules(
    rulesets=by_name(Ruleset(name=CLASSIC, title="Classic", summary="The first release's rules.")),
    default_ruleset=CLASSIC,
    state_type=State,
    action_type=AnyAction,
    progress_type=Progress,
    new_state=new_state,
    step=step,
    is_over=lambda state: state.phase is Phase.OVER,
    is_won=has_trophy,
    records=(
        Record("days", "Days survived", lambda state: state.days_survived or None),
        Record("kills", "Dragons slain", lambda state: state.kills or None),
        Record("gold", "Gold in one run", lambda state: state.gold or None),
    ),
    goals=(
        Goal("super_tower", "Build a Super Tower", lambda state, _: state.best_tier > 1),
        Goal("boss", "Slay a boss", lambda state, _: bool(state.bosses_beaten)),
        Goal("trophy", "Survive day 20", lambda state, _: has_trophy(state)),
    ),
    bank_run=bank_run,
)
