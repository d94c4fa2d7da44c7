"""The colours of each skin, which some of them change as time goes by."""

import math
from colorsys import hsv_to_rgb
from typing import NamedTuple

from games.kit.color import Color, mix, rgb


class Palette(NamedTuple):
    head: Color
    feet: Color
    """The figure shades from one to the other."""
    glow: Color
    """Of taps, of the rim of the figure, and of one side of the ring."""
    ring: Color
    """The ring's other side."""
    gloss: float = 0.35
    radiance: float = 0
    """How much of its colour it gives off by itself."""


PALETTES = {
    "classic": Palette(rgb("#f6f4ff"), rgb("#c3d4ff"), rgb("#4f9dff"), rgb("#9560ff")),
    "gold": Palette(rgb("#ffd84d"), rgb("#f5a623"), rgb("#ffd24a"), rgb("#ff9d1f"), 1),
    "shadow": Palette(rgb("#9b93bd"), rgb("#4f4478"), rgb("#a37bff"), rgb("#6d6794"), 0.5),
    "candy": Palette(rgb("#ffa6d2"), rgb("#ff4fa3"), rgb("#ff5cb8"), rgb("#ff8ac4"), 1),
    "galaxy": Palette(rgb("#8fa8ff"), rgb("#a44dff"), rgb("#5f7bff"), rgb("#c44dff"), 0.8, 0.08),
    "inferno": Palette(rgb("#ffab38"), rgb("#ff3d17"), rgb("#ff7a1a"), rgb("#ff2a1a"), 0.5, 0.3),
    "aurora": Palette(rgb("#d6fff0"), rgb("#58d8c8"), rgb("#3dffb0"), rgb("#8a6bff"), 0.6),
    "ember": Palette(rgb("#ff8f6b"), rgb("#8f2440"), rgb("#ffa02e"), rgb("#ff3b2e"), 0.6, 0.1),
    "pulsar": Palette(rgb("#8ff4ff"), rgb("#e04dff"), rgb("#ff45c8"), rgb("#2ee6ff"), 1, 0.08),
    "bazaar": Palette(rgb("#ffdfa8"), rgb("#f08a3c"), rgb("#ffb84a"), rgb("#2fd6c3"), 0.4),
    "glacier": Palette(rgb("#dcf6ff"), rgb("#5ab4ff"), rgb("#8fe3ff"), rgb("#5f8cff"), 1),
    "clockwork": Palette(rgb("#f2c98a"), rgb("#b0703a"), rgb("#ffbe5c"), rgb("#4fd0b4"), 1),
    "verdant": Palette(rgb("#e4ffb8"), rgb("#5cc25a"), rgb("#a4f55a"), rgb("#ffd95c"), 0.3),
    "zenith": Palette(rgb("#ffffff"), rgb("#a98cff"), rgb("#ffd76b"), rgb("#ff8fc0"), 0.8, 0.06),
}
CHANGING = "galaxy", "inferno"
_EMBERS = Palette(rgb("#ff6526"), rgb("#d61616"), rgb("#ff3415"), rgb("#ff8f1f"))


def _hue(turns: float, saturation: float) -> Color:
    return *hsv_to_rgb(turns % 1, saturation, 1), 1


def palette(skin: str, seconds_worn: float) -> Palette:
    still = PALETTES[skin]
    if skin == "galaxy":
        # All the way round, but lingering over the blues and purples that it starts from.
        turn = seconds_worn / 16
        hue = 0.6 + turn - 0.11 * math.sin(2 * math.pi * turn)
        return still._replace(
            head=_hue(hue, 0.55),
            feet=_hue(hue + 0.15, 0.8),
            glow=_hue(hue, 0.65),
            ring=_hue(hue + 0.15, 0.72),
        )
    if skin == "inferno":
        cooled = 0.5 - 0.5 * math.cos(seconds_worn * 4)
        return still._replace(
            head=mix(still.head, _EMBERS.head, cooled),
            feet=mix(still.feet, _EMBERS.feet, cooled),
            glow=mix(still.glow, _EMBERS.glow, cooled),
            ring=mix(still.ring, _EMBERS.ring, cooled),
        )
    return still
