"""The HUD's icons, and the arms on the banner when there is no avatar to show."""

from collections.abc import Callable

from games.kit.color import rgb
from games.kit.draw2d.paint import Image
from games.kit.draw2d.pixel_canvas import PixelCanvas

INKS = (
    "k1a1428 Wffffff Rf0443c rb01e38 pff9a90 Yffd84a ye09420 cfff6c0 Sdce4f0 s929cb8 d565c7c "
    "n363252 Bb4763c G7ee060 g3c9a44 Off9a2a Ca8f0ff b52aeea Pb070f0"
)


class IconCanvas(PixelCanvas):
    palette = {ink[0]: rgb(f"#{ink[1:]}") for ink in INKS.split()}  # noqa: RUF012


def picture(rows: str) -> Image:
    return IconCanvas.parse(rows).image()


def icon(rows: str) -> Callable[[int], Image]:
    """A picture with a dark line around it, at the whole scale nearest to a height."""

    def paint(height: int) -> Image:
        scale = max(1, round(height / 9))
        return IconCanvas.parse(rows).outlined("k").image().repeat(scale, 0).repeat(scale, 1)

    return paint


def on_square(image: Image, side: int) -> Image:
    """In the middle of a clear square, at the largest whole scale that fits."""
    scale = max(1, side // max(image.shape[:2]))
    large = PixelCanvas.of(image.repeat(scale, 0).repeat(scale, 1))
    corner = (side - large.width) // 2, (side - large.height) // 2
    return PixelCanvas(side, side).stamp(large, *corner).image()


def emblem(rows: str, side: int) -> Image:
    return on_square(icon(rows)(9), side)


COAT_OF_ARMS = picture("""
    ................
    ................
    ..c....cY....Y..
    ..YY...YY...Yy..
    ..YYY.YYYY.YYy..
    ..YYYYYRRYYYYy..
    ..YWYYYRrYYWYy..
    ..yyyyyyyyyyyy..
    ................
    ...WW.WWWW.WS...
    ...WWWWWWWWWS...
    ....WWWWWWWS....
    ....WWWkkWWS....
    ....WWWkkWWS....
    ...SSSSkkSSSS...
    ................
""")

ICONS = {
    "♥": icon("""
        .RRR.RRR.
        RWpRRRRRr
        RpRRRRRRr
        RRRRRRRRr
        .RRRRRRr.
        ..RRRRr..
        ...RRr...
        ....r....
    """),
    "●": icon("""
        ..cYYY..
        .cYYYYy.
        cYYcyYYy
        cYYcyYYy
        YYYcyYYy
        YYYcyYYy
        .YYYYYy.
        ..yyyy..
    """),
    "☀": icon("""
        ....Y....
        .Y.....Y.
        ...cYY...
        ..cYYYY..
        Y.YYYYy.Y
        ..YYYYy..
        ...Yyy...
        .Y.....Y.
        ....Y....
    """),
    "☾": icon("""
        ..WWS....
        .WWS...W.
        WWS......
        WWS......
        WWS......
        WSSS...S.
        .SSSSSSs.
        ..sssss..
    """),
    "⇄": icon("""
        ......W..
        ......WW.
        .WWWWWWWW
        ......SS.
        ..Y...S..
        .YY......
        YYYYYYYY.
        .yy......
        ..y......
    """),
    "↶": icon("""
        ..W......
        .WW......
        WWWWWWW..
        .SS...WW.
        ..S....WW
        .......WW
        ......SS.
        ..SSSSS..
    """),
    "🧨": icon("""
        .....Yc..
        ....B.Y..
        .pR.pR.pR
        .Rr.Rr.Rr
        .Rr.Rr.Rr
        .cccccccc
        .Rr.Rr.Rr
        .Rr.Rr.Rr
        .rr.rr.rr
    """),
    "⚒": icon("""
        WWWWWWWWWS
        .SSSSSSSSs
        ...sSSSSs.
        ....Sss...
        ....Sss...
        ...SSsss..
        ..SSsssdd.
    """),
    "🐉": icon("""
        c.......c
        cc.RRR.cc
        .RRRRRRR.
        RRYRRRYRr
        RRkRRRkRr
        .RRRRRRr.
        ..RRRRr..
        ..kRRrk..
        ..WrrrW..
    """),
    "⚔": icon("""
        WS.....WS
        SWS...WSs
        .SWS.WSs.
        ..SWWSs..
        ...WSs...
        .YWSsWSY.
        ..Ys.SY..
        .B.Y.Y.B.
        B.......B
    """),
    "✓": icon("""
        ......GG
        .....GGg
        GG..GGg.
        gGGGGg..
        .gGGg...
        ..gg....
    """),
    "▲": icon("""
        ...G...
        ..GGG..
        .GGGGg.
        GGGGggg
    """),
    "▼": icon("""
        pRRRRRr
        .RRRRr.
        ..RRr..
        ...r...
    """),
    "☠": icon("""
        .WWWWW.
        WWWWWWS
        WkkWkkS
        WkRWkRS
        WWWkWWS
        .WWWWS.
        .WkWkS.
    """),
    "◆": icon("""
        ..PPPPP..
        .PWWPPPP.
        PPWPPPPPP
        .PPPPPPn.
        ..PPPPn..
        ...PPn...
        ....P....
    """),
    "🏆": icon("""
        YcYYYYYyy
        Y.cYYYy.y
        Y.cYYYy.y
        .YYYYYyy.
        ...YYy...
        ....Y....
        ...YYy...
        ..BBBBB..
    """),
}
