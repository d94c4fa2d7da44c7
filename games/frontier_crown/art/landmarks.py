"""Each region's landmark. Those that move have several frames."""

from collections.abc import Callable
from math import cos, sin, tau

import numpy as np

from games.frontier_crown.art.buildings import masonry
from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.art.plants import plant

_FLAMES = (
    "...D... ...DD.. ..DrD.. .DrsrD. .DstsD. ..rtr..",
    "....D.. ..D.D.. ..DDr.. .DrsrD. DrstsD. ..rtr..",
    "..D.... ..DD... .DDrD.. .DrssD. .DstsrD ..rtr..",
)
_HIVE = """
    ....jj.....
    ..jjjjii...
    .hhhhhggg..
    .jjjjjiiih.
    hhhhhhhgggg
    jjjjjjiiiih
    hhhhffhgggg
    jjjjffiiiih
"""
_DUCK = "......bb.. .....bc#r. W....bb... VWWVVWV... .UVhhVV... ?|????|?.."


def _round_wall(
    canvas: Canvas, x: float, foot: int, height: int, radii: tuple[float, float], ramp: str
) -> None:
    """`radii` are at its foot and its top."""
    radius = radii[0] + (radii[1] - radii[0]) * (foot - canvas.y) / height
    across = (canvas.x - x) / radius
    rise = foot + np.sqrt(np.clip(1 - across**2, 0, 1)) * 3 - canvas.y
    light = len(ramp) * 0.55 - across * 1.2 + masonry(canvas, rise)
    canvas.shade((np.abs(across) < 1) & (rise > 0) & (rise < height + 3), ramp, light)


def windmill(frame: int) -> Canvas:
    body = Canvas(70, 84)
    _round_wall(body, 35, 79, 46, (15, 10), "OPUVW")
    cap = body.oval(35, 35, 13, 14) & (body.y < 35)
    body.shade(cap, "ABCD", 2.2 - (body.x - 35) / 9 - (body.y % 4 < 1) * 0.7)
    body.stamp(Canvas.parse(".fff. " + "fhhgf " * 3 + "fhrgf " + "fhhgf " * 4), 33, 73)
    body.stamp(Canvas.parse("fff fHf fGf WWW"), 34, 56)
    sails, angle = Canvas(70, 84), frame * tau / 32
    right, down = sails.x - 35, sails.y - 33
    for turn in (angle + arm * tau / 4 for arm in range(4)):
        along, aside = right * cos(turn) + down * sin(turn), down * cos(turn) - right * sin(turn)
        cloth = (along > 8) & (along < 30) & (aside > 0) & (aside < 8)
        sails.shade(cloth, "WU", (along % 5.5 < 1.1) | (aside > 6.8))
        sails.fill((along > 0) & (along < 31) & (np.abs(aside) < 1), "h")
    sails.fill(sails.oval(35, 33, 2.5, 2.5), "i")
    return body.outlined().stamp(sails.outlined("f"), 0, 0).grounded(21, 6, lift=5)


def watchtower(frame: int) -> Canvas:
    """Roofless, with ivy up one side."""
    tower = Canvas(56, 70)
    _round_wall(tower, 26, 65, 60, (16, 14), "klmno")
    broken = 6 + np.maximum((tower.x - 22) // 4, 0) ** 1.5 * 3 + (tower.x // 5 % 2) * 4
    tower.fill(tower.y < broken, ".")
    tower.fill(tower.solid & (tower.y < broken + 1.5), "o")
    grain = np.random.default_rng(2).random((35, 28)).repeat(2, 0).repeat(2, 1)
    ivy = tower.solid & ((tower.x - 10) * 3.4 + (66 - tower.y) + grain * 22 < 52)
    tower.shade(ivy, "bcd", grain * 3)
    tower.fill(tower.oval(28, 68, 5, 15) & tower.solid, "u")
    for x, y in (20, 20), (29, 34):
        tower.stamp(Canvas.parse(".uu. uuuu uuvu uvvu oonn"), x, y)
    for x, y in (44, 63), (49, 66), (3, 65):
        tower.stamp(Canvas.parse("onnnm nmmml llllk"), x, y)
    return tower.outlined().grounded(24, 6, lift=5).anchored(27, 66)


def stones(frame: int) -> Canvas:
    """A ring of tall, weathered stones round a lintelled gate."""
    ring = Canvas(84, 62)

    def menhir(width: int, height: int) -> Canvas:
        stone = Canvas(width, height)
        grain = np.random.default_rng(height).random((height, width))
        body = stone.oval(width / 2, height, width * 0.56, height * 2) & (
            stone.y + stone.x % 4 * 0.5 > 1.6
        )
        stone.shade(body, "OPRU", 3.4 - stone.x / width * 2.6 - (grain > 0.9))
        stone.shade(body & (height - stone.y < grain * 7), "cd", grain * 3 % 2)
        return stone.outlined("f").grounded(width / 2 + 1, 2, lift=1)

    for x, y, height in (35, 28, 22), (49, 28, 22):
        ring.place(menhir(7, height), x, y)
    ring.stamp(Canvas.parse("U" * 24 + " " + ("R" * 24 + " ") * 2 + "P" * 24).outlined("f"), 29, 2)
    for x, y, height in (
        (17, 33, 17),
        (67, 33, 19),
        (7, 46, 14),
        (77, 47, 16),
        (22, 57, 12),
        (61, 58, 10),
    ):
        ring.place(menhir(7, height), x, y)
    return ring.anchored(42, 44)


def camp(frame: int) -> Canvas:
    """A traveller's tent, with the fire still going."""
    tent = Canvas(44, 26)
    side = tent.polygon(((14, 1), (34, 1), (43, 23), (26, 25)))
    tent.shade(side, "PRU", 2.5 - tent.y / 22 - ((tent.x - tent.y * 0.45) % 7 < 1))
    tent.fill(side & (np.abs(tent.y - 18) < 1.2), "B")
    tent.shade(tent.polygon(((14, 1), (26, 25), (1, 25))), "WV", tent.x > 14)
    tent.fill(tent.polygon(((14, 8), (19, 25), (8, 25))), "f")
    tent.box(13, 0, 2, 3, "h")
    canvas = Canvas(72, 44).place(tent.outlined().grounded(23, 4, lift=3), 46, 27)
    canvas.fill(canvas.oval(14, 37, 9, 4.5), "X")
    for turn in range(9):
        x, y = 13 + cos(turn * 0.7) * 8, 36 + sin(turn * 0.7) * 4
        canvas.stamp(Canvas.parse("nn. mll"), round(x), round(y))
    canvas.stamp(Canvas.parse(_FLAMES[frame] + " ghfffhg"), 11, 31)
    return canvas.anchored(38, 30)


def hives(frame: int) -> Canvas:
    """Straw skeps on a bench, with their bees."""
    canvas = Canvas(60, 36)
    bench = Canvas(46, 7)
    bench.shade((bench.y < 3) | (np.abs(np.abs(bench.x - 23) - 18) < 1.5), "ihgg", bench.y)
    canvas.place(bench.outlined().grounded(24, 3, lift=1), 30, 29)
    for x in 9, 23, 37:
        canvas.stamp(Canvas.parse(_HIVE).outlined(), x, 13)
    for bee in range(4):
        turn = (frame / 8 + bee * 0.37) * tau * (1 if bee % 2 else -1)
        canvas.place(Canvas.parse("W. s#"), 13 + bee * 11 + cos(turn) * 6, 8 + sin(turn) * 4)
    for x in 8, 52:
        canvas.place(plant("blossom", 0).swapped("0", "_"), x + (1 if x < 30 else -1), 32)
    return canvas.anchored(30, 29)


def duck(side: int) -> Canvas:
    bird = Canvas.parse(_DUCK).upright()
    return bird if side > 0 else bird.mirrored()


LANDMARKS: dict[str, tuple[Callable[[int], Canvas], int]] = {
    "windmill": (windmill, 8),
    "watchtower": (watchtower, 1),
    "stones": (stones, 1),
    "camp": (camp, len(_FLAMES)),
    "hives": (hives, 8),
}
"""Each one's painter, and its count of frames."""
