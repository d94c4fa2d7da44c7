from collections import Counter

import pytest

from games.pixel_gridiron.rules import state as s
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Call, Press, Steer, Throw, ThrowTo
from games.pixel_gridiron.rules.events import Juked, NotReady
from games.pixel_gridiron.rules.motion import length
from games.pixel_gridiron.rules.plays import coach, defending, kicking, passing
from games.pixel_gridiron.rules.state import Flight, Outcome, Phase, PlayKind
from tests.pixel_gridiron.helpers import (
    AWAY,
    carrier,
    clear_the_field,
    next_card,
    run_until,
    situation,
    snap,
    step,
    tackle_at,
    until_phase,
)


def wait(game, ticks):
    for _ in range(ticks):
        step(game, [])


def test_routes_show_before_a_snap_that_follows_in_six_tenths_of_a_second():
    game = situation()
    step(game, [Call(PlayKind.BOMB)])
    assert all(game.play.offense[slot].route for slot in s.RECEIVERS)
    wait(game, 34)
    assert game.phase is Phase.SET
    wait(game, 1)
    assert game.is_passing


@pytest.mark.parametrize("steer", [(1, 0), (1, 1), (-1, 0)])
def test_a_carrier_runs_at_64_in_any_direction_and_stops_when_let_go(steer):
    game = clear_the_field(snap(situation(50)))
    step(game, [Steer(*steer)])
    wait(game, 40)
    assert length(carrier(game).vx, carrier(game).vy) == pytest.approx(64, abs=0.1)
    step(game, [Steer(0, 0)])
    wait(game, 40)
    assert length(carrier(game).vx, carrier(game).vy) < 0.1


def test_a_defender_aims_ahead_of_the_carrier_and_is_faster_from_behind():
    game = snap(situation(50))
    runner, man = carrier(game), game.play.defense[0]
    runner.vx = 64
    man.x, man.y = runner.x + 1, runner.y - 60
    defending.pursue(game.play, man)
    assert man.want_x > 30
    assert length(man.want_x, man.want_y) == pytest.approx(60)
    man.x = runner.x - 30
    defending.pursue(game.play, man)
    assert length(man.want_x, man.want_y) == pytest.approx(72)


def test_blockers_drive_the_ends_out_of_an_inside_lane():
    game = snap(situation(50))
    game.play.lane = t.MIDDLE
    top, bottom = game.play.defense[s.TOP_END :]
    before = bottom.y - top.y
    wait(game, 42)
    assert min(top.blocked_until, bottom.blocked_until) > game.play.age
    assert bottom.y - top.y > before + 10


def test_a_juke_shifts_20_stuns_the_nearest_two_and_must_cool_down():
    game = clear_the_field(snap(situation(50)))
    runner, defense = carrier(game), game.play.defense
    for man, ahead in zip(defense, (24, 25, 26, 40), strict=False):
        man.x, man.y = runner.x + ahead, runner.y - 1
    assert Juked(runner.x, runner.y, runner.y + 20) in step(game, [Press()])
    assert [man.stunned_until for man in defense[:4]] == [30, 30, 0, 0]
    clear_the_field(game)
    wait(game, 88)
    assert NotReady() in step(game, [Press()])
    assert any(isinstance(event, Juked) for event in step(game, [Press()]))


def test_a_juke_never_leaves_the_field():
    game = clear_the_field(snap(situation(50)))
    carrier(game).y = t.BOTTOM - 8
    step(game, [Steer(0, 1), Press()])
    assert carrier(game).y == pytest.approx(t.BOTTOM - 28, abs=1)


def test_a_pass_flies_at_260_and_no_further_than_45_yards():
    game = clear_the_field(snap(situation(10), PlayKind.BOMB))
    step(game, [Throw(t.WIDTH, t.MIDDLE)])
    flight = game.play.flight
    distance = length(flight.end[0] - flight.start[0], flight.end[1] - flight.start[1])
    assert 300 < distance <= 360.001
    assert flight.length == round(distance / 260 * 60)


def test_an_aim_is_drawn_a_little_toward_the_nearest_lead():
    play = snap(situation(), PlayKind.SLANTS).play
    x, y = passing.lead(play, s.TOP_WIDE)
    assert passing.intended(play, x + 10, y) == (s.TOP_WIDE, pytest.approx((x + 4, y)))
    assert passing.intended(play, x + 100, y) == (s.TOP_WIDE, pytest.approx((x + 78, y)))


def test_control_and_the_yards_go_to_the_receiver():
    game = clear_the_field(snap(situation(), PlayKind.SLANTS))
    wait(game, 40)
    step(game, [ThrowTo(2)])
    run_until(game, lambda: game.play.flight is None)
    assert game.play.carrier == s.BOTTOM_WIDE
    clear_the_field(game)
    until_phase(game, Phase.RESULT)
    assert (game.stats.pass_yards, game.stats.rush_yards) == (75, 0)


def test_there_is_no_pass_from_beyond_the_line():
    game = clear_the_field(snap(situation(), PlayKind.SLANTS))
    step(game, [Steer(1, 0)])
    run_until(game, lambda: carrier(game).x > game.play.line)
    step(game, [Throw(600, 300), ThrowTo(0)])
    assert (game.phase, game.play.flight) == (Phase.LIVE, None)


def test_a_passer_who_waits_is_sacked():
    game = snap(situation(), PlayKind.BOMB)
    until_phase(game, Phase.RESULT)
    assert game.result.outcome is Outcome.SACKED
    assert game.result.yards < 0


@pytest.mark.parametrize(("contested", "caught", "picked"), [(False, 0.95, 0), (True, 0.5, 0.1)])
def test_catch_odds(contested, caught, picked):
    outcomes = Counter()
    for seed in range(600):
        game = situation(seed=seed)
        receiver, man = game.play.offense[s.TOP_WIDE], game.play.defense[0]
        if contested:
            man.x, man.y = receiver.x + 5, receiver.y
        passing.come_down(game, Flight((0, 0), (receiver.x, receiver.y), 1), [])
        outcomes[game.result and game.result.outcome] += 1 / 600
    assert outcomes[None] == pytest.approx(caught, abs=0.04)
    assert outcomes[Outcome.INTERCEPTED] == pytest.approx(picked, abs=0.03)


def test_the_third_call_in_a_row_moves_the_defence():
    game, schemes = situation(), []
    for yards in (36, 47):
        tackle_at(game, yards)
        schemes.append(game.play.scheme)
        next_card(game)
    snap(game)
    assert t.Scheme.STOP_RUN not in schemes
    assert game.play.scheme is t.Scheme.STOP_RUN
    assert game.play.defense[s.SAFETY].x - game.play.line == pytest.approx(
        t.STANCES[t.Scheme.STOP_RUN].safety_depth, abs=3
    )


def test_the_defence_plays_itself_until_it_is_steered():
    idle, steered = snap(situation(side=AWAY)), snap(situation(side=AWAY))
    until_phase(idle, Phase.RESULT)
    assert idle.play.stopper is not None
    man = steered.play.defense[steered.play.defender]
    before = man.x
    step(steered, [Steer(-1, 0)])
    wait(steered, 40)
    assert man.x < before - 25


@pytest.mark.parametrize(("away", "tackled"), [(30, True), (90, False)])
def test_a_dive_tackles_or_leaves_the_defender_down(away, tackled):
    game = clear_the_field(snap(situation(side=AWAY)))
    game.play.juke_ready_at = t.WHISTLE
    man = game.play.defense[game.play.defender]
    man.x, man.y = carrier(game).x, carrier(game).y + away
    step(game, [Press()])
    wait(game, t.DIVE)
    assert (game.phase is Phase.RESULT) == tackled
    assert man.stunned_until > game.play.age


def test_the_meter_sweeps_back_and_forth():
    assert [kicking.meter_at(t.METER_SWEEP * n / 2) for n in range(5)] == [0, 0.5, 1, 0.5, 0]


@pytest.mark.parametrize(
    ("situation_", "kicks"),
    [
        ({"spot": 30, "down": 3}, False),
        ({"spot": 30, "down": 4}, True),
        ({"spot": 75, "down": 4}, True),
        ({"spot": 55, "down": 4, "to_go": 1}, False),
        ({"spot": 75, "quarter": 2, "clock": 60}, True),
        ({"spot": 75, "down": 4, "quarter": 4, "clock": 600, "score": (7, 0)}, False),
        ({"spot": 98, "is_try": True}, True),
        ({"spot": 98, "is_try": True, "quarter": 4, "score": (8, 6)}, False),
    ],
)
def test_the_opponent_kicks_sensibly(situation_, kicks):
    assert coach.should_kick(situation(side=AWAY, **situation_)) == kicks
