"""Marks on the board: the cursor, ranges, where a merge will land, terrain, and dragons' routes."""

import math
from functools import lru_cache
from itertools import pairwise

from games.tower_swap.bots.matching import matches
from games.tower_swap.rules import tuning
from games.tower_swap.rules.defences import weapons
from games.tower_swap.rules.forecast import Outlook, route
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.queries import (
    blast_cells,
    boss_column,
    can_forge,
    chills,
    merge_preview,
    range_cells,
)
from games.tower_swap.rules.state import Item, Merge, Phase, State
from games.tower_swap.rules.tiles import CELLS, SIZE, Side, Tile, adjacent, around, place
from games.tower_swap.view.batches import TERRAIN_SHAPES, Batches, Row, Shape
from games.tower_swap.view.board import BoardView, Pose
from games.tower_swap.view.framing import (
    CELL_DEPTH,
    CELL_PLACES,
    CELL_WIDTH,
    OVER_UNITS,
    SEA_LEVEL,
    world,
)
from games.tower_swap.view.hand import Hand

WHITE, GOLD, RED, CYAN = (1.0, 1.0, 1.0), (1.0, 0.9, 0.3), (1.0, 0.25, 0.2), (0.6, 1.0, 1.0)
DANGER = 1.0, 0.42, 0.3
GREEN, NIGHT = (0.6, 1, 0.4), (0.05, 0.03, 0.15)
STEP_SHAPES = {-SIZE: Shape.STEP_UP, -1: Shape.STEP_LEFT, 1: Shape.STEP_RIGHT}
ASIDE = 0.2
"""Arrows run beside the middle of a column, to miss the roofs."""
STEP_SIZE = 13 / 3, 6
HOVER = 26
"""How far along the camera's ray a promised unit floats, to be in front of all others."""
NUDGE_AFTER = 1.5
"""Seconds that a newcomer looks at the first board before a match is pointed out."""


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


@lru_cache(32)
def route_marks(outlook: Outlook) -> list[Row]:
    """Arrows on the seams, as far as the flight gets: red if that is all the way."""
    cells, side = route(outlook.flight), outlook.flight.side
    first = -SIZE if side is None else 1 if side is Side.LEFT else -1
    ways = [first, *(after - before for before, after in pairwise(cells)), -SIZE]
    marks: list[Row] = []
    for step, way in enumerate(ways[: outlook.reached + 1]):
        # Each lies on the seam before its cell, but the last on the one beyond.
        column, row = place(cells[min(step, len(cells) - 1)])
        back = 0.5 if step < len(cells) else -0.5
        at = world(column + ASIDE, row + back) if way == -SIZE else world(column - way * back, row)
        shape, tint = STEP_SHAPES[way], DANGER if outlook.hearts else WHITE
        if step == outlook.reached and not outlook.hearts:
            shape, tint = Shape.STOP, GREEN
        marks.append((*at, 0, shape, *STEP_SIZE, *tint, 1, OVER_UNITS + 1))
    return marks


class Markers:
    def __init__(self, batches: Batches, board: BoardView) -> None:
        self._add, self._board = batches.decals.add, board
        self._add_all = batches.decals.add_all
        self._clock = self._pulse = 0.0

    def draw(self, state: State, hand: Hand, outlooks: list[Outlook], clock: float) -> None:
        self._clock, self._pulse = clock, 0.5 + 0.5 * math.sin(clock * 6)
        if (column := boss_column(state)) is not None:
            self._boss_path(column, whole=not (state.is_night or state.flights))
        for ground, terrain in state.ruleset.terrain.items():
            (rim, sign), (x, y) = TERRAIN_SHAPES[terrain], CELL_PLACES[ground]
            self._mark(ground, rim, WHITE, 0.7 if state.is_night else 1, z=0.2)
            self._add((x + 16 / 3, y + 6, 0, sign, 5, 7, *WHITE, 1, OVER_UNITS))
        if state.is_over:
            return
        for outlook in outlooks:
            self._add_all(route_marks(outlook))
        if hand.item and hand.cursor is not None:
            self._item_reach(state, hand.item, hand.cursor)
        if state.hints == [Hint.MATCH] and hand.selected is None and clock > NUDGE_AFTER:
            for tip in next(iter(matches(state)), ()) if state.phase is Phase.READY else ():
                self._mark(tip, Shape.FRAME, GREEN, self._pulse)
        merges = previewed_merges(state, hand)
        for merge in merges:
            self._promise(merge)
        if hand.water and hand.carried_to:
            x, y = world(*hand.carried_to)
            width = 22 + 4 * self._pulse
            self._add((x, y, SEA_LEVEL + 1.2, Shape.RING, width, width * 1.2, *WHITE, 1, 0))
        elif not merges and (cell := hand.inspected) is not None and (tile := state.board[cell]):
            post = cell if hand.target is None else hand.target
            if hand.selected is not None and tile.is_defence:
                for beyond in set(CELLS).difference(range_cells(state, tile, post)):
                    self._mark(beyond, Shape.SQUARE, NIGHT, 0.5)
            if state.phase in (Phase.READY, Phase.COUNTDOWN, Phase.FIGHT):
                self._range(state, tile, post)

        if hand.selected is not None and not hand.carried_to:
            self._mark(hand.selected, Shape.FRAME, GOLD, 1, self._board.bob + 0.3)
        if hand.cursor is not None and hand.cursor != hand.selected and not hand.carried_to:
            x, y = CELL_PLACES[hand.cursor]
            grown = 1.04 + 0.08 * self._pulse if hand.by_keys else 1
            size, opacity = (CELL_WIDTH * grown, CELL_DEPTH * grown), 1 if hand.by_keys else 0.85
            self._add((x, y, 0, Shape.CORNERS, *size, *WHITE, opacity, 2 * OVER_UNITS))

    def _mark(
        self,
        cell: int,
        shape: Shape,
        tint: tuple[float, ...],
        opacity: float,
        z: float = 0.3,
        nearer: float = 0,
    ) -> None:
        self._add((*CELL_PLACES[cell], z, shape, CELL_WIDTH, CELL_DEPTH, *tint, opacity, nearer))

    def _range(self, state: State, tile: Tile, cell: int) -> None:
        if (weapon := weapons(state).get(tile)) and weapon.radius:
            reach, tint = weapon.radius, GOLD
        elif chills(state, tile):
            reach, tint = tuning.CHILL_RANGE, CYAN
        else:
            for reached in range_cells(state, tile, cell):
                self._mark(reached, Shape.PATCH, WHITE, 0.9)
            return
        size = 2 * reach * CELL_WIDTH, 2 * reach * CELL_DEPTH
        x, y = CELL_PLACES[cell]
        self._add((x, y, 0, Shape.AREA, *size, *tint, 1, OVER_UNITS))

    def _promise(self, merge: Merge) -> None:
        """The tiles that will go are framed, and the new unit hovers where it will land."""
        for cell in merge.cells:
            self._mark(cell, Shape.FRAME, GREEN, 0.8 + 0.2 * self._pulse)
        x, y = CELL_PLACES[merge.into]
        self._board.draw_loose(
            Pose(merge.made, x, y - HOVER, HOVER + 1, 0.75, 0, 0.3 * self._pulse)
        )

    def _item_reach(self, state: State, item: Item, cell: int) -> None:
        if item is Item.TNT:
            for near in around(cell):
                self._mark(near, Shape.PATCH, RED, 0.9)
            for near in blast_cells(state, cell):
                self._mark(near, Shape.CROSS, RED, 0.6 + 0.4 * self._pulse)
        elif (tile := state.board[cell]) and can_forge(state, tile):
            self._promise(Merge((cell,), cell, tile))

    def _boss_path(self, column: int, *, whole: bool) -> None:
        """Arrows in the water where it will appear, and along the seams of its column."""
        for step in range(3):
            climbed = (self._clock * 0.8 + step / 3) % 1
            opacity = min(1, 2.5 * math.sin(climbed * math.pi))
            self._arrow(column, SIZE + 0.55 - climbed, 1.3, 1, opacity)
        for row in range(SIZE - 1) if whole else ():
            opacity = min(1, 1 + 0.6 * math.sin(self._clock * 5 + row))
            self._arrow(column, row + 0.6, 0.8, 0.75, opacity)

    def _arrow(self, column: int, row: float, width: float, depth: float, opacity: float) -> None:
        size = CELL_WIDTH * width, CELL_DEPTH * depth
        self._add((*world(column, row), 0, Shape.ARROW, *size, *RED, opacity, OVER_UNITS))
