"""The HUD's pixel art, and the emblem on the banner of a player who has no avatar."""

import numpy as np
from numpy.typing import NDArray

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


def picture(rows: str) -> NDArray[np.uint8]:
    return np.array([[list(bytes.fromhex(INKS[m])) for m in row] for row in rows.split()], np.uint8)


def icon(rows: str) -> NDArray[np.uint8]:
    """A picture with a dark line around it."""
    image = np.pad(picture(rows), ((1, 1), (1, 1), (0, 0)))
    drawn = image[..., 3] > 0
    near = np.logical_or.reduce([np.roll(drawn, way, axis) for way in (1, -1) for axis in (0, 1)])
    image[near & ~drawn] = picture("k")[0, 0]
    return image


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
    "heart": icon("""
        .RRR.RRR.
        RWpRRRRRr
        RpRRRRRRr
        RRRRRRRRr
        .RRRRRRr.
        ..RRRRr..
        ...RRr...
        ....r....
    """),
    "lost heart": icon("""
        .ddd.ddd.
        dnnndnnnd
        dnnnnnnnd
        dnnnnnnnd
        .dnnnnnd.
        ..dnnnd..
        ...dnd...
        ....d....
    """),
    "coin": icon("""
        ..cYYY..
        .cYYYYy.
        cYYcyYYy
        cYYcyYYy
        YYYcyYYy
        YYYcyYYy
        .YYYYYy.
        ..yyyy..
    """),
    "sun": icon("""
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
    "moon": icon("""
        ..WWS....
        .WWS...W.
        WWS......
        WWS......
        WWS......
        WSSS...S.
        .SSSSSSs.
        ..sssss..
    """),
    "moves": icon("""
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
    "undo": icon("""
        ..W......
        .WW......
        WWWWWWW..
        .SS...WW.
        ..S....WW
        .......WW
        ......SS.
        ..SSSSS..
    """),
    "tnt": icon("""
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
    "anvil": icon("""
        WWWWWWWWWS
        .SSSSSSSSs
        ...sSSSSs.
        ....Sss...
        ....Sss...
        ...SSsss..
        ..SSsssdd.
    """),
    "dragon": icon("""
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
    "swords": icon("""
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
    "trophy": icon("""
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
