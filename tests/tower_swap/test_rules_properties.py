"""What holds on any board, whatever the player does."""

from hypothesis import given
from hypothesis import strategies as st

from games.core.codec import clone, digest
from games.core.sim.playout import play_out
from games.tower_swap.bots import BOTS, crowded
from games.tower_swap.bots.matching import PAIRS, matches
from games.tower_swap.rules import RULES, Progress, new_state, queries, step, tuning
from games.tower_swap.rules.actions import Discard, OpenChest, Swap, Undo, UseAnvil, UseTnt
from games.tower_swap.rules.board import find_merges
from games.tower_swap.rules.events import FightBegan, Merged, Queued
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Phase
from games.tower_swap.rules.tiles import CELLS, RESOURCES, Kind, Side, Tile
from tests.tower_swap.boards import MOVING, only, play, run_while, staged

seeds = st.integers(0, 2**32)
cells = st.sampled_from(CELLS)
swaps = st.sampled_from(PAIRS).map(lambda pair: Swap(*pair))
orders = st.one_of(
    swaps,
    st.builds(Discard, cells, st.sampled_from(Side)),
    st.builds(OpenChest, cells),
    st.builds(UseTnt, cells),
    st.builds(UseAnvil, cells),
    st.just(Undo()),
)
tiles = st.builds(
    Tile,
    st.sampled_from([tile.kind for tile in RESOURCES]),
    st.sampled_from([0, 0, 0, 0, 1, 1, 2, 3, 4]),
)
boards = st.lists(tiles, min_size=36, max_size=36)


@given(boards, seeds, cells)
def test_every_cascade_ends_with_a_full_board_and_no_match(board, seed, cell):
    state = staged(seed=seed, board=board)
    play(state, Discard(cell, Side.LEFT))
    assert None not in state.board
    assert not find_merges(state, state.board)


@given(seeds)
def test_a_merge_on_the_last_move_resolves_before_the_fight(seed):
    opening = new_state(seed, Progress(), "classic")
    for pair in matches(opening):
        state = clone(opening)
        state.moves = 1
        events = run_while(state, lambda s: s.phase not in (Phase.READY, Phase.FIGHT), Swap(*pair))
        assert only(events, Merged)
        if only(events, FightBegan):
            units = [cell for cell in CELLS if state.board[cell].is_defence]
            assert [defence.cell for defence in state.defences] == units != []
            assert not find_merges(state, state.board)
        else:
            assert state.moves or queries.has_reserves(state)


@given(seeds, st.lists(st.tuples(orders, st.integers(0, 12)), max_size=tuning.QUEUE_LENGTH))
def test_input_during_an_animation_is_neither_lost_nor_doubled(seed, timed_orders):
    hasty = new_state(seed, Progress(), "classic")
    hasty.tnt = hasty.anvils = 2
    patient = clone(hasty)
    hasty_events, patient_events = [], []
    for order, delay in timed_orders:
        patient_events += play(patient, order)
        for actions in [[order]] + [[]] * delay:
            hasty_events += step(hasty, actions)
    if hasty.phase in MOVING:
        hasty_events += play(hasty)
    assert [event for event in hasty_events if event != Queued()] == patient_events
    assert (hasty.board, hasty.moves, hasty.rng) == (patient.board, patient.moves, patient.rng)


@given(seeds, st.sets(cells, min_size=1, max_size=20), st.integers(1, 4))
def test_hoarding_chests_gives_no_endless_moves(seed, hoard, tier):
    state = new_state(seed, Progress(), "classic")
    for cell in hoard:
        state.board[cell] = Tile(Kind.GOLD, tier)
    for _ in range(tuning.MOVES_A_DAY + tuning.BONUS_MOVES_A_DAY + 1):
        for cell in CELLS:
            if not state.moves and state.board[cell].is_chest:
                play(state, OpenChest(cell))
        if not state.moves:
            return
        found = matches(state)
        play(state, Swap(*found[0]) if found else Discard(35, Side.RIGHT))
    raise AssertionError("the day did not end")


@given(boards, seeds, st.sets(st.sampled_from([Relic.SQUARE, Relic.ELBOW])))
def test_the_bots_quick_match_test_agrees_with_the_rules(board, seed, relics):
    state = staged(seed=seed, board=board, relics=tuple(relics))
    play(state, Discard(0, Side.LEFT))
    assert matches(state) == [pair for pair in PAIRS if queries.merge_preview(state, *pair)]


def test_a_run_that_is_saved_and_loaded_at_every_tick_plays_the_same():
    for name in "random", "planner":
        state, bot = new_state(5, Progress(), "classic"), BOTS[name](5)
        reloaded = clone(state)
        for _ in range(4000):
            actions = bot.act(state)
            assert step(state, actions) == step(reloaded, actions)
            reloaded = clone(reloaded)
        assert digest(reloaded) == digest(state)


def test_a_long_run_stays_within_the_bounds_of_a_save():
    state, bot = new_state(2, Progress(), "classic"), BOTS["matcher"](2)
    state.fast = True
    while not RULES.is_over(state):
        play_out(RULES, bot, state, 0.3)
        assert clone(state) == state
    assert state.day > 10


def test_the_crowded_scene_stays_crowded():
    state = clone(crowded(1))
    play_out(RULES, BOTS["planner"](1), state, 15)
    assert (state.phase, len(clone(state).dragons)) == (Phase.FIGHT, 200)
