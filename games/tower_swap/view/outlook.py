"""Tonight's forecast for the board as it is, and for the moves that the player is weighing."""

from games.tower_swap.rules.board import play_cascade, swapped
from games.tower_swap.rules.forecast import Outlook, forecast
from games.tower_swap.rules.queries import can_forge, can_swap
from games.tower_swap.rules.state import Item, Phase, State
from games.tower_swap.rules.tiles import CRAG, NEIGHBOURS, Board
from games.tower_swap.view.hand import Hand

STILL = Phase.READY, Phase.COUNTDOWN, Phase.DAWN


class Outlooks:
    """A forecast takes some milliseconds, so each is kept, and a frame works out one at most."""

    def __init__(self) -> None:
        self.now: list[Outlook] = []
        self.aimed: list[Outlook] | None = None
        """After the swap, discard or anvil's blow that the hand is about to make."""
        self.swaps: dict[int, list[Outlook]] = {}
        """After a swap of the held tile with each of its neighbours."""
        self._night: object = None
        self._known: dict[object, list[Outlook]] = {}
        self._busy = False

    @property
    def shown(self) -> list[Outlook]:
        return self.aimed or self.now

    def update(self, state: State, hand: Hand) -> None:
        self.aimed, self.swaps, self._busy = None, {}, False
        if not state.flights or state.is_night or state.is_over:
            self.now = []
            return
        if self._night != (night := (state.day, state.relics, state.flights)):
            self._night, self._known = night, {}
        if state.phase not in STILL and self.now:
            return
        self.now = self._find(state, state.board) or self.now
        held, board = hand.selected, state.board
        if hand.item is Item.ANVIL and hand.cursor is not None:
            if (tile := board[hand.cursor]) and can_forge(state, tile):
                after = board.copy()
                after[hand.cursor] = tile.upgraded()
                self.aimed = self._after(state, after, (hand.cursor,))
        elif held is not None and hand.water and board[held] != CRAG:
            self.aimed = self._after(state, [*board[:held], None, *board[held + 1 :]], ())
        elif held is not None and state.moves:
            aim = hand.target if hand.carried_to else hand.cursor
            for other in sorted(NEIGHBOURS[held], key=lambda other: other != aim):
                if can_swap(state, held, other) and (
                    found := self._after(state, swapped(board, held, other), (held, other))
                ):
                    self.swaps[other] = found
            self.aimed = None if aim is None else self.swaps.get(aim)

    def _after(self, state: State, board: Board, touched: tuple[int, ...]) -> list[Outlook] | None:
        play_cascade(state, board, touched)
        return self._find(state, board)

    def _find(self, state: State, board: Board) -> list[Outlook] | None:
        units = tuple([(cell, tile) for cell, tile in enumerate(board) if tile and tile.tier])
        if units not in self._known and not self._busy:
            self._known[units], self._busy = forecast(state, board), True
        return self._known.get(units)
