"""What the islands add to the first release's rules: flights, breeds, terrain and kinder fights."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from games.core.codec import clone, digest
from games.core.sim.playout import play_out
from games.core.sim.rng import Rng
from games.tower_swap.bots import BOTS
from games.tower_swap.rules import RULES, Progress, queries, step
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    SetSpeed,
    Skip,
    Swap,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.events import (
    Burnt,
    CastleHit,
    Enraged,
    MovesSold,
    Reason,
    Refused,
    Slain,
    WallBroke,
)
from games.tower_swap.rules.forecast import forecast, route
from games.tower_swap.rules.hints import HINT_TEXTS, Hint
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.rulesets import GREENHAVEN, ISLANDS, STORMS
from games.tower_swap.rules.state import Flight, Phase
from games.tower_swap.rules.tiles import CRAG, RESOURCES, Kind, Side, Tile
from games.tower_swap.rules.tiles import cell_at as at
from games.tower_swap.rules.tuning import Breed
from games.tower_swap.rules.waves import arrivals, plan_flights, plan_night
from tests.tower_swap.boards import (
    CANNON,
    ICE,
    LOGS,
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
    run_while,
    wait,
)

seeds = st.integers(0, 2**32)
units = st.builds(
    Tile, st.sampled_from([tile.kind for tile in RESOURCES]), st.sampled_from([0, 0, 1, 2, 3, 4])
)


def night(*groups, rules="greenhaven", **fields):
    return battle(*groups, rules=rules, **fields)


@given(seeds, st.integers(1, 60), st.sampled_from([*ISLANDS, *STORMS]))
def test_a_wave_is_a_few_flights_in_lanes_of_their_own(seed, day, rules):
    flights = plan_flights(day, rules, Rng.seeded(seed))
    assert len({flight.column for flight in flights}) == len(flights) <= 4
    flanking = [flight.row for flight in flights if flight.side]
    assert len(set(flanking)) == len(flanking)
    assert sum(flight.breed.is_boss for flight in flights) == (day % 10 == 0)
    assert len(arrivals(flights)) == sum(flight.count for flight in flights)
    for first, breed in rules.debuts.items():
        breeds = {flight.breed for flight in flights}
        assert breeds == {breed} if day == first else day > first or breed not in breeds


@pytest.mark.parametrize(("day", "boss", "swarm"), [(10, "boss", "whelp"), (20, "king", "ember")])
def test_each_boss_bursts_into_a_swarm_of_its_own_and_mends_two_hearts(day, boss, swarm):
    assert plan_flights(day, GREENHAVEN, Rng.seeded(1))[1].breed == boss
    state = night((TURRET, (2, 0)), day=day, hearts=5)
    release(state, 2, 3, hp=1, breed=Breed(boss))
    run_while(state, lambda state: not state.kills)
    assert [dragon.breed for dragon in state.dragons] == [swarm] * 6
    assert (state.bosses_beaten, state.hearts) == ([day], 7)


@given(
    st.lists(units, min_size=36, max_size=36),
    st.integers(1, 30),
    st.sampled_from([rules.name for rules in ISLANDS]),
    st.sets(st.sampled_from(Relic), max_size=8),
    seeds,
)
def test_the_forecast_is_what_then_happens_and_no_fight_drags(board, day, rules, relics, seed):
    state = island(rules=rules, seed=seed, day=day, relics=tuple(relics), relic_deck=())
    state.board = [
        CRAG if old == CRAG else new for old, new in zip(state.board, board, strict=True)
    ]
    plan_night(state)
    before = digest(state)
    outlooks = forecast(state, state.board)
    assert digest(state) == before
    state.hearts = state.full_hearts = 500
    events, longest = step(state, [Fight()]), 0
    while state.phase is Phase.FIGHT:
        longest = state.elapsed
        events += step(state, [Skip()])
    assert longest < 50 * 60
    for number, outlook in enumerate(outlooks):
        assert outlook.hearts == sum(
            e.hearts for e in only(events, CastleHit) if e.flight == number
        )
        assert (outlook.cover == 1) == (outlook.hearts == 0)


def test_the_forecast_tells_how_far_a_flight_gets():
    flanking = Flight(Breed.RED, 1, 2, Side.LEFT, 3)
    assert route(flanking) == [at(0, 3), at(1, 3), at(2, 3), at(2, 2), at(2, 1), at(2, 0)]
    state = island((Tile(Kind.GUNPOWDER, 3), (5, 2)), flights=[Flight(Breed.RED, 2, 0), flanking])
    assert [outlook[1:] for outlook in forecast(state, state.board)] == [(0, 1, 4), (0, 1, 4)]
    state.board[at(5, 2)] = LOGS
    assert [outlook[1:] for outlook in forecast(state, state.board)] == [(2, 0, 6), (1, 0, 6)]


@pytest.mark.parametrize(
    ("breed", "shares"), [(Breed.IRONBACK, [0.5, 0.5, 2]), (Breed.SOARER, [2, 1, 0])]
)
def test_armour_and_height_change_what_each_defence_does(breed, shares):
    for tile, share in zip((TURRET, TOWER, CANNON), shares, strict=True):
        harms = []
        for each in (Breed.RED, breed):
            state = night((tile, (2, 3)))
            dragon = hover(state, 2, 3.2, breed=each)
            wait(state, 2)
            harms.append(harm(dragon))
        assert harms[1] == approx(harms[0] * share)
        assert harms[0] > 0


def test_a_soarer_crosses_walls_and_frost():
    state = night((Tile(Kind.ICE, 3), (2, 3)))
    soarer, red = release(state, 2, 4, breed=Breed.SOARER), release(state, 2, 4)
    wait(state, 2)
    assert (soarer.y, red.biting) == (approx(2), at(2, 3))


@pytest.mark.parametrize(("frost", "heals"), [([], True), ([(3, 3)], False)])
def test_a_mender_heals_its_neighbours_unless_ice_holds_it(frost, heals):
    state = night((Tile(Kind.ICE, 2), *frost))
    dragons = [hover(state, 2, 3, breed=Breed.MENDER), hover(state, 2, 4), hover(state, 2, 5)]
    for dragon in dragons:
        dragon.hp = 100
    wait(state, 1)
    assert [dragon.hp > 100 for dragon in dragons] == [heals, heals, False]


def test_a_scorcher_puts_out_what_it_crosses_until_dawn():
    state = night((TOWER, (2, 4), (3, 4)))
    release(state, 2, 5.4, breed=Breed.SCORCHER)
    assert only(wait(state, 1.5), Burnt) == [Burnt(at(2, 4))]
    wait(state, 1)
    assert [defence.since_shot > 60 for defence in state.defences] == [True, False]
    state.wave = []
    fight_out(state)
    play(state)
    step(state, [Fight()])
    assert not any(defence.burnt for defence in state.defences)


@pytest.mark.parametrize(
    ("wall", "gun", "flight"),
    [
        ((2, 5), (TURRET, (2, 2)), Flight(Breed.RED, 1, 2)),
        ((2, 5), (CANNON, (0, 5)), Flight(Breed.RED, 1, 2)),
        ((0, 3), (TURRET, (0, 0)), Flight(Breed.RED, 1, 3, Side.LEFT, 3)),
        ((5, 3), (CANNON, (0, 3)), Flight(Breed.RED, 1, 3, Side.RIGHT, 3)),
    ],
)
def test_a_wall_on_the_edge_does_not_shield_the_dragon_that_bites_it(wall, gun, flight):
    state = island((Tile(Kind.ICE, 3), wall), gun, wave=arrivals([flight]))
    step(state, [Fight()])
    events = wait(state, 5)
    assert len(only(events, Slain)) == 1
    assert not only(events, WallBroke)


def test_fury_ends_a_stalemate():
    state = island((Tile(Kind.ICE, 4), (2, 5), (2, 3)), wave=arrivals([Flight(Breed.RED, 1, 2)]))
    step(state, [Fight()])
    assert only(wait(state, 39), Enraged)
    assert (state.day, state.hearts) == (2, 9)


def test_a_skipped_fight_ends_the_same_within_a_second():
    state = RULES.start(3)
    play_out(RULES, BOTS["matcher"](3), state, 600, until=lambda s: s.day == 5 and s.is_night)
    wait(state, 2)
    skipped = clone(state)
    fight_out(state)
    for _ in range(60):
        step(skipped, [Skip()])
    for field in ("day", "hearts", "kills", "gold", "flights"):
        assert getattr(skipped, field) == getattr(state, field)


def test_spare_moves_pay_gold_once_the_fight_can_no_longer_be_called_off():
    state = island(moves=4, day=9)
    step(state, [Fight()])
    assert not only(wait(state, 1.9), MovesSold)
    assert only(wait(state, 0.2), MovesSold) == [MovesSold(4, 12)]
    assert (state.moves, state.gold) == (0, 12)
    assert step(state, [Undo()]) == [Refused(Reason.FIGHTING)]


@pytest.mark.parametrize("fast", [False, True])
def test_undo_calls_a_fight_off_for_two_seconds_and_nothing_is_lost(fast):
    state = island((TOWER, (0, 5)), (Tile(Kind.STONE, 3), (2, 5)))
    play(state, SetSpeed(fast), Swap(at(0, 5), at(0, 4)))
    before = clone(state)
    step(state, [Fight()])
    step(state, [Skip()])
    wait(state, 1.9)
    assert clone(state).dragons
    step(state, [Undo()])
    for field in ("phase", "moves", "gold", "kills", "wave", "board", "undoable", "dragons"):
        assert getattr(state, field) == getattr(before, field)


@pytest.mark.parametrize(("day", "bounty"), [(4, 0), (5, 5), (20, 80)])
def test_a_night_survived_pays_more_the_later_it_is(day, bounty):
    state = island(day=day, moves=0, wave=[])
    fight_out(state)
    assert state.gold == bounty


def test_calling_off_takes_back_an_early_kill():
    flights = [Flight(Breed.GREEN, 1, 2), Flight(Breed.RED, 1, 0)]
    state = island((WALL, (2, 5)), rules="storm-1", flights=flights, wave=arrivals(flights))
    state.relics = (Relic.ICICLES,)
    step(state, [Fight()])
    assert only(wait(state, 1.95), Slain)
    step(state, [Undo()])
    assert (state.phase, state.kills, state.gold, len(state.wave)) == (Phase.READY, 0, 0, 2)


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_merged_chests_hold_more_than_they_did_apart(tier):
    for contents in (GREENHAVEN.chest_moves, GREENHAVEN.chest_gold, GREENHAVEN.chest_items):
        assert contents[tier + 1] >= 3 * contents[tier]
    state = island((Tile(Kind.GOLD, tier + 1), (0, 5)))
    play(state, OpenChest(at(0, 5)))
    assert state.moves >= 5 + 3 * GREENHAVEN.chest_moves[tier]
    assert state.tnt + state.anvils >= int(GREENHAVEN.chest_items[tier + 1])


@pytest.mark.parametrize("tile", [TOWER, Tile(Kind.GOLD, 2)])
def test_a_merge_of_units_takes_three_and_leaves_the_rest(tile):
    state = island((tile, (0, 5), (1, 5), (2, 4), (3, 5), (4, 5)))
    play(state, Swap(at(2, 4), at(2, 5)))
    assert (state.board.count(tile), state.board.count(tile.upgraded())) == (2, 1)


def test_a_hill_adds_half_a_drift_slows_and_a_vent_burns_both_sides():
    state = night((TURRET, (1, 2), (2, 2)))
    on_hill, beside = hover(state, 1, 4), hover(state, 2, 4)
    wait(state, 2)
    assert harm(on_hill) == approx(1.5 * harm(beside))

    state = night(rules="frostfell")
    dragons = [hover(state, x, 3) for x in (2, 3)]
    wait(state, 0.2)
    assert [dragon.chilled for dragon in dragons] == [True, False]

    state = night((TURRET, (3, 1)), rules="cinderpeak")
    over_vent, in_range = hover(state, 2, 4), hover(state, 3, 4)
    wait(state, 1)
    assert harm(over_vent) > 0 == harm(in_range)


def test_a_crag_never_moves_and_tiles_fall_past_it():
    state = island((TOWER, (1, 3)), rules="sunscar", anvils=1, tnt=1)
    crag = at(1, 4)
    for order in (Swap(crag, at(1, 3)), Discard(crag, Side.LEFT), UseAnvil(crag)):
        assert [event.reason for event in play(state, order)] == [Reason.CRAG]
    play(state, UseTnt(crag))
    assert (state.board[crag], state.board[at(1, 5)]) == (CRAG, TOWER)


def test_frostfell_gives_a_move_back_for_a_wall_and_cinderpeak_has_no_ice():
    state = island((ICE, (0, 5), (1, 5), (2, 4)), rules="frostfell")
    play(state, Swap(at(2, 4), at(2, 5)))
    assert WALL in state.board
    assert state.moves >= 4
    state = RULES.start(1, "cinderpeak")
    play_out(RULES, BOTS["matcher"](1), state, 20)
    assert all(tile is None or tile.kind is not Kind.ICE for tile in state.board)
    assert Relic.ICICLES not in state.relic_deck


def test_each_island_and_storm_is_opened_by_the_one_before():
    ladder = [*ISLANDS, *STORMS]
    assert [rules.opened_by for rules in ladder] == [(), *((r.name,) for r in ladder[:-1])]


def test_the_daily_ends_in_victory_after_five_nights():
    state = RULES.start(1, "daily")
    for cell in (12, 14, 16, 19, 21, 23):
        state.board[cell] = Tile(Kind.STONE, 4)
    nights = 0
    while not RULES.is_over(state):
        fight_out(state)
        play(state)
        nights += 1
    assert (nights, clone(state).phase, RULES.is_won(state)) == (5, Phase.WON, True)
    assert RULES.daily.score.measure(state) is None
    state.built = 1
    assert RULES.daily.score.measure(state) == 10 * state.kills + 20 * state.hearts + 3


def test_a_hint_shows_at_once_or_not_at_all_and_only_while_it_is_true():
    state, progress = island((LOGS, (0, 5), (1, 5), (2, 4))), Progress()
    play(state, Swap(at(2, 4), at(2, 5)))
    assert queries.hint_text(state, progress) == HINT_TEXTS[Hint.TURRET]
    step(state, [Fight()])
    assert queries.hint_text(state, progress) == HINT_TEXTS[Hint.DRAGONS]
    assert Hint.TURRET not in state.hints_seen, "it went too soon to be read"
    bot = BOTS["casual"](1)
    for _ in range(6000):
        step(state, bot.act(state))
        assert len(state.hints) <= 1


@pytest.mark.parametrize("rules", [rules.name for rules in ISLANDS])
def test_a_run_that_is_saved_and_loaded_often_plays_the_same(rules):
    state, bot = RULES.start(5, rules), BOTS["random"](5)
    state.relics, state.relic_deck, state.day = state.relic_deck[:8], state.relic_deck[8:], 14
    reloaded = clone(state)
    for tick in range(2500):
        actions = bot.act(state)
        assert step(state, actions) == step(reloaded, actions)
        reloaded = reloaded if tick % 5 else clone(reloaded)
    assert digest(reloaded) == digest(state)
