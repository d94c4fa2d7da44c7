"""How the launcher and the menus look and sound."""

from collections.abc import Callable

from games.kit.audio import Soundtrack
from games.kit.boxes import Box
from games.kit.color import BLACK, WHITE, fade, rgb
from games.kit.fonts import Face
from games.kit.paint import Image
from games.kit.synth import arpeggio, tone
from games.kit.text import Font
from games.kit.theme import Theme

INK, MUTED, GOLD, WARNING = rgb("#f5f3ff"), rgb("#aab0d6"), rgb("#ffcf4a"), rgb("#ff9d8a")
NIGHT = rgb("#0b0c1e")
SHADE = fade(NIGHT, 0.72)

TITLE = Font(Face.HEAVY, 26, INK)
HEADING = Font(Face.HEAVY, 13, MUTED, spacing=0.09)
BODY = Font(Face.REGULAR, 16, INK)
SMALL = Font(Face.REGULAR, 14, MUTED)
STRONG = Font(Face.BOLD, 16, INK)
ON_GOLD = Font(Face.HEAVY, 17, rgb("#2b1c00"))

PRIMARY = Box(rgb("#ffdd6e"), rgb("#f7b733"), radius=12, border=rgb("#fff0b8"))
DANGER = Box(rgb("#c9405a"), rgb("#a52c48"), radius=12, border=fade(WHITE, 0.25))
WELL = Box(fade(WHITE, 0.055), radius=12)
KEYCAP = Box(rgb("#e9ebfa"), radius=6, shadow=rgb("#7d84b3"), shadow_offset=(0, 2))

THEME = Theme(
    font=STRONG,
    panel=Box(
        rgb("#181a38"),
        radius=20,
        border=fade(WHITE, 0.13),
        shadow=fade(BLACK, 0.45),
        shadow_offset=(0, 6),
        shadow_blur=14,
    ),
    button=Box(rgb("#34386e"), rgb("#2a2d5c"), radius=12, border=fade(WHITE, 0.14)),
    button_font=STRONG,
    banner=Box(rgb("#22254f"), radius=14, border=GOLD, border_width=1.5),
    focus=WHITE,
)

SOUNDTRACK = Soundtrack(
    effects={
        "press": lambda: tone("A5", 0.06, "pulse", to="D6") * 0.22,
        "focus": lambda: tone("E5", 0.04) * 0.25,
        "refuse": lambda: tone("D3", 0.12, "square", to="B2") * 0.2,
        "start": lambda: arpeggio("D5 F#5 A5 D6", 0.045, "pulse") * 0.3,
        "goal": lambda: arpeggio("G5 B5 D6 G6 B6", 0.07, "bell", ring=0.6) * 0.45,
    }
)
ICONS: dict[str, Callable[[int], Image]] = {}
