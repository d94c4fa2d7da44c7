"""Relics: lasting changes to the rules, of which a run collects a handful."""

from enum import StrEnum
from typing import NamedTuple


class Relic(StrEnum):
    SQUARE = "square"
    ELBOW = "elbow"
    MASTERWORK = "masterwork"
    SIEVE = "sieve"
    SALVAGE = "salvage"
    ECHO = "echo"
    NET = "net"
    KEG = "keg"
    HOURGLASS = "hourglass"
    HAMMER = "hammer"
    MIMIC = "mimic"
    SWIVEL = "swivel"
    SPYGLASS = "spyglass"
    WATCHFIRE = "watchfire"
    FORK = "fork"
    TURNTABLE = "turntable"
    ICICLES = "icicles"
    HOARFROST = "hoarfrost"
    CHISEL = "chisel"
    BRIMSTONE = "brimstone"
    BANNER = "banner"
    HERMIT = "hermit"
    OIL = "oil"
    TROWEL = "trowel"


class RelicInfo(NamedTuple):
    name: str
    text: str
    price: int = 0
    """The gold that adds it to those on offer. With none, it is there from the start."""


RELICS = {
    Relic.SQUARE: RelicInfo("Set Square", "Four resources in a 2x2 merge too", 400),
    Relic.ELBOW: RelicInfo("Bent Nail", "Defences and chests also merge round a corner"),
    Relic.MASTERWORK: RelicInfo(
        "Masterwork", "Four or more resources make a Super Tower at once", 300
    ),
    Relic.SIEVE: RelicInfo("Sieve", "Ice falls only into the two middle columns", 150),
    Relic.SALVAGE: RelicInfo("Spare Parts", "Merging defences gives a move back"),
    Relic.ECHO: RelicInfo("Echo Bell", "The first two cascades of each day give a move"),
    Relic.NET: RelicInfo("Fishing Net", "The first discard of each day is free"),
    Relic.KEG: RelicInfo("Powder Keg", "Each dawn brings TNT, if you have none"),
    Relic.HOURGLASS: RelicInfo(
        "Hourglass", "Fight with a move to spare, and get three at dawn", 200
    ),
    Relic.HAMMER: RelicInfo("Smith's Hammer", "An anvil now, and on every tenth day"),
    Relic.MIMIC: RelicInfo("Mimic", "An opened chest turns into a Tower of its tier", 250),
    Relic.SWIVEL: RelicInfo("Swivel", "Turrets shoot along their row as well"),
    Relic.SPYGLASS: RelicInfo("Spyglass", "Turrets also reach the columns next to theirs"),
    Relic.WATCHFIRE: RelicInfo("Watchfire", "Towers reach two tiles away"),
    Relic.FORK: RelicInfo("Split Arrow", "Towers hit one more dragon with each shot"),
    Relic.TURNTABLE: RelicInfo("Turntable", "Cannons fire along their column as well"),
    Relic.ICICLES: RelicInfo("Icicles", "Walls wound the dragons that bite them"),
    Relic.HOARFROST: RelicInfo("Hoarfrost", "Every wall slows dragons, even when broken"),
    Relic.CHISEL: RelicInfo("Ice Chisel", "Slowed or blocked dragons take double damage", 200),
    Relic.BRIMSTONE: RelicInfo("Brimstone", "A slain dragon explodes among its flight", 350),
    Relic.BANNER: RelicInfo("War Banner", "Defences in the top two rows hit twice as hard"),
    Relic.HERMIT: RelicInfo(
        "Hermit's Lamp", "A defence with none beside it hits twice as hard", 150
    ),
    Relic.OIL: RelicInfo("Boiling Oil", "The castle slays dragons that land badly hurt"),
    Relic.TROWEL: RelicInfo("Trowel", "A night with no loss adds a heart, up to 20"),
}
ICE_RELICS = (Relic.SIEVE, Relic.ICICLES, Relic.HOARFROST, Relic.CHISEL)
"""Of no use where there is no ice."""
