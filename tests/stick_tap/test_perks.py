"""Each perk does what its text says. Hold On is a matter of input: see test_pages.py."""

import pytest

from games.stick_tap.bots import staged
from games.stick_tap.rules import economy, events, prices, stars, tapping, travel
from games.stick_tap.rules.actions import Ascend, Away, Buy, Catch, Learn, Unlearn
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.step import step
from games.stick_tap.rules.tuning import FIRST_LANDMARK, TRILLION_CROWN
from tests.stick_tap.staging import drum, of_kind, plain_run, wait

WORLD = 4
"""Its rule touches nothing that is measured here."""
INCOME = 1000 * 2**WORLD


def tap_after(drumming, resting):
    def measure(run):
        drum(run, drumming)
        wait(run, resting)
        return economy.manual_gain(run) / INCOME

    return measure


def income_after(drumming):
    return lambda run: (drum(run, drumming), economy.income(run) / INCOME)[1]


def with_comet(run):
    run.timers.clock, run.timers.comet_at = 6, 6
    return run


def seconds_in_the_sky(run):
    with_comet(run)
    while tapping.comet_progress(run) is not None:
        step(run, ())
    return round(run.timers.clock / 60)


def comet_pay(*actions):
    def measure(run):
        heard = step(with_comet(run), actions) + wait(run, 9)
        return sum(comet.gain for comet in of_kind(heard, events.CometCaught)) / INCOME

    return measure


def seconds_to_the_next_comets(run):
    gaps = []
    for _ in range(1000):
        tapping.catch_comet(run)
        gaps.append((run.timers.comet_at - run.timers.clock) / 60)
    return sum(gaps) / len(gaps)


def income_after_a_catch(run):
    step(with_comet(run), [Catch()])
    wait(run, 9.9)
    glowing = economy.income(run)
    wait(run, 0.2)
    return glowing / economy.income(run)


def hours_paid(run):
    return of_kind(step(run, [Away(10**6)]), events.Returned)[0].seconds / 3600


def other_worlds(run):
    step(run, [Away(1)])
    return travel.world_at(run, 0).score / travel.world_at(step_away(plain_run(WORLD)), 0).score


def step_away(run):
    step(run, [Away(1)])
    return run


def with_ten_spare_crowns(run):
    run.journey.spare_crowns = {0: 9, 1: 1}
    return economy.income(run) / INCOME


def levels_in_a_new_world(run):
    run.levels[TRILLION_CROWN] = 1
    step(run, [Ascend()])
    return sum(run.levels)


def price_of(row):
    return lambda run: prices.price(run, row) / prices.price(plain_run(WORLD), row)


MEASURES = {
    "firm_hand": (tap_after(0, 0), 0.15, 0.18),
    "long_memory": (lambda run: tap_after(10, 19)(run) + economy.income(run) / INCOME, 1.15, 1.45),
    "hot_streak": (tap_after(10, 0), 0.3, 0.375),
    "cheer_squad": (income_after(10), 1, 1.5),
    "ghost_hand": (income_after(0), 1, 1.45),
    "stargazer": (
        lambda run: economy.comet_gain(run) / INCOME * seconds_in_the_sky(run),
        15 * 8,
        18 * 20,
    ),
    "gold_dust": (comet_pay(Catch()), 15, 28),
    "comet_net": (comet_pay(), 0, 9),
    "comet_call": (seconds_to_the_next_comets, 45, 45 / 1.5),
    "afterglow": (income_after_a_catch, 1, 2),
    "twin_tails": (seconds_to_the_next_comets, 45, 0.6 * 45 + 0.4 * 1.5),
    "pep_talk": (income_after(0), 1, 1.25),
    "night_shift": (hours_paid, 8, 24),
    "trade_routes": (other_worlds, 1, 4),
    "dream_team": (income_after(0), 1, 1.75),
    "head_start": (levels_in_a_new_world, 1, 6 * 5),
    "haggler": (price_of(10), 1, 0.75),
    "royal_tribute": (with_ten_spare_crowns, 1.2, 1.3),
    "architect": (price_of(FIRST_LANDMARK), 1, 0.75),
    "flying_start": (levels_in_a_new_world, 1, 15 * 5),
    "founder": (levels_in_a_new_world, 1, 17 * 5),
}


@pytest.mark.parametrize(
    "key", [key for key in PERKS if key not in ("hold_on", "errand_runner", "manager")]
)
def test_a_perk_changes_what_it_says(key):
    measure, without, learned = MEASURES[key]
    slack = 0.06 if measure is seconds_to_the_next_comets else 1e-6
    assert measure(plain_run(WORLD)) == pytest.approx(without, rel=slack)
    assert measure(plain_run(WORLD, key)) == pytest.approx(learned, rel=slack)


def test_the_errand_runner_buys_the_cheap_levels_and_no_landmark():
    run = staged(1, 1, FIRST_LANDMARK + 1, level=1)
    run.score = 1e40
    assert not of_kind(wait(run, 10), events.Bought)
    run.journey.perks = ("errand_runner",)
    bought = of_kind(wait(run, 200), events.Bought)
    assert len(bought) > 100
    assert all(purchase.by_helper for purchase in bought)
    assert (run.levels[0], economy.landmarks(run.levels)) == (10, 1)


def test_the_manager_buys_everything_but_the_crown():
    run = staged(1, 1, 24, level=10)
    run.score, run.journey.perks = 1e40, ("manager",)
    wait(run, 5 * 25)
    assert run.levels[24:] == [10, 10, 0]


def test_perks_cost_stars_follow_the_tree_and_are_refunded_in_full():
    run = staged(1, 1, FIRST_LANDMARK)
    assert stars.unspent(run) == 3
    assert step(run, [Learn("hold_on"), Learn("flight")]) == [events.Refused()] * 2
    step(run, [Learn("firm_hand"), Learn("firm_hand"), Learn("hold_on"), Learn("pep_talk")])
    assert (run.journey.perks, stars.unspent(run)) == (("firm_hand", "hold_on"), 0)
    run.score = 1e30
    assert events.StarsEarned(1) in step(run, [Buy(FIRST_LANDMARK)])
    step(run, [Learn("pep_talk"), Unlearn("firm_hand")])
    assert (run.journey.perks, stars.unspent(run)) == (("pep_talk",), 3)
