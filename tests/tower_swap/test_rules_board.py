"""The swap phase: swapping, merging, falling, chests, items and the start of a fight."""

import pytest

from games.core.codec import clone
from games.core.sim.rng import Rng
from games.tower_swap.rules import Progress, new_state, queries, step, tuning
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    Swap,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.board import find_merges
from games.tower_swap.rules.events import ChestOpened, Counted, Merged, Queued, Reason, Refused
from games.tower_swap.rules.state import Item, Phase
from games.tower_swap.rules.tiles import CELLS, RESOURCES, Kind, Side, Tile, around
from games.tower_swap.rules.tiles import cell_at as at
from tests.tower_swap.boards import (
    CHEST,
    GOLD,
    LOGS,
    STONE,
    TOWER,
    TURRET,
    only,
    play,
    run_while,
    staged,
    wait,
)

NEAR_MATCH = (0, 5), (1, 5), (2, 4)
COMPLETE_IT = Swap(at(2, 4), at(2, 5))
IDLE_SWAP = Swap(0, 1)


def reasons(events):
    return [event.reason for event in only(events, Refused)]


def test_a_run_opens_with_ten_hearts_five_moves_and_no_match():
    for seed in range(200):
        state = new_state(seed, Progress(), "classic")
        assert (state.day, state.hearts, state.moves) == (1, 10, 5)
        assert not find_merges(state, state.board)
        assert all(tile.tier == 0 for tile in state.board)


def test_any_two_neighbours_swap_for_a_move_even_without_a_match():
    state = staged()
    first, second = state.board[:2]
    play(state, IDLE_SWAP)
    assert state.board[:2] == [second, first]
    assert state.moves == 4


@pytest.mark.parametrize(
    ("swap", "reason"),
    [
        (Swap(0, 0), Reason.NOT_ADJACENT),
        (Swap(0, 7), Reason.NOT_ADJACENT),
        (Swap(5, 6), Reason.NOT_ADJACENT),
        (Swap(at(0, 5), at(1, 5)), Reason.IDENTICAL),
    ],
)
def test_a_swap_that_cannot_be_made_shakes_and_costs_nothing(swap, reason):
    state = staged((LOGS, *NEAR_MATCH))
    board = state.board.copy()
    assert play(state, swap) == [Refused(reason, (swap.a, swap.b))]
    assert (state.board, state.moves) == (board, 5)


@pytest.mark.parametrize("kind", [tile.kind for tile in RESOURCES])
@pytest.mark.parametrize("tier", [0, 1, 2, 3])
def test_three_equal_tiles_become_the_next_tier_on_the_swapped_cell(kind, tier):
    state = staged((Tile(kind, tier), (0, 5), (2, 5), (1, 4)))
    run_while(state, lambda state: state.phase is Phase.SWAP, Swap(at(1, 4), at(1, 5)))
    assert state.board[at(0, 5) : at(3, 5)] == [None, Tile(kind, tier + 1), None]


def test_tier_four_and_unequal_tiers_match_nothing():
    for groups in (
        [(Tile(Kind.STONE, 4), *NEAR_MATCH)],
        [(TOWER, (0, 5), (1, 5)), (Tile(Kind.STONE, 2), (2, 4))],
    ):
        assert not only(play(staged(*groups), COMPLETE_IT), Merged)


def test_tiles_fall_away_from_the_castle_and_resources_refill_from_the_top():
    state = staged((LOGS, (0, 3), (0, 4), (1, 5)), (TOWER, (0, 0)))
    above = [state.board[at(0, row)] for row in range(3)]
    run_while(state, lambda state: state.phase is not Phase.FALL, Swap(at(1, 5), at(0, 5)))
    column = state.board[::6]
    assert column[2:] == [*above, TURRET]
    assert [tile.tier for tile in column[:2]] == [0, 0]
    assert state.drops[::6] == [2, 2, 2, 2, 2, 0]
    assert sum(state.drops) == 10


@pytest.mark.parametrize(
    ("places", "lands"),
    [(((1, 5), (2, 5), (0, 4)), (2, 5)), (((0, 2), (0, 3), (0, 5)), (0, 5))],
)
def test_a_cascade_is_free_and_lands_on_the_lowest_then_rightmost_cell(places, lands):
    state = staged((STONE, *places))
    gap = at(0, 5) if lands == (2, 5) else at(0, 4)
    first = only(play(state, Discard(gap, Side.LEFT)), Merged)[0]
    assert first.merge.into == at(*lands)
    assert state.moves == 4 + state.bonus_moves


@pytest.mark.parametrize(
    ("places", "bonus"),
    [
        (((0, 3), (1, 3)), 0),
        (((0, 3), (1, 3), (3, 3)), 1),
        (((0, 3), (1, 3), (3, 3), (4, 3)), 2),
        (((0, 3), (1, 3), (2, 4), (2, 5)), 2),
        (((1, 3), (3, 3), (2, 4), (2, 5)), 2),
    ],
    ids=["three", "four", "five", "L", "T"],
)
def test_longer_matches_make_one_unit_and_give_moves(places, bonus):
    state = staged((LOGS, (2, 2), *places))
    events = run_while(state, lambda state: state.phase is Phase.SWAP, Swap(at(2, 2), at(2, 3)))
    assert [(event.merge.into, event.moves) for event in only(events, Merged)] == [(20, bonus)]
    assert (state.moves, state.board.count(TURRET)) == (4 + bonus, 1)


def test_one_swap_can_merge_both_of_its_tiles_as_the_preview_says():
    state = staged((LOGS, *NEAR_MATCH), (STONE, (0, 4), (1, 4), (2, 5)))
    before = clone(state)
    preview = queries.merge_preview(state, COMPLETE_IT.a, COMPLETE_IT.b)
    assert state == before
    assert {(merge.made, merge.into) for merge in preview} == {(TURRET, 32), (TOWER, 26)}
    assert [event.merge for event in only(play(state, COMPLETE_IT), Merged)][:2] == preview


def test_swaps_that_merged_nothing_are_undone_in_turn_with_their_moves():
    state = staged()
    board = state.board.copy()
    play(state, IDLE_SWAP, Swap(1, 2))
    assert queries.can_undo(state)
    play(state, Undo(), Undo())
    assert (state.board, state.moves) == (board, 5)
    assert reasons(play(state, Undo())) == [Reason.NOTHING_TO_UNDO]


@pytest.mark.parametrize(
    "order", [COMPLETE_IT, Discard(3, Side.LEFT), OpenChest(35), UseTnt(15), UseAnvil(15)]
)
def test_nothing_is_undone_past_a_change_of_the_board(order):
    state = staged((LOGS, *NEAR_MATCH), (CHEST, (5, 5)), tnt=1, anvils=1)
    play(state, IDLE_SWAP, order)
    assert not queries.can_undo(state)


def test_any_tile_goes_into_the_water_for_a_move():
    state = staged((TOWER, (3, 3)))
    step(state, [Discard(at(3, 3), Side.RIGHT)])
    assert [(gone.tile, gone.side) for gone in state.cleared] == [(TOWER, Side.RIGHT)]
    assert state.moves == 4
    play(state)
    assert TOWER not in state.board
    assert None not in state.board


def test_with_no_moves_nothing_swaps_or_is_discarded():
    state = staged((CHEST, (5, 5)), moves=0)
    assert reasons(play(state, IDLE_SWAP, Discard(0, Side.LEFT))) == [Reason.NO_MOVES] * 2


@pytest.mark.parametrize(("tier", "moves"), [(1, 2), (2, 8), (3, 20), (4, 40)])
def test_a_chest_gives_moves_and_gold_by_its_tier(tier, moves):
    state = staged((Tile(Kind.GOLD, tier), (3, 3)))
    step(state, [OpenChest(at(3, 3))])
    assert (state.moves, state.gold) == (5 + moves, (0, 5, 20, 60, 200)[tier])
    assert state.board[at(3, 3)] is None


def test_only_a_chest_opens():
    assert reasons(play(staged((GOLD, (0, 0))), OpenChest(0))) == [Reason.NOT_A_CHEST]


def test_a_chest_that_would_overfill_the_day_stays_shut():
    state = staged((CHEST, (0, 0)), bonus_moves=tuning.BONUS_MOVES_A_DAY - 1)
    assert reasons(play(state, OpenChest(0))) == [Reason.DAY_IS_FULL]
    assert state.board[0] == CHEST


def test_chests_sometimes_hold_tnt_or_an_anvil():
    found = []
    for seed in range(200):
        state = staged((CHEST, (0, 0)), rng=Rng.seeded(seed))
        (opened,) = only(step(state, [OpenChest(0)]), ChestOpened)
        assert (state.tnt, state.anvils) == tuple(map(opened.items.count, Item))
        found += opened.items or [None]
    assert found.count(None) > found.count(Item.TNT) > found.count(Item.ANVIL) > 5


def test_tnt_clears_the_resources_of_a_three_by_three_and_spares_the_rest():
    state = staged((TOWER, (2, 2)), (CHEST, (3, 3)), tnt=1)
    step(state, [UseTnt(at(2, 3))])
    gaps = {cell for cell in CELLS if state.board[cell] is None}
    assert gaps == set(around(at(2, 3))) - {at(2, 2), at(3, 3)}
    assert (len(gaps), state.tnt, state.moves) == (7, 0, 5)


def test_an_anvil_upgrades_one_tile_and_a_match_that_it_makes_lands_there():
    state = staged((TOWER, (1, 5), (2, 5)), (STONE, (0, 5)), anvils=1)
    play(state, UseAnvil(at(0, 5)))
    assert state.board[at(0, 5)] == Tile(Kind.STONE, 2)
    assert state.anvils == 0


def test_an_item_is_kept_when_it_would_do_nothing():
    corner = (Tile(Kind.ICE, 4), (0, 0), (0, 1), (1, 0), (1, 1))
    state = staged(corner, tnt=1, anvils=1)
    events = play(state, UseTnt(0), UseAnvil(0))
    assert reasons(events) == [Reason.NOTHING_TO_CLEAR, Reason.TOP_TIER]
    assert (state.tnt, state.anvils) == (1, 1)
    assert reasons(play(staged(), UseTnt(0), UseAnvil(0))) == [Reason.NO_ITEM] * 2


def test_the_fight_starts_by_itself_after_a_countdown_when_the_moves_run_out():
    state = staged(moves=1)
    events = play(state, IDLE_SWAP) + wait(state, 2.9)
    assert (state.phase, queries.countdown_seconds(state)) == (Phase.COUNTDOWN, 1)
    assert [event.seconds for event in only(events, Counted)] == [3, 2, 1]
    wait(state, 0.1)
    assert state.phase is Phase.FIGHT


def test_undo_stops_the_countdown():
    state = staged(moves=1)
    play(state, IDLE_SWAP)
    play(state, Undo())
    wait(state, 5)
    assert (state.phase, state.moves) == (Phase.READY, 1)


@pytest.mark.parametrize(
    ("groups", "items"), [([(CHEST, (5, 5))], {}), ([], {"tnt": 1}), ([], {"anvils": 1})]
)
def test_the_fight_waits_while_a_chest_or_an_item_is_unused(groups, items):
    state = staged(*groups, moves=1, **items)
    play(state, IDLE_SWAP)
    wait(state, 10)
    assert queries.awaits_fight(state)
    step(state, [Fight()])
    assert state.phase is Phase.FIGHT
    assert queries.has_reserves(state)


def test_an_order_beyond_the_queue_is_refused_aloud():
    state = staged()
    events = step(state, [IDLE_SWAP] * (tuning.QUEUE_LENGTH + 2))
    assert len(only(events, Queued)) == tuning.QUEUE_LENGTH
    assert reasons(events) == [Reason.TOO_FAST]
