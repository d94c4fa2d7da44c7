from collections import Counter
from functools import cache
from itertools import combinations
from math import dist
from statistics import median
from typing import get_args

import pytest

from games.core.codec import clone
from games.core.durations import minutes_and_seconds
from games.core.sim.playout import play_out
from games.core.sim.rng import Rng
from games.frontier_crown.art.scenery import scenery_of
from games.frontier_crown.bots import BOTS, Settler, use_keys
from games.frontier_crown.guide import LESSONS
from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.actions import Build, KeepGathering, Move, SwapTool, WalkTo
from games.frontier_crown.rules.ghosts import Progress, bank_run
from games.frontier_crown.rules.goals import seconds_to_crown, seconds_to_fifth_house, with_tenths
from games.frontier_crown.scenes import crowded

FAST_MAP = 58


def check_map(state):
    kinds = Counter(deposit.resource for deposit in state.deposits)
    assert kinds == {"wood": 34, "stone": 24, "food": 18, "gold": 7}
    spots = [deposit.spot for deposit in state.deposits]
    assert min(dist(a, b) for a, b in combinations(spots, 2)) >= 110
    assert min(dist(spot, (880, 1248)) for spot in spots) >= 160
    assert min(dist(spot, state.land.kingdom) for spot in spots) >= 330
    assert not any(state.land.is_near_path(spot, 60) for spot in spots)
    assert {it.resource for it in state.deposits if dist(it.spot, (880, 1248)) <= 520} == set(kinds)


PLAYERS = {
    **BOTS,
    "quick": lambda seed: Settler(seed, homing=1000, pause=30, walk=use_keys, slips=0.1),
    "slow": lambda seed: Settler(seed, homing=1000, pause=180, walk=use_keys, slips=0.3),
}


@cache
def played(bot, seed):
    state = RULES.start(seed)
    play_out(RULES, PLAYERS[bot](seed), state, seconds=600)
    assert (state.rank, state.population) == ("Village Head", 10), f"{bot}, seed {seed}"
    return seconds_to_crown(state), seconds_to_fifth_house(state)


def row(bot, seeds):
    """Prints a bot's times, and returns their medians: to Village Head, and to the fifth house."""
    crowns, fifths = zip(*(played(bot, seed) for seed in range(seeds)), strict=True)
    print(f"\nFrontier Crown | {bot} | {seeds} seeds | fastest, median, slowest", end=" | ")
    print(*(minutes_and_seconds(pick(crowns)) for pick in (min, median, max)), end=" | ")
    print(*(with_tenths(pick(fifths)) for pick in (min, median, max)))
    assert max(fifths) < 300
    return median(crowns), median(fifths)


@pytest.mark.parametrize("seeds", [8, pytest.param(500, marks=pytest.mark.balance)])
def test_every_map_is_well_made_and_a_bot_becomes_village_head(seeds):
    for seed in range(seeds):
        check_map(state := RULES.start(seed))
        assert state.deposits == RULES.start(seed, "classic").deposits
    gold, silver, bronze = (row(bot, seeds) for bot in reversed(RULES.daily.medal_bots))
    assert 108 <= gold[0] <= bronze[0] <= 180
    assert gold[1] < silver[1] < bronze[1]


@pytest.mark.balance
def test_no_deposit_stands_in_the_water():
    for seed in range(500):
        scenery = scenery_of(RULES.start(seed))
        assert min(scenery.shore_gap(x, y) for x, y in scenery.deposits) > 4, seed


@pytest.mark.balance
def test_a_player_on_the_keys_does_better_as_it_gets_quicker():
    quick, casual, slow = (row(bot, 100)[1] for bot in ("quick", "casual", "slow"))
    assert quick < casual < slow


@pytest.mark.balance
def test_clicking_is_no_slower_than_steering():
    assert row("clicker", 100)[1] <= row("settler", 100)[1] + 1


class Blind:
    """Holds GATHER, walks a fixed round of headings, and swaps and builds by the clock."""

    def __init__(self, number):
        rng = Rng.seeded(number)
        self._legs = [
            Move(rng.between(-1, 1), rng.between(-1, 1)) for _ in range(rng.between(3, 9))
        ]
        self._leg, self._swap = rng.between(1, 12) * 30, rng.between(1, 6) * 30

    def act(self, state):
        if state.tick % 30:
            return ()
        leg = self._legs[state.tick // self._leg % len(self._legs)]
        return [leg, KeepGathering(True), Build(), *[SwapTool()] * (state.tick % self._swap == 0)]


@pytest.mark.balance
def test_play_that_never_looks_builds_no_village():
    def houses(number, seeds):
        states = [RULES.start(seed) for seed in seeds]
        for state in states:
            play_out(RULES, Blind(number), state, seconds=180)
        return [len(state.houses) for state in states]

    best = max(range(200), key=lambda number: sum(houses(number, (1000, 1001))))
    built = houses(best, range(100))
    print(f"\nFrontier Crown | blind | median {median(built)}, most {max(built)} houses")
    assert sum(count >= 5 for count in built) <= 2


@pytest.mark.parametrize("kind", ["wood", "stone", "food", "gold"])
def test_no_village_can_do_without_any_one_resource(kind):
    state = RULES.start(1)
    state.deposits = [deposit for deposit in state.deposits if deposit.resource != kind]
    play_out(RULES, BOTS["settler"](1), state, seconds=150)
    assert len(state.houses) == {"wood": 0, "stone": 0, "food": 1, "gold": 2}[kind]


def test_a_bot_reaches_every_goal():
    progress, reached = Progress(), set()

    def review(state):
        reached.update(goal.key for goal in RULES.goals if goal.reached(state, progress))

    for bot in "stroller", "settler":
        state = RULES.start(FAST_MAP)
        play_out(RULES, BOTS[bot](FAST_MAP), state, seconds=600)
        bank_run(progress, state)
        review(state)
    play_out(RULES, BOTS["settler"](1), state, seconds=700, until=lambda it: len(it.houses) == 12)
    RULES.step(state, [WalkTo(*state.land.kingdom)])
    play_out(RULES, BOTS["idle"](1), state, seconds=30, until=lambda _: False)
    review(state)
    assert reached == {goal.key for goal in RULES.goals}


def test_each_lesson_shows_what_it_tells():
    ends = []
    for lesson in LESSONS:
        ends.append(state := clone(lesson.start()))
        play_out(RULES, (lesson.bot or BOTS["settler"])(1), state, lesson.seconds)
    gathering, building, growing = ends
    assert gathering.stock["wood"] and gathering.stock["stone"]
    assert len(building.houses) == 3
    assert growing.population == 7


def test_the_best_bot_plays_on_until_the_gold_is_gone():
    state = RULES.new_state(2, Progress(), "classic")
    play_out(RULES, BOTS["settler"](2), state, seconds=700, until=lambda _: False)
    assert len(state.houses) == 12


def test_the_random_bot_sends_every_kind_of_action():
    state, bot = RULES.new_state(1, Progress(), "classic"), BOTS["random"](1)
    sent = {type(action) for _ in range(1000) for action in bot.act(state)}
    assert sent == set(get_args(RULES.action_type))


def test_the_crowded_scene_has_ten_times_the_area_and_stays_crowded():
    state = clone(crowded(1))
    assert state.land.columns * state.land.rows >= 10 * 110 * 78
    assert len(state.deposits) == 830
    assert play_out(RULES, BOTS["settler"](1), state, seconds=15) == 900
    assert sum(dist(house.spot, state.player.spot) < 700 for house in state.houses) >= 11
