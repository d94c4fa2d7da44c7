"""A small picture for each upgrade, cosmetic, perk and world, painted on a square of 40 units."""

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_

import numpy as np

from games.kit.color import WHITE, Color, darken, fade, lighten, rgb
from games.kit.draw2d.paint import (
    Canvas,
    Image,
    Shape,
    arc,
    box,
    circle,
    ellipse,
    line,
    polygon,
    star,
)
from games.kit.rects import Rect
from games.stick_tap.art.scenery import SCENERY
from games.stick_tap.art.skins import PALETTES
from games.stick_tap.art.style import VIOLET
from games.stick_tap.rules.tuning import COSMETICS

SIDE = 40
CENTRE = 20, 20
GOLD, ORANGE, PINK, RED = rgb("#ffd23e"), rgb("#ff9440"), rgb("#ff7ac8"), rgb("#ff5d6c")
MINT, GREEN, SKY = rgb("#6ff0d0"), rgb("#4ade80"), rgb("#6cc8ff")
BLUE, PALE, INK = rgb("#3f8cff"), rgb("#dfe6ff"), rgb("#12142e")

CREAM = rgb("#ffe3b8")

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


def _mirrored(shape: Shape) -> Shape:
    return Shape(
        Rect(0, 0, SIDE, SIDE),
        lambda x, y: np.minimum(shape.distance(x, y), shape.distance(SIDE - x, y)),
    )


def _comet(dx: float = 0, dy: float = 0, size: float = 8) -> Layers:
    x, y = 24 + dx, 23 + dy
    tail = _solid(x - 2.2 * size, y - 1.7 * size, x + 2, y - size / 2, x - 3, y + size / 2)
    return [(tail, ORANGE), (star(x, y, size, size / 2).grown(0.8), GOLD)]


def _clock(color: Color) -> Layers:
    return [
        (circle(20, 20, 12).outline(3), color),
        (line(_path(20, 13, 20, 21, 26, 23), 2.4), PALE),
    ]


def _flame() -> Shape:
    return circle(20, 24, 9) | _solid(12, 20, 14, 12, 17, 15, 21, 6, 28, 20)


def _arrow(x: float, y: float) -> Shape:
    return line(_path(x - 4, y + 4, x, y, x + 4, y + 4), 2.6) | line(_path(x, y, x, y + 13), 2.6)


def _chevron(x: float) -> Shape:
    return line(_path(x, 10, x + 9, 20, x, 30), 4.4)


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
    "Antlers": lambda: [(_mirrored(line(_path(17, 32, 11, 22, 10, 8), 2.8)
                                   | line(_path(12, 24, 5, 19), 2.6)
                                   | line(_path(11, 19, 16, 12), 2.6)), CREAM)],
    "Horns": lambda: [(_mirrored(circle(17, 18, 12) - circle(22, 13, 11.5)
                                 - box(17, 0, 20, 40)), RED)],
    "Headphones": lambda: [(arc(20, 21, 11.5, 3.14, 6.28, 3), PALE),
                           (_mirrored(box(5.5, 19, 8, 13, 3.5)), PINK)],
    "Fez": lambda: [(_solid(14, 12, 26, 12, 29, 30, 11, 30), RED),
                    (line(_path(20, 11, 29, 13, 32, 23), 1.6) | circle(32, 24, 2.2), GOLD)],
    "Bobble Hat": lambda: [(circle(20, 26, 12) & box(0, 13, 40, 14), RED),
                           (circle(20, 11, 4) | box(6.5, 25, 27, 6.5, 3), WHITE)],
    "Top Hat": lambda: [(box(12, 8, 16, 21, 2) | box(6, 27, 28, 4, 2), rgb("#9c6a55")),
                        (box(12, 21, 16, 5), GOLD)],
    "Sprout": lambda: [(line(_path(20, 33, 20, 16), 2.2)
                        | _mirrored(ellipse(13.5, 25, 6.5, 3).turned(0.4, (13.5, 25))), GREEN),
                       (star(20, 13, 6, 4).grown(1), PINK), (circle(20, 13, 2.4), GOLD)],
    "Halo": lambda: [(ellipse(20, 20, 13, 5.5).outline(3.6), GOLD)],
    "Comet": _comet,
    "Firm Hand": lambda: _hand(GOLD, 10),
    "Hold On": lambda: [(circle(20, 20, 6), GOLD), (arc(20, 20, 12, -1.2, 4.2, 3), PALE)],
    "Long Memory": lambda: _clock(GOLD),
    "Hot Streak": lambda: [(_flame(), ORANGE), (circle(20, 26, 4.2), GOLD)],
    "Cheer Squad": lambda: [*_face(12.5, 24, 7, MINT), *_face(27.5, 24, 7, MINT),
                            (star(20, 11, 6, 2.8), GOLD)],
    "Ghost Hand": lambda: _hand(fade(VIOLET, 0.85), 8),
    "Stargazer": lambda: [(line(_path(9, 23, 23, 16), 7) | line(_path(11, 33, 17, 22, 22, 33), 2),
                           SKY), (star(31, 10, 5.5, 2.5), GOLD)],
    "Gold Dust": lambda: [(star(15, 24, 10, 3, points=4) | star(28, 12, 7, 2, points=4)
                           | star(29, 29, 5, 1.5, points=4), GOLD)],
    "Comet Net": lambda: [(line(_path(9, 32, 17, 23), 2.6) | circle(23, 16, 9).outline(2.4), PALE),
                          (star(23, 16.5, 5.5, 2.6), GOLD)],
    "Comet Call": _comet,
    "Afterglow": lambda: [(star(20, 20, 15, 8, points=12), PINK), (star(20, 20.5, 8, 4), GOLD)],
    "Twin Tails": lambda: [*_comet(-4, -6, 5), *_comet(5, 5, 5)],
    "Pep Talk": lambda: [*_face(16, 24, 9, MINT), (_arrow(30, 8), GOLD)],
    "Errand Runner": lambda: [(line(_path(5, 16, 11, 16), 2) | line(_path(4, 22, 10, 22), 2), PALE),
                              *_face(23, 20, 10, MINT)],
    "Night Shift": lambda: [(circle(19, 21, 12) - circle(25, 16, 10), SKY),
                            (star(28, 14, 4.5, 2), WHITE)],
    "Manager": lambda: [*_face(20, 15, 9, MINT), (_solid(20, 25, 23, 31, 20, 35, 17, 31), RED)],
    "Trade Routes": lambda: [(line(_path(12, 28, 28, 12), 2), PALE), (circle(12, 28, 6.5), SKY),
                             (circle(28, 12, 6.5), ORANGE)],
    "Dream Team": lambda: [*_face(20, 13, 6.6, GOLD), *_face(12.6, 26, 6.6, GOLD),
                           *_face(27.4, 26, 6.6, GOLD)],
    "Head Start": lambda: [(_chevron(16), SKY)],
    "Haggler": lambda: [(line(_path(12, 29, 28, 11), 3) | circle(13, 13, 4).outline(2.6)
                         | circle(27, 27, 4).outline(2.6), PINK)],
    "Royal Tribute": lambda: _crown(GOLD, VIOLET),
    "Architect": lambda: [(_solid(9, 8, 32, 31, 9, 31) - _solid(15, 22, 18, 25, 15, 25), ORANGE)],
    "Flying Start": lambda: [(_chevron(11) | _chevron(21), SKY)],
    "Founder": lambda: [(line(_path(11, 8, 11, 33), 2.6), PALE),
                        (_solid(13, 9, 31, 9, 26, 15, 31, 21, 13, 21), GOLD)],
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


def _planet(key: str) -> Layers:
    scenery, ball = SCENERY[key], circle(20, 20, 11)
    band = (ellipse(20, 17, 18, 2) | ellipse(20, 24, 18, 1.3)).turned(-0.35, CENTRE) & ball
    ring = ellipse(20, 20, 17, 5).outline(1.4).turned(-0.35, CENTRE) - circle(19, 17, 10)
    return [(ball, scenery.accent), (band, (*scenery.floor[:3], 1)), (ring, PALE)]


@lru_cache(48)
def paint_icon(name: str, density: float) -> Image:
    """The picture of the thing with this name, or the world with this key, on a dark tile."""
    skins = {item.name: key for key, item in COSMETICS.items() if item.slot == "skin"}
    canvas = Canvas(SIDE, SIDE, density).fill(box(0, 0, SIDE, SIDE, 10), rgb("#0a1038", 0.72))
    if name in SCENERY:
        layers = _planet(name)
    else:
        layers = _skin(skins[name]) if name in skins else _PICTURES[name]()
    for shape, color in layers:
        canvas.fill(shape, color if color == INK else lighten(color, 0.25), darken(color, 0.08))
    return canvas.image()


def icon_image(name: str, pixels: int) -> Image:
    return paint_icon(name, pixels / SIDE)
