"""A league from week to week and from year to year, and the daily drill."""

import msgspec
import pytest

from games.core.codec import clone, plain, restore
from games.core.sim.playout import play_out
from games.pixel_gridiron.bots import BOTS
from games.pixel_gridiron.rules import RULES
from games.pixel_gridiron.rules import tuning as t
from games.pixel_gridiron.rules.actions import Call, Draft
from games.pixel_gridiron.rules.league import offseason, roster, standings
from games.pixel_gridiron.rules.league.roster import Stat
from games.pixel_gridiron.rules.league.standings import BOARS, Career
from games.pixel_gridiron.rules.season import Score, Stats
from games.pixel_gridiron.rules.state import Phase, PlayKind
from tests.pixel_gridiron.helpers import (
    HOME,
    career_after,
    finish,
    league_situation,
    step,
    tackle_at,
    where,
)

WIN, LOSS = (21, 14), (14, 21)
RELEASED = b"""{"year": 2, "results": [{"home": 38, "away": 7}, {"home": 20, "away": 31}],
"stats": {"pass_yards": 869, "rush_yards": 483, "touchdowns": 14, "interceptions": 4,
"field_goals": 4}}"""


def next_game(career):
    return RULES.new_state(9, career, "league")


def test_a_released_season_goes_on_in_the_league_with_its_record_and_stats():
    career = restore(RELEASED, Career)
    game = next_game(career)
    assert (game.season.year, game.record, game.opponent.name) == (2, (1, 1), "Owls")
    assert game.season.stats == Stats(869, 483, 14, 4, 4)
    assert game.league.roster[roster.PASSER].season[Stat.PASS_YARDS] == 869
    assert sum(row.wins for row in standings.table(game.league)) == 2 + 3
    finish(career, WIN)
    assert next_game(career).record == (2, 1)
    assert RULES.new_state(1, career, "classic").record == (1, 1)


def test_every_club_plays_twelve_and_the_top_two_meet_for_the_title():
    career = career_after(*[WIN] * 12)
    table = standings.table(career.league)
    assert [row.wins + row.losses for row in table] == [12] * 5
    assert sum(row.margin for row in table) == 0
    game = next_game(career)
    assert game.is_title_game
    assert [row.club for row in table[:2]] == [BOARS, game.rival]
    game = finish(career, WIN)
    assert (career.league.titles, career.league.history[-1].wins) == (1, 13)
    assert {"title", "perfect", "season"} <= {
        goal.key for goal in RULES.goals if goal.reached(game, career)
    }


def test_the_title_is_played_without_the_boars_if_they_miss_it():
    league = career_after(*[LOSS] * 12).league
    final = league.title_game
    assert [final.home, final.away] == [row.club for row in standings.table(league)[:2]]
    assert league.titles == 0


@pytest.mark.parametrize(("title_game", "gain"), [(WIN, offseason.RIVALS_ANSWER), (LOSS, 0)])
def test_rivals_improve_only_when_the_boars_win_the_title(title_game, gain):
    game = next_game(career_after(*[WIN] * 12, title_game))
    assert (game.season.year, game.record, game.phase) == (2, (0, 0), Phase.DRAFT)
    assert game.league.rivals == [(o.ratings[0] + gain, o.ratings[1] + gain) for o in t.OPPONENTS]


def test_a_draft_replaces_two_players_and_a_restart_does_not_hold_it_again():
    career = career_after(*[LOSS] * 12)
    game = next_game(career)
    first, second = game.league.prospects[0], game.league.prospects[3]
    step(game, [Call(PlayKind.RUN), Draft(0), Draft(3)])
    assert (game.phase, game.league.picks) == (Phase.DRAFT, 1)
    step(game, [Draft(2)])
    assert game.phase is Phase.CALL
    assert first in game.league.roster and second in game.league.roster
    RULES.bank_run(career, game)
    assert (next_game(career).phase, next_game(career).league) == (Phase.CALL, game.league)


def test_the_young_grow_the_old_fade_and_the_oldest_retire():
    career = career_after(*[LOSS] * 12)
    young, old, oldest = career.league.roster[:3]
    young.age, old.age, oldest.age = 22, 31, roster.RETIREMENT_AGE
    league = next_game(career).league
    assert league.roster[0].growth > 0 > league.roster[1].growth
    assert [athlete.name for athlete in league.retired] == [oldest.name]
    assert league.roster[2].name != oldest.name
    assert (league.roster[0].season, league.roster[0].career) == ({}, {Stat.GAMES: 12})


def test_players_figures_add_up_to_the_teams_and_an_abandoned_game_adds_none():
    career, game = Career(), RULES.start(3)
    play_out(RULES, BOTS["competent"](3), game, 200)
    RULES.bank_run(career, game)
    assert game.box_score and not any(athlete.season for athlete in career.league.roster)
    play_out(RULES, BOTS["competent"](3), game, 2000)
    RULES.bank_run(career, game)

    def total(stat):
        return sum(athlete.season.get(stat, 0) for athlete in career.league.roster)

    stats = career.league.stats
    assert total(Stat.PASS_YARDS) == total(Stat.CATCH_YARDS) == stats.pass_yards > 0
    assert total(Stat.RUSH_YARDS) == stats.rush_yards > 0
    assert total(Stat.FIELD_GOALS) == stats.field_goals
    assert total(Stat.TACKLES) > 20


def test_sixty_years_of_titles_stay_within_every_bound():
    career = career_after(WIN)
    league = career.league
    for _ in range(60):
        while not league.title_game:
            standings.end_week(league, Score(*WIN), Stats(9999), {0: {Stat.PASS_YARDS: 9999}})
        offseason.begin_next_season(league)
        offseason.draft(league, 0)
        assert clone(career) == career
    assert (league.titles, len(league.history)) == (60, standings.HISTORY_YEARS)
    assert (
        league.rivals[0][1]
        == t.OPPONENTS[0].ratings[1] + offseason.RIVALS_ANSWER * offseason.MAX_ANSWERS
    )
    assert any(
        goal.key == "dynasty" and goal.reached(next_game(career), career) for goal in RULES.goals
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda league: league["roster"].pop(),
        lambda league: league["roster"].reverse(),
        lambda league: league["roster"][0].update(name="\x01"),
        lambda league: league.update(picks=1),
        lambda league: league.update(results=league["results"] * 13),
    ],
)
def test_an_impossible_league_does_not_load(damage):
    data = plain(career_after(WIN))
    damage(data["league"])
    with pytest.raises(msgspec.ValidationError):
        restore(msgspec.json.encode(data), Career)


@pytest.mark.parametrize("bot", ["idle", "random", *RULES.daily.medal_bots])
def test_a_drill_always_ends_and_leaves_the_career_alone(bot):
    career, game = career_after(WIN), RULES.start(1, "drill")
    before = clone(career)
    play_out(RULES, BOTS[bot](1), game, 5 * 60)
    RULES.bank_run(career, game)
    assert game.is_over and not game.is_won
    assert career == before
    if bot != "random":
        assert (RULES.daily.score.measure(game) is None) == (bot == "idle")


def test_losing_the_ball_in_the_drill_costs_time_and_field_position():
    game = league_situation(60, down=4, rules="drill")
    tackle_at(game, 63)
    assert where(game) == (HOME, 25, 1, 10)
    assert game.clock == t.DRILL - 1 - t.DRILL_PENALTY
    assert game.drill_score == 3
