"""The rules of Citadel Rush, with no engine in them. Start at step.py."""

from games.citadel_rush.rules.actions import Order
from games.citadel_rush.rules.goals import DAILY, GOALS, RECORDS
from games.citadel_rush.rules.rulesets import RAID, RULESETS
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.step import new_battle, step
from games.core.sim.rules import Json, Migration, NoProgress, Rules


def _rank_by_victory(records: Json) -> None:
    """The best replay used to be the one with the best score."""
    for kept in records["rulesets"].values():
        kept["best_replay"] = kept["bests"].get("victory", {}).get("value")


RULES: Rules[Battle, NoProgress] = Rules(
    rulesets=RULESETS,
    default_ruleset=RAID.name,
    state_type=Battle,
    action_type=Order,
    progress_type=NoProgress,
    new_state=lambda seed, progress, rules: new_battle(seed, rules),
    step=step,
    is_over=lambda battle: not (battle.citadel and battle.enemy_citadel),
    is_won=lambda battle: battle.outcome == "victory",
    records=RECORDS,
    goals=GOALS,
    classic_win_goals=("win",),
    migrations=(Migration(records=_rank_by_victory),),
    daily=DAILY,
)
