"""How the HUD looks: dark blue-green glass, edged in cream and gold."""

from functools import partial

from games.frontier_crown.art import details
from games.frontier_crown.rules.tuning import Resource
from games.kit.color import rgb
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Image, enlarge
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.theme import Theme

CREAM, GOLD, INK = rgb("#fbf4dc"), rgb("#f2cb5c"), rgb("#141c20")

TEXT = Font(Face.SLIM, 16, CREAM)
QUIET = TEXT.colored(rgb("#b9cbbf"))
HEADING = TEXT.colored(GOLD)
TITLE = Font(Face.PIXEL, 16, GOLD, shadow=INK)
ENOUGH = TEXT.colored(rgb("#b5e07c"))
WARNING = TEXT.colored(rgb("#f0a080"))
GHOST = TEXT.colored(rgb("#bfe2ee"))
READY = Font(Face.PIXEL, 16, rgb("#b5e07c"), shadow=INK)

MESSAGE = Box(
    rgb("#12282e", 0.94),
    radius=0,
    border=CREAM,
    border_width=2,
    shadow=rgb("#141c20", 0.55),
    shadow_offset=(0, 2),
)
BUTTON = Box(
    rgb("#24444b"),
    radius=0,
    border=rgb("#e3d7b2"),
    border_width=2,
    shadow=INK,
    shadow_offset=(0, 4),
)
KEY_CAP = Box(INK, radius=0, border=rgb("#c9a95c"), border_width=2)
STRIP = Box(rgb("#12282e", 0.88), radius=0, border=rgb("#6f6a46"), border_width=2)
LIT_BUTTON = BUTTON._replace(fill=rgb("#7a5426"), border=rgb("#f9dc6a"))
BANNER = Box(
    rgb("#6e2a2b"), radius=0, border=GOLD, border_width=4, shadow=INK, shadow_offset=(0, 4)
)

THEME = Theme(font=TEXT, panel=MESSAGE, button=BUTTON, button_font=TEXT, banner=MESSAGE, focus=GOLD)

SIGNS = {Resource.WOOD: "🪵", Resource.STONE: "◆", Resource.FOOD: "🍞", Resource.GOLD: "✦"}


def _icon(resource: Resource, pixels: int) -> Image:
    """With pixels as big as those of the letters beside it."""
    return enlarge(details.icon(resource).image(), pixels // 9 if pixels >= 18 else pixels / 9)


ICONS = {sign: partial(_icon, resource) for resource, sign in SIGNS.items()}
