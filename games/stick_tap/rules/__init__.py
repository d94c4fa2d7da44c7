"""The rules of Stick Tap."""

from games.core.codec import clone
from games.core.sim.rng import Rng
from games.core.sim.rules import Challenge, Json, Migration, Rules
from games.stick_tap.rules import stars, travel
from games.stick_tap.rules.actions import AnyAction, Away
from games.stick_tap.rules.goals import GOALS, RECORDS, TIME_TO_CROWN
from games.stick_tap.rules.rulesets import RULESETS
from games.stick_tap.rules.state import Keepsakes, ParkedWorld, Run
from games.stick_tap.rules.step import away_limit, is_over, step
from games.stick_tap.rules.worlds import WORLDS


def new_run(seed: int, keepsakes: Keepsakes, rules: str) -> Run:
    """With worlds, only the newest starts from nothing."""
    ruleset, rng = RULESETS[rules], Rng.seeded(seed)
    if ruleset.sprint_ticks:
        tracks = [index for index, world in enumerate(WORLDS) if world.sprint_cost]
        run = Run(rng, rules=rules, world=rng.choice(tracks))
        travel.put_on_outfit(run)
        return run
    run = Run(rng, clone(keepsakes.wardrobe), keepsakes.ascensions, rules=rules)
    if ruleset.worlds:
        run.journey = clone(keepsakes.journey)
        travel.enter(run, run.ascensions, ParkedWorld())
    return run


def bank_run(keepsakes: Keepsakes, run: Run) -> None:
    ruleset = RULESETS[run.rules]
    if ruleset.sprint_ticks:
        return
    kept = keepsakes.wardrobe.bought
    keepsakes.wardrobe = clone(run.wardrobe)
    keepsakes.wardrobe.bought += [key for key in kept if key not in run.wardrobe.bought]
    if ruleset.worlds and run.ascensions >= keepsakes.ascensions:
        left = clone(run)
        stars.note_milestones(left)
        left.journey.parked[left.world] = travel.world_at(left, left.world)
        keepsakes.journey = left.journey
    keepsakes.ascensions = max(keepsakes.ascensions, run.ascensions)


def _into_the_matching_world(state: Json) -> None:
    """A climb after n ascensions goes on as world n, at the prices that it began with."""
    ascensions = state["ascensions"]
    state.update(rules="worlds", world=ascensions, classic_prices=ascensions > 0)


RULES: Rules[Run, Keepsakes] = Rules(
    rulesets=RULESETS,
    default_ruleset="worlds",
    state_type=Run,
    action_type=AnyAction,
    progress_type=Keepsakes,
    new_state=new_run,
    step=step,
    is_over=is_over,
    is_won=lambda run: run.crowned,
    records=RECORDS,
    goals=GOALS,
    classic_win_goals=("crown",),
    bank_run=bank_run,
    away=Away,
    max_away=away_limit,
    migrations=(Migration(state=_into_the_matching_world),),
    daily=Challenge(ruleset="sprint", score=TIME_TO_CROWN, medal_bots=("casual", "person", "keen")),
)
