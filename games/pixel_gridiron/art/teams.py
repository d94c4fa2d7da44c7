"""The game's colours, and each team's strip and badge."""

from functools import cache
from typing import NamedTuple

from games.kit.color import Color, rgb
from games.pixel_gridiron.art.canvas import Canvas

NAVY = rgb("#0b1230")
INK = rgb("#0a0c1c")
YELLOW = rgb("#facc15")
CYAN = rgb("#22d3ee")
CHALK = rgb("#f4f7ee")
MUTED = rgb("#a5b4dc")
GREEN = rgb("#4ade80")
RED = rgb("#f8566a")


class Team(NamedTuple):
    name: str
    jersey: Color
    helmet: Color
    trim: Color
    pants: Color
    end_zone: Color
    bright: Color
    """For its name on a navy panel."""
    badge: str
    """In its jersey (J), helmet (H) and end zone (D) colours, with white, black and yellow."""


_BOAR = """
    .DD..........DD.
    .DJD..HHHH..DJD.
    .DJJHHHDDHHHJJD.
    ..DHHHHDDHHHHD..
    ..HHHHHHHHHHHH..
    .HHKKHHHHHHKKHH.
    .HHWWKKHHKKWWHH.
    .HHHWKHHHHKWHHH.
    W.HHHHJJJJHHHH.W
    W.DHHJJJJJJHHD.W
    WW.DJJKJJKJJD.WW
    WWWDJJKJJKJJDWWW
    .WWWDJJJJJJDWWW.
    ...WDKKKKKKDW...
    .....DDDDDD.....
"""
_COMET = """
    ..........H....J
    ........HH...JJ.
    ......HHH..JJJ..
    ....HHHJJJJJJ..H
    ...HHJJJJJJJ.HH.
    ..HJJJJYJJJJHH..
    .HJJYYYYYYJJH...
    .HJYYWWYYJJJH.H.
    HJYYWWWWYYJHHH..
    HJYWWWWWWYJHH...
    HJYWWWWWYYJH....
    HJYYWWWYYJHH....
    .HJYYYYYJJH.....
    ..HJJJJJHH......
    ...HHHHH........
"""
_VIPER = """
    .....JJJJJJ.....
    ...JJJJDDJJJJ...
    ..JJJJDJJDJJJJ..
    .JJKKJJDDJJKKJJ.
    .JJYYKKJJKKYYJJ.
    JJJJYKJJJJKYJJJJ
    JDJJJJJJJJJJJJDJ
    JDJJJKJJJJKJJJDJ
    JDDKWWKKKKWWKDDJ
    .JDKWWKKKKWWKDJ.
    .JDKWKKDDKKWKDJ.
    ..JJKKKDDKKKJJ..
    ...JJKDKKDKJJ...
    ....JJJJJJJJ....
    .....YYYYYY.....
"""
_OWL = """
    JJ............JJ
    .JJJ..JJJJ..JJJ.
    .JJJJJJJJJJJJJJ.
    .JDDJJJJJJJJDDJ.
    JJWWDDJJJJDDWWJJ
    JWWYYYDDDDYYYWWJ
    JWYYKKYWWYKKYYWJ
    JWYYKKYWWYKKYYWJ
    JWWYYYWYYWYYYWWJ
    JJWWWWWYYWWWWWJJ
    DJJWWJJYYJJWWJJD
    DDJJJJJJJJJJJJDD
    .DDJWJJWWJJWJDD.
    ..DDJWJJJJWJDD..
    ....DDDDDDDD....
"""
_RHINO = """
    ..............W.
    .HH.HH........WW
    .HDHHDH.......WW
    ..HHHHH...W..WWW
    .HHHHHHHH.WW.WWW
    HHHHHHHHHHWWWWWW
    HHDHHKKKHHHHWWW.
    HHDHHHYKHHHHHHH.
    HHDHHHHHHHHHHHHH
    HHDDHHHHHHHHHKHH
    DHHDDHHHHHHHHHHH
    DDHHDDHHHKKKKKK.
    .DDHHDDDHHHHHH..
    ..DDDD..DDDDD...
    ................
"""


_TROPHY = """
    ...YYYYYYYYY...
    YYYYWYYYYYYyYYY
    Y..YWYYYYYYy..Y
    Y..YWYYYYYYy..Y
    Y..YWYYYYYYy..Y
    .Y.YYYYYYYYy.Y.
    ..YYYYYYYYyyY..
    .....YYYYy.....
    ......YYy......
    ......YYy......
    .....YYYYy.....
    ....BBBBBBB....
    ...BBBWWWBBB...
    ...BBBBBBBBB...
"""


def trophy() -> Canvas:
    palette = {"Y": YELLOW, "y": rgb("#ca8a04"), "W": CHALK, "B": rgb("#8a5226")}
    return Canvas.drawn(_TROPHY, palette).outlined(INK)


def _team(name: str, colors: str, badge: str) -> Team:
    jersey, helmet, trim, pants, end_zone, bright = map(rgb, colors.split())
    return Team(name, jersey, helmet, trim, pants, end_zone, bright, badge)


BOARS = _team("Boars", "#22d3ee #2563eb #ffffff #eef4ff #1e3fa8 #22d3ee", _BOAR)
# Every visitor wears dark trousers, so that the sides differ in more than hue.
VISITORS = {
    team.name: team
    for team in (
        _team("Comets", "#fb6f92 #dc2640 #ffffff #7a1630 #8a1626 #fb7f9f", _COMET),
        _team("Vipers", "#fb8a1e #2c2c38 #d9f99d #33333f #9a3f0c #fda34b", _VIPER),
        _team("Owls", "#9d5cf5 #f5c04a #f5b82e #24124a #3f1a7c #c9a5ff", _OWL),
        _team("Rhinos", "#8791ab #d5dbe6 #ff5a4f #2e3242 #3a4052 #cdd5e4", _RHINO),
    )
}


@cache
def badge(team: Team) -> Canvas:
    palette = {"J": team.jersey, "H": team.helmet, "D": team.end_zone}
    return Canvas.drawn(team.badge, {**palette, "W": CHALK, "K": INK, "Y": YELLOW}).outlined(INK)
