"""How long each bot lasts."""

from statistics import median

import pytest

from games.core.sim.playout import play_out
from games.tower_swap.bots import BOTS
from games.tower_swap.rules import RULES, Progress, new_state


def last_day(bot, seed):
    state = new_state(seed, Progress(), "classic")
    state.fast = True
    play_out(RULES, BOTS[bot](seed), state, 3600)
    assert RULES.is_over(state)
    return state.day


@pytest.mark.parametrize("seeds", [3, pytest.param(100, marks=pytest.mark.balance)])
def test_better_play_lasts_longer(seeds):
    print(f"\nTower Swap, last day over {seeds} seeds\nbot      median  least  most  trophies")
    medians = {}
    for bot in BOTS:
        days = [last_day(bot, seed) for seed in range(seeds)]
        medians[bot] = median(days)
        trophies = sum(day > 20 for day in days)
        print(f"{bot:8} {medians[bot]:6} {min(days):6} {max(days):5} {trophies:9}")
    assert medians["idle"] <= 4
    assert medians["random"] <= 8
    assert 14 <= medians["matcher"] <= 22
    assert medians["planner"] >= medians["matcher"] + 3
