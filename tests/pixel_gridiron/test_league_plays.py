"""The league's football: the snap, the clock, kicks, returns, fumbles and ratings."""

import pytest

from games.pixel_gridiron.rules import RULES, downs, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Call, Onside, Press, Steer, Timeout
from games.pixel_gridiron.rules.events import BrokeTackle, TimeoutCalled
from games.pixel_gridiron.rules.league import roster
from games.pixel_gridiron.rules.league.roster import Stat
from games.pixel_gridiron.rules.motion import gap
from games.pixel_gridiron.rules.plays import kicking, passing, returns
from games.pixel_gridiron.rules.plays.kicking import Kick
from games.pixel_gridiron.rules.state import (
    BOTTOM_WIDE,
    SAFETY,
    TOP_CORNER,
    TOP_WIDE,
    Outcome,
    Phase,
    Player,
    PlayKind,
)
from tests.pixel_gridiron.helpers import (
    AWAY,
    HOME,
    carrier,
    clear_the_field,
    kick_at,
    kickoff,
    league_situation,
    points,
    run_until,
    snap,
    step,
    until_phase,
    where,
)


def wait(game, count):
    return [event for _ in range(count) for event in step(game, [])]


def goals_reached(game):
    return {goal.key for goal in RULES.goals if goal.reached(game, None)}


@pytest.mark.parametrize("action", [Press(), Steer(1, 0)])
def test_the_routes_stay_until_a_move_or_a_press(action):
    game = league_situation()
    step(game, [Call(PlayKind.SLANTS)])
    wait(game, 200)
    assert game.phase is Phase.SET and game.play.offense[TOP_WIDE].route
    step(game, [action])
    assert game.phase is Phase.LIVE


def test_the_play_clock_snaps_the_ball_and_a_new_call_does_not_wind_it_back():
    game = league_situation()
    step(game, [Call(PlayKind.SLANTS)])
    wait(game, 200)
    step(game, [Call(PlayKind.RUN)])
    wait(game, game.ruleset.play_clock - 202)
    assert (game.phase, game.play.kind, game.calls) == (Phase.LIVE, PlayKind.RUN, [PlayKind.RUN])
    assert not game.play.offense[TOP_WIDE].route


def test_a_fake_third_call_does_not_trap_the_defense():
    game = league_situation(calls=[PlayKind.RUN] * 2)
    usual = game.play.scheme
    step(game, [Call(PlayKind.RUN)])
    assert game.play.scheme is t.Scheme.STOP_RUN and game.play.is_covered
    step(game, [Call(PlayKind.BOMB)])
    assert game.play.scheme is usual and not game.play.is_covered


def test_another_call_takes_a_kick_back():
    game, never_kicked = league_situation(seed=5), league_situation(seed=5)
    step(game, [Call(PlayKind.KICK)])
    assert game.phase is Phase.METER
    assert snap(game).play == snap(never_kicked).play


@pytest.mark.parametrize("seed", range(8))
def test_slants_end_well_apart(seed):
    game = league_situation(seed=seed)
    step(game, [Call(PlayKind.SLANTS)])
    top, bottom, back = (game.play.offense[slot].route[-1] for slot in (TOP_WIDE, BOTTOM_WIDE, 1))
    assert bottom[1] - top[1] >= 70
    assert min(top[0], bottom[0]) - back[0] >= 70


@pytest.mark.parametrize("seed", range(4))
def test_a_passer_who_holds_the_ball_is_sacked(seed):
    game = snap(league_situation(50, seed=seed), PlayKind.BOMB)
    run_until(game, lambda: not game.play.can_pass)
    assert game.play.age < 5 * 60
    assert game.box_score[roster.LINEMAN] == {Stat.SACKS: 1}


def end_play(game, how=Outcome.TACKLED):
    snap(game)
    downs.ball_down(game, game.play.line + 24 * game.play.forward, t.MIDDLE, how, [])
    return game.clock


@pytest.mark.parametrize(
    ("quarter", "clock", "how", "cost"),
    [
        (2, 1200, Outcome.TACKLED, t.RUNOFF),
        (4, 1200, Outcome.TACKLED, t.RUNOFF),
        (4, 1200, Outcome.OUT_OF_BOUNDS, 0),
        (4, 2400, Outcome.TACKLED, 0),
        (3, 1200, Outcome.TACKLED, 0),
    ],
)
def test_at_the_end_of_a_half_a_tackle_in_bounds_costs_time(quarter, clock, how, cost):
    game = league_situation(quarter=quarter, clock=clock, timeouts=(3, 0))
    before = end_play(game, how)
    until_phase(game, Phase.CALL)
    assert before - snap(game).clock == cost


def test_a_timeout_stops_the_clock_and_three_come_back_at_the_half():
    game = league_situation(quarter=2, clock=1200, timeouts=(1, 0))
    step(game, [Timeout()])
    assert game.timeouts == (1, 0)
    before = end_play(game)
    assert TimeoutCalled(HOME) in step(game, [Timeout()])
    until_phase(game, Phase.CALL)
    assert (game.clock, game.timeouts) == (before, (0, 0))
    game.clock = 100
    end_play(game)
    step(game, [Timeout()])
    run_until(game, lambda: game.quarter == 3)
    assert game.timeouts == (3, 3)
    assert game.drive.is_kickoff and game.drive.side is HOME


def test_the_opponent_stops_the_clock_only_when_that_suits_it():
    for score, left in (((7, 0), 2), ((0, 7), 3)):
        game = league_situation(quarter=4, clock=1200, score=score)
        end_play(game)
        wait(game, 60)
        assert game.timeouts == (3, left)


def test_a_long_field_goal_can_be_tried_only_when_the_game_depends_on_it():
    assert kicking.kind(league_situation(61, down=4)) is Kick.PUNT
    assert kicking.kind(league_situation(61, quarter=4, clock=60, score=(21, 20))) is Kick.PUNT
    game = league_situation(61, quarter=4, clock=60, score=(20, 21))
    assert kick_at(game, 0.5).outcome is Outcome.FIELD_GOAL
    assert points(game) == (23, 21)
    assert "long-kick" in goals_reached(game)


def test_a_punt_is_covered_caught_and_run_back():
    game = league_situation(30, down=4)
    step(game, [Call(PlayKind.KICK)])
    game.play.meter = 0.7
    step(game, [Press()])
    end, gunner = Player(*game.play.flight.end), game.play.offense[TOP_WIDE]
    until_phase(game, Phase.LIVE)
    assert (game.play.side, game.play.returning) == (AWAY, Outcome.PUNT)
    assert gap(carrier(game), end) < 8
    assert gunner.x > game.play.side.other.x_of(45)
    until_phase(game, Phase.RESULT)
    assert where(game)[0::2] == (AWAY, 1)


@pytest.mark.parametrize("side", [HOME, AWAY])
@pytest.mark.parametrize("seed", range(3))
def test_a_kickoff_is_over_in_seconds(side, seed):
    game = kickoff(side, seed=seed)
    until_phase(game, Phase.KICK)
    run_until(game, lambda: game.result, limit=6 * 60)
    assert game.drive.side is side.other


def test_an_onside_kick_is_for_a_side_that_is_behind_and_rewards_the_meter():
    level = kickoff(HOME)
    step(level, [Onside()])
    assert level.phase is Phase.CALL

    def kept(meter, seed):
        game = kickoff(HOME, score=(0, 7), seed=seed)
        step(game, [Onside()])
        game.play.meter = meter
        step(game, [Press()])
        until_phase(game, Phase.RESULT)
        assert where(game)[:2] in ((HOME, 47), (AWAY, 53))
        return game.drive.side is HOME

    good, bad = (sum(kept(meter, seed) for seed in range(40)) for meter in (0.5, 0.8))
    assert 8 <= good <= 24 and bad <= 7


@pytest.mark.parametrize("how", [Outcome.INTERCEPTED, Outcome.FUMBLE, Outcome.PUNT])
def test_a_return_can_score(how):
    game = snap(league_situation(20, side=AWAY))
    returns.begin(game, TOP_CORNER, how, [])
    clear_the_field(game)
    carrier(game).y = t.MIDDLE
    step(game, [Steer(1, 0)])
    until_phase(game, Phase.RESULT)
    assert points(game) == (6, 0)
    assert game.drive.is_try and game.drive.side is HOME
    assert "return" in goals_reached(game)


def test_a_key_held_for_the_chase_does_not_run_a_return_backward():
    game = snap(league_situation(40, side=AWAY, steer=(-1, 0)))
    returns.begin(game, SAFETY, Outcome.INTERCEPTED, [])
    wait(game, t.SWITCH_GRACE - 2)
    assert carrier(game).want_x > 0


def test_an_interception_that_is_downed_in_the_end_zone_is_a_touchback():
    game = snap(league_situation(95), PlayKind.SLANTS)
    game.play.defense[SAFETY].x = HOME.x_of(106)
    returns.begin(game, SAFETY, Outcome.INTERCEPTED, [])
    downs.ball_down(game, HOME.x_of(103), t.MIDDLE, Outcome.TACKLED, [])
    assert (where(game), points(game)) == ((AWAY, 20, 1, 10), (0, 0))


def test_either_side_can_come_up_with_a_fumble_and_nobody_gains_by_dropping_it():
    outcomes = set()
    for seed in range(20):
        game = snap(league_situation(50, seed=seed))
        wait(game, 45)
        dropped_at = HOME.yards_at(carrier(game).x)
        returns.fumble(game, game.play.defense[SAFETY], [])
        until_phase(game, Phase.RESULT)
        outcomes.add(game.drive.side)
        assert game.drive.side is AWAY or game.drive.spot <= round(dropped_at)
    assert outcomes == {HOME, AWAY}


def rated(place, ratings, **how):
    game = league_situation(**how)
    game.league.roster[place].ratings = ratings
    lineups.take_the_field(game)
    return game


def test_speed_is_felt():
    def yards(rating):
        game = clear_the_field(snap(rated(roster.RUNNER, (rating, 50))))
        step(game, [Steer(1, 0)])
        wait(game, 300)
        return HOME.yards_at(carrier(game).x)

    assert yards(90) > yards(30) + 4


def test_power_breaks_tackles():
    def broken(rating, seed):
        game = snap(rated(roster.RUNNER, (50, rating), seed=seed))
        game.play.defense[SAFETY].x, game.play.defense[SAFETY].y = carrier(game).x, carrier(game).y
        return any(isinstance(event, BrokeTackle) for event in step(game, []))

    weak, strong = (sum(broken(rating, seed) for seed in range(60)) for rating in (30, 95))
    assert weak == 0 and strong >= 8


def test_a_good_passer_throws_further_faster_and_truer():
    def throw(ratings):
        game = snap(rated(roster.PASSER, ratings), PlayKind.BOMB)
        reach = passing.intended(game.play, t.WIDTH, t.MIDDLE)[1][0]
        aim = passing.intended(game.play, 400, t.MIDDLE)[1]
        passing.throw_at(game, 400, t.MIDDLE, [])
        return reach, -game.play.flight.length, -gap(Player(*game.play.flight.end), Player(*aim))

    assert all(good > poor for good, poor in zip(throw((90, 90)), throw((30, 30)), strict=True))


def test_a_good_kicker_has_more_range_and_more_green():
    good, poor = (rated(roster.KICKER, (rating, rating), spot=58) for rating in (90, 30))
    assert (kicking.kind(good), kicking.kind(poor)) == (Kick.FIELD_GOAL, Kick.PUNT)
    good.drive.spot = poor.drive.spot = 80
    assert kicking.good_zone(good) > 1.5 * kicking.good_zone(poor)


def test_sacks_and_a_comeback_are_goals():
    game = league_situation(side=AWAY)
    for _ in range(3):
        lineups.credit(game, roster.DEFENSE[-1], Stat.SACKS)
    downs.award(game, AWAY, 10)
    downs.award(game, HOME, 11)
    game.quarter, game.clock = 4, 0
    downs.play_on(game, [])
    assert {"sacks", "comeback"} <= goals_reached(game)
