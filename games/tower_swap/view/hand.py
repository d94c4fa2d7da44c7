"""What the player is pointing at and holding. The controls write it, and the view shows it."""

from dataclasses import dataclass

from games.tower_swap.rules.state import Item
from games.tower_swap.rules.tiles import Side
from games.tower_swap.view.framing import Spot


@dataclass
class Hand:
    cursor: int | None = None
    """The cell under the pointer, or where keys and pad have moved to."""
    by_keys: bool = False
    pressed: int | None = None
    """The cell that the pointer is down on."""
    selected: int | None = None
    carried_to: Spot | None = None
    """Where the middle of the selected tile is, while it is dragged."""
    target: int | None = None
    """The neighbour that letting go would swap with."""
    water: Side | None = None
    """The side where letting go would discard."""
    item: Item | None = None
    """Armed, and waiting for a cell."""
    reading: bool = False
    """Whether the panel of relics is open over the board."""
    offer: object = None
    """The last offer of relics that opened it, and on which day."""

    @property
    def inspected(self) -> int | None:
        """The cell whose range and name are shown."""
        if self.item:
            return None
        return self.cursor if self.selected is None else self.selected

    def put_back(self) -> None:
        """End a drag with no effect."""
        self.pressed = self.carried_to = self.target = self.water = None

    def let_go(self) -> None:
        self.put_back()
        self.selected = self.item = None
