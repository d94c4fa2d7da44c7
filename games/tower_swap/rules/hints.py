"""One line for each rule, shown the first time that the rule matters."""

from enum import StrEnum

from games.tower_swap.rules.tiles import Terrain
from games.tower_swap.rules.tuning import Breed


class Hint(StrEnum):
    MATCH = "match"
    ANY_SWAP = "any_swap"
    UNDO = "undo"
    IDENTICAL = "identical"
    TURRET = "turret"
    TOWER = "tower"
    CANNON = "cannon"
    WALL = "wall"
    CHEST = "chest"
    LONG_MATCH = "long_match"
    UPGRADE = "upgrade"
    SUPER_TURRET = "super_turret"
    SUPER_TOWER = "super_tower"
    SUPER_CANNON = "super_cannon"
    SUPER_WALL = "super_wall"
    TOP_TIER = "top_tier"
    TNT = "tnt"
    ANVIL = "anvil"
    DISCARD = "discard"
    WAITING = "waiting"
    DRAGONS = "dragons"
    NEW_DAY = "new_day"
    SPEED = "speed"
    REPAIR = "repair"
    GREEN = "green"
    SIDES = "sides"
    BOSS = "boss"
    WHELPS = "whelps"
    FORECAST = "forecast"
    SPARE_MOVES = "spare_moves"
    HILL = "hill"
    DRIFT = "drift"
    VENT = "vent"
    IRONBACK = "ironback"
    SOARER = "soarer"
    MENDER = "mender"
    SCORCHER = "scorcher"


HINT_TEXTS = {
    Hint.MATCH: "Line up three alike to build a defence",
    Hint.ANY_SWAP: "Any two neighbours can swap, match or not",
    Hint.UNDO: "No merge? Undo gives the move back",
    Hint.IDENTICAL: "Swapping two of the same costs nothing",
    Hint.TURRET: "A Turret shoots along its column",
    Hint.TOWER: "A Tower shoots at everything around it",
    Hint.CANNON: "A Cannon blasts along its row",
    Hint.WALL: "An Ice Wall holds dragons until it breaks",
    Hint.CHEST: "Open a chest for moves, or save it",
    Hint.LONG_MATCH: "Four in a line: +1 move. Five, L or T: +2",
    Hint.UPGRADE: "Three equal defences make a Super Tower",
    Hint.SUPER_TURRET: "A Ballista's bolt pierces its column",
    Hint.SUPER_TOWER: "A Twin Keep hits two dragons at once",
    Hint.SUPER_CANNON: "A Bombard's blast is wider",
    Hint.SUPER_WALL: "A Frost Wall slows the dragons near it",
    Hint.TOP_TIER: "Tier 4 is the top: it merges no further",
    Hint.TNT: "TNT clears the resources in a 3x3",
    Hint.ANVIL: "An anvil upgrades any one tile",
    Hint.DISCARD: "Drag a tile into the water to be rid of it",
    Hint.WAITING: "Use a chest or item, or save it and FIGHT",
    Hint.DRAGONS: "Each dragon that lands costs a heart",
    Hint.NEW_DAY: "Five moves a day. They do not carry over",
    Hint.SPEED: "2x speeds up the fight, and SKIP ends it",
    Hint.REPAIR: "Ice Walls are whole again at dawn",
    Hint.GREEN: "Slim green dragons are fast but frail",
    Hint.SIDES: "From now on, some come from the sides",
    Hint.BOSS: "The boss will come where the arrows point",
    Hint.WHELPS: "A slain boss bursts into a swarm",
    Hint.FORECAST: "Arrows show how far tonight's dragons get",
    Hint.SPARE_MOVES: "Moves left when you FIGHT pay gold",
    Hint.HILL: "A defence on a hill hits 50% harder",
    Hint.DRIFT: "Snowdrifts slow the dragons over them",
    Hint.VENT: "Vents burn dragons, and defences too",
    Hint.IRONBACK: "Ironbacks shrug off arrows. Use Cannons",
    Hint.SOARER: "Soarers clear walls and Cannon fire",
    Hint.MENDER: "Menders heal, unless ice holds them",
    Hint.SCORCHER: "Scorchers burn the defences beneath them",
}
BREED_HINTS = {
    Breed.GREEN: Hint.GREEN,
    Breed.IRONBACK: Hint.IRONBACK,
    Breed.SOARER: Hint.SOARER,
    Breed.MENDER: Hint.MENDER,
    Breed.SCORCHER: Hint.SCORCHER,
}
TERRAIN_HINTS = {Terrain.HILL: Hint.HILL, Terrain.DRIFT: Hint.DRIFT, Terrain.VENT: Hint.VENT}
NIGHT_HINTS = (Hint.DRAGONS, Hint.SPEED, Hint.WHELPS)
"""These hold only during a fight. Those of breeds hold at any hour, and all others by day."""
