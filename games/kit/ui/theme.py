"""How a HUD looks. Hover, pressed, focused and disabled looks are derived from these."""

from dataclasses import dataclass

from games.kit.color import BLACK, WHITE, Color, fade, rgb
from games.kit.draw2d.boxes import Box
from games.kit.text.typesetter import Font

_INK = rgb("#f3f5ff")


@dataclass(frozen=True)
class Theme:
    font: Font = Font(color=_INK)
    panel: Box = Box(rgb("#141a33", 0.94), radius=14, border=fade(WHITE, 0.14))
    button: Box = Box(rgb("#333d6e"), rgb("#272f58"), radius=10, border=fade(WHITE, 0.16))
    button_font: Font = Font(color=_INK)
    banner: Box = Box(rgb("#0b1020", 0.9), radius=14, border=fade(WHITE, 0.18))
    trough: Box = Box(fade(BLACK, 0.5), radius=10)
    """The empty part of a bar."""
    focus: Color = WHITE
