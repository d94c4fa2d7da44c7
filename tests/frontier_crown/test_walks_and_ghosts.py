from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.codec import clone
from games.core.sim.playout import play_out
from games.frontier_crown.bots import BOTS
from games.frontier_crown.rules import RULES
from games.frontier_crown.rules.actions import Build, Move, WalkTo
from games.frontier_crown.rules.events import Gathered, Refused
from games.frontier_crown.rules.ghosts import Progress, bank_run, place_on
from games.frontier_crown.rules.state import House
from games.frontier_crown.rules.tuning import MAX_GHOSTS, MAX_ROUTE, Resource
from tests.frontier_crown.helpers import bare, play, put_player

KINGDOM = 2745.6, 748.8
around = st.floats(-400, 400)


@settings(max_examples=40)
@given(around, around, around, around)
def test_a_walk_arrives_round_the_kingdom_and_is_never_faster_than_steering(x0, y0, x1, y1):
    state = bare()
    put_player(state, *state.land.nearest_footing(KINGDOM[0] + x0, KINGDOM[1] + y0))
    goal = state.land.nearest_footing(KINGDOM[0] + x1, KINGDOM[1] + y1)
    ticks = dist(state.player.spot, goal) * 1.6 / 2.5 + 2
    play(state, WalkTo(KINGDOM[0] + x1, KINGDOM[1] + y1))
    for _ in range(int(ticks)):
        play(state)
        assert dist(state.player.spot, state.player.came_from) < 2.5001
    assert (state.player.spot, state.player.goal) == (goal, None)


def test_a_walk_to_the_very_middle_of_the_kingdom_ends_at_its_gate():
    state = bare()
    play(state, WalkTo(*state.land.kingdom), ticks=900)
    assert state.player.spot == pytest.approx((KINGDOM[0], KINGDOM[1] + 150))


def test_a_walk_to_a_deposit_passes_others_by_and_gathers_it_all():
    state = bare((Resource.GOLD, 100, 0), (Resource.WOOD, 300, 0))
    events = play(state, WalkTo(1180, 1248, gather=True), ticks=300)
    assert [it.resource for it in events if isinstance(it, Gathered)] == ["wood"] * 4
    assert not any(isinstance(it, Refused) for it in events)
    assert not state.player.works_at_goal


def test_steering_ends_the_work_and_letting_go_of_the_keys_does_not():
    state = bare((Resource.WOOD, 30, 0))
    play(state, WalkTo(910, 1248, gather=True), Move(0, 0), ticks=30)
    play(state, Move(1, 0), Move(0, 0), ticks=100)
    assert state.stock[Resource.WOOD] == 6


def finished(bot, seed=3, rules="homestead"):
    state = RULES.start(seed, rules)
    play_out(RULES, BOTS[bot](seed), state, seconds=600)
    return state


def test_the_route_is_where_the_player_was_and_has_a_limit():
    state = bare(rules="homestead")
    play(state, Move(1, 0), ticks=100)
    assert place_on(state.route, 66) == pytest.approx((880 + 66 * 2.5, 1248), abs=0.5)
    state.route, state.tick = [(0, 0)] * MAX_ROUTE, MAX_ROUTE * 15
    play(state, ticks=31)
    assert len(clone(state).route) == MAX_ROUTE


def test_only_a_better_run_replaces_a_ghost():
    progress, slow, quick = Progress(), finished("stroller"), finished("settler")
    for state, route, beaten in (slow, slow, False), (quick, quick, True), (slow, quick, True):
        bank_run(progress, state)
        assert [ghost.route for ghost in progress.ghosts] == [route.route]
        assert progress.has_beaten_a_ghost is beaten
    assert progress.ghost_for(RULES.start(3)) and not progress.ghost_for(RULES.start(4))
    assert clone(progress) == progress


def test_unfinished_and_classic_runs_leave_no_ghost_and_old_maps_give_way():
    progress, state = Progress(), finished("settler")
    for other in RULES.start(1), finished("settler", rules="classic"):
        bank_run(progress, other)
    assert progress == Progress()
    for _ in range(MAX_GHOSTS + 2):
        state.deposits[0].x += 1
        bank_run(progress, state)
    assert len(progress.ghosts) == MAX_GHOSTS and progress.ghost_for(state) is progress.ghosts[0]


@pytest.mark.parametrize(("tick", "score"), [(300 * 60 - 1, 300), (300 * 60, None)])
def test_the_daily_race_ends_at_the_fifth_house_or_after_five_minutes(tick, score):
    state = bare(houses_paid_for=1, rules="race")
    state.houses, state.tick = [House(90.0 * n, 90.0, 0) for n in range(1, 5)], tick
    assert RULES.is_over(state) is (score is None)
    play(state, Build())
    assert (RULES.is_over(state), RULES.daily.score.measure(state)) == (True, score)
