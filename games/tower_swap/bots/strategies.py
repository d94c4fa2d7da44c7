"""Ways to play. Each names the orders that it would consider, with their merits."""

from collections.abc import Callable, Iterator

from games.core.sim.rng import Rng
from games.tower_swap.bots.appraisal import Appraiser, guess_flights
from games.tower_swap.bots.matching import Openings, matches, useful_swaps
from games.tower_swap.rules import tuning
from games.tower_swap.rules.actions import (
    Discard,
    Fight,
    OpenChest,
    Order,
    Swap,
    TakeRelic,
    UseAnvil,
    UseTnt,
)
from games.tower_swap.rules.board import play_cascade, swapped
from games.tower_swap.rules.cascade import moves_for, room_for_moves
from games.tower_swap.rules.queries import blast_cells, can_forge, merge_preview
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import State
from games.tower_swap.rules.tiles import CELLS, SIZE, Board, Kind, Side, Tile

Choice = tuple[float, Order]
Strategy = Callable[[State], Iterator[Choice]]

SET_UP_WORTH = 0.5
AT_ONCE = 1000
"""The merit of what is done before any swap."""


def do_nothing(state: State) -> Iterator[Choice]:
    yield 0, Fight()


def take_matches(state: State) -> Iterator[Choice]:
    """Spends chests and items at once, and takes the biggest match or, with none, any swap."""
    for relic in state.offer:
        yield AT_ONCE, TakeRelic(relic)
    for cell, tile in enumerate(state.board):
        if tile and tile.is_chest and _fits(state, tile):
            yield 100, OpenChest(cell)
        if tile and state.anvils and can_forge(state, tile):
            yield 50, UseAnvil(cell)
        if state.tnt and (resources := blast_cells(state, cell)):
            yield 20 + len(resources), UseTnt(cell)
    if state.moves:
        for a, b in matches(state) or useful_swaps(state):
            yield sum(len(merge.cells) for merge in merge_preview(state, a, b)), Swap(a, b)


class Planner:
    """Covers tonight's lanes, sets up matches and walks equal units together.

    It takes any relic that is offered, and then plays to suit it.
    """

    def __init__(self, *, reads_forecast: bool = True) -> None:
        self._reads_forecast = reads_forecast
        self._appraised: tuple[object, Appraiser] | None = None

    def __call__(self, state: State) -> Iterator[Choice]:
        if state.offer:
            yield from ((AT_ONCE, TakeRelic(relic)) for relic in state.offer)
            return
        board, appraiser = state.board, self._appraiser(state)
        chests = [(cell, tile) for cell, tile in enumerate(board) if tile and tile.is_chest]
        if not state.moves and (opening := list(self._open(state, chests))):
            yield from opening
            return
        now = appraiser.worth(board)

        def gain(after: Board, touched: tuple[int, ...] = ()) -> float:
            merges = play_cascade(state, after, touched)
            return sum(moves_for(state, merge) for merge in merges) + appraiser.worth(after) - now

        yield from self._use_items(state, gain)
        if not state.moves:
            return
        if state.moves == 1 and Relic.HOURGLASS in state.relics and not chests:
            yield tuning.HOURGLASS_MOVES, Fight()
        openings = Openings(state)
        for a, b in useful_swaps(state):
            if (a, b) in openings.matches:
                merit = gain(swapped(board, a, b), (a, b))
            else:
                merit = SET_UP_WORTH * ((a, b) in openings.set_ups)
                if any(tile and tile.tier for tile in (board[a], board[b])):
                    merit += appraiser.worth(swapped(board, a, b)) - now
            if merit > 0:
                yield merit, Swap(a, b)
        yield from self._walk(state, appraiser, now)
        for cell in CELLS[-SIZE:]:
            if (tile := board[cell]) and tile.is_resource:
                yield 0, _discard(cell)

    def _appraiser(self, state: State) -> Appraiser:
        occasion = state.day, state.relics, state.flights
        if not self._appraised or self._appraised[0] != occasion:
            flights = state.flights if self._reads_forecast else []
            self._appraised = occasion, Appraiser(state, flights or guess_flights(state))
        return self._appraised[1]

    @staticmethod
    def _open(state: State, chests: list[tuple[int, Tile]]) -> Iterator[Choice]:
        for cell, chest in chests:
            if _fits(state, chest):
                yield chest.tier, OpenChest(cell)

    @staticmethod
    def _use_items(
        state: State, gain: Callable[[Board, tuple[int, ...]], float]
    ) -> Iterator[Choice]:
        board, free_discard = state.board, state.is_ready(Relic.NET) and state.moves < 2
        for cell, tile in enumerate(board):
            if not tile:
                continue
            if state.anvils and tile.is_defence and tile.is_super and can_forge(state, tile):
                after = board.copy()
                after[cell] = tile.upgraded()
                yield 50 + gain(after, (cell,)), UseAnvil(cell)
            if state.tnt and state.moves < 3 and len(resources := blast_cells(state, cell)) > 3:
                after = [None if near in resources else board[near] for near in CELLS]
                yield gain(after, ()) + len(resources) / 9, UseTnt(cell)
            if free_discard and tile.is_resource:
                after = board.copy()
                after[cell] = None
                yield 1 + gain(after, ()), _discard(cell)

    @staticmethod
    def _walk(state: State, appraiser: Appraiser, now: float) -> Iterator[Choice]:
        """A Super Tower may be worth moving sideways by two cells, though not by one."""
        board = state.board
        for cell, tile in enumerate(board) if state.moves > 1 else ():
            if tile and tile.is_super and tile.kind not in (Kind.GUNPOWDER, Kind.GOLD):
                for way in (-1, 1):
                    step, end = cell + way, cell + 2 * way
                    if 0 <= cell % SIZE + 2 * way < SIZE and board[step] != tile:
                        if step in state.ruleset.crags or end in state.ruleset.crags:
                            continue
                        after = swapped(swapped(board, cell, step), step, end)
                        yield (appraiser.worth(after) - now) / 2, Swap(cell, step)


def careless(strategy: Strategy, rng: Rng, attention: float) -> Strategy:
    """Like a person: it notices only this share of the swaps, and misjudges them by up to half."""

    def choices(state: State) -> Iterator[Choice]:
        for merit, order in strategy(state):
            if not isinstance(order, Swap) or rng.chance(attention):
                yield merit * rng.uniform(0.5, 1.5), order

    return choices


def _discard(cell: int) -> Discard:
    return Discard(cell, Side.LEFT if cell % SIZE < SIZE // 2 else Side.RIGHT)


def _fits(state: State, chest: Tile) -> bool:
    return state.ruleset.chest_moves[chest.tier] <= room_for_moves(state)
