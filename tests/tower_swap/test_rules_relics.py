"""Offers, what each relic does, and what gold buys."""

import pytest
from pytest import approx

from games.core.codec import clone
from games.tower_swap.rules import RULES, Progress, new_state, step, tuning
from games.tower_swap.rules.actions import Discard, OpenChest, Swap, TakeRelic
from games.tower_swap.rules.events import Merged, Reason, Refused
from games.tower_swap.rules.progress import (
    BuyRelic,
    BuyStart,
    ChooseStart,
    Start,
    change_progress,
    price,
)
from games.tower_swap.rules.relics import RELICS, Relic
from games.tower_swap.rules.state import Arrival
from games.tower_swap.rules.tiles import CELLS, Kind, Side, Tile
from games.tower_swap.rules.tiles import cell_at as at
from games.tower_swap.rules.tuning import Breed
from tests.tower_swap.boards import (
    CANNON,
    CHEST,
    ICE,
    LOGS,
    STONE,
    TOWER,
    TURRET,
    WALL,
    battle,
    fight_out,
    harm,
    hover,
    island,
    only,
    play,
    release,
    wait,
)


def holding(relic, *groups, **fields):
    """The same board without the relic and with it."""
    return [island(*groups, relics=held, relic_deck=(), **fields) for held in ((), (relic,))]


def nights(relic, *groups, **fields):
    return [
        battle(*groups, rules="greenhaven", relics=held, relic_deck=(), **fields)
        for held in ((), (relic,))
    ]


def next_day(state):
    state.wave = []
    fight_out(state)
    play(state)


def test_every_third_day_offers_three_and_an_offer_keeps_until_it_is_taken():
    state = island()
    offers = []
    for _ in range(5):
        next_day(state)
        offers.append(state.offer)
    first = offers[1]
    assert (offers, len(first), state.picks) == ([(), *[first] * 4], 3, 1)
    assert play(state, TakeRelic(state.relic_deck[0])) == [Refused(Reason.NOT_ON_OFFER)]
    play(state, TakeRelic(first[1]))
    assert state.relics == (first[1],)
    assert len(state.offer) == 3
    assert not set(state.offer) & set(first)
    assert clone(state).relic_deck[-2:] == (first[0], first[2])


def test_a_relic_merges_at_once_what_it_lets_merge():
    state = island((STONE, (0, 4), (1, 4), (0, 5), (1, 5)), offer=(Relic.SQUARE,))
    play(state, TakeRelic(Relic.SQUARE))
    assert TOWER in state.board


@pytest.mark.parametrize(
    ("relic", "tile", "places", "made"),
    [
        (Relic.SQUARE, STONE, [(2, 5), (3, 5), (3, 4)], TOWER),
        (Relic.ELBOW, TOWER, [(2, 5), (3, 5)], TOWER.upgraded()),
        (Relic.MASTERWORK, LOGS, [(0, 4), (1, 4), (3, 4), (4, 4)], TURRET.upgraded()),
    ],
)
def test_relics_that_change_what_merges(relic, tile, places, made):
    for state in holding(relic, (tile, (2, 3), *places)):
        play(state, Swap(at(2, 3), at(2, 4)))
        assert (made in state.board) == bool(state.relics)


def test_the_sieve_keeps_ice_out_of_the_outer_columns():
    for state in holding(Relic.SIEVE, (ICE,)):
        fallen = []
        for _ in range(25):
            state.moves = 5
            play(state, Discard(0, Side.LEFT))
            fallen.append(state.board[0])
        assert (ICE in fallen) != bool(state.relics)


def test_a_mimic_leaves_a_tower_where_a_chest_was_opened():
    for state in holding(Relic.MIMIC, (CHEST.upgraded(), (2, 3))):
        play(state, OpenChest(at(2, 3)))
        assert (state.board[at(2, 3)] == TOWER.upgraded()) == bool(state.relics)


def test_spare_parts_pay_for_a_merge_of_defences():
    for state in holding(Relic.SALVAGE, (TOWER, (0, 5), (1, 5), (2, 4))):
        assert only(play(state, Swap(at(2, 4), at(2, 5))), Merged)[0].moves == len(state.relics)


def test_the_bell_pays_for_the_first_cascades_of_a_day():
    groups = (TOWER, (1, 5), (2, 5), (3, 4)), (TURRET, (0, 5), (1, 4), (2, 4))
    for state in holding(Relic.ECHO, *groups):
        merges = only(play(state, Swap(at(3, 4), at(3, 5))), Merged)
        assert next(m.moves for m in merges if m.merge.tile == TURRET) == len(state.relics)
        assert state.used_today.count(Relic.ECHO) in (len(state.relics), 2)


def test_the_net_makes_one_discard_a_day_free():
    _, state = holding(Relic.NET)
    spent = []
    for _ in range(2):
        before = state.moves
        step(state, [Discard(0, Side.LEFT)])
        spent.append(before - state.moves)
        play(state)
    next_day(state)
    assert (spent, state.is_ready(Relic.NET)) == ([0, 1], True)


@pytest.mark.parametrize(
    ("relic", "field", "values"),
    [
        (Relic.KEG, "tnt", [0, 1]),
        (Relic.HOURGLASS, "moves", [5, 8]),
        (Relic.HAMMER, "anvils", [0, 1]),
        (Relic.TROWEL, "hearts", [10, 11]),
    ],
)
def test_relics_that_bring_something_at_dawn(relic, field, values):
    for state, value in zip(holding(relic, day=9), values, strict=True):
        state.wave, state.board[at(0, 5)] = [Arrival(48, Breed.RED, 0)], Tile(Kind.STONE, 4)
        fight_out(state)
        assert getattr(state, field) == value


@pytest.mark.parametrize(
    ("relic", "tile", "post", "spot", "factor"),
    [
        (Relic.SWIVEL, TURRET, (2, 3), (5, 3), None),
        (Relic.SPYGLASS, TURRET, (2, 3), (3, 0), None),
        (Relic.WATCHFIRE, TOWER, (2, 3), (2, 1), None),
        (Relic.TURNTABLE, CANNON, (2, 3), (2, 0), None),
        (Relic.BANNER, TURRET, (2, 1), (2, 4), tuning.BANNER_POWER),
        (Relic.BANNER, TURRET, (2, 2), (2, 4), 1),
        (Relic.HERMIT, TURRET, (2, 3), (2, 4), tuning.HERMIT_POWER),
    ],
)
def test_relics_that_change_what_reaches_where(relic, tile, post, spot, factor):
    harms = []
    for state in nights(relic, (tile, post)):
        dragon = hover(state, *spot)
        wait(state, 2)
        harms.append(harm(dragon))
    assert harms[1] > 0
    assert harms[0] == approx(harms[1] / factor if factor else 0)


def test_the_hermit_wants_no_neighbour():
    _, state = nights(Relic.HERMIT, (TURRET, (2, 3), (4, 3)), (WALL, (2, 4)))
    assert [defence.power for defence in state.defences[:2]] == [1, tuning.HERMIT_POWER]


def test_a_split_arrow_hits_one_more():
    for state in nights(Relic.FORK, (TOWER, (2, 3))):
        dragons = [hover(state, 3, y) for y in (2, 3, 4)]
        wait(state, 1)
        assert sum(harm(dragon) > 0 for dragon in dragons) == 1 + len(state.relics)


def test_relics_of_ice():
    for state in nights(Relic.ICICLES, (WALL, (2, 3))):
        dragon = release(state, 2, 3.4)
        wait(state, 1)
        assert harm(dragon) == approx(tuning.ICICLE_DPS * len(state.relics))
    for state in nights(Relic.HOARFROST, (WALL, (2, 3))):
        state.defences[0].hp, dragon = 0, hover(state, 3, 3)
        wait(state, 0.2)
        assert dragon.chilled == bool(state.relics)
    harms = []
    for state in nights(Relic.CHISEL, (WALL, (2, 3)), (TURRET, (2, 0))):
        dragon = release(state, 2, 3.4)
        wait(state, 1.5)
        harms.append(harm(dragon))
    assert harms[1] == approx(harms[0] * tuning.CHISEL_POWER)


def test_brimstone_sets_off_a_chain():
    for state in nights(Relic.BRIMSTONE, (TURRET, (2, 0))):
        for x in (2, 3, 4):
            hover(state, x, 3, hp=100).hp = 1
        wait(state, 0.5)
        assert state.kills == 1 + 2 * len(state.relics)


@pytest.mark.parametrize(("health", "hearts"), [(0.1, [9, 10]), (0.9, [9, 9])])
def test_oil_slays_only_the_badly_hurt(health, hearts):
    for state, left in zip(nights(Relic.OIL), hearts, strict=True):
        release(state, 2, -0.8, hp=100).hp = 100 * health
        wait(state, 1)
        assert state.hearts == left


def test_gold_adds_a_relic_to_those_on_offer_once():
    progress = Progress(gold=RELICS[Relic.SQUARE].price + 1000)
    assert Relic.SQUARE not in new_state(1, progress, "greenhaven").relic_deck
    assert [bool(change_progress(progress, BuyRelic(Relic.SQUARE))) for _ in range(2)] == [1, 0]
    assert not change_progress(progress, BuyRelic(Relic.ELBOW))
    assert progress.gold == 1000
    assert Relic.SQUARE in new_state(1, clone(progress), "greenhaven").relic_deck


def test_a_run_takes_the_chosen_start_but_not_in_classic_or_the_daily():
    progress = Progress(gold=10**6)
    change_progress(progress, ChooseStart(Start.SMITHY))
    assert progress.start is None
    for start in Start:
        while change_progress(progress, BuyStart(start)):
            pass
        assert price(progress, BuyStart(start)) is None
    found = {}
    for start in Start:
        change_progress(progress, ChooseStart(start))
        state = clone(new_state(1, progress, "greenhaven"))
        supers = sum(state.board[cell].is_super for cell in CELLS)
        found[start] = supers, state.moves, state.picks + bool(state.offer), state.anvils
        for rules in ("classic", "daily"):
            assert new_state(1, progress, rules) == RULES.start(1, rules)
    assert list(found.values()) == [(4, 5, 0, 0), (0, 8, 0, 0), (0, 5, 3, 0), (0, 5, 0, 6)]


GOALS = {
    "relics": {"relics": tuple(Relic)[:3]},
    "clean": {"clean_nights": 9},
    "trophy": {"day": 20},
    "frostfell": {"day": 20, "rules": "frostfell"},
    "islands": {"day": 20, "rules": "cinderpeak"},
    "storm": {"day": 20, "rules": "storm-5"},
    "boss": {"bosses_beaten": [10]},
    "king": {"bosses_beaten": [20]},
    "super_tower": {},
    "top_tier": {},
}


@pytest.mark.parametrize("goal", RULES.goals, ids=lambda goal: goal.key)
def test_each_goal_is_reached_by_what_it_names(goal):
    assert not goal.reached(RULES.start(1), Progress())
    state = island((Tile(Kind.STONE, 3), (0, 5), (1, 5), (2, 4)), **GOALS[goal.key])
    play(state, Swap(at(2, 4), at(2, 5)))
    next_day(state)
    assert goal.reached(state, Progress())
