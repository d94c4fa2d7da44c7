"""The HUD's look: navy glass, blue rows and one yellow button."""

from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.boxes import Box
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.theme import Theme

INK, GREY, PALE_BLUE = rgb("#f3f5ff"), rgb("#9aa3c2"), rgb("#d3e0ff")
YELLOW, BROWN = rgb("#ffd93d"), rgb("#3b2500")
GAIN_YELLOW, CRIT_PINK = rgb("#fff3a8"), rgb("#ff7ac8")
NIGHT, VIOLET = rgb("#070a1c"), rgb("#b691ff")
MINT = rgb("#8bffd9")
EDGE = rgb("#9db4ff", 0.26)

GLASS = Box(rgb("#161d45", 0.72), rgb("#0b102b", 0.78), radius=18, border=EDGE)
SOLID_GLASS = GLASS._replace(fill=rgb("#1d1c52"), fill_to=rgb("#0e1233"))
SHOP_GLASS = Box(rgb("#0d1333", 0.8), radius=18, border=EDGE)
PILL = Box(rgb("#0d1333", 0.74), radius=14, border=EDGE)
QUIET_BUTTON = Box(rgb("#27306a", 0.9), rgb("#1a2150", 0.9), radius=14, border=EDGE)
BLUE_BUTTON = Box(rgb("#2f6cf0"), rgb("#2743c4"), radius=12, border=fade(WHITE, 0.24))
DARK_BUTTON = Box(rgb("#0a36e0"), rgb("#0620a8"), radius=12, border=fade(WHITE, 0.2))
"""For rows that are out of reach. The HUD dulls it further."""
GREEN_BUTTON = Box(rgb("#12996f"), rgb("#0b6e5c"), radius=12, border=rgb("#8bffd9", 0.6))
ASCEND_BUTTON = Box(
    rgb("#a65cff"), rgb("#6a34e0"), radius=14, border=rgb("#ffe58a"), border_width=2
)
TAP_BUTTON = Box(rgb("#ffe96b"), rgb("#ffbf1f"), radius=26, border=rgb("#fff8c9"), border_width=1.5)
TAP_BASE = Box(
    rgb("#b87400"), radius=26, shadow=rgb("#ffc21f", 0.3), shadow_blur=14, shadow_offset=(0, 0)
)

TEXT = Font(Face.BOLD, 15, INK)
CAPTION = Font(Face.BOLD, 12, GREY, spacing=0.1)
DETAIL = Font(Face.REGULAR, 12.5, PALE_BLUE)
FIGURES = Font(Face.HEAVY, 17, YELLOW)
BUTTON = Font(Face.BOLD, 17, INK)
TITLE = Font(Face.HEAVY, 22, INK)
GAIN = Font(Face.HEAVY, 26, GAIN_YELLOW, outline=rgb("#1a1440"))
CRIT = Font(Face.HEAVY, 26, CRIT_PINK, outline=rgb("#2a0a30"))

THEME = Theme(font=TEXT, panel=GLASS, button=BLUE_BUTTON, button_font=TEXT, banner=PILL)
