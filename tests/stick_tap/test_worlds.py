"""The default ruleset: worlds, their rules, stars, comets and buying in bulk."""

import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.codec import clone, plain, restore
from games.core.sim.playout import play_out
from games.core.sim.rules import ticks
from games.core.storage import saves
from games.stick_tap.bots import BOTS, staged
from games.stick_tap.guide import LESSONS
from games.stick_tap.rules import RULES, economy, events, prices, stars, tapping, travel, tuning
from games.stick_tap.rules.actions import (
    Ascend,
    Away,
    Buy,
    Catch,
    ClimbAgain,
    Learn,
    Tap,
    Visit,
    Wear,
)
from games.stick_tap.rules.advice import Advisor, offer
from games.stick_tap.rules.figures import running, short
from games.stick_tap.rules.perks import PERKS
from games.stick_tap.rules.state import Keepsakes, Run, Stats
from games.stick_tap.rules.step import step
from games.stick_tap.rules.tuning import COSMETICS, FIRST_LANDMARK, TRILLION_CROWN, UPGRADES
from games.stick_tap.rules.worlds import MEDLEY, WORLDS, Twist, world
from tests.faults.formats import FIXTURES
from tests.stick_tap.staging import drum, of_kind, plain_run, wait

NUMBER = {each.twist: index for index, each in enumerate(WORLDS)}
ALL_ROWS = len(UPGRADES)


def test_the_first_climb_has_the_classic_prices_and_first_taps():
    run, classic = RULES.start(1), RULES.start(1, "classic")
    for level in (0, 1, 40):
        run.levels, classic.levels = [level] * ALL_ROWS, [level] * ALL_ROWS
        assert [prices.totals(run, row) for row in range(ALL_ROWS)] == [
            prices.totals(classic, row) for row in range(ALL_ROWS)
        ]
    run = RULES.start(1)
    run.stats = Stats(power=4, bonus=2, auto=3, crit_percent=0)
    assert {tap.gain for tap in of_kind(drum(run, 10), events.Tapped)} == {6}


def test_a_tap_earns_a_share_of_the_helpers_income_which_a_slow_combo_doubles():
    run = plain_run(0)
    gains = [tap.gain for tap in of_kind(drum(run, 64, every=2), events.Tapped)]
    assert (gains[0], gains[-1]) == (150, 300)
    wait(run, 6)
    assert economy.manual_gain(run) == 150


def test_a_comet_pays_15_seconds_once_and_only_while_it_is_in_the_sky():
    run = plain_run(0)
    assert not of_kind(step(run, [Catch()]), events.CometCaught)
    while tapping.comet_progress(run) is None:
        step(run, [])
    assert ticks(30) <= run.timers.clock <= ticks(61)
    missed = clone(run)
    caught = of_kind(step(run, [Catch(), Catch()]), events.CometCaught)
    assert caught == [events.CometCaught(15_000, netted=False)]
    assert len(of_kind(wait(missed, 8.2), events.CometAppeared)) == 1
    assert not of_kind(step(missed, [Catch()]), events.CometCaught)


@pytest.mark.parametrize(("count", "bought"), [(1, 1), (10, 4), (3, 3)])
def test_buying_many_costs_what_buying_them_one_by_one_does(count, bought):
    run = RULES.start(1)
    run.score = 10 + 22 + 34 + 46 + 5
    singly = clone(run)
    step(run, [Buy(0, count)])
    step(singly, [Buy(0)] * bought)
    assert (run.levels[0], run.stats, run.score) == (bought, singly.stats, singly.score)


def test_no_purchase_goes_past_the_top_level_or_the_crit_cap():
    run = staged(1, 1, 1, level=7)
    run.score = 1e30
    assert (offer(run, 0, 10).levels, offer(run, 2, None).levels) == (3, 9)
    step(run, [Buy(0, 100), Buy(2, 100)])
    assert (run.levels[:3], run.stats.crit_percent) == ([10, 1, 9], 50)
    assert step(run, [Buy(0)]) == [events.Refused()]


@pytest.mark.parametrize("index", [0, 1, NUMBER[Twist.SETS]])
@pytest.mark.parametrize("row", [0, 4, 14, 16])
def test_a_row_adds_what_the_shop_says(index, row):
    run = staged(1, index, 16, level=7)
    run.score, promised = 1e30, Advisor(run, 0).income_after(row, 3)
    step(run, [Buy(row, 3)])
    assert economy.idle_income(run) == pytest.approx(promised)


@pytest.mark.parametrize("name", ["steady", "person", "deepest", "casual"])
def test_each_endgame_upgrade_is_the_best_buy_when_it_first_comes_within_reach(name):
    """Of the rows down to it: several may come within reach at once."""
    run, bot, waiting = RULES.start(1), BOTS[name](1), list(range(FIRST_LANDMARK, ALL_ROWS))
    while waiting:
        step(run, bot.act(run))
        while waiting and prices.can_buy(run, waiting[0]):
            row, advisor = waiting.pop(0), Advisor(run, 4)
            rivals = [other for other in range(row) if other < FIRST_LANDMARK or run.levels[other]]
            assert advisor.income_after(row, 1) > 2 * advisor.income
            assert advisor.payback_seconds(row) < min(map(advisor.payback_seconds, rivals)), row


def test_ascending_opens_a_world_and_takes_nothing_away():
    run = staged(1, 0, TRILLION_CROWN)
    assert not of_kind(step(run, [Ascend()]), events.Ascended)
    run.score = 3e12
    assert events.StarsEarned(3) in step(run, [Buy(TRILLION_CROWN), Wear("cap")])
    before, income = clone(run), economy.idle_income(run)
    assert step(run, [Ascend(), Ascend()]).count(events.Ascended()) == 1
    assert (run.world, run.score, sum(run.levels), run.stats) == (1, 0, 1, Stats(auto=1))
    assert (run.wardrobe.skin, run.wardrobe.hat) == ("aurora", "antlers")
    wait(run, 10)
    step(run, [Visit(0), Wear("cap")])
    assert (run.levels, run.stats, run.wardrobe.hat) == (before.levels, before.stats, "cap")
    assert run.score == pytest.approx(before.score + 10 * income, rel=0.011)
    assert not of_kind(step(run, [Ascend(), Visit(2)]), events.Ascended | events.Arrived)


def test_every_world_has_its_own_rule_score_and_outfit_and_they_never_run_out():
    assert len({each.twist for each in WORLDS}) == len({each.currency for each in WORLDS}) == 9
    for index in range(1, 9):
        outfit = [key for key, item in COSMETICS.items() if item.world == index]
        assert [COSMETICS[key].slot for key in outfit] == ["skin", "hat"]
        assert step(plain_run(index - 1), [Wear(outfit[0])]) == []
    assert (world(9).name, world(17).name) == ("Aurora 2", "Aurora 3")


def test_time_away_pays_every_world():
    run = staged(1, 2, 10)
    step(run, [Visit(1)])
    before = {index: clone(travel.world_at(run, index)) for index in range(3)}
    incomes = {index: economy.parked_income(run, index, place) for index, place in before.items()}
    step(run, [Away(10**6)])
    assert len(set(incomes.values())) == 3
    for index, place in before.items():
        gain = travel.world_at(run, index).score - place.score
        assert gain == pytest.approx(incomes[index] * 8 * 3600)
    assert run.earned == pytest.approx(sum(incomes.values()) * 8 * 3600)


def test_spare_crowns_raise_every_worlds_gains_and_earn_stars():
    run = staged(1, 1, 10)
    income, earned = economy.idle_income(run), stars.earned(run)
    step(run, [Away(3600)])
    assert travel.worlds_with_a_crown_to_buy(run) == [0]
    step(run, [Visit(0), Buy(TRILLION_CROWN, 100), Visit(1)])
    assert economy.idle_income(run) == pytest.approx(income * 1.18)
    assert stars.earned(run) == earned + 3
    assert travel.worlds_with_a_crown_to_buy(run) == []


def test_climbing_again_is_on_equal_terms_and_costs_no_star():
    run = staged(1, 3, 20)
    step(run, [Learn("pep_talk"), Learn("head_start"), Away(3600)])
    step(run, [Visit(0), Buy(TRILLION_CROWN, 100), Visit(3)])
    earned, newest = stars.earned(run), clone(travel.world_at(run, 3))
    step(run, [ClimbAgain()])
    assert (run.world, run.score, sum(run.levels), economy.manual_gain(run)) == (0, 0, 0, 1)
    assert (stars.earned(run), travel.world_at(run, 3).levels) == (earned, newest.levels)
    played = play_out(RULES, BOTS["steady"](1), run, 300, lambda run: run.crowned)
    record = next(record for record in RULES.records if record.key == "crown")
    assert record.measure(run) == pytest.approx(played / 60, abs=0.05)


def test_a_restart_takes_only_the_newest_worlds_climb():
    run, keepsakes = staged(1, 2, 20), Keepsakes()
    step(run, [Learn("firm_hand"), Visit(1), Away(60)])
    left = clone(run)
    RULES.bank_run(keepsakes, run)
    fresh = RULES.new_state(2, keepsakes, "worlds")
    assert run == left
    assert (fresh.world, fresh.score, sum(fresh.levels)) == (2, 0, 1)
    assert (stars.earned(fresh), fresh.journey.perks) == (stars.earned(run), ("firm_hand",))
    assert travel.world_at(fresh, 1).score == run.score > 0


def test_showers_bring_three_times_the_comets():
    usual, showers = (
        len(of_kind(drum(plain_run(index), 600, 1, Catch()), events.CometCaught))
        for index in (0, NUMBER[Twist.SHOWERS])
    )
    assert showers == pytest.approx(3 * usual, rel=0.2)


def test_forty_taps_triple_the_helpers_for_ten_seconds():
    run = plain_run(NUMBER[Twist.ERUPTIONS])
    calm = economy.income(run)
    assert events.Erupted() not in drum(run, 39, every=1)
    assert events.Erupted() in step(run, [Tap()])
    drum(run, 9)
    assert (economy.income(run), run.timers.heat) == (3 * calm, 0)
    wait(run, 1)
    assert economy.income(run) == calm


@pytest.mark.parametrize(
    ("lead", "every", "share"), [(0.75, 0.75, 1), (0.9, 0.75, 1), (0.4, 0.75, 0), (0.1, 0.25, 0)]
)
def test_only_a_lone_tap_on_the_beat_counts_five_times(lead, every, share):
    run = plain_run(NUMBER[Twist.BEAT])
    wait(run, lead)
    taps = of_kind(drum(run, 30, every), events.Tapped)
    assert sum(tap.boosted for tap in taps) == share * len(taps)
    assert taps[-1].gain == economy.manual_gain(run) * (5 if share else 1)


def test_a_sale_moves_among_the_newest_rows_and_takes_60_percent_off():
    run = staged(1, NUMBER[Twist.SALES], 18)
    full = [prices.price(run, row) for row in range(ALL_ROWS)]
    sales = [sale.upgrade for sale in of_kind(wait(run, 150), events.SaleBegan)]
    assert (len(sales), set(sales)) == (11, {16, 17, 18})
    full[sales[-1]] *= 0.4
    assert [prices.price(run, row) for row in range(ALL_ROWS)] == pytest.approx(full, abs=1)


def test_frost_pays_more_for_a_tap_every_ten_seconds_than_for_drumming():
    patient, drumming = (
        of_kind(drum(plain_run(NUMBER[Twist.FROST]), 100, every), events.Tapped)
        for every in (10, 0.25)
    )
    assert patient[-1].gain == pytest.approx(75 * 300 * 2**5)
    assert sum(tap.gain for tap in patient) > 1.2 * sum(tap.gain for tap in drumming)


def test_each_upgrade_at_level_ten_adds_half():
    run = plain_run(NUMBER[Twist.SETS])
    before, run.levels[:3] = economy.idle_income(run), (10, 10, 9)
    assert economy.idle_income(run) == before * 1.5 * 1.5


@pytest.mark.parametrize(("seconds", "factor"), [(0, 1), (30, 1.5), (60, 2), (900, 2)])
def test_savings_raise_all_gains_up_to_double(seconds, factor):
    run = plain_run(NUMBER[Twist.SAVINGS])
    before, run.score = economy.income(run, 4), economy.idle_income(run) * seconds
    assert economy.income(run, 4) == pytest.approx(before * factor)


def test_the_last_world_plays_five_rules_in_turn():
    run, seen, heard = plain_run(NUMBER[Twist.MEDLEY]), [], []
    for _ in range(6):
        seen.append(economy.twist(run))
        heard.append({type(event) for event in drum(run, 60, 1)})
    assert seen == [*MEDLEY, MEDLEY[0]]
    assert [events.Erupted in kinds for kinds in heard] == [0, 1, 0, 0, 0, 0]
    assert run.timers.sale is None


def released(ascensions, **changes):
    """A save of the first release, and the state in it."""
    save = json.loads((FIXTURES / "games/stick-tap/saves-1.0/late.json").read_text())
    state = save["runs"]["main"]["state"]
    state.update(ascensions=ascensions, **changes)
    return saves.decode(json.dumps(save).encode(), "stick-tap", RULES).runs["main"].state, state


@pytest.mark.parametrize("ascensions", [0, 1, 3, 6, 8, 9, 30, 500])
def test_a_released_save_arrives_in_the_matching_world_and_is_no_worse_off(ascensions):
    run, state = released(ascensions)
    classic = restore(json.dumps(state).encode(), Run)
    assert (run.rules, run.world) == ("worlds", ascensions)
    assert {key: plain(run)[key] for key in state} == state
    assert stars.unspent(run) >= ascensions
    assert economy.idle_income(run) >= economy.idle_income(classic)
    assert economy.manual_gain(run) >= economy.manual_gain(classic)
    for row in range(ALL_ROWS):
        assert prices.price(run, row) <= prices.price(classic, row)
    assert all(travel.world_at(run, index).levels[-1] for index in range(ascensions))
    step(run, [Away(60)])
    assert clone(run) == run


def test_a_released_climb_that_has_just_begun_ends_sooner_than_it_would_have():
    run, state = released(1, score=0, stats=plain(Stats()), levels=[0] * ALL_ROWS)
    seconds = play_out(RULES, BOTS["steady"](1), run, 840, lambda run: run.crowned) / 60
    classic = restore(json.dumps(state).encode(), Run)
    play_out(RULES, BOTS["steady"](1), classic, seconds, lambda run: run.crowned)
    assert (run.crowned, classic.crowned) == (True, False)


def test_a_sprint_is_on_equal_terms_and_ends_at_the_crown_or_after_five_minutes():
    keepsakes = Keepsakes(ascensions=4)
    run = RULES.new_state(1, keepsakes, "sprint")
    assert run == RULES.start(1, "sprint")
    assert step(run, [Away(100), Visit(0), Learn("pep_talk")]) == []
    assert play_out(RULES, BOTS["idle"](1), run, 999) == ticks(300) - 1
    assert RULES.daily.score.measure(run) is None
    assert step(run, [Tap()]) == []
    RULES.bank_run(keepsakes, run)
    assert keepsakes == Keepsakes(ascensions=4)


@pytest.mark.parametrize(
    "change",
    [{"world": 2}, {"journey": {"perks": ["flight"]}}, {"journey": {"parked": {"5": {}}}}],
)
def test_an_impossible_journey_does_not_load(change):
    with pytest.raises(msgspec.ValidationError):
        restore(msgspec.json.encode(plain(plain_run(1)) | change), Run)


def test_nothing_overflows_at_the_ceilings():
    most = tuning.MAX_COUNT
    for index in (0, NUMBER[Twist.SETS], NUMBER[Twist.FROST], tuning.MAX_ASCENSIONS):
        run = plain_run(index, *PERKS)
        run.score, run.levels, run.timers.clock = tuning.MAX_SCORE, [most] * ALL_ROWS, most - 30
        run.stats = Stats(most, most, most, most, most, 90)
        step(run, [Tap(), Away(10**9), Buy(TRILLION_CROWN, 100), Buy(4)])
        wait(run, 1)
        step(run, [Ascend()])
        assert clone(run) == run


@given(st.integers(0, 2**32), st.integers(0, 10))
def test_random_play_never_spends_stars_that_it_lacks_and_always_loads(seed, index):
    run = staged(seed, index, 20)
    play_out(RULES, BOTS["random"](seed), run, 30)
    assert sum(PERKS[key].cost for key in run.journey.perks) <= stars.earned(run)
    assert clone(run) == run


@pytest.mark.parametrize("score", [5, 1234, 1e18, 1.0007e18, 3.3e40])
@pytest.mark.parametrize("seconds_saved", [2, 14_000, 24 * 3600])
def test_the_score_is_seen_to_move_every_second(score, seconds_saved):
    income = max(score / seconds_saved, 1)
    shown = [running(score + income * second, income) for second in range(5)]
    assert len(set(shown)) == 5
    assert max(map(len, shown)) <= 16
    assert shown[0].lstrip("0123456789.") == short(score).lstrip("0123456789.")


def test_every_amount_has_a_name_and_no_two_thousands_share_one():
    names = [short(float(f"1e{3 * power}")) for power in range(1, 101)]
    assert len(set(names)) == 100
    assert all(name.startswith("1.0") and name[3:].isalpha() and "e" not in name for name in names)


@pytest.mark.parametrize(
    ("lesson", "kind"),
    list(
        zip(
            LESSONS, (events.Bought, events.CometCaught, events.Built, events.Ascended), strict=True
        )
    ),
    ids=[lesson.title for lesson in LESSONS],
)
def test_a_lesson_shows_what_it_teaches(lesson, kind):
    run, bot = lesson.start(), (lesson.bot or BOTS["showman"])(1)
    heard = [event for _ in range(ticks(lesson.seconds - 1)) for event in step(run, bot.act(run))]
    assert of_kind(heard, kind)
