"""What the village gains as its rank rises: gardens, fences, a well, lanterns and bunting."""

import numpy as np

from games.frontier_crown.art.canvas import Canvas

GARDEN = 30, 18

_CROPS = (
    ".ee. edde dccd .bb.",
    ".d.. DDDC DCCB .BB.",
    "e.e. .d.e .dd. .D..",
    ".&%. &%&& .dc. .cb.",
)
_LANTERN = """
    ..gg...
    .ghhg..
    gggggg.
    baabbc.
    baabbc.
    bbbbcc.
    .gggg..
    ..hg...
    ..hg...
    ..hg...
    ..hg...
    ..hg...
    ..hg...
    ..hg...
    ..hg...
    .hhgg..
"""


def garden(variant: int) -> Canvas:
    """Three rows of one vegetable. Nothing in it is golden, like the crops that can be gathered."""
    bed = Canvas(*GARDEN, "Y")
    bed.shade(bed.solid, "ZYYYX", (bed.y + 4) % 5)
    for row in range(3):
        crop = Canvas.parse(_CROPS[(variant + row // 2) % len(_CROPS)])
        for x in range(2 + row % 2 * 2, GARDEN[0] - 4, 6):
            bed.stamp(crop, x, 1 + row * 5)
    return bed.outlined("X")


def fence(length: int) -> Canvas:
    """Pickets on a rail."""
    pickets = Canvas(length, 6)
    pickets.box(0, 3, length, 1, "h")
    pickets.shade((pickets.x % 4 < 2) & (pickets.y > 0), "ji", pickets.x % 4)
    return pickets.outlined("f").upright()


def side_fence() -> Canvas:
    rail = Canvas(2, GARDEN[1] + 3)
    rail.shade(np.ones(rail.pixels.shape, np.bool_), "jih", rail.y % 4 * 0.7)
    return rail.outlined("f").upright()


def well() -> Canvas:
    canvas = Canvas(26, 31)
    for rise in range(7):
        joints = ((canvas.x + rise // 3 * 2) % 5 < 1) | (rise % 3 == 0)
        light = np.broadcast_to(3 - canvas.x / 13 - joints, canvas.pixels.shape)
        canvas.shade(canvas.oval(13, 26 - rise, 10, 4.6), "klmn", light)
    canvas.fill(canvas.oval(13, 19, 10, 4.6), "o")
    canvas.shade(canvas.oval(13, 19, 7, 2.8), "<S/", (canvas.y - 17) * 0.7)
    for x in 3, 21:
        canvas.box(x, 8, 2, 13, "h")
        canvas.box(x, 8, 1, 13, "i")
    canvas.box(5, 11, 16, 1, "g")
    canvas.stamp(Canvas.parse(".V.. .V.. nllk ihhg ihhg"), 11, 11)
    roof = canvas.polygon(((5, 0), (21, 0), (26, 9), (0, 9)))
    canvas.shade(
        roof,
        "ABCD",
        3.4 - canvas.y / 5 - (canvas.y % 3 > 2) - (canvas.x + canvas.y // 3 * 2) % 4 // 3 * 0.6,
    )
    return canvas.outlined().grounded(13, 4, lift=4)


def lantern(lit: bool) -> Canvas:
    return (
        Canvas.parse(_LANTERN).swapped("abc", "=ts" if lit else "Ino").outlined().grounded(4, 2, 1)
    )


def bunting(frame: int) -> Canvas:
    """Pennants on a line between two poles."""
    canvas = Canvas(84, 40)
    sag = 4 + 9 * (1 - ((canvas.x - 42) / 40) ** 2)
    canvas.fill(np.abs(canvas.y - sag) < 0.6, "f")
    for number, x in enumerate(range(5, 76, 7)):
        tip = "..a.." if (number + frame) % 2 else "...a."
        flag = Canvas.parse(f"aaaaa aaaaa .aaa. .aaa. {tip}").swapped("a", "CsHW"[number % 4])
        canvas.stamp(flag, x, int(sag[0, x + 2]) + 1)
    for x in 0, 80:
        canvas.stamp(Canvas.parse("sr " + "ih " * 36).outlined(), x, 0)
    return canvas.upright()
