"""The rules of Citadel Rush, with no engine in them. Start at step.py."""

from games.citadel_rush.rules.actions import Order
from games.citadel_rush.rules.state import Battle, new_battle
from games.citadel_rush.rules.step import step
from games.citadel_rush.rules.tuning import FULL_HEALTH
from games.core.sim.rules import TICK_RATE, Goal, NoProgress, Record, Rules
from games.core.sim.rulesets import CLASSIC, Ruleset, by_name


def _seconds_to_victory(battle: Battle) -> float | None:
    return battle.tick / TICK_RATE if battle.outcome == "victory" else None


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def _flawless(battle: Battle, progress: NoProgress) -> bool:
    seconds = _seconds_to_victory(battle)
    return seconds is not None and seconds < 180 and battle.citadel == FULL_HEALTH


RULES: Rules[Battle, NoProgress] = Rules(
    rulesets=by_name(Ruleset(name=CLASSIC, title="Classic", summary="The first release's rules.")),
    default_ruleset=CLASSIC,
    state_type=Battle,
    action_type=Order,
    progress_type=NoProgress,
    new_state=new_battle,
    step=step,
    is_over=lambda battle: battle.outcome is not None,
    is_won=lambda battle: battle.outcome == "victory",
    records=(
        Record("score", "Best score", lambda battle: battle.score or None),
        Record("victory", "Fastest victory", _seconds_to_victory, _clock, lower_is_better=True),
        Record("wave", "Furthest wave", lambda battle: battle.wave or None),
    ),
    goals=(
        Goal("hold", "Clear three waves", lambda battle, _: battle.waves_cleared >= 3),
        Goal("win", "Topple the enemy citadel", lambda battle, _: battle.outcome == "victory"),
        Goal("flawless", "Win unharmed within 3:00", _flawless),
    ),
)
