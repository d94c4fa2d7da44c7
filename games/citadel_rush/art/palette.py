"""The game's colours."""

from typing import NamedTuple

from games.citadel_rush.rules.tuning import Kind
from games.kit.color import Color, rgb

NIGHT, DUSK, DEEP = rgb("#0a1230"), rgb("#24519a"), rgb("#17407f")
INK = rgb("#0b1226")
CREAM = rgb("#fff3d1")
MIST = rgb("#a9b9de")
GOLD, DARK_GOLD = rgb("#ffd24d"), rgb("#e09a1f")
ROSE = rgb("#ff5f7e")
GREEN, EMBER = rgb("#5ce87a"), rgb("#ff7a45")
TURF, CHOSEN_TURF = (rgb("#1b5560"), rgb("#184a57")), (rgb("#2a8385"), rgb("#227078"))
LANE_EDGE = rgb("#3a8791")
PANEL, PANEL_EDGE = (rgb("#111a38"), rgb("#080d20")), rgb("#3d5590")


class Shades(NamedTuple):
    light: Color
    main: Color
    dark: Color


BLUE = Shades(rgb("#6db8ff"), rgb("#2f80ed"), rgb("#1b4aa8"))
RED = Shades(rgb("#ff7a7a"), rgb("#dc3545"), rgb("#861a30"))

SHADES: dict[Kind, Shades] = {
    "guard": BLUE,
    "archer": Shades(rgb("#cf9dff"), rgb("#9b55f0"), rgb("#6430b5")),
    "knight": Shades(rgb("#ffe483"), rgb("#f5b829"), rgb("#b97a12")),
    "scout": Shades(rgb("#ff8aa0"), rgb("#ee3f62"), rgb("#a81e42")),
    "elite": Shades(rgb("#ffab5e"), rgb("#f2711c"), rgb("#a83f0c")),
}
