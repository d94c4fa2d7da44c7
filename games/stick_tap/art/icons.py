"""A small picture for each upgrade and cosmetic, painted on a square of 40 units."""

import math
from collections.abc import Callable
from functools import reduce
from operator import or_

from games.kit.color import WHITE, Color, darken, lighten, rgb
from games.kit.draw2d.paint import Canvas, Shape, arc, box, circle, ellipse, line, polygon, star
from games.stick_tap.art.skins import PALETTES
from games.stick_tap.art.style import VIOLET
from games.stick_tap.rules.tuning import COSMETICS

SIDE = 40
CENTRE = 20, 20
GOLD, ORANGE, PINK, RED = rgb("#ffd23e"), rgb("#ff9440"), rgb("#ff7ac8"), rgb("#ff5d6c")
MINT, GREEN, SKY = rgb("#6ff0d0"), rgb("#4ade80"), rgb("#6cc8ff")
BLUE, PALE, INK = rgb("#3f8cff"), rgb("#dfe6ff"), rgb("#12142e")

Layers = list[tuple[Shape, Color]]


def _path(*numbers: float) -> list[tuple[float, float]]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _solid(*numbers: float) -> Shape:
    return polygon(_path(*numbers)).grown(0.8)


def _round_about(shape: Shape, times: int) -> Shape:
    return reduce(or_, (shape.turned(math.tau * i / times, CENTRE) for i in range(times)))


def _face(x: float, y: float, radius: float, color: Color) -> Layers:
    eye = ellipse(x, y - radius * 0.05, radius * 0.13, radius * 0.19)
    smile = arc(x, y + radius * 0.16, radius * 0.3, 0.55, 2.6, radius * 0.11)
    features = eye.moved(-radius * 0.35, 0) | eye.moved(radius * 0.35, 0) | smile
    return [(circle(x, y, radius), color), (features, INK)]


def _crown(color: Color, jewel: Color) -> Layers:
    tips = circle(8, 14, 2.2) | circle(20, 9, 2.4) | circle(32, 14, 2.2)
    body = _solid(8, 15, 14.5, 21, 20, 11, 25.5, 21, 32, 15, 29.5, 30, 10.5, 30)
    return [(body | tips, color), (star(20, 24.5, 3.8, 2.6, points=2), jewel)]


def _hand(color: Color, finger_top: float) -> Layers:
    fingers = (
        line(_path(x, 20, x, finger_top + abs(x - 21) * 0.3), 4) for x in (14, 18.7, 23.4, 28)
    )
    hand = reduce(or_, fingers, box(12, 18, 18, 11, 4)) | line(_path(14, 25, 8.5, 19.5), 4.2)
    return [(hand, color), (box(13.5, 29.5, 15, 4, 1.5), PALE)]


def _gear() -> Shape:
    return circle(20, 20, 10) | _round_about(box(17.2, 6.5, 5.6, 27, 1.4), 8)


def _bolt() -> Shape:
    return _solid(23, 7, 11.5, 22, 19, 22, 17, 33, 28.5, 17.5, 21, 17.5)


def _vault(emblem: Shape, color: Color) -> Layers:
    frame = box(8, 8, 24, 23, 4).outline(2.4) | box(11, 31, 4, 3, 1) | box(25, 31, 4, 3, 1)
    return [(frame, PALE), (emblem, color)]


def _orbit(angle: float) -> Shape:
    return ellipse(20, 20, 14, 5.4).outline(1.8).turned(angle, CENTRE)


def _dumbbell() -> Shape:
    weights = box(9, 12, 5, 16, 2) | box(5.5, 15.5, 3, 9, 1.4)
    return (_round_about(weights, 2) | box(10, 18.3, 20, 3.4)).turned(-0.5, CENTRE)


def _mallet() -> Layers:
    parts = (box(18.2, 14, 3.6, 20, 1.8), GOLD), (box(9.5, 7, 21, 11.5, 3.5), RED)
    return [(shape.turned(0.6, CENTRE), color) for shape, color in parts]


def _spiral() -> Shape:
    turns = [(step * 0.3, 2 + step * 0.85) for step in range(14)]
    return _round_about(
        line([(20 + r * math.cos(a), 20 + r * math.sin(a)) for a, r in turns], 2.8), 2
    )


def _heart() -> Shape:
    return circle(14.3, 16, 6.6) | circle(25.7, 16, 6.6) | _solid(10, 20, 20, 16, 30, 20, 20, 31)


def _tower() -> Shape:
    walls = box(11, 9, 18, 9, 1) | box(13, 16, 14, 16, 1)
    return walls - box(15, 6, 3, 7) - box(22, 6, 3, 7) - box(17.5, 24, 5, 12, 2.5)


def _nothing() -> Layers:
    return [(circle(20, 20, 10).outline(2.6) | line(_path(13, 27, 27, 13), 2.6), PALE)]


# fmt: off
_PICTURES: dict[str, Callable[[], Layers]] = {
    "Stronger Arms": lambda: [(_dumbbell(), SKY)],
    "Tiny Helper": lambda: [(ellipse(9.5, 15, 5, 3) | ellipse(30.5, 15, 5, 3), PALE),
                            *_face(20, 21, 9.5, MINT)],
    "Lucky Bonk": lambda: [(_round_about(circle(14.4, 14.4, 5.3), 4) | circle(20, 20, 4)
                            | line(_path(20, 20, 20, 30, 22, 34), 1.8), GREEN)],
    "Mega Bonk": _mallet,
    "Golden Touch": lambda: [(circle(20, 20, 12.5), GOLD), (circle(20, 20, 9.4).outline(1.2)
                              | star(20, 20.4, 6.5, 3), rgb("#c9800a"))],
    "Speed Gloves": lambda: _hand(SKY, 8),
    "Titan Grip": lambda: _hand(ORANGE, 12.5),
    "Clone Factory": lambda: [*_face(20, 13, 6.6, MINT), *_face(12.6, 26, 6.6, MINT),
                              *_face(27.4, 26, 6.6, MINT)],
    "Fortune Engine": lambda: [(_gear() - circle(20, 20, 4.6), GOLD)],
    "Storm Luck": lambda: [(_bolt(), GOLD)],
    "Overdrive Core": lambda: [(arc(20, 22, 11.5, 2.5, 6.92, 3.4), ORANGE),
                               (line(_path(20, 22, 26, 15.5), 2.4) | circle(20, 22, 3.2), PALE)],
    "Tap Empire": lambda: [(_tower(), PALE)],
    "Prism Pulse": lambda: [(_solid(13, 10, 27, 10, 33, 17, 20, 32, 7, 17), VIOLET),
                            (polygon(_path(20, 9.5, 25.5, 17, 20, 31, 14.5, 17)), PALE)],
    "Nova Heart": lambda: [(_heart(), PINK), (star(25.5, 15.5, 4.6, 1.3, points=4), WHITE)],
    "Infinity Reactor": lambda: [(_round_about(circle(13.6, 20, 6).outline(3.2), 2), MINT)],
    "Moon Vault": lambda: _vault(circle(20, 19.5, 7.2) - circle(23.6, 17, 6), SKY),
    "Sun Forge": lambda: [(star(20, 20, 15, 9, points=10), ORANGE), (circle(20, 20, 7.6), GOLD)],
    "Cosmic Crown": lambda: _crown(VIOLET, WHITE),
    "Void Dynasty": lambda: [(circle(20, 29, 17) & circle(20, 11, 17), VIOLET),
                             (circle(20, 20, 5.6), INK), (circle(18.4, 18.4, 1.7), WHITE)],
    "Omni Burst": lambda: [(star(20, 20, 15.5, 7, points=8), PINK),
                           (star(20, 20, 8, 3.6, points=8), WHITE)],
    "Million Miracle": lambda: [(star(17.5, 22, 12.5, 3.6, points=4), GOLD),
                                (star(29, 11, 6, 1.7, points=4), WHITE)],
    "Stellar Vault": lambda: _vault(star(20, 20.2, 8, 3.6), GOLD),
    "Galaxy Forge": lambda: [(_spiral(), VIOLET), (circle(20, 20, 3.4), WHITE)],
    "Black Hole Throne": lambda: [(circle(20, 20, 10), ORANGE), (circle(20, 20, 8), INK),
                                  (_orbit(-0.35) - circle(19, 17, 7.6), GOLD)],
    "Time Breaker": lambda: [(_round_about(_solid(13.5, 10, 26.5, 10, 20, 20), 2), SKY),
                             (_round_about(box(10.5, 7, 19, 3.4, 1.6), 2), GOLD)],
    "Reality Engine": lambda: [(_round_about(_orbit(0), 3), MINT), (circle(20, 20, 3), WHITE)],
    "Trillion Crown": lambda: _crown(GOLD, RED),
    "No Hat": _nothing,
    "Blue Cap": lambda: [((circle(18, 25, 12) & box(0, 12, 40, 13)) | circle(18, 12.6, 1.8), BLUE),
                         (box(12, 23, 24, 4, 2), SKY), (star(21, 19, 3.4, 1.6), WHITE)],
    "Star Crown": lambda: _crown(GOLD, SKY),
    "No Accessory": _nothing,
    "Shades": lambda: [_face(20, 20, 13, PALE)[0], (arc(20, 24, 4, 0.55, 2.6, 1.4), INK),
                       (box(8.5, 14.5, 10.5, 7.5, 2) | box(21, 14.5, 10.5, 7.5, 2)
                        | box(7.5, 15.5, 25, 1.8), INK)],
    "Lucky Chain": lambda: [(arc(20, 11, 11, -0.1, 3.24, 2.8) | circle(20, 27.5, 6), GOLD),
                            (circle(20, 27.5, 3.2), rgb("#12a150"))],
}
# fmt: on


def _skin(key: str) -> Layers:
    colors = PALETTES[key]
    head = colors.feet if key in ("galaxy", "inferno") else colors.head
    return [(ellipse(20, 30.5, 13.5, 4).outline(2), colors.glow), *_face(20, 18, 11.5, head)]


def paint_icon(name: str, density: float) -> Canvas:
    """The picture of the upgrade or cosmetic with this name, on a dark tile."""
    skins = {item.name: key for key, item in COSMETICS.items() if item.slot == "skin"}
    canvas = Canvas(SIDE, SIDE, density).fill(box(0, 0, SIDE, SIDE, 10), rgb("#0a1038", 0.72))
    for shape, color in _skin(skins[name]) if name in skins else _PICTURES[name]():
        canvas.fill(shape, color if color == INK else lighten(color, 0.25), darken(color, 0.08))
    return canvas
