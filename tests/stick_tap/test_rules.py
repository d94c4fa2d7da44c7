from math import isfinite

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from games.core.codec import clone, plain, restore
from games.core.sim.playout import play_out
from games.stick_tap.bots import BOTS
from games.stick_tap.rules import RULES, economy, prices, tuning
from games.stick_tap.rules.actions import Ascend, Away, Buy, Tap, Wear
from games.stick_tap.rules.events import (
    Bought,
    Crowned,
    Dressed,
    HelpersTapped,
    Refused,
    Returned,
    Tapped,
)
from games.stick_tap.rules.figures import duration, short
from games.stick_tap.rules.state import Keepsakes, Run, Stats
from games.stick_tap.rules.step import step
from games.stick_tap.rules.tuning import TRILLION_CROWN, UPGRADES

# name, first price, rise, then: tap, auto, bonus, value, crit multiplier, crit percent
PRICE_LIST = [
    ("Stronger Arms", 10, 12, 1, 0, 0, 0, 0, 0),
    ("Tiny Helper", 25, 18, 0, 1, 0, 0, 0, 0),
    ("Lucky Bonk", 40, 28, 0, 0, 0, 0, 0, 5),
    ("Mega Bonk", 90, 75, 0, 0, 0, 0, 1, 0),
    ("Golden Touch", 130, 95, 0, 0, 0, 0.25, 0, 0),
    ("Speed Gloves", 170, 120, 0, 0, 1, 0, 0, 0),
    ("Titan Grip", 1000, 400, 10, 0, 0, 0, 0, 0),
    ("Clone Factory", 1400, 560, 0, 5, 0, 0, 0, 0),
    ("Fortune Engine", 1800, 720, 0, 0, 0, 0.5, 0, 0),
    ("Storm Luck", 2200, 880, 0, 0, 0, 0, 0, 8),
    ("Overdrive Core", 3000, 1200, 0, 2, 2, 0, 2, 0),
    ("Tap Empire", 2000, 800, 15, 3, 0, 0, 0, 0),
    ("Prism Pulse", 2600, 1040, 0, 0, 0, 0.75, 1, 0),
    ("Nova Heart", 4000, 1600, 25, 8, 0, 0, 2, 10),
    ("Infinity Reactor", 5000, 2000, 40, 12, 3, 1, 3, 12),
    ("Moon Vault", 25e3, 1e4, 50, 10, 0, 0, 0, 0),
    ("Sun Forge", 5e4, 2e4, 60, 0, 0, 1, 0, 0),
    ("Cosmic Crown", 1e5, 4e4, 0, 25, 0, 0, 3, 5),
    ("Void Dynasty", 25e4, 1e5, 100, 0, 150, 1, 0, 0),
    ("Omni Burst", 5e5, 2e5, 120, 30, 0, 0, 3, 0),
    ("Million Miracle", 1e6, 4e5, 150, 40, 0, 2, 0, 0),
    ("Stellar Vault", 1e7, 4e6, 200, 50, 0, 2, 0, 0),
    ("Galaxy Forge", 1e8, 4e7, 300, 70, 0, 0, 6, 0),
    ("Black Hole Throne", 1e9, 4e8, 0, 120, 1500, 5, 0, 0),
    ("Time Breaker", 1e10, 4e9, 900, 200, 0, 0, 12, 0),
    ("Reality Engine", 1e11, 4e10, 1800, 450, 0, 14, 0, 0),
    ("Trillion Crown", 1e12, 4e11, 10_000, 2500, 10_000, 60, 60, 0),
]
INDEX = {upgrade.name: index for index, upgrade in enumerate(UPGRADES)}


def new_run(score=0.0, ascensions=0, **stats):
    run = RULES.new_state(1, Keepsakes(ascensions=ascensions), "classic")
    run.score, run.stats = score, Stats(**stats)
    return run


def wait(run, ticks):
    return [event for _ in range(ticks) for event in step(run, [])]


def test_a_new_run():
    run = RULES.new_state(1, Keepsakes(), "classic")
    assert run.score == 0
    assert run.stats == Stats(power=1, auto=0, bonus=0, value=1, crit_multiplier=3, crit_percent=5)
    assert list(INDEX) == [line[0] for line in PRICE_LIST]


@pytest.mark.parametrize("line", PRICE_LIST, ids=lambda line: line[0])
def test_price_and_effect(line):
    name, first, rise, *effects = line
    run = new_run()
    for level in range(3):
        before, run.score = run.stats, first + rise * level - 1
        assert step(run, [Buy(INDEX[name])])[0] == Refused()
        run.score, earned = first + rise * level, run.earned
        assert step(run, [Buy(INDEX[name])])[0] == Bought(INDEX[name])
        assert run.score == run.earned - earned  # Nothing is left but what helpers just paid.
        assert [now - getattr(before, stat) for stat, now in asdict(run.stats).items()] == effects


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("Lucky Bonk", 48, 50),
        ("Storm Luck", 85, 90),
        ("Nova Heart", 85, 90),
        ("Infinity Reactor", 90, 90),
        ("Cosmic Crown", 88, 90),
    ],
)
def test_crit_chance_stops_at_its_cap(name, before, after):
    run = new_run(1e6, crit_percent=before)
    assert Bought(INDEX[name]) in step(run, [Buy(INDEX[name])])
    assert run.stats.crit_percent == after


@pytest.mark.parametrize(
    ("name", "percent"), [("Lucky Bonk", 50), ("Lucky Bonk", 73), ("Storm Luck", 90)]
)
def test_a_purchase_that_would_do_nothing_is_refused(name, percent):
    run = new_run(1e6, crit_percent=percent)
    assert prices.is_maxed(run, INDEX[name])
    assert step(run, [Buy(INDEX[name])]) == [Refused()]
    assert (run.score, run.stats.crit_percent) == (1e6, percent)


def test_manual_taps_add_the_bonus_and_crit_one_time_in_twenty():
    run = new_run(power=4, bonus=2, value=1.5)
    taps = step(run, [Tap()] * 4000)
    assert set(taps) == {Tapped(9, crit=False), Tapped(27, crit=True)}
    assert sum(tap.crit for tap in taps) == pytest.approx(200, abs=45)
    assert run.score == sum(tap.gain for tap in taps)


def test_automatic_taps_leave_out_the_bonus_and_can_crit():
    run = new_run(power=4, bonus=2, value=1.5, auto=2, crit_percent=50)
    bonks = wait(run, 60 * 60)
    assert len(bonks) == 120
    assert set(bonks) == {HelpersTapped(6, crit=False), HelpersTapped(18, crit=True)}
    assert run.score == sum(bonk.gain for bonk in bonks)


@pytest.mark.parametrize("auto", [7, 61, 1_000_000])
def test_any_number_of_helpers_is_paid_in_full_with_one_roll_a_tick_and_few_bonks(auto):
    run = new_run(auto=auto, crit_percent=0)
    rolls = run.rng.counter
    bonks = wait(run, 600)
    assert run.score == auto * 10 == sum(bonk.gain for bonk in bonks) + run.helpers.unshown
    assert len(bonks) <= 30
    assert run.rng.counter - rolls <= 600


def test_a_crowd_of_helpers_gets_its_share_of_crits():
    run = new_run(auto=1_000_000)
    wait(run, 60)
    assert run.score == pytest.approx(1_100_000, rel=1e-4)


@pytest.mark.parametrize(("seconds", "paid"), [(90, 90), (28_800, 28_800), (10**30, 28_800)])
def test_time_away_pays_for_up_to_eight_hours(seconds, paid):
    run = new_run(power=5, auto=2, bonus=9, value=2.0, crit_percent=50, ascensions=1)
    assert step(run, [Away(seconds)]) == [Returned(paid, 80 * paid)]
    assert run.score == 80 * paid


def test_time_away_takes_nothing_and_needs_helpers():
    for run, seconds in [(new_run(7, auto=1), -500), (new_run(7), 500)]:
        assert step(run, [Away(seconds)]) == []
        assert run.score == 7


def test_a_cosmetic_is_paid_for_once():
    run = new_run(149)
    assert step(run, [Wear("gold")]) == [Refused()]
    run.score = 150
    assert step(run, [Wear("gold"), Wear("classic"), Wear("gold"), Wear("unheard of")]) == [
        Dressed("gold", paid=True),
        Dressed("classic", paid=False),
        Dressed("gold", paid=False),
    ]
    assert (run.score, run.wardrobe.skin) == (0, "gold")


def test_ascending_needs_the_crown_resets_the_climb_and_doubles_gains():
    run = new_run(3e12)
    assert step(run, [Wear("cap"), Ascend()]) == [Dressed("cap", paid=True)]
    assert step(run, [Buy(TRILLION_CROWN)] * 2).count(Crowned()) == 1
    step(run, [Ascend(), Ascend()])
    assert (run.ascensions, run.score, run.stats, sum(run.levels)) == (1, 0, Stats(), 0)
    assert run.wardrobe.hat == "cap"
    assert economy.manual_gain(run) == economy.auto_gain(run) == 2


@pytest.mark.parametrize(("ascensions", "exponent"), [(1, 1.52), (6, 1.77)])
def test_ascended_prices_grow_by_a_quarter_each_level(ascensions, exponent):
    run = new_run(ascensions=ascensions)
    for level in (0, 1, 30):
        run.levels = [level] * len(UPGRADES)
        for index, (_, base, *_) in enumerate(PRICE_LIST):
            expected = base**exponent * 1.25**level
            assert prices.price(run, index) == pytest.approx(expected, rel=1e-12, abs=0.5)


def test_a_restart_keeps_cosmetics_and_ascensions():
    run, keepsakes = new_run(5000, ascensions=2), Keepsakes()
    step(run, [Wear("shades"), Wear("candy"), Buy(0)])
    RULES.bank_run(keepsakes, run)
    fresh = RULES.new_state(2, keepsakes, "classic")
    assert (fresh.score, sum(fresh.levels), fresh.ascensions) == (0, 0, 2)
    assert fresh.wardrobe == run.wardrobe
    assert fresh.wardrobe is not keepsakes.wardrobe


def test_nothing_overflows_at_the_ceilings():
    most = tuning.MAX_COUNT
    run = new_run(tuning.MAX_SCORE, tuning.MAX_ASCENSIONS)
    run.stats = replace(run.stats, power=most, auto=most, bonus=most, crit_multiplier=most)
    run.levels = [most] * len(UPGRADES)
    step(run, [Tap(), Away(10**9), Buy(TRILLION_CROWN), Buy(4), Buy(-1), Buy(99)])
    assert isfinite(run.score)
    assert clone(run) == run
    step(run, [Ascend()])
    assert clone(run) == run


@pytest.mark.parametrize(
    "wardrobe",
    [{"skin": "gold"}, {"hat": "classic"}, {"bought": ["cap", "cap"]}, {"bought": ["wig"]}],
)
def test_an_impossible_wardrobe_does_not_load(wardrobe):
    with pytest.raises(msgspec.ValidationError):
        restore(msgspec.json.encode(plain(new_run()) | {"wardrobe": wardrobe}), Run)


@given(st.integers(0, 2**32))
def test_random_play_always_leaves_a_run_that_loads(seed):
    run = RULES.new_state(seed, Keepsakes(), "classic")
    play_out(RULES, BOTS["random"](seed), run, 60)
    assert 0 <= run.score <= run.earned
    assert clone(run) == run


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (0, "0"),
        (1.25, "1.25"),
        (999, "999"),
        (999.999, "999"),
        (1000, "1.0k"),
        (2600, "2.6k"),
        (999_999, "999.9k"),
        (1e6, "1.0m"),
        (25.5e9, "25.5b"),
        (1e12, "1.0t"),
        (1e15 - 1, "999.9t"),
        (1e15, "1.0qa"),
        (1e23, "100.0sx"),
        (1e33, "1.0dc"),
        (2.5e36, "2.5udc"),
        (1e300, "1.0nong"),
    ],
)
def test_amounts_are_written_short(amount, text):
    assert short(amount) == text


def test_durations_show_their_two_largest_units():
    assert [duration(seconds) for seconds in (45, 185, 28_800)] == ["45s", "3m 05s", "8h 00m"]
