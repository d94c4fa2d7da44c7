from itertools import pairwise
from statistics import median

import pytest

from games.core.sim.playout import play_out
from games.core.sim.rng import Rng
from games.core.sim.rules import TICK_RATE
from games.stick_tap.bots import BOTS, crowded
from games.stick_tap.rules import RULES, economy
from games.stick_tap.rules.actions import Ascend, Buy, Tap
from games.stick_tap.rules.state import Keepsakes, Run, Stats
from games.stick_tap.rules.tuning import UPGRADES


def climbs(seed, count):
    """The minutes that the steady bot takes over each climb, ascending at once after each."""
    run, minutes = RULES.new_state(seed, Keepsakes(), "classic"), []
    for _ in range(count):
        played = play_out(RULES, BOTS["steady"](seed), run, 6 * 3600, lambda run: run.crowned)
        assert run.crowned
        minutes.append(played / TICK_RATE / 60)
        RULES.step(run, [Ascend()])
    return minutes


def test_the_steady_bot_makes_4_taps_and_at_most_8_purchases_a_second():
    run, bot = RULES.new_state(1, Keepsakes(), "classic"), BOTS["steady"](1)
    for _ in range(40):
        kinds = []
        for _ in range(TICK_RATE):
            actions = bot.act(run)
            kinds += map(type, actions)
            RULES.step(run, actions)
        assert kinds.count(Tap) == 4
        assert kinds.count(Buy) <= 8


@pytest.mark.parametrize("seed", [1, 2])
def test_the_first_climb_is_a_sprint_and_the_next_takes_10_to_25_minutes(seed):
    first, second = climbs(seed, 2)
    assert first < 6
    assert 10 <= second <= 25


def test_bought_once_each_in_order_every_endgame_upgrade_adds_70_percent():
    def income(stats):
        return economy.income(Run(Rng.seeded(1), stats=stats), 4)

    stats = Stats()
    for upgrade in UPGRADES:
        before, stats = stats, economy.improved(stats, upgrade)
        if upgrade.base_price >= 25_000:
            assert income(stats) >= 1.7 * income(before), upgrade.name


def test_the_crowded_scene_stays_crowded():
    run, bot, kinds = crowded(1), BOTS["showman"](1), []
    for _ in range(20 * TICK_RATE):
        actions = bot.act(run)
        kinds += map(type, actions)
        RULES.step(run, actions)
    assert run.stats.auto >= 1_000_000
    assert kinds.count(Tap) >= 20 * 20 - 3
    assert kinds.count(Buy) > 100
    assert not run.crowned


@pytest.mark.balance
def test_six_ascended_climbs_grow_longer_and_fill_five_hours():
    table = [climbs(seed, 7) for seed in range(1, 6)]
    print("\nStick Tap, steady bot, minutes over 5 seeds\nascensions  least  median   most")
    for ascensions, minutes in enumerate(zip(*table, strict=True)):
        print(f"{ascensions:10} {min(minutes):6.1f} {median(minutes):7.1f} {max(minutes):6.1f}")
    for minutes in table:
        assert 10 <= minutes[1] <= 25
        assert all(earlier < later for earlier, later in pairwise(minutes))
        assert sum(minutes[1:]) >= 5 * 60
