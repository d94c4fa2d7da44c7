"""How long each bot lasts. `make balance` plays the full counts and prints the figures."""

from functools import cache
from statistics import mean

import numpy as np
import pytest

from games.core.sim.rng import Rng
from games.tower_swap.bots import BOTS
from games.tower_swap.rules import RULES, Progress
from games.tower_swap.rules.progress import TOP_RANK, Start
from games.tower_swap.rules.queries import challenge_score
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.rulesets import ISLANDS, STORMS
from games.tower_swap.rules.tiles import Kind
from tests.tower_swap import runs as bots
from tests.tower_swap.runs import Lazy, low_kills, median_day, play, trophies

balance = pytest.mark.balance


@cache
def played(player, seeds=100, rules=None):
    found = bots.runs(player, range(seeds), rules)
    report(f"{player} on {rules or RULES.default_ruleset}", found)
    return found


def report(name, found):
    days = [run.state.day for run in found]
    print(
        f"\n{name:32} {len(found):3} runs, median {median_day(found):4}, mean {mean(days):4.1f}, "
        f"{min(days)}-{max(days)}, trophy {trophies(found):4.0%}, "
        f"gold {mean(run.state.gold for run in found):.0f}",
        end="",
    )


def mean_day(found):
    return mean(run.state.day for run in found)


def test_better_play_lasts_longer():
    idle, matcher, planner = (median_day(played(bot, 2)) for bot in ("idle", "matcher", "planner"))
    assert idle <= 6 < matcher <= planner - 5


@pytest.mark.parametrize("seeds", [1, pytest.param(30, marks=balance)])
def test_better_play_lasts_longer_in_classic(seeds):
    idle, random, matcher, planner = (
        median_day(played(bot, seeds, "classic"))
        for bot in ("idle", "random", "matcher", "planner")
    )
    assert idle <= 4
    assert random <= 8
    assert 14 <= matcher <= 22
    assert planner >= matcher + 3


@balance
def test_planning_lasts_nearly_twice_as_long_as_matching():
    matcher, planner = played("matcher"), played("planner")
    assert 8 <= median_day(matcher) <= 13
    assert median_day(planner) >= 1.8 * median_day(matcher)
    assert 0.35 <= trophies(planner) <= 0.75
    assert median_day(played("idle")) <= 6
    assert median_day(played("random")) <= 8
    early = mean(run.early_losses for run in matcher)
    print(f"\nmatcher loses {early:.2f} hearts on days 1 to 3", end="")
    assert early < 0.5


@balance
def test_a_board_that_is_left_alone_falls():
    early = mean(run.state.day <= 14 for run in played("stop5"))
    print(f", {early:.0%} by day 14", end="")
    assert early >= 0.9
    assert trophies(played("stop12")) < 0.1


@balance
def test_reading_the_forecast_is_worth_three_days():
    assert median_day(played("planner")) >= median_day(played("blind")) + 3


@balance
def test_fights_use_the_board_and_do_not_drag():
    for bot in ("matcher", "planner"):
        seconds = np.concatenate([run.fight_seconds for run in played(bot)])
        print(
            f"\n{bot}: {low_kills(played(bot)):.0%} of kills on the bottom row or below; fights "
            f"{np.median(seconds):.0f} s, 99% under {np.quantile(seconds, 0.99):.0f} s, "
            f"longest {seconds.max():.0f} s",
            end="",
        )
        assert low_kills(played(bot)) < 0.4
        assert (seconds < 45).mean() >= 0.99


@balance
def test_no_lazy_player_comes_near_attentive_play():
    def runs_of(number, seeds):
        return [play(Lazy(number), seed) for seed in seeds]

    best = max(range(300), key=lambda number: mean_day(runs_of(number, range(1000, 1003))))
    found = runs_of(best, range(100))
    report("the best of 300 lazy players", found)
    assert not trophies(found)
    assert median_day(found) <= median_day(played("matcher"))


@balance
def test_a_player_who_makes_mistakes_does_better_with_more_care():
    careless, casual, careful = (
        mean_day(played(bot, 30)) for bot in ("careless", "casual", "careful")
    )
    assert 10 <= careless < casual < careful


@balance
@pytest.mark.parametrize("ignored", bots.INVITATIONS)
def test_nothing_that_the_screen_invites_is_a_trap(ignored):
    found = [play(bots.ignoring(ignored, seed), seed) for seed in range(30)]
    report(f"planner that ignores {ignored}", found)
    assert mean_day(found) <= mean_day(played("planner")[:30]) + 0.5


@balance
@pytest.mark.parametrize("kind", [Kind.LOGS, Kind.STONE, Kind.GUNPOWDER, Kind.ICE])
def test_every_defence_is_missed_and_none_is_all_that_counts(kind, monkeypatch):
    with_all = mean_day(played("planner")[:30])
    bots.disarm(kind, monkeypatch)
    found = bots.runs("planner", range(30))
    report(f"planner whose {kind} does nothing", found)
    assert 10 <= mean_day(found) < with_all


@balance
def test_no_relic_is_a_must_or_a_dud():
    """Each run is dealt six relics on day 3 and offered none. A regression tells them apart."""
    relics, rng, hands, days = list(Relic), Rng.seeded(1), [], []
    for seed in range(340):
        if seed % 4 == 0:
            rng.shuffle(relics)
        hand = relics[seed % 4 :: 4] if seed < 280 else []
        run = play(BOTS["planner"](seed), seed, at_dawn=bots.dealing(hand))
        hands.append([1, *(relic in hand for relic in Relic)])
        days.append(run.state.day)
    (bare, *worths), *_ = np.linalg.lstsq(np.array(hands, float), days)
    ranked = sorted(zip(worths, Relic, strict=True))
    print(f"\nWith no relic, day {bare:.1f}. Days that each adds:")
    print(", ".join(f"{relic} {worth:+.1f}" for worth, relic in ranked), end="")
    assert min(worths) > 0
    assert max(worths) < 3


@balance
def test_the_weakest_relics_are_worth_having_alone():
    """The regression cannot tell these from nothing, so each gets a longer trial of its own."""

    def days(hand):
        found = (play(BOTS["planner"](n), n, at_dawn=bots.dealing(hand)) for n in range(1000, 1500))
        return np.array([run.state.day for run in found])

    bare = days([])
    for relic in Relic.ELBOW, Relic.FORK:
        gains = days([relic]) - bare
        error = gains.std() / len(gains) ** 0.5
        print(f"\n{relic} alone adds {gains.mean():.2f} days, give or take {error:.2f}", end="")
        assert gains.mean() > 2 * error


@balance
@pytest.mark.parametrize("start", Start)
def test_every_start_is_worth_its_gold(start):
    progress = Progress(starts={start: TOP_RANK}, start=start)
    found = bots.runs("planner", range(20), progress=progress)
    report(f"planner with the best {start}", found)
    assert mean_day(found) > mean_day(played("planner"))


@balance
@pytest.mark.parametrize("rules", [ruleset.name for ruleset in ISLANDS[1:]])
def test_every_island_can_be_won_and_lost(rules):
    assert 0.1 < trophies(played("planner", 24, rules)) <= 0.75


@balance
@pytest.mark.parametrize("rules", [ruleset.name for ruleset in STORMS])
def test_every_storm_can_be_won_and_lost_by_a_player_who_has_bought_much(rules):
    progress = Progress(extra_hearts=3, starts={Start.GARRISON: 1}, start=Start.GARRISON)
    found = bots.runs("planner", range(20), rules, progress)
    report(f"veteran planner on {rules}", found)
    assert 0 < trophies(found) < 1


@pytest.mark.parametrize("seeds", [2, pytest.param(60, marks=balance)])
def test_the_daily_ranks_its_bots_and_gives_idling_no_medal(seeds):
    scores = [
        [challenge_score(run.state) for run in bots.runs(bot, range(seeds), "daily")]
        for bot in ("idle", *RULES.daily.medal_bots)
    ]
    idle, bronze, silver, gold = map(mean, scores)
    print(f"\nDaily scores: idle {idle:.0f}, medals {bronze:.0f}, {silver:.0f}, {gold:.0f}", end="")
    assert bronze < min(silver, gold)
    assert silver < gold or seeds < 10, "over a few seeds, luck can outweigh care"
    assert all(idled < min(medals) for idled, *medals in zip(*scores, strict=True))
