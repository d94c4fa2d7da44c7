"""What the player is pointing at and holding. The controls write it, and the view shows it."""

from dataclasses import dataclass

from games.tower_swap.framing import Spot
from games.tower_swap.rules.state import Item
from games.tower_swap.rules.tiles import Side


@dataclass
class Hand:
    cursor: int | None = None
    """The cell under the pointer, or where keys and pad have moved to."""
    by_keys: bool = False
    selected: int | None = None
    carried_to: Spot | None = None
    """Where the middle of the selected tile is, while it is dragged."""
    target: int | None = None
    """The neighbour that letting go would swap with."""
    water: Side | None = None
    """The side where letting go would discard."""
    item: Item | None = None
    """Armed, and waiting for a cell."""

    def let_go(self) -> None:
        self.selected = self.carried_to = self.target = self.water = self.item = None
