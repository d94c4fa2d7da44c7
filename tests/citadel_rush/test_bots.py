from statistics import median

import pytest

from games.citadel_rush.bots import BOTS, crowded
from games.citadel_rush.rules import RULES
from games.citadel_rush.rules.state import new_battle
from games.core.codec import clone
from games.core.sim.playout import play_out
from games.core.sim.rules import TICK_RATE, NoProgress


def played(bot, seed):
    battle = new_battle(seed)
    play_out(RULES, BOTS[bot](seed), battle, seconds=15 * 60)
    return battle


def victories(battles):
    """How many minutes each took."""
    return [battle.tick / TICK_RATE / 60 for battle in battles if battle.outcome == "victory"]


@pytest.mark.parametrize("seed", range(2))
def test_thought_wins_and_neglect_loses(seed):
    assert played("thoughtful", seed).outcome == "victory"
    assert played("four-guards", seed).outcome == played("idle", seed).outcome == "defeat"


def test_the_crowded_scene_stays_crowded():
    battle = clone(crowded(1))
    play_out(RULES, BOTS["thoughtful"](1), battle, seconds=15)
    assert sum(len(lane.units) + len(lane.enemies) for lane in battle.lanes) >= 300
    assert battle.outcome is None


@pytest.mark.balance
def test_balance():
    seeds = range(200)
    wins, in_time = {}, {}
    print("\n| Citadel Rush bot | Wins | Wins in 2.5-5 min | Median win | Hardest goal |")
    for bot in BOTS:
        battles = [played(bot, seed) for seed in seeds]
        minutes = victories(battles)
        wins[bot] = len(minutes) / len(seeds)
        in_time[bot] = sum(2.5 <= length <= 5 for length in minutes) / len(seeds)
        typical = f"{median(minutes):.1f} min" if minutes else "-"
        hardest = sum(RULES.goals[-1].reached(b, NoProgress()) for b in battles) / len(seeds)
        print(f"| {bot} | {wins[bot]:.1%} | {in_time[bot]:.1%} | {typical} | {hardest:.1%} |")
    assert wins["idle"] < 0.05
    assert wins["four-guards"] < 0.05
    assert 0.10 <= wins["random"] <= 0.45
    assert in_time["thoughtful"] > 0.80
    assert wins["no-archers"] < wins["thoughtful"]
