import pytest

from games.pixel_gridiron.rules import RULES, downs
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Call, Press, Steer, Throw, ToggleSeason
from games.pixel_gridiron.rules.season import Score, Season, Stats
from games.pixel_gridiron.rules.state import Outcome, Phase, PlayKind, Result
from tests.pixel_gridiron.helpers import (
    AWAY,
    HOME,
    carrier,
    clear_the_field,
    kick_at,
    next_card,
    points,
    situation,
    snap,
    step,
    tackle_at,
    until_phase,
    where,
)


def throw_away(game):
    snap(game, PlayKind.SLANTS)
    step(game, [Throw(carrier(game).x, 0)])
    until_phase(game, Phase.RESULT)
    return game.result


def test_the_boars_start_on_their_own_25():
    game = RULES.new_state(1, Season(), "classic")
    assert where(game) == (HOME, 25, 1, 10)
    assert (game.quarter, game.clock, game.play.line) == (1, 75 * 60, 280)


@pytest.mark.parametrize("side", [HOME, AWAY])
@pytest.mark.parametrize(
    ("yards", "card", "after"),
    [
        (29, Result(Outcome.TACKLED, 4), (29, 2, 6)),
        (22, Result(Outcome.TACKLED, -3), (22, 2, 13)),
        (34.8, Result(Outcome.TACKLED, 9), (34, 2, 1)),
        (35, Result(Outcome.FIRST_DOWN, 10), (35, 1, 10)),
        (94, Result(Outcome.FIRST_DOWN, 69), (94, 1, 6)),
        (99.8, Result(Outcome.FIRST_DOWN, 74), (99, 1, 1)),
        (0.2, Result(Outcome.TACKLED, -24), (1, 2, 34)),
    ],
)
def test_a_tackle_sets_the_next_down(side, yards, card, after):
    game = situation(side=side)
    assert tackle_at(game, yards) == card
    assert where(game) == (side, *after)
    assert game.stats.rush_yards == (card.yards if side is HOME else 0)


def test_goal_to_go_has_no_first_down():
    game = situation(92)
    assert tackle_at(game, 99.9).outcome is Outcome.TACKLED
    assert where(game) == (HOME, 99, 2, 1)


def test_stepping_out_ends_the_play():
    game = clear_the_field(snap(situation()))
    carrier(game).x = HOME.x_of(31)
    step(game, [Steer(0, 1)])
    until_phase(game, Phase.RESULT)
    assert game.result == Result(Outcome.OUT_OF_BOUNDS, 6)


def test_an_incomplete_pass_costs_only_the_down():
    game = situation()
    assert throw_away(game).outcome is Outcome.INCOMPLETE
    assert where(game) == (HOME, 25, 2, 10)


def test_failing_on_fourth_down_turns_the_ball_over_where_it_lies():
    run, throw = situation(60, down=4), situation(60, down=4)
    assert tackle_at(run, 63).outcome is throw_away(throw).outcome is Outcome.TURNOVER
    assert (where(run), where(throw)) == ((AWAY, 37, 1, 10), (AWAY, 40, 1, 10))


@pytest.mark.parametrize(("side", "score"), [(HOME, (6, 0)), (AWAY, (0, 6))])
def test_a_touchdown_is_six_and_a_try_from_the_two(side, score):
    game = situation(90, side=side)
    assert tackle_at(game, 100) == Result(Outcome.TOUCHDOWN, 10)
    assert (points(game), where(game), game.drive.is_try) == (score, (side, 98, 1, 2), True)
    assert game.stats.touchdowns == (side is HOME)


@pytest.mark.parametrize(
    ("attempt", "outcome", "scored"),
    [
        (lambda game: tackle_at(game, 101), Outcome.TWO_POINTS, 2),
        (lambda game: tackle_at(game, 99), Outcome.TRY_FAILED, 0),
        (lambda game: tackle_at(game, -2), Outcome.TRY_FAILED, 0),
        (throw_away, Outcome.TRY_FAILED, 0),
        (lambda game: kick_at(game, 0.69), Outcome.EXTRA_POINT, 1),
        (lambda game: kick_at(game, 0.71), Outcome.NO_GOOD, 0),
    ],
)
def test_a_try_is_one_untimed_play(attempt, outcome, scored):
    game = situation(98, is_try=True, score=(6, 0))
    assert attempt(game).outcome is outcome
    assert (points(game), where(game)) == ((6 + scored, 0), (AWAY, 25, 1, 10))
    assert (game.clock, game.stats, game.drive.is_try) == (t.QUARTER, Stats(), False)


@pytest.mark.parametrize(("side", "score"), [(HOME, (0, 2)), (AWAY, (2, 0))])
def test_a_safety_is_two_points_and_the_ball(side, score):
    game = situation(3, side=side)
    assert tackle_at(game, -1).outcome is Outcome.SAFETY
    assert (points(game), where(game)) == (score, (side.other, 25, 1, 10))


def test_running_out_of_the_back_of_the_end_zone_is_a_safety():
    game = clear_the_field(snap(situation(2)))
    step(game, [Steer(-1, 0)])
    until_phase(game, Phase.RESULT)
    assert points(game) == (0, 2)


@pytest.mark.parametrize(
    ("yards", "is_try", "spot"),
    [(70, False, 30), (104, False, 20), (99.8, False, 1), (104, True, 25)],
)
def test_an_interception_changes_possession(yards, is_try, spot):
    game = snap(situation(98 if is_try else 60, is_try=is_try), PlayKind.BOMB)
    downs.intercepted(game, HOME.x_of(yards), [])
    assert (game.result.outcome, where(game)) == (Outcome.INTERCEPTED, (AWAY, spot, 1, 10))
    assert game.stats.interceptions == (not is_try)


@pytest.mark.parametrize(
    ("spot", "meter", "card", "score", "theirs"),
    [
        (97, 0.31, Result(Outcome.FIELD_GOAL, 20), 3, 25),
        (97, 0.29, Result(Outcome.NO_GOOD, 20), 0, 20),
        (62, 0.54, Result(Outcome.FIELD_GOAL, 55), 3, 25),
        (62, 0.56, Result(Outcome.NO_GOOD, 55), 0, 38),
        (61, 0.0, Result(Outcome.PUNT, 25), 0, 14),
        (61, 0.5, Result(Outcome.TOUCHBACK, 45), 0, 20),
        (20, 0.5, Result(Outcome.PUNT, 45), 0, 35),
    ],
)
def test_kicks(spot, meter, card, score, theirs):
    game = situation(spot, down=4)
    assert kick_at(game, meter) == card
    assert (points(game), where(game)) == ((score, 0), (AWAY, theirs, 1, 10))
    assert game.stats.field_goals == score // 3


def test_the_clock_runs_only_while_the_ball_is_live():
    game = situation()
    for _ in range(100):
        step(game, [])
    snap(game)
    assert game.clock == t.QUARTER
    until_phase(game, Phase.RESULT)
    live = game.play.age
    until_phase(game, Phase.CALL)
    assert game.clock == t.QUARTER - live < t.QUARTER


def test_a_drive_carries_over_into_the_second_quarter():
    game = situation(clock=1)
    tackle_at(game, 28)
    assert next_card(game).outcome is Outcome.QUARTER
    assert (game.quarter, game.clock, where(game)) == (2, t.QUARTER, (HOME, 28, 2, 7))


def test_the_opponent_receives_after_halftime():
    game = situation(80, quarter=2, clock=1)
    tackle_at(game, 85)
    assert next_card(game).outcome is Outcome.HALFTIME
    assert (game.quarter, where(game)) == (3, (AWAY, 25, 1, 10))


def test_a_score_as_time_expires_counts_and_so_does_its_try():
    game = clear_the_field(snap(situation(90, quarter=4, clock=5, score=(0, 6))))
    until_phase(game, Phase.RESULT)
    assert (game.clock, points(game)) == (0, (6, 6))
    until_phase(game, Phase.CALL)
    kick_at(game, 0.5)
    until_phase(game, Phase.FINAL)
    assert game.is_won


def test_a_tie_goes_to_sudden_death_which_any_score_ends():
    game = situation(quarter=4, clock=1, score=(7, 7))
    tackle_at(game, 28)
    assert next_card(game).outcome is Outcome.OVERTIME
    next_card(game)
    tackle_at(game, 40)
    next_card(game)
    assert game.phase is Phase.CALL
    tackle_at(game, 100)
    next_card(game)
    assert game.is_over
    assert sorted(points(game)) == [7, 13]


def test_a_card_can_be_skipped_but_not_by_a_late_juke():
    game = situation()
    tackle_at(game, 28)
    step(game, [Press()])
    assert game.phase is Phase.RESULT
    game.age = t.RESULT_GRACE
    step(game, [Press()])
    assert game.phase is Phase.CALL


@pytest.mark.parametrize(("clock", "phase"), [(500, Phase.SET), (1, Phase.RESULT)])
def test_the_next_play_can_be_called_over_a_card_unless_time_is_up(clock, phase):
    game = situation(clock=clock)
    tackle_at(game, 28)
    game.age = t.RESULT_GRACE
    step(game, [Call(PlayKind.BOMB)])
    assert game.phase is phase


def test_the_season_panel_stops_play():
    game = snap(situation())
    step(game, [ToggleSeason()])
    before = game.clock, carrier(game).x, carrier(game).y
    for _ in range(30):
        step(game, [Press()])
    assert (game.clock, carrier(game).x, carrier(game).y) == before
    step(game, [ToggleSeason()])
    assert game.clock == before[0] - 1


def test_twelve_weeks_make_a_season_and_opponents_take_turns():
    season, opponents = Season(), []
    for week in range(1, 13):
        game = RULES.new_state(week, season, "classic")
        assert (game.season.week, game.season.stats.touchdowns) == (week, 2 * (week - 1))
        opponents.append(game.opponent.name)
        game.score, game.stats = Score(14, 21 if week < 3 else 0), Stats(touchdowns=2)
        game.enter(Phase.FINAL)
        RULES.bank_run(season, game)
    assert opponents == ["Comets", "Vipers", "Owls", "Rhinos"] * 3
    assert game.record == (10, 2)
    assert {goal.key for goal in RULES.goals if goal.reached(game, season)} == {
        "touchdown",
        "win",
        "season",
    }
    assert season == Season(year=2)


def test_an_abandoned_game_leaves_the_season_alone():
    season = Season()
    RULES.bank_run(season, situation(score=(30, 0), stats=Stats(touchdowns=4)))
    assert season == Season()
