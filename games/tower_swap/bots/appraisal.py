"""How the bots judge a board, from nothing but what a player sees on it."""

from functools import lru_cache
from itertools import combinations
from math import sqrt

from games.tower_swap.rules import tuning
from games.tower_swap.rules.board import TRIPLES, apply_merge, fall, find_merges, swapped
from games.tower_swap.rules.tiles import CELLS, SIZE, TOP_TIER, Board, Kind, Tile, adjacent, place

PAIRS = [(a, b) for a, b in combinations(CELLS, 2) if adjacent(a, b)]
_STEPS = [[pair for pair in PAIRS if cell in pair] for cell in CELLS]
_PARTNERS = [
    [tuple(other for other in line if other != cell) for line in TRIPLES if cell in line]
    for cell in CELLS
]

# All worths are in moves.
FIREPOWER_WORTH = 0.35
TILE_WORTH = (0, 1, 6, 24, 80)
GATHERING_WORTH = (0, 2.5, 5, 8, 0)
GATHERING_FADE = 0.72
BOSS_COLUMN_WEIGHT = 2.0
WALL_EFFECT = 0.6


def is_match(board: Board, a: int, b: int) -> bool:
    """Whether swapping two cells lines up three. It is `merge_preview`, but quick."""
    for source, target in (a, b), (b, a):
        tile = board[source]
        for one, other in _PARTNERS[target]:
            if board[one] == tile and board[other] == tile and source not in (one, other):
                return tile is not None and tile.tier < TOP_TIER
    return False


def useful_swaps(board: Board) -> list[tuple[int, int]]:
    return [(a, b) for a, b in PAIRS if board[a] != board[b]]


def matches(board: Board) -> list[tuple[int, int]]:
    return [(a, b) for a, b in useful_swaps(board) if is_match(board, a, b)]


def sets_up_match(board: Board, a: int, b: int) -> bool:
    """Whether, after this swap, one of its two tiles is a step away from a match."""
    after = swapped(board, a, b)
    return any(is_match(after, *pair) for pair in _STEPS[a] + _STEPS[b])


def foresee(board: Board, touched: tuple[int, ...] = ()) -> int:
    """Play a cascade out on the board, with gaps for the tiles to come. Returns its bonus moves."""
    bonus = 0
    while merges := find_merges(board, touched):
        for merge in merges:
            apply_merge(board, merge)
            bonus += merge.bonus_moves
        fall(board)
        touched = ()
    return bonus


def worth(board: Board, boss_column: int | None) -> float:
    """What the units and chests are worth where they stand, and as makings of the next tier."""
    groups: dict[Tile, list[int]] = {}
    for cell, tile in enumerate(board):
        if tile and tile.tier:
            groups.setdefault(tile, []).append(cell)
    total = 0.0
    for tile, cells in groups.items():
        chest = tile.kind is Kind.GOLD
        total += len(cells) * (tuning.CHEST_MOVES if chest else TILE_WORTH)[tile.tier]
        if len(cells) > 2:
            total += GATHERING_WORTH[tile.tier] * _nearness(tuple(cells))
    for column, damage in enumerate(_damage_by_column(groups)):
        weight = BOSS_COLUMN_WEIGHT if column == boss_column else 1.0
        total += FIREPOWER_WORTH * weight * sqrt(damage + 4)
    return total


def _damage_by_column(groups: dict[Tile, list[int]]) -> list[float]:
    """Roughly what a dragon takes on its way up each column."""
    damage = [0.0] * SIZE
    armed, walls = [], []
    for tile, cells in groups.items():
        strength = tuning.STRENGTH[tile.tier]
        for cell in cells:
            column, row = place(cell)
            if tile.kind is Kind.ICE:
                walls.append((column, row, strength))
            elif tile.kind is not Kind.GOLD:
                armed.append((tile.kind, column, row, strength))
                for reached, passing in _passing_damage(tile, column, row):
                    damage[reached] += passing
    for wall_column, wall_row, strength in walls:
        fire = sum(
            tuning.WEAPONS[kind].dps * power
            for kind, column, row, power in armed
            if _reaches(kind, column - wall_column, row - wall_row - 1)
        )
        damage[wall_column] += WALL_EFFECT * fire * strength * tuning.WALL_HP / tuning.BITE
    return damage


def _reaches(kind: Kind, across: int, along: int) -> bool:
    if kind is Kind.STONE:
        return abs(across) <= 1 and abs(along) <= 1
    return (across if kind is Kind.LOGS else along) == 0


@lru_cache(maxsize=512)
def _passing_damage(tile: Tile, column: int, row: int) -> list[tuple[int, float]]:
    """For each column in reach: damage by the second, times the seconds spent on one dragon."""
    dps = tuning.WEAPONS[tile.kind].dps * tuning.STRENGTH[tile.tier]
    missed_by_flankers = 0.92 if row >= min(tuning.SIDE_ROWS) else 1.0
    if tile.kind is Kind.LOGS:
        return [(column, dps * (6.0 if tile.is_super else 4.5))]
    if tile.kind is Kind.GUNPOWDER:
        return [(other, dps * missed_by_flankers) for other in range(SIZE)]
    seconds = (2.4 if tile.is_super else 1.6) * (0.85 if row == 0 else missed_by_flankers)
    near = range(max(column - 1, 0), min(column + 2, SIZE))
    return [(other, dps * seconds * (1.25 if other == column else 1)) for other in near]


@lru_cache(maxsize=4096)
def _nearness(cells: tuple[int, ...]) -> float:
    """Fades from 1 with each step that the closest three of these cells are from a line."""
    steps = min(_steps_to_line(trio) for trio in combinations(cells[:7], 3))
    nearness = 1.0
    for _ in range(steps):
        nearness *= GATHERING_FADE
    return nearness


def _steps_to_line(trio: tuple[int, int, int]) -> int:
    columns, rows = sorted(cell % SIZE for cell in trio), [cell // SIZE for cell in trio]
    return min(
        across[2] - across[0] + abs(along[1] - along[0] - 1) + abs(along[2] - along[1] - 1)
        for across, along in ((columns, rows), (rows, columns))
    )
