"""What How to play shows: a few staged scenes, and the reference of pieces."""

from functools import partial

from games.kit.lazy import lazy
from games.kit.screen import Lesson, Piece
from games.tower_swap.rules import RULES
from games.tower_swap.rules.hints import Hint
from games.tower_swap.rules.relics import RELICS
from games.tower_swap.rules.state import Flight, State
from games.tower_swap.rules.tiles import (
    CELLS,
    CRAG,
    RESOURCES,
    TERRAIN_TEXTS,
    Kind,
    Tile,
    cell_at,
    place,
)
from games.tower_swap.rules.tuning import BREEDS, Breed
from games.tower_swap.rules.waves import arrivals

Group = tuple[Tile, list[tuple[int, int]]]

_paint = lazy("games.tower_swap.hud.pictures:paint")
_paint_tile = lazy("games.tower_swap.view.portraits:portrait")

TILE_TEXTS = {
    Tile(Kind.LOGS, 1): "From three Logs. It shoots along its whole column.",
    Tile(Kind.LOGS, 2): "A Super Tower, from three Turrets. Its bolt pierces every dragon in line.",
    Tile(Kind.STONE, 1): "From three Stones. It shoots at all the tiles around it.",
    Tile(Kind.STONE, 2): "A Super Tower, from three Towers. It hits two dragons at once.",
    Tile(Kind.GUNPOWDER, 1): "From three Gunpowder. Its shots burst along its row.",
    Tile(
        Kind.GUNPOWDER, 2
    ): "A Super Tower, from three Cannons. Its blast catches the next dragons too.",
    Tile(Kind.ICE, 1): "From three Ice. It holds dragons under fire until they bite through.",
    Tile(Kind.ICE, 2): "A Super Tower, from three Ice Walls. It also slows the dragons near it.",
    Tile(Kind.STONE, 3): "Each tier is 3.5 times as strong as the last. The sign gives the tier.",
    Tile(Kind.GOLD, 1): "From three Gold. Open it for moves, gold and perhaps TNT or an anvil.",
    Tile(Kind.GOLD, 2): "From three Chests. It holds more than they did together.",
}


def _scene(day: int, moves: int, flight: Flight, *groups: Group) -> State:
    """A board on which only the groups can match."""
    state = RULES.start(1)
    filler = [tile for tile in RESOURCES if all(tile != other for other, _ in groups)]
    state.board = [filler[(sum(place(cell)) + place(cell)[1]) % len(filler)] for cell in CELLS]
    for tile, places in groups:
        for column, row in places:
            state.board[cell_at(column, row)] = tile
    state.day, state.moves, state.flights, state.wave = day, moves, [flight], arrivals([flight])
    state.hints, state.hints_seen = [], list(Hint)
    return state


LESSONS = (
    Lesson(
        "Match three",
        "Any two neighbours can swap. Three alike in a line become a defence, where the moved "
        "tile lands. When the moves run out, the dragons come.",
        partial(
            _scene, 1, 1, Flight(Breed.RED, 3, 2), (Tile(Kind.STONE), [(1, 4), (3, 4), (2, 3)])
        ),
        seconds=13,
    ),
    Lesson(
        "Read the forecast",
        "A badge shows each flight and the hearts that it will take, which turn gold. Arrows show "
        "its route, and a tick where it is stopped. Move defences until all is safe.",
        partial(_scene, 4, 2, Flight(Breed.RED, 4, 4), (Tile(Kind.LOGS, 2), [(2, 3)])),
        seconds=15,
    ),
    Lesson(
        "Merge defences",
        "Three equal defences in a line become a Super Tower, stronger than all three. A wall "
        "holds dragons where it can shoot at them.",
        partial(
            _scene,
            4,
            1,
            Flight(Breed.RED, 2, 3),
            (Tile(Kind.STONE, 1), [(1, 3), (2, 4), (3, 3)]),
            (Tile(Kind.ICE, 2), [(3, 4)]),
        ),
        seconds=15,
    ),
)

PIECES = (
    *(
        Piece("Defences", tile.name, text, partial(_paint_tile, tile))
        for tile, text in TILE_TEXTS.items()
    ),
    *(
        Piece("Dragons", traits.name, f"{traits.text}.", partial(_paint, breed))
        for breed, traits in BREEDS.items()
    ),
    *(
        Piece("Terrain", name, f"{text}.", partial(_paint, terrain))
        for terrain, (name, text) in TERRAIN_TEXTS.items()
    ),
    Piece("Terrain", CRAG.name, "It never moves. Tiles fall past it.", partial(_paint_tile, CRAG)),
    *(
        Piece("Relics", info.name, f"{info.text}.", partial(_paint, relic))
        for relic, info in RELICS.items()
    ),
)
