"""How the launcher and the menus look and sound."""

from collections.abc import Callable

from games.kit.audio.music import BASS, BELL, PAD, Tune, Voice
from games.kit.audio.player import Soundtrack
from games.kit.audio.synth import arpeggio, tone
from games.kit.color import BLACK, WHITE, Color, fade, rgb
from games.kit.draw2d.boxes import Box
from games.kit.draw2d.paint import Canvas, Image, line, star
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.theme import Theme

INK, MUTED, GOLD, WARNING = rgb("#f5f3ff"), rgb("#aab0d6"), rgb("#ffcf4a"), rgb("#ff9d8a")
GOLD_SHADE = rgb("#d6952b")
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
CHIP = Box(WHITE, radius=3)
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

CHOSEN = THEME.button._replace(border=GOLD, border_width=2.5)

SOUNDTRACK = Soundtrack(
    effects={
        "press": lambda: tone("A5", 0.06, "pulse", to="D6") * 0.22,
        "focus": lambda: tone("E5", 0.04) * 0.25,
        "refuse": lambda: tone("D3", 0.12, "square", to="B2") * 0.2,
        "start": lambda: arpeggio("D5 F#5 A5 D6", 0.045, "pulse") * 0.3,
        "goal": lambda: arpeggio("G5 B5 D6 G6 B6", 0.07, "bell", ring=0.6) * 0.45,
    },
    music={
        "launcher": Tune(
            92,
            Voice(
                BELL,
                "F#5 - A5 - E5 - - D5 | E5 - F#5 - B4 - - - | D5 - B4 D5 G5 - F#5 - | E5 . |"
                "F#5 - A5 - D6 - - C#6 | B5 - A5 - F#5 - - - | G5 - F#5 D5 E5 - C#5 - | D5 .",
                volume=0.6,
                echo=0.3,
            ),
            Voice(PAD, "D3+F#3+A3 | B2+D3+F#3 | G2+B2+D3 | A2+C#3+E3", volume=0.7),
            Voice(BASS, "D2 . . A2 | B1 . . F#2 | G1 . . D2 | A1 . . E2", volume=0.7),
            volume=1.0,
        )
    },
)


def _star(color: Color, *, filled: bool) -> Callable[[int], Image]:
    def paint(pixels: int) -> Image:
        shape = star(10, 10.8, 8.6, 4.1).grown(0.9)
        return (
            Canvas(20, 20, pixels / 20)
            .fill(shape if filled else shape - shape.grown(-1.5), color)
            .image()
        )

    return paint


def _arrow(turn: int) -> Callable[[int], Image]:
    shape = line([(10 - 2.5 * turn, 4), (10 + 3.5 * turn, 10), (10 - 2.5 * turn, 16)], 3)
    return lambda pixels: Canvas(20, 20, pixels / 20).fill(shape, INK).image()


ICONS = {
    "★": _star(GOLD, filled=True),
    "☆": _star(MUTED, filled=False),
    "‹": _arrow(-1),
    "›": _arrow(1),
}
