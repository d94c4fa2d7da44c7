"""What follows an order: merge, fall, and again, until the board is still."""

from collections.abc import Sequence

from games.core.sim.rules import Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.board import apply_merge, fall, find_merges, refill
from games.tower_swap.rules.events import Merged
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import MAX_TALLY, Merge, Phase, State
from games.tower_swap.rules.tiles import TOP_TIER, Kind

UNIT_HINTS = {
    Kind.LOGS: (Hint.TURRET, Hint.SUPER_TURRET),
    Kind.STONE: (Hint.TOWER, Hint.SUPER_TOWER),
    Kind.ICE: (Hint.WALL, Hint.SUPER_WALL),
    Kind.GUNPOWDER: (Hint.CANNON, Hint.SUPER_CANNON),
    Kind.GOLD: (Hint.CHEST, Hint.CHEST),
}


def room_for_moves(state: State) -> int:
    return tuning.BONUS_MOVES_A_DAY - state.bonus_moves


def grant_moves(state: State, moves: int) -> int:
    moves = min(moves, room_for_moves(state))
    state.moves += moves
    state.bonus_moves += moves
    return moves


def moves_for(state: State, merge: Merge) -> int:
    """What a merge earns for its length, from the island and from relics."""
    salvaged = merge.tile.is_defence and Relic.SALVAGE in state.relics
    refund = state.ruleset.wall_refund if merge.tile.kind is Kind.ICE else 0
    return merge.bonus_moves + salvaged + refund


def merge_matches(state: State, events: list[Event], swapped: Sequence[int] = ()) -> None:
    """Merge whatever is lined up. If nothing is, the board is ready for the next order."""
    merges = find_merges(state, state.board, swapped)
    if not merges:
        state.enter(Phase.READY)
        return
    state.chain = min(MAX_TALLY, state.chain + 1)
    begin_merges(state, merges)
    for merge in merges:
        moves = moves_for(state, merge)
        if state.chain > 1 and state.is_ready(Relic.ECHO, tuning.ECHOES_A_DAY):
            moves, state.used_today = moves + 1, (*state.used_today, Relic.ECHO)
        events.append(Merged(merge, grant_moves(state, moves), state.chain))
        if merge.bonus_moves:
            state.teach(Hint.LONG_MATCH)


def begin_merges(state: State, merges: list[Merge]) -> None:
    state.merges, state.undoable = merges, []
    state.enter(Phase.MERGE, tuning.MERGE_TICKS)
    if state.ruleset.last_day:
        state.built = min(MAX_TALLY, state.built + len(merges))
    for merge in merges:
        apply_merge(state.board, merge)
        made = merge.made
        state.teach(
            Hint.TOP_TIER if made.tier == TOP_TIER else UNIT_HINTS[made.kind][made.is_super]
        )
        if made.is_defence:
            state.best_tier = max(state.best_tier, made.tier)
            if made.tier == 1 and state.board.count(made) > 1:
                state.teach(Hint.UPGRADE)


def begin_fall(state: State) -> None:
    """Everything falls away from the castle, and new resources follow from the top."""
    state.drops = fall(state.board, state.ruleset.crags)
    refill(state)
    state.enter(Phase.FALL, tuning.FALL_TICKS[max(*state.drops, 1)])
