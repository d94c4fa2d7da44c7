"""Small things: icons, markers, wildlife, and what flies through the air."""

import numpy as np

from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.art.people import tool_icon
from games.frontier_crown.rules.tuning import Resource, Tool
from games.kit.text.slim_font import ASCENT, bitmaps

_ICONS = {
    Resource.WOOD: """
        .....hii..
        ....hiiih.
        ...hiihhhg
        ..hiihhggg
        .jjjhhggg.
        jViVjggg..
        jihijgg...
        jViVjg....
        .jjj......
    """,
    Resource.STONE: """
        ....oo....
        ...ooon...
        ..ooonnm..
        .ooonnmmm.
        nnnnnmmlll
        .mnmmmlll.
        ..mmmllk..
        ...mllk...
        ....lk....
    """,
    Resource.FOOD: """
        ..........
        ..jjjjjj..
        .jVjjVjjVi
        jjiVjiVjii
        jjjijjiiih
        ijjjjiiiih
        iiiiiiihhh
        .hhhhhhhh.
        ..........
    """,
    Resource.GOLD: """
        ....ts....
        ....ts....
        ...stsr...
        .sstttrrq.
        ttttssrrqq
        .rrsrrqqp.
        ...rrqq...
        ....rq....
        ....qp....
    """,
}
_CROWN = "s..t..r ss.s.rr ssssrrq sCsHrCq"
_GREAT_CROWN = """
    .......t.......
    t.....tsr.....s
    ss.....s.....rr
    sss...ssr...rrq
    stss.sssrr.rrrq
    stssssssrrrrrrq
    ssCDsssIHrrDCrq
    ssBCsssHGrrCBrq
    rrrrrrrqqqqqqqp
    sssssssrrrrrrqq
"""
_HOUSE_ICON = """
    .....jj.....
    ....jmxi.n..
    ...jmmxxim..
    ..jmmmxxxi..
    .jmmmmxxxxi.
    jjjjjjiiiiii
    .gggggggggg.
    .jssrjjIHji.
    .isrriiHGih.
    .jsrqjjjjji.
    .irrqiiiiih.
"""
_TICK = "......WW .....WWW WW..WWW. WWWWWW.. .WWWW... ..WW...."
_CROSS = "DD...DD DDD.DDD .DDDDD. ..DDD.. .DDDDD. DDD.DDD DD...DD"

# Inks for the chips that a blow knocks off.
_CHIPS = {Resource.WOOD: "jh", Resource.STONE: "ol", Resource.FOOD: "sq", Resource.GOLD: "tr"}
_SPARKLE = ("t", ".t. t=t .t.", "..s.. ..t.. st=ts ..t.. ..s..", ".s. sts .s.")
_LEAF = ("ee. .dc", "ed", ".ee cd.", "e d")
_BUTTERFLY = ("WW.WW WWfWW .V.V.", ".W.W. .WfW. .....", "..W.. ..f.. .....", ".W.W. .WfW. .....")
_SPARROW = (
    "....hh. ...hj#q ghhhjV. .gihVV. ...f...",
    "....... g...... .ghhhh. .gihj#. ...f..q",
    ".gi.... ..gihh. ghhhj#q ..VVV.. .......",
    "....... ....hh. ghhhj#q ..giV.. .gi....",
)
"""Standing, pecking, and two wingbeats."""
PLANTS = (
    "....9.... .9..8.... .8..8..9. ..8.7.8.. 8.7.5.7.. .5.434.5. ..10101..",
    "......9.. ..9...8.. ..8..8... ...7.7.8. .8.5.45.. ..43.3... ..1001...",
    "..W...... .WsW..W.. ..W..WsW. ..d...W.. ..d..d... .dc.dc... ..1001...",
    "...R..... ...T..R.. R..Q..T.. T..8..Q.. .8.7.8... ..545.... ..1001...",
    "...&..... ..&H..&.. ..&&.&H.. ...d.&&.. .d.d.d... ..cdc.d.. ..1001...",
    "....9.... .9..8.... .8..8..9. ..8.7.8.. 8.7.5.7.. .5.434.5. ..10101..",
)
_YARD_PROPS = (
    ".jjjj. jggggj hjjjjg ihhhgg llllkk ihhhgg llllkk .hhgg.",
    "...ji... ...ih... .jigfji. .ihffih. jigjigji ihfihfih",
    "..C.D.. .cWcCc. .dcdcb. ..cbb.. .DDCCB. ..CCB.. ..CBB..",
)


def _figure(rows: str) -> Canvas:
    return Canvas.parse(rows).outlined()


def icon(resource: Resource) -> Canvas:
    return _figure(_ICONS[resource])


def gain(resource: Resource, amount: int) -> Canvas:
    """Such as "+3", with the resource's icon."""
    digit = bitmaps()[str(amount)][:ASCENT]
    number = Canvas(12, ASCENT).stamp(Canvas.parse("..W.. ..W.. WWWWW ..W.. ..W.."), 0, 1)
    for x in (6, 7):  # Twice over, for a bold stroke.
        number.pixels[:, x : x + 5][digit] = number.ink("W")
    return Canvas(26, 11).stamp(number.outlined(), 0, 1).stamp(icon(resource), 14, 0)


def _bubble(content: Canvas) -> Canvas:
    width, height = content.width + 2, content.height + 2
    canvas = Canvas(width, height + 2)
    canvas.box(1, 0, width - 2, height, "W")
    canvas.box(0, 1, width, height - 2, "W")
    canvas.stamp(Canvas.parse("VVV .V."), width // 2 - 1, height)
    return canvas.stamp(content, 1, 1).outlined().upright()


def pips(left: int, full: int) -> Canvas:
    """How many gathers a deposit still holds."""
    canvas = Canvas(full * 4 + 1, 4, "#")
    for pip in range(full):
        canvas.box(1 + pip * 4, 1, 3, 2, "s" if pip < left else "w")
    return canvas


def _oval(across: float, down: float, ink: str) -> Canvas:
    canvas = Canvas(round(across * 2), round(down * 2))
    canvas.fill(canvas.oval(canvas.width / 2, canvas.height / 2, across, down), ink)
    return canvas


def ripple(frame: int) -> Canvas:
    radius = 9 + frame * 2
    canvas = _oval(radius, radius / 2, "t")
    canvas.fill(canvas.oval(canvas.width / 2, canvas.height / 2, radius - 2, radius / 2 - 1), ".")
    return canvas


def yard() -> Canvas:
    """The trodden earth round a house."""
    canvas = Canvas(48, 26)
    ragged = np.random.default_rng(5).uniform(0, 0.22, (13, 24)).repeat(2, 0).repeat(2, 1)
    reach = np.abs((canvas.x - 24) / 24) ** 2.6 + np.abs((canvas.y - 13) / 13) ** 2.6 + ragged
    canvas.shade(reach < 0.95, "QQQQQQP7", reach * 8.4)
    for x, y in ((13, 17), (27, 19), (19, 21), (34, 16)):
        canvas.stamp(Canvas.parse("TT. .PP"), x, y)
    return canvas


def footprint(fits: bool) -> Canvas:
    """The dashed outline of a house, with a tick or a cross."""
    canvas = Canvas(44, 48).anchored(22, 44)
    shape = Canvas(44, 48)
    corners = ((22, 4), (40, 27), (36, 27), (36, 44), (8, 44), (8, 27), (4, 27))
    shape.fill(shape.polygon(corners), "," if fits else ";")
    canvas.stamp(shape.outlined("~" if fits else "D"), -1, -1)
    canvas.fill(~shape.solid & (np.where(canvas.y > 44, canvas.x, canvas.y) % 4 < 1), ".")
    mark = _figure(_TICK if fits else _CROSS)
    return canvas.stamp(mark, 22 - mark.width // 2, 11)


def goal_mark(frame: int) -> Canvas:
    """Where a click is taking the player."""
    radius = 7 - frame
    canvas = _oval(radius, radius * 0.6, "W")
    canvas.fill(canvas.oval(canvas.width / 2, canvas.height / 2, radius - 2, radius * 0.6 - 1), ".")
    return canvas.outlined("_")


def wake(frame: int) -> Canvas:
    return ripple(frame - 1).swapped("t", "?")


def glint(frame: int) -> Canvas:
    return Canvas((2, 4, 5, 3)[frame], 1, "|??|"[frame])


def firefly(frame: int) -> Canvas:
    return Canvas.parse(("s", ".,. ,t, .,.", ".s. sts .s.", ".,. ,t, .,.")[frame])


def crown() -> Canvas:
    return _figure(_CROWN).upright()


def great_crown() -> Canvas:
    return _figure(_GREAT_CROWN)


def house_icon() -> Canvas:
    return _figure(_HOUSE_ICON)


def heart_bubble() -> Canvas:
    return _bubble(Canvas.parse(".D.C. DDCCB CCCCB .CCB. ..B..").outlined("W"))


def tool_bubble(tool: Tool) -> Canvas:
    return _bubble(tool_icon(tool))


def bracket(corner: int) -> Canvas:
    return _figure("WWWW W... W... W...").turned(corner)


def shadow(across: int) -> Canvas:
    return _oval(across, max(1, across * 0.4), "_")


def yard_prop(variant: int) -> Canvas:
    return _figure(_YARD_PROPS[variant]).upright()


def plant(variant: int, lean: int) -> Canvas:
    return Canvas.parse(PLANTS[variant]).leaning(lean, above=4).upright()


def butterfly(inks: str, frame: int) -> Canvas:
    return Canvas.parse(_BUTTERFLY[frame]).swapped("WV", inks)


def sparrow(side: int, frame: int) -> Canvas:
    bird = Canvas.parse(_SPARROW[frame]).outlined("f").upright()
    return bird if side > 0 else bird.mirrored()


def chip(resource: Resource, frame: int) -> Canvas:
    return Canvas.parse(("ab bb", "aab", "a b", "ab")[frame % 4]).swapped("ab", _CHIPS[resource])


def leaf(frame: int) -> Canvas:
    return Canvas.parse(_LEAF[frame % 4])


def confetti(ink: str, frame: int) -> Canvas:
    return Canvas(*((2, 2), (3, 1), (2, 2), (1, 3))[frame % 4], ink)


def sparkle(frame: int) -> Canvas:
    return Canvas.parse(_SPARKLE[frame])


def smoke(frame: int) -> Canvas:
    """It billows, then thins away."""
    radius = (1.5, 2, 2.5, 3, 3.5, 3.5, 3.5, 3, 2.5, 1.5)[frame]
    canvas = Canvas(12, 10)
    billow = canvas.oval(6, 5, radius, radius) | canvas.oval(
        6 + radius * 0.7, 6, radius * 0.7, radius * 0.6
    )
    canvas.fill(billow, "~" if frame < 5 else "^" if frame < 8 else ",")
    return canvas


def dust(radius: int, frame: int) -> Canvas:
    size = max(1, radius * (1, 1.25, 1.2, 0.9, 0.55)[frame])
    return _oval(size, size, "~~^^^"[frame])
