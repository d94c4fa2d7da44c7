"""The status messages. A state stores which one is showing, never its words."""

from enum import StrEnum, auto

from games.frontier_crown.rules.tuning import DEPOSITS, HOUSE_CAPACITY, HOUSE_COST, Resource, Tool


class Notice(StrEnum):
    GOT_WOOD = auto()
    GOT_STONE = auto()
    GOT_FOOD = auto()
    GOT_GOLD = auto()
    TOO_FAR = auto()
    NEEDS_AXE = auto()
    NEEDS_PICKAXE = auto()
    HOLDS_AXE = auto()
    HOLDS_PICKAXE = auto()
    TOO_POOR = auto()
    NO_ROOM = auto()
    BUILT = auto()
    ARRIVED = auto()


GOT = {
    Resource.WOOD: Notice.GOT_WOOD,
    Resource.STONE: Notice.GOT_STONE,
    Resource.FOOD: Notice.GOT_FOOD,
    Resource.GOLD: Notice.GOT_GOLD,
}
NEEDS = {Tool.AXE: Notice.NEEDS_AXE, Tool.PICKAXE: Notice.NEEDS_PICKAXE}
HOLDS = {Tool.AXE: Notice.HOLDS_AXE, Tool.PICKAXE: Notice.HOLDS_PICKAXE}

_COST = ", ".join(f"{amount} {resource}" for resource, amount in HOUSE_COST.items())
_WORDS = {
    **{GOT[resource]: f"Gathered {kind.amount} {resource}." for resource, kind in DEPOSITS.items()},
    **{HOLDS[tool]: f"Equipped the {tool.name}." for tool in Tool},
    Notice.TOO_FAR: "Move closer to a resource deposit.",
    Notice.NEEDS_AXE: "Wood requires the AXE.",
    Notice.NEEDS_PICKAXE: "Stone requires the PICKAXE.",
    Notice.TOO_POOR: f"House cost: {_COST}.",
    Notice.NO_ROOM: "Find a clear patch of grass to build.",
    Notice.BUILT: f"Wooden house built. Capacity increased by {HOUSE_CAPACITY}.",
    Notice.ARRIVED: "A villager has arrived. Population: {population}.",
}


def wording(notice: Notice, population: int) -> str:
    return _WORDS[notice].format(population=population)
