from collections import Counter
from itertools import combinations
from math import dist
from statistics import median
from typing import get_args

import pytest

from games.core.codec import clone
from games.core.sim.playout import play_out
from games.core.sim.rules import NoProgress
from games.frontier_crown.bots import BOTS, crowded
from games.frontier_crown.rules import RULES, clock_time, seconds_to_crown


def check_map(state):
    kinds = Counter(deposit.resource for deposit in state.deposits)
    assert kinds == {"wood": 34, "stone": 24, "food": 18, "gold": 7}
    spots = [deposit.spot for deposit in state.deposits]
    assert min(dist(a, b) for a, b in combinations(spots, 2)) >= 110
    assert min(dist(spot, (880, 1248)) for spot in spots) >= 160
    assert min(dist(spot, state.land.kingdom) for spot in spots) >= 330
    assert not any(state.land.is_near_path(spot, 60) for spot in spots)
    assert {it.resource for it in state.deposits if dist(it.spot, (880, 1248)) <= 520} == set(kinds)


def times_to_village_head(bot, seeds):
    times = []
    for seed in range(seeds):
        state = RULES.new_state(seed, NoProgress(), "classic")
        check_map(state)
        play_out(RULES, BOTS[bot](seed), state, seconds=600)
        assert (state.rank, state.population) == ("Village Head", 10), f"seed {seed}"
        times.append(seconds_to_crown(state))
    return times


@pytest.mark.parametrize("seeds", [8, pytest.param(500, marks=pytest.mark.balance)])
@pytest.mark.parametrize("bot", ["settler", "stroller"])
def test_every_map_is_well_made_and_a_bot_becomes_village_head(bot, seeds):
    times = times_to_village_head(bot, seeds)
    figures = (clock_time(pick(times)) for pick in (min, median, max))
    print(f"\nFrontier Crown, {bot}, {seeds} seeds: fastest, median, slowest", *figures)
    assert 108 <= median(times) <= 180


def test_the_best_bot_plays_on_until_the_gold_is_gone():
    state = RULES.new_state(2, NoProgress(), "classic")
    play_out(RULES, BOTS["settler"](2), state, seconds=700, until=lambda _: False)
    assert len(state.houses) == 12


def test_the_random_bot_sends_every_kind_of_action():
    state, bot = RULES.new_state(1, NoProgress(), "classic"), BOTS["random"](1)
    sent = {type(action) for _ in range(1000) for action in bot.act(state)}
    assert sent == set(get_args(RULES.action_type))


def test_the_crowded_scene_has_ten_times_the_area_and_stays_crowded():
    state = clone(crowded(1))
    assert state.land.columns * state.land.rows >= 10 * 110 * 78
    assert len(state.deposits) == 830
    assert play_out(RULES, BOTS["settler"](1), state, seconds=15) == 900
    assert sum(dist(house.spot, state.player.spot) < 700 for house in state.houses) >= 11
