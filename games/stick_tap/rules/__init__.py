"""The rules of Stick Tap."""

from games.core.codec import clone
from games.core.sim.rng import Rng
from games.core.sim.rules import TICK, Goal, Record, Rules
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name
from games.stick_tap.rules.actions import AnyAction, Away
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.state import Keepsakes, Run
from games.stick_tap.rules.step import step


def new_run(seed: int, keepsakes: Keepsakes, rules: str) -> Run:
    return Run(Rng.seeded(seed), clone(keepsakes.wardrobe), keepsakes.ascensions, rules=rules)


def bank_run(keepsakes: Keepsakes, run: Run) -> None:
    kept = keepsakes.wardrobe.bought
    keepsakes.wardrobe = clone(run.wardrobe)
    keepsakes.wardrobe.bought += [key for key in kept if key not in run.wardrobe.bought]
    keepsakes.ascensions = max(keepsakes.ascensions, run.ascensions)


def first_climb_seconds(run: Run) -> float | None:
    return run.climb_ticks * TICK if run.crowned and run.ascensions == 0 else None


RULES: Rules[Run, Keepsakes] = Rules(
    rulesets=by_name(
        Ruleset(name=CLASSIC, title="Classic", summary="The first release's rules.", endless=True)
    ),
    default_ruleset=CLASSIC,
    state_type=Run,
    action_type=AnyAction,
    progress_type=Keepsakes,
    new_state=new_run,
    step=step,
    is_over=lambda run: False,
    is_won=lambda run: run.crowned,
    # These are on show from the start, so they keep Ascend a secret: each ascension earns a star.
    records=(
        Record("earned", "Score earned", lambda run: run.earned // 1 or None, short),
        Record("crown", "Time to the Crown", first_climb_seconds, duration, lower_is_better=True),
        Record("ascensions", "Gold stars", lambda run: run.ascensions or None),
    ),
    goals=(
        Goal("million", "Earn a million", lambda run, _: run.earned >= 1e6),
        Goal("crown", "Buy the Trillion Crown", lambda run, _: run.crowned or run.ascensions > 0),
        Goal("ascend", "Earn six gold stars", lambda run, _: run.ascensions >= 6),
    ),
    bank_run=bank_run,
    away=Away,
)
