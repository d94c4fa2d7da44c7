"""What stands on each of the shop's tabs, and the player's place in them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.kit.easing import clamp
from games.kit.ui.scrolling import Scroll
from games.stick_tap.rules.actions import Buy, Wear
from games.stick_tap.rules.shopping import is_offered
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import COSMETICS, UPGRADES
from games.stick_tap.wording import effect_lines

COSMETIC_HEIGHT, UPGRADE_HEIGHT, LINE_HEIGHT = 58, 64, 15
ROW_GAP, HEADING_HEIGHT = 6, 28
MARGIN = 6
"""Above the first row and below the last: room for the focus ring."""
SECTIONS = {"skin": "Skins", "hat": "Hats", "accessory": "Accessories"}
AMOUNTS = {"×1": 1, "×10": 10, "Max": None}


class Row(NamedTuple):
    name: str
    action: Buy | Wear
    top: float
    height: float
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
        return self.rows[-1].top + self.rows[-1].height + MARGIN

    def go_to(self, index: int, view_height: float) -> None:
        self.cursor = index % len(self.rows)
        row = self.rows[self.cursor]
        top = row.top - MARGIN - (HEADING_HEIGHT if row.heading else 0)
        self.scroll.reveal(top, row.top + row.height + MARGIN, view_height)

    def index_of(self, action: Buy | Wear) -> int:
        return next(index for index, row in enumerate(self.rows) if row.action == action)

    def follow_scroll(self, view_height: float) -> None:
        """Keep the cursor in sight, so that a key never buys what the wheel has scrolled away."""
        top, row = self.scroll.target, self.rows[self.cursor]
        if not top <= row.top <= top + view_height - row.height:
            first = sum(row.top < top for row in self.rows)
            last = sum(row.top + row.height <= top + view_height for row in self.rows) - 1
            self.cursor = int(clamp(self.cursor, min(first, last), last))


def upgrade_rows(complete: Sequence[int] = ()) -> list[Row]:
    """Those that are `complete` go to the end, out of the way."""
    rows, top = [], MARGIN
    for index in sorted(range(len(UPGRADES)), key=complete.__contains__):
        upgrade, heading = UPGRADES[index], "Complete" if index in complete[:1] else ""
        height = UPGRADE_HEIGHT + LINE_HEIGHT * (len(effect_lines(upgrade)) - 1)
        top += HEADING_HEIGHT if heading else 0
        rows.append(Row(upgrade.name, Buy(index), top, height, heading))
        top += height + ROW_GAP
    return rows


def cosmetic_rows(run: Run) -> list[Row]:
    rows, top, slot = [], 0, ""
    for key, item in COSMETICS.items():
        if is_offered(run, key):
            heading = "" if item.slot == slot else SECTIONS[item.slot]
            top += HEADING_HEIGHT if heading else 0
            rows.append(Row(item.name, Wear(key), top, COSMETIC_HEIGHT, heading))
            top, slot = top + COSMETIC_HEIGHT + ROW_GAP, item.slot
    return rows


class Browsing:
    """It outlives the screen, so a resize leaves the shop as it was."""

    def __init__(self, run: Run) -> None:
        self.shelves = Shelf("Upgrades", upgrade_rows()), Shelf("Skins", cosmetic_rows(run))
        self.complete: list[int] = []
        self.tab = 0
        self.open = True
        self.amount = "×1"

    def put_away(self, complete: list[int]) -> None:
        """Move these upgrades to the end. The cursor's row stays where it is, if it can."""
        shelf = self.shelves[0]
        gone = {Buy(index) for index in complete}
        held = next((row for row in shelf.rows[shelf.cursor :] if row.action not in gone), None)
        self.complete, shelf.rows = complete, upgrade_rows(complete)
        shelf.cursor = shelf.index_of(held.action) if held else 0
        shift = shelf.rows[shelf.cursor].top - held.top if held else -shelf.scroll.target
        shelf.scroll.offset = shelf.scroll.target = max(shelf.scroll.target + shift, 0)

    @property
    def shelf(self) -> Shelf:
        return self.shelves[self.tab]
