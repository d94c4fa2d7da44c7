"""What stands on each of the shop's tabs, and the player's place in them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.kit.easing import clamp
from games.kit.ui.scrolling import Scroll
from games.stick_tap.rules.actions import Buy, Wear
from games.stick_tap.rules.tuning import COSMETICS, UPGRADES

ROW_HEIGHT, ROW_GAP, HEADING_HEIGHT = 58, 6, 28
MARGIN = 6
"""Above the first row and below the last: room for the focus ring."""
SECTIONS = {"skin": "Skins", "hat": "Hats", "accessory": "Accessories"}


class Row(NamedTuple):
    name: str
    action: Buy | Wear
    top: float
    heading: str = ""
    """Of the section that it opens."""


@dataclass
class Shelf:
    name: str
    rows: list[Row]
    scroll: Scroll = field(default_factory=Scroll)
    cursor: int = 0

    @property
    def height(self) -> float:
        return self.rows[-1].top + ROW_HEIGHT + MARGIN

    def go_to(self, index: int, view_height: float) -> None:
        self.cursor = index % len(self.rows)
        row = self.rows[self.cursor]
        top = row.top - MARGIN - (HEADING_HEIGHT if row.heading else 0)
        self.scroll.reveal(top, row.top + ROW_HEIGHT + MARGIN, view_height)

    def follow_scroll(self, view_height: float) -> None:
        """Keep the cursor in sight, so that a key never buys what the wheel has scrolled away."""
        top = self.scroll.target
        first = sum(row.top < top for row in self.rows)
        last = sum(row.top + ROW_HEIGHT <= top + view_height for row in self.rows) - 1
        self.cursor = int(clamp(self.cursor, min(first, last), last))


def upgrade_shelf() -> Shelf:
    pitch = ROW_HEIGHT + ROW_GAP
    rows = [Row(item.name, Buy(i), MARGIN + i * pitch) for i, item in enumerate(UPGRADES)]
    return Shelf("Upgrades", rows)


def skin_shelf() -> Shelf:
    rows, top, slot = [], 0, ""
    for key, item in COSMETICS.items():
        heading = "" if item.slot == slot else SECTIONS[item.slot]
        top += HEADING_HEIGHT if heading else 0
        rows.append(Row(item.name, Wear(key), top, heading))
        top, slot = top + ROW_HEIGHT + ROW_GAP, item.slot
    return Shelf("Skins", rows)


@dataclass
class Browsing:
    """It outlives the screen, so a resize leaves the shop as it was."""

    shelves: tuple[Shelf, Shelf] = field(default_factory=lambda: (upgrade_shelf(), skin_shelf()))
    tab: int = 0
    open: bool = True

    @property
    def shelf(self) -> Shelf:
        return self.shelves[self.tab]
