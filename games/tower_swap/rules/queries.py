"""Questions about a state, for the rules, the picture and the bots. None of them changes it."""

from games.core.sim.rules import TICK_RATE
from games.tower_swap.rules import tuning
from games.tower_swap.rules.board import find_merges, swapped
from games.tower_swap.rules.hints import HINT_TEXTS, Hint
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Merge, Phase, State
from games.tower_swap.rules.tiles import CELLS, SIZE, Kind, Tile, adjacent, around, place
from games.tower_swap.rules.tuning import Breed


def merge_preview(state: State, a: int, b: int) -> list[Merge]:
    """What swapping two cells would merge, before any cascade."""
    return find_merges(swapped(state.board, a, b), (a, b)) if adjacent(a, b) else []


def range_cells(tile: Tile, cell: int) -> list[int]:
    """The cells whose middles a defence on this cell reaches. Other tiles reach none."""
    column, row = place(cell)
    if not tile.is_defence:
        return []
    if tile.kind is Kind.LOGS:
        return list(CELLS[column::SIZE])
    if tile.kind is Kind.GUNPOWDER:
        return list(CELLS[row * SIZE : (row + 1) * SIZE])
    return around(cell) if tile.kind is Kind.STONE or tile.is_super else [cell]


def blast_cells(state: State, cell: int) -> list[int]:
    """The resources that TNT would clear."""
    return [near for near in around(cell) if (tile := state.board[near]) and not tile.tier]


def dps(tile: Tile) -> float:
    return tuning.WEAPONS[tile.kind].dps * tuning.STRENGTH[tile.tier]


def shot_damage(tile: Tile) -> float:
    return dps(tile) * tuning.WEAPONS[tile.kind].reload / TICK_RATE


def wall_hp(tile: Tile) -> float:
    return float(tuning.WALL_HP * tuning.STRENGTH[tile.tier])


def describe(tile: Tile) -> str:
    """What a tile does, in a line to go with its name."""
    if not tile.tier:
        return f"Three in a line: {tile.upgraded().name}"
    if tile.is_chest:
        return f"Open for +{tuning.CHEST_MOVES[tile.tier]} moves"
    if tile.kind is Kind.ICE:
        return f"Blocks, {wall_hp(tile):.0f} HP" + (", slows" if tile.is_super else "")
    reach, speciality = {
        Kind.LOGS: ("along its column", ", pierces"),
        Kind.STONE: ("all around", ", hits two"),
        Kind.GUNPOWDER: ("along its row", ", wide blast"),
    }[tile.kind]
    return f"{dps(tile):.0f} DPS {reach}" + (speciality if tile.is_super else "")


def boss_column(state: State) -> int | None:
    """Where the arrows point: from the dawn of a boss's day until it appears below that column."""
    return next((arrival.column for arrival in state.wave if arrival.breed is Breed.BOSS), None)


def dragons_left(state: State) -> int:
    return len(state.wave) + len(state.dragons)


def can_undo(state: State) -> bool:
    return bool(state.undoable)


def has_reserves(state: State) -> bool:
    """Whether a chest or an item is unused."""
    return bool(state.tnt or state.anvils) or any(tile and tile.is_chest for tile in state.board)


def awaits_fight(state: State) -> bool:
    """The moves have run out but the reserves have not, so FIGHT pulses and waits."""
    return state.phase is Phase.READY and not state.moves


def countdown_seconds(state: State) -> int:
    """The number to show in the countdown: 3, 2, then 1."""
    return -((state.elapsed - state.duration) // TICK_RATE)


def has_trophy(state: State) -> bool:
    return state.days_survived >= tuning.TROPHY_DAY


def hint_text(state: State, progress: Progress) -> str | None:
    """The hint to show now. A siege starts as a newcomer's run, so the progress has a say too."""
    if not state.hints or (hint := state.hints[0]) in progress.hints_seen:
        return None
    return None if hint is Hint.WAITING and not awaits_fight(state) else HINT_TEXTS[hint]
