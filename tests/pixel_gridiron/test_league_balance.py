"""Is the league a good game? One set of games serves as many figures as it can."""

from functools import cache, partial
from statistics import mean

import pytest

from games.core.sim.playout import play_out
from games.core.sim.rules import TICK_RATE, ticks
from games.pixel_gridiron.bots import BOTS, TRICKS
from games.pixel_gridiron.bots.player import Competent, Person
from games.pixel_gridiron.rules import RULES, lineups, playbook
from games.pixel_gridiron.rules.habits import PLAYS
from games.pixel_gridiron.rules.league.standings import BOARS, Career
from games.pixel_gridiron.rules.state import STOPS, Outcome, Phase
from games.pixel_gridiron.rules.tuning import Scheme
from tests.pixel_gridiron.helpers import AWAY, HOME, league_situation
from tests.pixel_gridiron.lazy import KNOWN, Lazy
from tests.pixel_gridiron.tally import Tally, play, play_games, week_of

pytestmark = pytest.mark.balance
GAMES, FEW = 200, 24


@cache
def games_of(bot, count=GAMES):
    tally = play_games(BOTS[bot], range(count), "league")
    print(f"\n{bot:13} {tally}, {tally.each_game(tally.ticks) / TICK_RATE / 60:.1f} minutes")
    return tally


def test_a_competent_player_wins_most_games_of_real_football():
    tally = games_of("competent")
    sacks, turnovers = tally.each_game(tally.sacks), tally.each_game(tally.turnovers)
    print(f"{sacks:.1f} sacks and {turnovers:.1f} turnovers a game")
    for how, returns in sorted(tally.returns.items()):
        scored = mean(event.outcome is Outcome.TOUCHDOWN for event in returns)
        print(
            f"{how}: returned {mean(event.yards for event in returns):.0f} yd, {scored:.1%} score"
        )
        assert 0 < scored < 0.15
    assert 0.55 <= tally.wins <= 0.75
    assert 2 <= sacks <= 6
    assert 1 <= turnovers <= 4


def test_steering_the_defense_helps_and_good_calls_help_more():
    assert games_of("no-calls").wins >= games_of("hands-off").wins + 0.1
    assert games_of("competent").wins >= games_of("no-calls").wins + 0.1


def test_sim_drive_is_hands_off_but_quick():
    simulated = games_of("sim-drives")
    assert simulated.scores == games_of("hands-off").scores
    assert simulated.each_game(simulated.ticks) < ticks(8 * 60)


def test_five_seasons_are_neither_hopeless_nor_unbeaten():
    careers = [Career() for _ in range(10)]
    for year in range(1, 6):
        tally = Tally()
        for number, career in enumerate(careers):
            while not (career.league and len(career.league.history) == year):
                seed = 1000 * (10 * number + year) + len(tally.scores)
                game = RULES.new_state(seed, career, "league")
                play(game, Competent(seed), tally)
                RULES.bank_run(career, game)
        titles = sum(career.league.is_champion for career in careers)
        rating = mean(mean(career.league.ratings(BOARS)) for career in careers)
        print(f"\nseason {year}: {tally}, {titles} titles in {len(careers)}, rated {rating:.0f}")
        assert 0.45 <= tally.wins <= 0.85
    assert 0.25 <= mean(career.league.titles for career in careers) / 5 <= 0.6


def test_no_lazy_player_comes_near_attentive_play():
    def margin_in_a_quarter(number):
        game = week_of(number, "league")
        play_out(RULES, Lazy(number), game, 900, until=lambda game: game.quarter > 1)
        return game.lead(HOME), game.stats.pass_yards + game.stats.rush_yards

    def games(number, seeds):
        return play_games(lambda _: Lazy(number), seeds, "league")

    promising = sorted(range(200), key=margin_in_a_quarter)[-12:]
    promising += KNOWN
    best = max(promising, key=lambda number: games(number, range(300, 304)).margin)
    tally = games(best, range(40))
    print(f"\nthe best lazy player: {tally}\n{vars(Lazy(best))}")
    assert tally.wins <= 0.3


@pytest.mark.parametrize("trick", TRICKS)
def test_no_single_trick_does_as_well(trick):
    assert games_of(trick, FEW).margin < games_of("competent").margin


def test_a_person_gets_somewhere_and_does_better_when_quicker():
    tallies = {
        late: play_games(partial(Person, late=ticks(late)), range(32), "league")
        for late in (0.4, 0.25, 0.1)
    }
    for late, tally in tallies.items():
        print(f"\nperson, {late} s late: {tally}")
    assert tallies[0.4].margin < tallies[0.25].margin < tallies[0.1].margin
    assert tallies[0.25].wins >= 0.25


def yards_against(scheme, kind):
    """A turnover counts as the loss of a punt's length."""
    gains = []
    for seed in range(160):
        game = league_situation(30, side=AWAY, seed=seed)
        game.league.rivals = [(66, 50)] * 4
        huddle_up(game, scheme, kind)
        play_out(RULES, Competent(seed), game, 60, until=lambda game: game.result)
        gains.append(-30 if game.play.returning else game.result.yards)
    return mean(gains)


def huddle_up(game, scheme, kind):
    lineups.take_the_field(game)
    game.play.kind, game.play.scheme = kind, scheme
    playbook.draw_up(game.play, game.drive, game.rng)
    game.enter(Phase.SET)


def test_each_defensive_call_stops_its_plays_and_is_beaten_by_another():
    yards = {
        scheme: {kind: yards_against(scheme, kind) for kind in PLAYS}
        for scheme in (Scheme.BALANCED, *STOPS)
    }
    for scheme, row in yards.items():
        print(
            f"\n{scheme:10}", ", ".join(f"{kind} {gain:.1f}" for kind, gain in row.items()), end=""
        )
    usual = yards[Scheme.BALANCED]
    for scheme, stopped in STOPS.items():
        assert all(yards[scheme][kind] < usual[kind] for kind in stopped), scheme
        assert any(yards[scheme][kind] > usual[kind] for kind in PLAYS), scheme


class Without(Competent):
    def __init__(self, banned, seed):
        super().__init__(seed)
        self.banned = banned

    def choose(self, game):
        kind = super().choose(game)
        others = [
            each for each in PLAYS if each is not self.banned and game.calls[-2:] != [each] * 2
        ]
        return self.rng.choice(others) if kind is self.banned else kind


SITUATIONS = {
    "an ordinary drive": (400, {}),
    "4th and 7, late and behind": (
        150,
        {"spot": 55, "down": 4, "to_go": 7, "quarter": 4, "clock": 1400, "score": (0, 7)},
    ),
}


def drive_is_over(game):
    return game.is_over or game.score.home or game.drive.side is AWAY or game.drive.is_kickoff


def points_a_drive(banned, count, situation):
    points = []
    for seed in range(count):
        game = league_situation(seed=seed, **situation)
        play_out(RULES, Without(banned, seed), game, 60 * 10, until=drive_is_over)
        points.append(game.score.home)
    return mean(points)


def test_each_play_is_missed_somewhere_and_none_is_a_must():
    shares = []
    for name, (count, situation) in SITUATIONS.items():
        usual = points_a_drive(None, count, situation)
        without = {kind: points_a_drive(kind, count, situation) for kind in PLAYS}
        figures = ", ".join(f"{kind} {points:.2f}" for kind, points in without.items())
        print(f"\n{name}: {usual:.2f} points; without {figures}")
        shares.append({kind: points / usual for kind, points in without.items()})
    for kind in PLAYS:
        assert 0.5 < min(share[kind] for share in shares) < 0.9, kind
