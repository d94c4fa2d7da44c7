"""Between games: gold, bought hearts, bosses and hints."""

import msgspec
import pytest

from games.core.codec import plain, restore
from games.tower_swap.rules import RULES, Progress, new_state, queries
from games.tower_swap.rules.actions import Swap
from games.tower_swap.rules.hints import HINT_TEXTS, Hint
from games.tower_swap.rules.progress import BuyHeart, change_progress, price
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tiles import NAMES, Tile
from tests.tower_swap.boards import LOGS, play, staged, wait


def test_a_run_banks_its_gold_and_its_bosses():
    progress = Progress(gold=5, bosses_beaten=[10])
    RULES.bank_run(progress, staged(gold=70, bosses_beaten=[10, 20]))
    assert (progress.gold, progress.bosses_beaten) == (75, [10, 20])


def test_gold_buys_up_to_three_starting_hearts():
    progress = Progress(gold=199)
    assert not change_progress(progress, BuyHeart())
    progress.gold = 5000
    assert [bool(change_progress(progress, BuyHeart())) for _ in range(4)] == [
        True,
        True,
        True,
        False,
    ]
    assert (progress.gold, price(progress, BuyHeart())) == (3300, None)
    assert new_state(1, progress, "classic").hearts == 13


def test_progress_changes_only_hearts_and_hints_of_a_new_run():
    veteran = new_state(7, Progress(900, 2, [10], list(Hint)), "classic")
    newcomer = new_state(7, Progress(), "classic")
    assert (veteran.board, veteran.wave) == (newcomer.board, newcomer.wave)
    assert (veteran.gold, veteran.bosses_beaten, veteran.hints) == (0, [], [])


def test_the_first_hint_stays_until_a_match_and_the_next_has_its_time():
    state, progress = staged((LOGS, (0, 5), (1, 5), (2, 4))), Progress()
    wait(state, 30)
    assert queries.hint_text(state, progress) == HINT_TEXTS[Hint.MATCH]
    play(state, Swap(26, 32))
    assert queries.hint_text(state, progress) == HINT_TEXTS[Hint.TURRET]
    wait(state, 30)
    assert queries.hint_text(state, progress) is None


def test_the_hint_to_start_the_fight_shows_only_while_the_game_waits_for_that():
    state, progress = staged(moves=0, hints=[Hint.WAITING]), Progress()
    assert queries.hint_text(state, progress) == HINT_TEXTS[Hint.WAITING]
    state.moves = 2
    assert queries.hint_text(state, progress) is None
    state.moves, state.phase = 0, Phase.FIGHT
    assert queries.hint_text(state, progress) is None


def test_a_hint_is_shown_once_across_runs_even_in_a_siege():
    progress, first = Progress(), new_state(1, Progress(), "classic")
    RULES.bank_run(progress, first)
    assert queries.hint_text(new_state(2, progress, "classic"), progress) is None
    assert queries.hint_text(new_state(2, Progress(), "classic"), progress) is None


def test_every_hint_is_one_short_line_and_every_tile_is_described():
    assert all(len(HINT_TEXTS[hint]) <= 42 for hint in Hint)
    tiles = [Tile(kind, tier) for kind in NAMES for tier in range(len(NAMES[kind]))]
    assert (
        len({tile.name for tile in tiles})
        == len({queries.describe(staged(), t) for t in tiles})
        == 26
    )


@pytest.mark.parametrize(
    "change",
    [
        {"hearts": 11},
        {"hearts": 0},
        {"moves": 6},
        {"phase": "swap", "duration": 9},
        {"phase": "fall", "duration": 9},
        {"phase": "dawn"},
        {"board": [None] * 36},
        {"undoable": [{"type": "Swap", "a": 0, "b": 9}], "moves": 1},
        {"phase": "fight", "defences": [{"cell": 0, "tile": {"kind": "ice", "tier": 1}}]},
    ],
)
def test_an_impossible_state_does_not_load(change):
    with pytest.raises(msgspec.ValidationError):
        restore(msgspec.json.encode(plain(staged()) | change), State)
