"""Matching and falling, on a bare board."""

from collections.abc import Sequence

from games.core.sim.rng import Rng
from games.tower_swap.rules.state import Merge
from games.tower_swap.rules.tiles import CELLS, SIZE, TOP_TIER, Board, Kind, Tile

RESOURCES = tuple(Tile(kind) for kind in Kind)
TRIPLES = [
    *((cell, cell + 1, cell + 2) for cell in CELLS if cell % SIZE < SIZE - 2),
    *((cell, cell + SIZE, cell + 2 * SIZE) for cell in CELLS[: -2 * SIZE]),
]
"""Every three cells in a line."""


def opening_board(rng: Rng) -> Board:
    """Resources only, with no match among them."""
    board: Board = []
    for cell in CELLS:
        lined_up = [board[a] for a, b, last in TRIPLES if last == cell and board[a] == board[b]]
        board.append(rng.choice([tile for tile in RESOURCES if tile not in lined_up]))
    return board


def find_merges(board: Board, swapped: Sequence[int] = ()) -> list[Merge]:
    """Lines that share a cell are one merge, which lands on a swapped cell if it has one, and
    otherwise on its lowest, then rightmost."""
    groups: list[tuple[Tile, set[int]]] = []
    for a, b, c in TRIPLES:
        tile = board[a]
        if tile == board[b] and tile == board[c] and tile and tile.tier < TOP_TIER:
            line = {a, b, c}
            joined = line.union(*(cells for _, cells in groups if cells & line))
            groups = [group for group in groups if not group[1] & line] + [(tile, joined)]
    return [
        Merge(tuple(sorted(cells)), max(cells.intersection(swapped) or cells), tile)
        for tile, cells in groups
    ]


def swapped(board: Board, a: int, b: int) -> Board:
    after = board.copy()
    after[a], after[b] = board[b], board[a]
    return after


def apply_merge(board: Board, merge: Merge) -> None:
    for cell in merge.cells:
        board[cell] = None
    board[merge.into] = merge.made


def fall(board: Board) -> list[int]:
    """Move tiles down into the gaps, which end up on top. Returns each cell's drop, in rows."""
    drops = [0] * len(CELLS)
    for column in range(SIZE):
        gaps = 0
        for cell in reversed(CELLS[column::SIZE]):
            if board[cell] is None:
                gaps += 1
            elif gaps:
                below = cell + gaps * SIZE
                board[below], board[cell], drops[below] = board[cell], None, gaps
        for cell in CELLS[column : gaps * SIZE : SIZE]:
            drops[cell] = gaps
    return drops


def refill(board: Board, rng: Rng) -> None:
    board[:] = [tile or rng.choice(RESOURCES) for tile in board]
