"""Finding the swaps that match, or nearly do, without trying each one."""

from itertools import combinations

from games.tower_swap.rules.board import CORNERS, SQUARES, TRIPLES
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import State
from games.tower_swap.rules.tiles import CELLS, CRAG, NEIGHBOURS, TOP_TIER, Tile, adjacent

PAIRS = [(a, b) for a, b in combinations(CELLS, 2) if adjacent(a, b)]


class Openings:
    """For each tile and cell, the cells of the shapes that it would complete there."""

    def __init__(self, state: State) -> None:
        board = state.board
        wanted: dict[tuple[Tile | None, int], list[tuple[int, ...]]] = {}
        corners = CORNERS if Relic.ELBOW in state.relics else []
        for shapes, least_tier in ((TRIPLES, 0), (corners, 1)):
            for shape in shapes:
                a, b, c = shape
                first, second, third = board[a], board[b], board[c]
                if first in (second, third):
                    tile, gap = first, c if first == second else b
                elif second == third:
                    tile, gap = second, a
                else:
                    continue
                if tile and least_tier <= tile.tier < TOP_TIER and tile != CRAG:
                    wanted.setdefault((tile, gap), []).append(shape)
        for square in SQUARES if Relic.SQUARE in state.relics else ():
            tiles = [board[cell] for cell in square]
            tile = tiles[0] if tiles[0] in tiles[1:] else tiles[1]
            if tile and not tile.tier and tiles.count(tile) == 3:
                gap = next(cell for cell in square if board[cell] != tile)
                wanted.setdefault((tile, gap), []).append(square)

        self.matches: set[tuple[int, int]] = set()
        self.set_ups: set[tuple[int, int]] = set()
        """Swaps that bring a tile to within a step of a match."""
        for (tile, gap), wanting in wanted.items():
            for near in NEIGHBOURS[gap] if board[gap] != CRAG else ():
                if all(near in shape for shape in wanting):
                    continue
                if board[near] == tile:
                    self.matches.add((min(near, gap), max(near, gap)))
                    continue
                for far in NEIGHBOURS[near]:
                    if board[far] == tile and not all(far in shape for shape in wanting):
                        self.set_ups.add((min(near, far), max(near, far)))


def useful_swaps(state: State) -> list[tuple[int, int]]:
    board, crags = state.board, state.ruleset.crags
    return [(a, b) for a, b in PAIRS if board[a] != board[b] and a not in crags and b not in crags]


def matches(state: State) -> list[tuple[int, int]]:
    return sorted(Openings(state).matches)
