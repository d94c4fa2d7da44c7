"""The HUD's icons, and the emblem on the banner when there is no avatar to show."""

from collections.abc import Callable

import numpy as np

from games.kit.draw2d.paint import Image

INKS = {
    ".": "00000000",
    "k": "1a1428ff",
    "W": "ffffffff",
    "R": "f0443cff",
    "r": "b01e38ff",
    "p": "ff9a90ff",
    "Y": "ffd84aff",
    "y": "e09420ff",
    "c": "fff6c0ff",
    "S": "dce4f0ff",
    "s": "929cb8ff",
    "d": "565c7cff",
    "n": "363252ff",
    "B": "b4763cff",
    "G": "7ee060ff",
}


def picture(rows: str) -> Image:
    return np.array([[list(bytes.fromhex(INKS[m])) for m in row] for row in rows.split()], np.uint8)


def icon(rows: str) -> Callable[[int], Image]:
    """A picture with a dark line around it, at the whole scale nearest to a height."""

    def paint(height: int) -> Image:
        image = np.pad(picture(rows), ((1, 1), (1, 1), (0, 0)))
        drawn = image[..., 3] > 0
        near = [np.roll(drawn, way, axis) for way in (1, -1) for axis in (0, 1)]
        image[np.logical_or.reduce(near) & ~drawn] = picture("k")[0, 0]
        scale = max(1, round(height / 9))
        return image.repeat(scale, 0).repeat(scale, 1)

    return paint


EMBLEM = picture("""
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
