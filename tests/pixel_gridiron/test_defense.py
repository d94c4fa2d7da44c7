"""The league's defence: calls, steering, switching and SIM DRIVE."""

from collections import Counter

import pytest

from games.core.codec import clone
from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.rules import downs, habits, lineups
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import CallDefense, Press, SimDrive, Steer, Switch
from games.pixel_gridiron.rules.motion import gap, length
from games.pixel_gridiron.rules.plays import passing
from games.pixel_gridiron.rules.state import (
    BOTTOM_CORNER,
    BOTTOM_WIDE,
    SAFETY,
    Outcome,
    Phase,
    Player,
    PlayKind,
)
from games.pixel_gridiron.rules.tuning import Formation, Scheme
from tests.pixel_gridiron.helpers import (
    AWAY,
    HOME,
    carrier,
    clear_the_field,
    kickoff,
    league_situation,
    run_until,
    situation,
    snap,
    step,
    until_phase,
)
from tests.pixel_gridiron.tally import play_games


def defending(**how):
    return league_situation(40, side=AWAY, **how)


def test_the_opponent_waits_for_a_call_but_not_for_ever():
    game = defending()
    step(game, [CallDefense(Scheme.VS_BOMB)])
    assert (game.phase, game.play.scheme) == (Phase.SET, Scheme.VS_BOMB)
    depth = game.play.line - game.play.defense[SAFETY].x
    until_phase(game, Phase.LIVE)
    assert game.play.line - game.play.defense[SAFETY].x > depth + 40

    game = defending()
    run_until(game, lambda: game.age == t.DEFENSE_CLOCK - 1)
    assert game.phase is Phase.CALL
    step(game, [])
    assert (game.phase, game.play.scheme) == (Phase.SET, Scheme.BALANCED)


def test_the_opponent_does_not_see_the_call():
    for seed in range(10):
        games = [defending(seed=seed), defending(seed=seed)]
        for game, scheme in zip(games, (Scheme.VS_RUN, Scheme.ALL_OUT), strict=True):
            step(game, [CallDefense(scheme)])
        assert games[0].play.kind is games[1].play.kind


@pytest.mark.parametrize("action", [CallDefense(Scheme.VS_RUN), Switch(), SimDrive()])
def test_classic_has_none_of_it(action):
    game = snap(situation(side=AWAY)) if action == Switch() else situation(side=AWAY)
    untouched = clone(game)
    assert step(game, [action]) == step(untouched, [])
    assert game == untouched


def test_only_the_four_calls_can_be_made():
    game = defending()
    step(game, [CallDefense(Scheme.STOP_RUN)])
    assert (game.phase, game.play.scheme) == (Phase.CALL, Scheme.BALANCED)


def test_a_formation_hints_at_the_play_without_giving_it_away():
    game, plays = defending(), {formation: Counter() for formation in Formation}
    for _ in range(600):
        lineups.take_the_field(game)
        plays[game.play.formation][habits.choose_play(game)] += 1
    likeliest = {formation: seen.most_common(1)[0][0] for formation, seen in plays.items() if seen}
    assert likeliest == {
        Formation.I_FORM: PlayKind.RUN,
        Formation.SPREAD: PlayKind.SLANTS,
        Formation.SHOTGUN: PlayKind.BOMB,
    }
    assert all(len(plays[formation]) == 3 for formation in likeliest)


def test_the_opponent_plays_around_a_call_made_twice():
    game = defending()
    usual = habits.odds(game, Formation.I_FORM)
    game.defense_calls = [Scheme.VS_RUN] * 2
    assert habits.odds(game, Formation.I_FORM) == [usual[0] * t.AVOIDANCE, *usual[1:]]


def test_control_passes_at_a_throw_even_with_a_key_held():
    game = snap(defending(), PlayKind.SLANTS)
    step(game, [Steer(1, 0)])
    run_until(game, lambda: game.play.age == 40)
    passing.throw_to(game, BOTTOM_WIDE, [])
    assert game.play.defender == BOTTOM_CORNER


def test_control_passes_at_a_handoff_and_the_button_takes_another():
    game = defending()
    game.steer, game.play.defender = (1, 0), BOTTOM_CORNER
    snap(game)
    first = game.play.defender
    assert gap(game.play.defense[first], carrier(game)) < 80
    step(game, [Switch()])
    assert game.play.defender != first


def lone_chaser(steer):
    game = clear_the_field(snap(defending()))
    game.play.defender, game.play.switched_at = SAFETY, 0
    game.play.defense[SAFETY] = chaser = Player(carrier(game).x - 200, carrier(game).y + 80)
    step(game, [Steer(*steer)])
    return chaser


def test_steering_at_the_ball_takes_an_angle_and_steering_away_is_obeyed():
    toward, away = lone_chaser((1, 0)), lone_chaser((0, 1))
    assert toward.want_y < -10
    assert length(toward.want_x, toward.want_y) == pytest.approx(t.DEFENDER_SPEED * t.HUSTLE)
    assert (away.want_x, away.want_y) == (0, t.DEFENDER_SPEED)


def test_after_a_missed_dive_the_player_gets_another_defender():
    game = snap(defending())
    diver = game.play.defender
    step(game, [Steer(1, 0), Press()])
    run_until(game, lambda: game.play.age == t.SWITCH_GRACE + 2)
    assert game.play.defender != diver


def test_sim_drive_gives_the_very_game_that_hands_off_does():
    simulated, watched = (
        play_games(BOTS[bot], [2], "league") for bot in ("sim-drives", "hands-off")
    )
    assert simulated.scores == watched.scores
    assert simulated.ticks < 0.6 * watched.ticks


@pytest.mark.parametrize("seed", range(12))
def test_sim_drive_sums_up_the_possession_and_stops_when_there_is_a_ball_to_run(seed):
    game = kickoff(HOME, seed=seed)
    step(game, [Steer(1, 0), SimDrive()])
    summary, drive = game.summary, game.drive
    assert summary.plays > 0
    assert summary.ticks == t.QUARTER - game.clock
    assert game.steer == (1, 0)
    if summary.ending in (Outcome.TOUCHDOWN, Outcome.FIELD_GOAL):
        assert drive.is_kickoff and drive.side is AWAY and game.score.away >= 3
    elif summary.ending is Outcome.PUNT:
        assert (drive.side, drive.down) == (AWAY, 4)
    else:
        assert drive.side is HOME


def test_sim_drive_leaves_the_player_a_punt_that_a_timeout_made_time_for():
    game = snap(league_situation(20, side=AWAY, down=3, quarter=2, clock=300))
    downs.ball_down(game, game.play.line, t.MIDDLE, Outcome.TACKLED, [])
    step(game, [SimDrive()])
    assert (game.summary.ending, game.drive.side, game.timeouts) == (Outcome.PUNT, AWAY, (3, 2))


def test_sim_drive_can_end_the_half_or_the_game():
    game = defending(quarter=2, clock=30)
    step(game, [SimDrive()])
    assert (game.quarter, game.result.outcome, game.summary.ending) == (3, Outcome.HALFTIME, None)
    game = defending(quarter=4, clock=30, score=(20, 0))
    events = step(game, [SimDrive()])
    assert game.is_won and [type(event).__name__ for event in events] == ["GameEnded"]
