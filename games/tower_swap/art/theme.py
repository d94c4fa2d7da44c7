"""The HUD's colours, frames and lettering."""

from games.kit.color import fade, rgb
from games.kit.draw2d.boxes import Box
from games.kit.text.fonts import Face
from games.kit.text.typesetter import Font
from games.kit.ui.theme import Theme

INK, CREAM, MUTED = rgb("#1a1428"), rgb("#fff6e0"), rgb("#c3c6ea")
GOLD, RED, GREEN, FROST = rgb("#ffd84a"), rgb("#ff6a5c"), rgb("#9af070"), rgb("#a8f0ff")

SPENT, BRASS, PARCHMENT = rgb("#6a6694"), rgb("#c99a4a"), rgb("#fbecc4")

PIXEL = Font(Face.PIXEL, 16, CREAM, shadow=INK)
SHOUT = Font(Face.PIXEL, 16, CREAM, outline=INK, shadow=INK)
TEXT = Font(Face.SLIM, 16, CREAM)
OUTLINED = Font(Face.SLIM, 16, CREAM, outline=INK)
CAPTION = TEXT.colored(MUTED)


def short(number: float) -> str:
    """In five characters at most."""
    for size, sign in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if number >= 10 * size:
            return f"{number // size:.0f}{sign}"
    return f"{number:.0f}"


def frame(fill: str, foot: str | None, border: str) -> Box:
    bottom = rgb(foot) if foot else None
    return Box(rgb(fill), bottom, 4, rgb(border), 2, shadow=INK, shadow_offset=(0, 4))


PLAQUE = frame("#2a2650", None, "#c99a4a")
BAR = rgb("#2a2650")
WELL = Box(rgb("#1d1a3a"), radius=4)
SCROLL = frame("#fbecc4", None, "#8a5a2c")
BUTTON = frame("#5462b4", "#3c4488", "#9aa8f0")
CHOSEN = frame("#7888dc", "#5462b4", "#fff6e0")
ARMED = frame("#e0a030", "#b06a18", "#fff0a0")
FIGHT = frame("#f2583c", "#b82430", "#ffd07a")
BLOOD = Box(rgb("#e8403c"), rgb("#a81c34"))
DOOM = frame("#4a1428", "#240c1c", "#ff6a5c")
GO = frame("#58b844", "#2c7c34", "#c8f59a")

THEME = Theme(
    font=TEXT,
    panel=PLAQUE,
    button=BUTTON,
    button_font=PIXEL,
    banner=PLAQUE,
    trough=Box(fade(INK, 0.8), radius=0),
    focus=CREAM,
)
