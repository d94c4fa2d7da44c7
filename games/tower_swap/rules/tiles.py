"""The board's geometry and what can lie on it.

A cell is one number, `row * SIZE + column`. Row 0 is the top one, next to the castle; tiles fall
towards row 5, and dragons fly the other way. Positions are in tiles: the middle of a cell is at
x = column, y = row.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

SIZE = 6
CELLS = range(SIZE * SIZE)
TOP_TIER = 4

Cell = Annotated[int, Meta(ge=0, lt=SIZE * SIZE)]
Line = Annotated[int, Meta(ge=0, lt=SIZE)]
"""A column or a row."""


class Kind(StrEnum):
    LOGS = "logs"
    STONE = "stone"
    ICE = "ice"
    GUNPOWDER = "gunpowder"
    GOLD = "gold"
    CRAG = "crag"
    """No resource, but a rock that fills its cell for good."""


class Terrain(StrEnum):
    """What a cell is like, whichever tile lies on it."""

    HILL = "hill"
    DRIFT = "drift"
    VENT = "vent"


TERRAIN_TEXTS = {
    Terrain.HILL: ("Hill", "A defence on it hits 50% harder"),
    Terrain.DRIFT: ("Snowdrift", "It slows the dragons over it"),
    Terrain.VENT: ("Vent", "Burns dragons and defences alike"),
}


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


NAMES = {
    Kind.LOGS: ("Logs", "Turret", "Ballista", "Great Ballista", "Wyrmpiercer"),
    Kind.STONE: ("Stone", "Tower", "Twin Keep", "High Keep", "Storm Spire"),
    Kind.ICE: ("Ice", "Ice Wall", "Frost Wall", "Glacier", "Winter's Heart"),
    Kind.GUNPOWDER: ("Gunpowder", "Cannon", "Bombard", "Great Bombard", "Thunderer"),
    Kind.GOLD: ("Gold", "Chest", "Silver Chest", "Royal Chest", "Dragon's Hoard"),
    Kind.CRAG: ("Crag",),
}


class Tile(Struct, frozen=True):
    """Tier 0 is a resource. Above that, Gold is a chest and every other kind a defence."""

    kind: Kind
    tier: Annotated[int, Meta(ge=0, le=TOP_TIER)] = 0

    def __post_init__(self) -> None:
        if self.tier >= len(NAMES[self.kind]):
            raise ValueError("there is no such tile")

    @property
    def is_resource(self) -> bool:
        return not self.tier and self.kind is not Kind.CRAG

    @property
    def name(self) -> str:
        return NAMES[self.kind][self.tier]

    @property
    def is_chest(self) -> bool:
        return self.tier > 0 and self.kind is Kind.GOLD

    @property
    def is_defence(self) -> bool:
        return self.tier > 0 and self.kind is not Kind.GOLD

    @property
    def is_super(self) -> bool:
        """From tier 2 on, a defence has its speciality."""
        return self.tier > 1

    def upgraded(self) -> "Tile":
        return Tile(self.kind, self.tier + 1)


CRAG = Tile(Kind.CRAG)
RESOURCES = tuple(Tile(kind) for kind in Kind if kind is not Kind.CRAG)

Board = list[Tile | None]
"""A tile for each cell. None is a gap, which exists only until the tiles above it fall."""


def cell_at(column: int, row: int) -> int:
    return row * SIZE + column


def place(cell: int) -> tuple[int, int]:
    """The cell's column and row."""
    return cell % SIZE, cell // SIZE


def adjacent(a: int, b: int) -> bool:
    return abs(a % SIZE - b % SIZE) + abs(a // SIZE - b // SIZE) == 1


NEIGHBOURS = [[other for other in CELLS if adjacent(cell, other)] for cell in CELLS]


def around(cell: int) -> list[int]:
    """The 3x3 block with this cell in its middle, cut off at the board's edges."""
    column, row = place(cell)
    return [c for c in CELLS if abs(c % SIZE - column) <= 1 and abs(c // SIZE - row) <= 1]
