"""The orders of the swap phase. Each is carried out on a board that is still."""

from games.core.sim.rules import Event
from games.tower_swap.rules import tuning
from games.tower_swap.rules.actions import (
    Discard,
    OpenChest,
    Order,
    Swap,
    TakeRelic,
    Undo,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.board import find_merges, swapped
from games.tower_swap.rules.cascade import begin_merges, grant_moves, merge_matches, room_for_moves
from games.tower_swap.rules.days import begin_fight, offer_relics
from games.tower_swap.rules.events import (
    Blasted,
    ChestOpened,
    Discarded,
    Forged,
    Reason,
    Refused,
    RelicTaken,
    Swapped,
)
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.queries import blast_cells, can_forge
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Cleared, Item, Merge, Phase, State
from games.tower_swap.rules.tiles import CRAG, TOP_TIER, Kind, Side, Tile, adjacent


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
        case TakeRelic(relic):
            take_relic(state, relic, events)
        case _:
            begin_fight(state, events)


def swap(state: State, order: Swap) -> Event:
    """Any two adjacent tiles swap for a move, match or not. Two identical ones only shake."""
    cells = order.a, order.b
    if not adjacent(*cells):
        return Refused(Reason.NOT_ADJACENT, cells)
    if CRAG in (state.board[order.a], state.board[order.b]):
        return Refused(Reason.CRAG, cells)
    if state.board[order.a] == state.board[order.b]:
        state.teach(Hint.IDENTICAL)
        return Refused(Reason.IDENTICAL, cells)
    if not state.moves:
        return Refused(Reason.NO_MOVES, cells)
    state.moves -= 1
    _slide(state, order)
    if find_merges(state, state.board):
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
    if state.board[cell] == CRAG:
        return Refused(Reason.CRAG, (cell,))
    if state.is_ready(Relic.NET):
        state.used_today += (Relic.NET,)
    elif state.moves:
        state.moves -= 1
    else:
        return Refused(Reason.NO_MOVES, (cell,))
    _clear(state, [cell], side)
    return Discarded(cell, state.cleared[0].tile, side)


def open_chest(state: State, cell: int) -> Event:
    """A chest gives moves and gold by its tier, and sometimes an item as well."""
    chest = state.board[cell]
    if not (chest and chest.is_chest):
        return Refused(Reason.NOT_A_CHEST, (cell,))
    rules = state.ruleset
    moves, gold = rules.chest_moves[chest.tier], rules.chest_gold[chest.tier]
    if moves > room_for_moves(state):
        return Refused(Reason.DAY_IS_FULL, (cell,))
    grant_moves(state, moves)
    state.earn(gold)
    luck, items = state.rng.random(), list[Item]()
    while len(items) + luck < rules.chest_items[chest.tier]:
        items.append(_find_item(state))
    _clear(state, [cell])
    if Relic.MIMIC in state.relics:
        state.board[cell] = Tile(Kind.STONE, chest.tier)
        state.best_tier = max(state.best_tier, chest.tier)
    return ChestOpened(cell, chest.tier, moves, gold, tuple(items))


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
    if not can_forge(state, tile):
        return Refused(Reason.CRAG if tile == CRAG else Reason.TOO_GREAT, (cell,))
    state.anvils -= 1
    begin_merges(state, [Merge((cell,), cell, tile)])
    return Forged(cell, tile.upgraded())


def take_relic(state: State, relic: Relic, events: list[Event]) -> None:
    """It works at once, so tiles that it lets merge do."""
    if relic not in state.offer:
        events.append(Refused(Reason.NOT_ON_OFFER))
        return
    state.relics += (relic,)
    state.relic_deck += tuple(other for other in state.offer if other is not relic)
    state.offer, state.undoable = (), []
    offer_relics(state)
    if relic is Relic.HAMMER:
        state.anvils = min(state.anvils + 1, tuning.MAX_ITEMS)
    if relic is Relic.KEG:
        state.tnt = max(state.tnt, 1)
    events.append(RelicTaken(relic))
    merge_matches(state, events)


def _find_item(state: State) -> Item:
    if state.rng.chance(state.ruleset.anvil_share):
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
