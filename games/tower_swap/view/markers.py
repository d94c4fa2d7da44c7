"""Marks on the board: the cursor, a unit's range, where a merge will land, and the boss's path."""

import math
from functools import lru_cache

from games.tower_swap.bots.appraisal import matches
from games.tower_swap.rules import tuning
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.queries import blast_cells, boss_column, merge_preview, range_cells
from games.tower_swap.rules.state import Item, Merge, Phase, State
from games.tower_swap.rules.tiles import CELLS, SIZE, TOP_TIER, Kind, Tile, adjacent, around
from games.tower_swap.view.batches import Batches, Shape
from games.tower_swap.view.board import BoardView, Pose
from games.tower_swap.view.framing import (
    CELL_DEPTH,
    CELL_PLACES,
    CELL_WIDTH,
    NEARER,
    SEA_LEVEL,
    world,
)
from games.tower_swap.view.hand import Hand

WHITE, GOLD, RED, CYAN = (1.0, 1.0, 1.0), (1.0, 0.9, 0.3), (1.0, 0.25, 0.2), (0.6, 1.0, 1.0)
GREEN, NIGHT = (0.6, 1, 0.4), (0.05, 0.03, 0.15)
NUDGE_AFTER = 4
"""Seconds that a newcomer looks at the first board before a match is pointed out."""


@lru_cache(1)
def first_match(board: tuple[Tile | None, ...]) -> tuple[int, ...]:
    return next(iter(matches(list(board))), ())


def previewed_merges(state: State, hand: Hand) -> list[Merge]:
    """Those of the swap that is aimed at. For keys and pad, which do not aim, all four swaps'."""
    held = hand.selected
    if held is None or state.phase is not Phase.READY or not state.moves or hand.water:
        return []
    if hand.target is not None:
        others = [hand.target]
    elif hand.cursor is not None and adjacent(held, hand.cursor):
        others = [hand.cursor]
    else:
        others = [] if hand.carried_to else around(held)
    return [merge for other in others for merge in merge_preview(state, held, other)]


class Markers:
    def __init__(self, batches: Batches, board: BoardView) -> None:
        self._add, self._board = batches.decals.add, board
        self._clock = self._pulse = 0.0

    def draw(self, state: State, hand: Hand, clock: float) -> None:
        self._clock, self._pulse = clock, 0.5 + 0.5 * math.sin(clock * 6)
        if (column := boss_column(state)) is not None:
            self._boss_path(column, whole=not state.is_night)
        if state.phase is Phase.OVER:
            return
        if hand.item and hand.cursor is not None:
            self._item_reach(state, hand.item, hand.cursor)
        if state.hints == [Hint.MATCH] and hand.selected is None and clock > NUDGE_AFTER:
            for tip in first_match(tuple(state.board)) if state.phase is Phase.READY else ():
                self._mark(tip, Shape.FRAME, GREEN, self._pulse)
        merges = previewed_merges(state, hand)
        for merge in merges:
            self._promise(merge)
        if hand.water and hand.carried_to:
            x, y = world(*hand.carried_to)
            width = 22 + 4 * self._pulse
            self._add((x, y, SEA_LEVEL + 1.2, Shape.RING, width, width * 1.2, *WHITE, 1))
        elif not merges and (cell := hand.inspected) is not None and (tile := state.board[cell]):
            post = cell if hand.target is None else hand.target
            if hand.selected is not None and tile.is_defence:
                for beyond in set(CELLS).difference(range_cells(tile, post)):
                    self._mark(beyond, Shape.SQUARE, NIGHT, 0.5)
            if state.phase in (Phase.READY, Phase.COUNTDOWN, Phase.FIGHT):
                self._range(tile, post)

        if hand.selected is not None and not hand.carried_to:
            self._mark(hand.selected, Shape.FRAME, GOLD, 1, self._board.bob + 0.3)
        if hand.cursor is not None and hand.cursor != hand.selected and not hand.carried_to:
            x, y = CELL_PLACES[hand.cursor]
            grown = 1.04 + 0.08 * self._pulse if hand.by_keys else 1
            size, opacity = (CELL_WIDTH * grown, CELL_DEPTH * grown), 1 if hand.by_keys else 0.85
            self._add((x, y - NEARER, NEARER, Shape.CORNERS, *size, *WHITE, opacity))

    def _mark(
        self, cell: int, shape: Shape, tint: tuple[float, ...], opacity: float, z: float = 0.3
    ) -> None:
        self._add((*CELL_PLACES[cell], z, shape, CELL_WIDTH, CELL_DEPTH, *tint, opacity))

    def _range(self, tile: Tile, cell: int) -> None:
        if tile.kind is Kind.STONE and tile.tier:
            reach, tint = tuning.TOWER_RANGE, GOLD
        elif tile.kind is Kind.ICE and tile.is_super:
            reach, tint = tuning.CHILL_RANGE, CYAN
        else:
            for reached in range_cells(tile, cell):
                self._mark(reached, Shape.PATCH, WHITE, 0.9)
            return
        size = 2 * reach * CELL_WIDTH, 2 * reach * CELL_DEPTH
        x, y = CELL_PLACES[cell]
        self._add((x, y - NEARER, NEARER, Shape.AREA, *size, *tint, 1))

    def _promise(self, merge: Merge) -> None:
        """The tiles that will go are framed, and the new unit hovers where it will land."""
        for cell in merge.cells:
            self._mark(cell, Shape.FRAME, GREEN, 0.8 + 0.2 * self._pulse)
        x, y = CELL_PLACES[merge.into]
        self._board.draw_loose(
            Pose(merge.made, x, y - NEARER, NEARER + 1, 0.75, 0, 0.3 * self._pulse)
        )

    def _item_reach(self, state: State, item: Item, cell: int) -> None:
        if item is Item.TNT:
            for near in around(cell):
                self._mark(near, Shape.PATCH, RED, 0.9)
            for near in blast_cells(state, cell):
                self._mark(near, Shape.CROSS, RED, 0.6 + 0.4 * self._pulse)
        elif (tile := state.board[cell]) and tile.tier < TOP_TIER:
            self._promise(Merge((cell,), cell, tile))

    def _boss_path(self, column: int, *, whole: bool) -> None:
        """Arrows in the water where it will appear, and along the seams of its column."""
        for step in range(3):
            climbed = (self._clock * 0.8 + step / 3) % 1
            x, y = world(column, SIZE + 0.55 - climbed)
            opacity = min(1, 2.5 * math.sin(climbed * math.pi))
            self._add(
                (x, y - NEARER, NEARER, Shape.ARROW, CELL_WIDTH * 1.3, CELL_DEPTH, *RED, opacity)
            )
        for row in range(SIZE - 1) if whole else ():
            x, y = world(column, row + 0.6)
            opacity = min(1, 1 + 0.6 * math.sin(self._clock * 5 + row))
            self._add(
                (
                    x,
                    y - NEARER,
                    NEARER,
                    Shape.ARROW,
                    CELL_WIDTH * 0.8,
                    CELL_DEPTH * 0.75,
                    *RED,
                    opacity,
                )
            )
