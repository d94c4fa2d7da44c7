"""The orders of the swap phase. Each is carried out on a board that is still."""

from games.core.sim.rules import Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.actions import (
    Discard,
    OpenChest,
    Order,
    Swap,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.board import find_merges, swapped
from games.tower_swap.rules.cascade import begin_merges, grant_moves, room_for_moves
from games.tower_swap.rules.days import begin_fight
from games.tower_swap.rules.events import (
    Blasted,
    ChestOpened,
    Discarded,
    Forged,
    Reason,
    Refused,
    Swapped,
)
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.queries import blast_cells
from games.tower_swap.rules.state import MOST, Cleared, Item, Merge, Phase, State
from games.tower_swap.rules.tiles import TOP_TIER, Side, adjacent


def carry_out(state: State, order: Order, events: list[Event]) -> None:
    state.chain = 0
    match order:
        case Swap():
            events.append(swap(state, order))
        case Undo():
            events.append(undo(state))
        case Discard(cell, side):
            events.append(discard(state, cell, side))
        case OpenChest(cell):
            events.append(open_chest(state, cell))
        case UseTnt(cell):
            events.append(use_tnt(state, cell))
        case UseAnvil(cell):
            events.append(use_anvil(state, cell))
        case _:
            begin_fight(state, events)


def swap(state: State, order: Swap) -> Event:
    """Any two adjacent tiles swap for a move, match or not. Two identical ones only shake."""
    cells = order.a, order.b
    if not adjacent(*cells):
        return Refused(Reason.NOT_ADJACENT, cells)
    if state.board[order.a] == state.board[order.b]:
        state.teach(Hint.IDENTICAL)
        return Refused(Reason.IDENTICAL, cells)
    if not state.moves:
        return Refused(Reason.NO_MOVES, cells)
    state.moves -= 1
    _slide(state, order)
    if find_merges(state.board):
        state.undoable = []
    else:
        state.undoable.append(order)
        state.teach(Hint.UNDO)
    return Swapped(*cells)


def undo(state: State) -> Event:
    """Swaps that merged nothing are taken back one by one, each with its move."""
    if not state.undoable:
        return Refused(Reason.NOTHING_TO_UNDO)
    last = state.undoable.pop()
    state.moves += 1
    _slide(state, Swap(last.b, last.a))
    return Swapped(last.b, last.a, undone=True)


def discard(state: State, cell: int, side: Side) -> Event:
    """For a move, any tile goes into the water."""
    if not state.moves:
        return Refused(Reason.NO_MOVES, (cell,))
    state.moves -= 1
    _clear(state, [cell], side)
    return Discarded(cell, state.cleared[0].tile, side)


def open_chest(state: State, cell: int) -> Event:
    """A chest gives moves and gold by its tier, and sometimes an item as well."""
    chest = state.board[cell]
    if not (chest and chest.is_chest):
        return Refused(Reason.NOT_A_CHEST, (cell,))
    moves, gold = tuning.CHEST_MOVES[chest.tier], tuning.CHEST_GOLD[chest.tier]
    if moves > room_for_moves(state):
        return Refused(Reason.DAY_IS_FULL, (cell,))
    grant_moves(state, moves)
    state.gold = min(MOST, state.gold + gold)
    item = _find_item(state) if state.rng.chance(tuning.ITEM_CHANCE[chest.tier]) else None
    _clear(state, [cell])
    return ChestOpened(cell, chest.tier, moves, gold, item)


def use_tnt(state: State, cell: int) -> Event:
    """TNT clears the resources in a 3x3, and spares units and chests."""
    if not state.tnt:
        return Refused(Reason.NO_ITEM, (cell,))
    resources = blast_cells(state, cell)
    if not resources:
        return Refused(Reason.NOTHING_TO_CLEAR, (cell,))
    state.tnt -= 1
    _clear(state, resources)
    return Blasted(cell)


def use_anvil(state: State, cell: int) -> Event:
    """An anvil raises any one tile by a tier."""
    tile = state.board[cell]
    if not state.anvils:
        return Refused(Reason.NO_ITEM, (cell,))
    if not tile or tile.tier == TOP_TIER:
        return Refused(Reason.TOP_TIER, (cell,))
    state.anvils -= 1
    begin_merges(state, [Merge((cell,), cell, tile)])
    return Forged(cell, tile.upgraded())


def _find_item(state: State) -> Item:
    if state.rng.chance(tuning.ANVIL_SHARE):
        state.anvils = min(state.anvils + 1, tuning.MAX_ITEMS)
        state.teach(Hint.ANVIL)
        return Item.ANVIL
    state.tnt = min(state.tnt + 1, tuning.MAX_ITEMS)
    state.teach(Hint.TNT)
    return Item.TNT


def _slide(state: State, swap: Swap) -> None:
    state.board, state.swap = swapped(state.board, swap.a, swap.b), swap
    state.enter(Phase.SWAP, tuning.SWAP_TICKS)


def _clear(state: State, cells: list[int], side: Side | None = None) -> None:
    state.cleared = [Cleared(cell, tile, side) for cell in cells if (tile := state.board[cell])]
    for cell in cells:
        state.board[cell] = None
    state.undoable = []
    state.enter(Phase.CLEAR, tuning.CLEAR_TICKS)
