"""Matching and falling, on a bare board."""

from collections.abc import Collection, Sequence

from games.core.sim.rng import Rng
from games.tower_swap.rules import tuning
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.rulesets import TowerRuleset
from games.tower_swap.rules.state import Merge, State
from games.tower_swap.rules.tiles import CELLS, CRAG, SIZE, TOP_TIER, Board, Kind, Tile

Shape = tuple[int, ...]

TRIPLES = [
    *((cell, cell + 1, cell + 2) for cell in CELLS if cell % SIZE < SIZE - 2),
    *((cell, cell + SIZE, cell + 2 * SIZE) for cell in CELLS[: -2 * SIZE]),
]
"""Every three cells in a line."""
SQUARES = [
    (cell, cell + 1, cell + SIZE, cell + SIZE + 1)
    for cell in CELLS[:-SIZE]
    if cell % SIZE < SIZE - 1
]
CORNERS = [tuple(c for c in square if c != gap) for square in SQUARES for gap in square]
GARRISON_CELLS = [cell for cell in CELLS[2 * SIZE : 5 * SIZE] if 0 < cell % SIZE < SIZE - 1]


def opening_board(rng: Rng, rules: TowerRuleset, garrison: Sequence[Tile]) -> Board:
    """Resources, with the garrison near the middle and no match among any of them."""
    placed = dict.fromkeys(rules.crags, CRAG)
    for unit in garrison:
        free = [cell for cell in GARRISON_CELLS if cell not in placed and cell not in rules.terrain]
        alike = {cell for cell, tile in placed.items() if tile == unit}
        lined_up = {cell for line in TRIPLES if len(alike & set(line)) == 2 for cell in line}
        placed[rng.choice([cell for cell in free if cell not in lined_up])] = unit
    board: Board = []
    for cell in CELLS:
        pairs = [board[a] for a, b, last in TRIPLES if last == cell and board[a] == board[b]]
        board.append(placed.get(cell) or rng.choice([t for t in rules.resources if t not in pairs]))
    return board


def _matched_shapes(board: Board, relics: Collection[Relic]) -> list[Shape]:
    shapes: list[Shape] = [(a, b, c) for a, b, c in TRIPLES if board[a] == board[b] == board[c]]
    if Relic.SQUARE in relics:
        shapes += [
            (a, b, c, d)
            for a, b, c, d in SQUARES
            if (tile := board[a]) == board[b] == board[c] == board[d] and tile and not tile.tier
        ]
    if Relic.ELBOW in relics:
        shapes += [
            (a, b, c)
            for a, b, c in CORNERS
            if (tile := board[a]) and tile.tier and tile == board[b] == board[c]
        ]
    return shapes


def find_merges(state: State, board: Board, swapped: Sequence[int] = ()) -> list[Merge]:
    """Lines that share a cell are one merge, which lands on a swapped cell if it has one, and
    otherwise on its lowest, then rightmost. The state only supplies the rules."""
    groups: list[tuple[Tile, set[int]]] = []
    shapes = _matched_shapes(board, state.relics)
    for shape in shapes:
        tile = board[shape[0]]
        if tile and tile.tier < TOP_TIER:
            line = set(shape)
            joined = line.union(*(cells for _, cells in groups if cells & line))
            groups = [group for group in groups if not group[1] & line] + [(tile, joined)]
    merges = []
    for tile, cells in groups:
        into = max(cells.intersection(swapped) or cells)
        if tile.tier and state.ruleset.units_merge_in_threes:
            cells = set(next(shape for shape in shapes if into in shape))
        leaps = len(cells) >= tuning.MASTERWORK_CELLS and Relic.MASTERWORK in state.relics
        merges.append(Merge(tuple(sorted(cells)), into, tile, leaps and not tile.tier))
    return merges


def swapped(board: Board, a: int, b: int) -> Board:
    after = board.copy()
    after[a], after[b] = board[b], board[a]
    return after


def apply_merge(board: Board, merge: Merge) -> None:
    for cell in merge.cells:
        board[cell] = None
    board[merge.into] = merge.made


def fall(board: Board, crags: Collection[int] = ()) -> list[int]:
    """Move tiles down into the gaps, and past any crags. Returns each cell's drop, in rows."""
    drops = [0] * len(CELLS)
    for column in {cell % SIZE for cell, tile in enumerate(board) if tile is None}:
        slots = [cell for cell in reversed(CELLS[column::SIZE]) if cell not in crags]
        tiles = [(cell, tile) for cell in slots if (tile := board[cell])]
        for slot, (cell, tile) in zip(slots, tiles, strict=False):
            board[slot], drops[slot] = tile, (slot - cell) // SIZE
        for above, slot in enumerate(slots[len(tiles) :], 1):
            board[slot], drops[slot] = None, slot // SIZE + above
    return drops


def refill(state: State) -> None:
    plenty = sieved = state.ruleset.resources
    if Relic.SIEVE in state.relics:
        sieved = tuple(tile for tile in plenty if tile.kind is not Kind.ICE)
    state.board[:] = [
        tile or state.rng.choice(plenty if cell % SIZE in tuning.SIEVE_COLUMNS else sieved)
        for cell, tile in enumerate(state.board)
    ]


def play_cascade(state: State, board: Board, swapped: Sequence[int] = ()) -> list[Merge]:
    """Merge and fall until the board is still, leaving gaps for the tiles that are yet unknown."""
    played: list[Merge] = []
    fall(board, state.ruleset.crags)
    while merges := find_merges(state, board, () if played else swapped):
        for merge in merges:
            apply_merge(board, merge)
        played += merges
        fall(board, state.ruleset.crags)
    return played
