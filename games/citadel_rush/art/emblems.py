"""Icons, as outlines in a square of 64 units."""

import math

from games.citadel_rush.rules.tuning import Kind
from games.kit.draw2d.paint import Shape, arc, box, circle, ellipse, line, polygon

SIDE = 64
_MIDDLE = (32, 32)


def _sword() -> Shape:
    blade = polygon([(32, -1), (38.5, 8), (37.5, 42), (26.5, 42), (25.5, 8)])
    fuller = line([(32, 13), (32, 36)], 1.8)
    hilt = box(18, 42, 28, 6, 3) | box(29, 46, 6, 12) | circle(32, 60, 4.6)
    return ((blade - fuller) | hilt).turned(math.pi / 4, _MIDDLE)


def _bow() -> Shape:
    limbs = arc(32, 48, 30, math.pi * 1.13, math.pi * 1.87, 5.5)
    string = line([(5, 37), (32, 44), (59, 37)], 2.2)
    head = polygon([(32, -2), (39.5, 12), (24.5, 12)])
    flights = polygon([(32, 48), (38, 54), (38, 63), (32, 58), (26, 63), (26, 54)])
    arrow = line([(32, 8), (32, 54)], 3.8) | head | flights
    return (limbs | string | arrow).turned(math.pi / 4, _MIDDLE)


def _horse() -> Shape:
    mane = [(15, 51), (13, 38), (15, 25), (21, 16), (28, 11), (29, 4), (35, 10), (42, 13)]
    face = [(47, 21), (57, 32), (54, 38), (49, 39), (43, 34), (36, 33), (38, 40), (46, 51)]
    eye_and_mane = circle(39.5, 21, 2.4) | line([(27, 18), (21, 27), (19.5, 38), (20.5, 46)], 1.8)
    return (polygon(mane + face).grown(1) - eye_and_mane) | box(11, 54, 40, 6, 2.5)


def _skull() -> Shape:
    bone = ellipse(32, 27, 23, 21) | box(19, 38, 26, 19, 5)
    brow = polygon([(12, 19), (32, 28), (52, 19), (32, 10)])
    eyes = (circle(22, 29, 7) | circle(42, 29, 7)) - brow
    nose = polygon([(32, 36), (35.5, 43), (28.5, 43)])
    return bone - eyes - nose - box(26, 49, 3, 10, 1) - box(35, 49, 3, 10, 1)


def _rook() -> Shape:
    crown = box(13, 7, 38, 17, 2) - box(22, 4, 5.5, 11) - box(36.5, 4, 5.5, 11)
    body = polygon([(20, 22), (44, 22), (47, 49), (17, 49)]) - box(29, 29, 6, 13, 3)
    return crown | body | box(11, 51, 42, 7, 2.5)


def _flag() -> Shape:
    cloth = polygon([(19, 10), (57, 10), (47, 23), (57, 36), (19, 36)]).grown(1)
    return cloth | line([(13, 8), (13, 59)], 5) | circle(13, 6, 4.5)


EMBLEMS: dict[Kind, Shape] = {
    "guard": _sword(),
    "archer": _bow(),
    "knight": _horse(),
    "scout": _skull(),
    "elite": _rook(),
}
FLAG = _flag()


def placed(emblem: Shape, x: float, y: float, side: float) -> Shape:
    """The emblem at another size, centred on a point."""
    factor = side / SIDE
    return Shape(
        box(x - side * 0.6, y - side * 0.6, side * 1.2, side * 1.2).bounds,
        lambda px, py: emblem.distance((px - x) / factor + 32, (py - y) / factor + 32) * factor,
    )
