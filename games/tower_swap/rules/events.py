"""What happened in a tick, for effects and sounds."""

from enum import StrEnum

from games.core.sim.rules import Event
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.state import Item, Merge
from games.tower_swap.rules.tiles import Side, Tile
from games.tower_swap.rules.tuning import BREEDS, Breed


class Reason(StrEnum):
    """Why an order was refused, in words that can be shown."""

    NOT_ADJACENT = "Only neighbours can swap"
    IDENTICAL = "Those two are the same"
    NO_MOVES = "No moves left"
    NOT_A_CHEST = "That is not a chest"
    DAY_IS_FULL = "No more moves fit in this day"
    NO_ITEM = "You have none of those"
    NOTHING_TO_CLEAR = "No resources there"
    TOP_TIER = "Already at the top tier"
    NOTHING_TO_UNDO = "Nothing to undo"
    FIGHTING = "Not during a fight"
    TOO_FAST = "Wait for the board to settle"
    CRAG = "Nothing shifts a crag"
    TOO_GREAT = "Too great for an anvil"
    NOT_ON_OFFER = "That relic is not on offer"


class Refused(Event, frozen=True):
    """Nothing changed and nothing was spent. The cells, if any, are the ones to shake."""

    reason: Reason
    cells: tuple[int, ...] = ()


class Queued(Event, frozen=True):
    """An order will be carried out once the board has settled."""


class Swapped(Event, frozen=True):
    a: int
    b: int
    undone: bool = False


class Merged(Event, frozen=True):
    """Sent as the tiles begin to slide together."""

    merge: Merge
    moves: int
    """The moves that it earned."""
    chain: int
    """1 for the player's own match, then 2, 3 and so on through the cascade."""


class Forged(Event, frozen=True):
    cell: int
    tile: Tile
    """What the anvil made."""


class Settled(Event, frozen=True):
    """Falling tiles came to rest."""


class Discarded(Event, frozen=True):
    cell: int
    tile: Tile
    side: Side


class ChestOpened(Event, frozen=True):
    cell: int
    tier: int
    moves: int
    gold: int
    items: tuple[Item, ...]


class Blasted(Event, frozen=True):
    """TNT went off."""

    cell: int


class Counted(Event, frozen=True):
    """The countdown reached 3, 2 or 1."""

    seconds: int


class FightBegan(Event, frozen=True):
    day: int


class Appeared(Event, frozen=True):
    breed: Breed
    x: float
    y: float


class Fired(Event, frozen=True):
    cell: int
    tile: Tile


class Exploded(Event, frozen=True):
    """A cannonball burst."""

    x: float
    y: float
    radius: float


class Hit(Event, frozen=True):
    dragon: int
    x: float
    y: float
    damage: float
    by: Tile


class Slain(Event, frozen=True):
    """A dragon died. If it was the boss, its whelps are now in the air."""

    breed: Breed
    x: float
    y: float
    gold: int
    flight: int = 0

    def highlight(self) -> str | None:
        return f"{BREEDS[self.breed].name} slain" if self.breed.is_boss else None


class WallBroke(Event, frozen=True):
    cell: int


class CastleHit(Event, frozen=True):
    breed: Breed
    x: float
    hearts: int
    """How many it cost."""
    flight: int = 0
    health: float = 1
    """The share of its HP that the dragon had left."""


class Dawned(Event, frozen=True):
    """A wave was survived, and this day begins."""

    day: int
    bounty: int = 0

    def highlight(self) -> str:
        return f"Day {self.day}"


class TrophyWon(Event, frozen=True):
    """Day 20, or the last day of a short run, was survived."""


class CastleFell(Event, frozen=True):
    day: int

    def highlight(self) -> str:
        return "The castle falls"


class CalledOff(Event, frozen=True):
    """Undo stopped a fight that had only just begun."""


class MovesSold(Event, frozen=True):
    moves: int
    gold: int


class Burnt(Event, frozen=True):
    """A defence is out of the fight until dawn."""

    cell: int


class Enraged(Event, frozen=True):
    """The fight has gone on so long that nothing holds dragons up any more."""


class Mended(Event, frozen=True):
    """The trowel added a heart."""


class RelicTaken(Event, frozen=True):
    relic: Relic


class Bought(Event, frozen=True):
    """Banked gold was spent."""
