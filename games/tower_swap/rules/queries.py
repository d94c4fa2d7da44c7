"""Questions about a state, for the rules, the picture and the bots. None of them changes it."""

from games.core.sim.rules import TICK_RATE
from games.tower_swap.rules import tuning
from games.tower_swap.rules.board import find_merges, swapped
from games.tower_swap.rules.defences import power_at, wall_hp, weapons
from games.tower_swap.rules.hints import HINT_TEXTS
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Merge, Phase, State
from games.tower_swap.rules.tiles import CELLS, CRAG, Kind, Tile, adjacent, around, place

SPECIALITIES = {Kind.LOGS: ", pierces", Kind.GUNPOWDER: ", wide blast"}


def can_swap(state: State, a: int, b: int) -> bool:
    return adjacent(a, b) and CRAG not in (state.board[a], state.board[b])


def can_forge(state: State, tile: Tile) -> bool:
    return tile.tier < state.ruleset.anvil_top_tier and tile != CRAG


def merge_preview(state: State, a: int, b: int) -> list[Merge]:
    """What swapping two cells would merge, before any cascade."""
    return find_merges(state, swapped(state.board, a, b), (a, b)) if can_swap(state, a, b) else []


def chills(state: State, tile: Tile) -> bool:
    return tile.kind is Kind.ICE and tile.tier > (Relic.HOARFROST not in state.relics)


def range_cells(state: State, tile: Tile, cell: int) -> list[int]:
    """The cells whose middles a defence on this cell reaches. Other tiles reach none."""
    if weapon := weapons(state).get(tile):
        column, row = place(cell)
        return [c for c in CELLS if weapon.reaches(place(c)[0] - column, place(c)[1] - row)]
    return around(cell) if chills(state, tile) else [cell] if tile.is_defence else []


def blast_cells(state: State, cell: int) -> list[int]:
    """The resources that TNT would clear."""
    return [near for near in around(cell) if (tile := state.board[near]) and tile.is_resource]


def describe(state: State, tile: Tile, cell: int | None = None) -> str:
    """What a tile does, on that cell if one is given, in a line to go with its name."""
    if tile == CRAG:
        return "It never moves. Tiles fall past it"
    if not tile.tier:
        return f"Three in a line: {tile.upgraded().name}"
    if tile.is_chest:
        return f"Open for +{state.ruleset.chest_moves[tile.tier]} moves"
    if tile.kind is Kind.ICE:
        return f"Blocks, {wall_hp(tile):.0f} HP" + (", slows" if chills(state, tile) else "")
    weapon = weapons(state)[tile]
    dps = weapon.dps * (1 if cell is None else power_at(state, state.board, cell))
    if weapon.radius:
        hits = ("", ", hits two", ", hits three")[weapon.targets - 1]
        return f"{dps:.0f} DPS all around{hits}"
    if weapon.columns and weapon.rows:
        reach = "in a cross"
    else:
        reach = "along its row" if weapon.rows else "along its column"
    return f"{dps:.0f} DPS {reach}" + (SPECIALITIES[tile.kind] if tile.is_super else "")


def boss_column(state: State) -> int | None:
    """Where the arrows point: from the dawn of a boss's day until it appears below that column."""
    return next((arrival.column for arrival in state.wave if arrival.breed.is_boss), None)


def dragons_left(state: State) -> int:
    return len(state.wave) + len(state.dragons)


def can_undo(state: State) -> bool:
    return bool(state.undoable) or state.may_call_off


def has_reserves(state: State) -> bool:
    """Whether a chest, an item, a free discard or an offer of relics is unused."""
    if state.tnt or state.anvils or state.offer or state.is_ready(Relic.NET):
        return True
    return any(tile and tile.is_chest for tile in state.board)


def awaits_fight(state: State) -> bool:
    """The moves have run out but the reserves have not, so FIGHT pulses and waits."""
    return state.phase is Phase.READY and not state.moves


def countdown_seconds(state: State) -> int:
    """The number to show in the countdown: 3, 2, then 1."""
    return -((state.elapsed - state.duration) // TICK_RATE)


def has_trophy(state: State) -> bool:
    return state.days_survived >= tuning.TROPHY_DAY or state.phase is Phase.WON


def challenge_score(state: State) -> int:
    """Ten for a dragon slain, three for a merge and, for holding out, twenty for each heart.

    The garrison's own work scores nothing until the player has merged something.
    """
    if not state.built:
        return 0
    return 10 * state.kills + 3 * state.built + 20 * state.hearts * (state.phase is Phase.WON)


def hint_text(state: State, progress: Progress) -> str | None:
    """The hint to show now. A siege starts as a newcomer's run, so the progress has a say too."""
    if not state.hints or (hint := state.hints[0]) in progress.hints_seen:
        return None
    return HINT_TEXTS[hint] if state.hint_holds(hint) else None
