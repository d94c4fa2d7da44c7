from functools import cache

import pytest

from games.pixel_gridiron.bots import BOTS, TRICKS
from games.pixel_gridiron.rules.state import PlayKind, Side
from tests.pixel_gridiron.tally import play_games

GAMES = 200


@cache
def full_count(bot):
    tally = play_games(BOTS[bot], range(GAMES), "classic")
    print(f"\nclassic: {bot:13} {tally}")
    return tally


def check_the_offence(tally):
    assert 3.5 <= tally.per_carry() <= 6
    assert 0.55 <= tally.completed(PlayKind.SLANTS) <= 0.70
    assert 0.25 <= tally.completed(PlayKind.BOMB) <= 0.45
    assert 0.25 <= tally.pass_share(Side.AWAY) <= 0.35


def test_a_few_games_look_like_football():
    check_the_offence(play_games(BOTS["competent"], range(8), "classic"))


@pytest.mark.balance
def test_a_competent_player_has_a_good_season():
    tally = full_count("competent")
    print(
        f"{tally.per_carry():.1f} yards a carry, {tally.long_runs():.1%} of runs 20+, "
        f"slants {tally.completed(PlayKind.SLANTS):.1%}, "
        f"bombs {tally.completed(PlayKind.BOMB):.1%}, "
        f"both sides 10-45 in {tally.ordinary_scores:.1%}, "
        f"opponent passes {tally.pass_share(Side.AWAY):.1%}"
    )
    check_the_offence(tally)
    assert 0.03 <= tally.long_runs() <= 0.08
    assert 0.55 <= tally.wins <= 0.80
    assert tally.ordinary_scores > 0.5


@pytest.mark.balance
@pytest.mark.parametrize("trick", TRICKS)
def test_no_single_trick_wins_more_often(trick):
    assert full_count(trick).wins <= full_count("competent").wins
