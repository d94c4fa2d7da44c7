"""What grows in each region. It is all low, so that nothing passes for a deposit."""

from collections.abc import Callable
from functools import cache

import numpy as np

from games.frontier_crown.art.canvas import Canvas

VARIANTS = 4

_FERN = """
    .......e.......
    ..e....ed...e..
    ..de..ded..ed..
    e..de..dc.dd..e
    de.cdd.dc.dc.ed
    .dd.ccdcbdc.dd.
    ..cddbccbcbddc.
    .d.bccbbbbccb.d
    .ccb.babbab.bc.
"""
_TOADSTOOL = ".CDC. CWCCB BBBWA ..V.. .VU.."
_CATTAIL = ".j. .h. .g. .g. .e. .d. .d. .d. .c. .c."


def _mound(width: int, height: int, ramp: str, variant: int) -> Canvas:
    """Overlapping clumps of leaves, lit from the upper left."""
    canvas, rng = Canvas(width, height), np.random.default_rng(variant + width)
    grain = rng.uniform(-0.6, 0.6, (height, width // 2 + 1)).repeat(2, axis=1)[:, :width]
    for across, down, size in (
        (0.5, 0.42, 0.42),
        (0.25, 0.66, 0.34),
        (0.75, 0.68, 0.32),
        (0.52, 0.74, 0.27),
    ):
        x, y = (across + rng.uniform(-0.04, 0.04)) * width, down * height
        right, below = (canvas.x - x) / (size * width * 0.68), (canvas.y - y) / (size * height)
        light = len(ramp) * 0.52 - right * 0.5 - below * 1.2 + grain
        canvas.shade(np.hypot(right, below) < 1 + grain * 0.12, ramp, light)
    return canvas


def _speckled(canvas: Canvas, inks: str, share: float, variant: int) -> Canvas:
    chance = np.random.default_rng(variant).random(canvas.pixels.shape)
    upper = canvas.solid & (canvas.y < canvas.height * 0.8)
    canvas.shade(upper & (chance < share), inks, chance / share * len(inks))
    return canvas


def _standing(canvas: Canvas, outline: str = "a") -> Canvas:
    """Its shadow is dark grass, since the ground is opaque."""
    return canvas.outlined(outline).grounded(canvas.width / 2 + 1, 3, ink="0")


def bush(variant: int) -> Canvas:
    return _standing(_mound(16 + variant * 4, 10 + variant * 3 // 2, "bbcdd", variant))


def blossom(variant: int) -> Canvas:
    return _standing(_speckled(_mound(16 + variant * 3, 11, "bcde", variant), "%%W", 0.2, variant))


def gorse(variant: int) -> Canvas:
    return _standing(_speckled(_mound(12 + variant * 3, 9, "bbc2", variant), "9T", 0.2, variant))


def heather(variant: int) -> Canvas:
    """Spikes of mauve over a low green cushion."""
    cushion, rng = (
        _mound(14 + variant * 4, 6 + variant, "bc2", variant),
        np.random.default_rng(variant),
    )
    canvas = Canvas(cushion.width + 2, cushion.height + 4).stamp(cushion, 1, 4)
    for y, x in np.argwhere(cushion.solid & (rng.random(cushion.pixels.shape) < 0.2)).tolist():
        canvas.stamp(Canvas.parse("%. `` `' .'" if (x + y) % 3 else "&. `' '."), x, y + 1)
    return canvas.grounded(canvas.width / 2, 2, ink="1")


def fern(variant: int) -> Canvas:
    frond = Canvas.parse(_FERN)
    frond = frond.mirrored() if variant % 2 else frond
    return (frond.swapped("edc", "dcb") if variant > 1 else frond).grounded(7, 2, 1, "0")


def toadstools(variant: int) -> Canvas:
    cap = Canvas.parse(_TOADSTOOL).swapped("CDBA", "CDBA" if variant % 2 else "ijhg").outlined("f")
    return Canvas(16, 11).stamp(cap, 0, 0).stamp(cap, 8, 2 + variant % 3).upright()


def _flowers(petals: str, heart: str) -> Callable[[int], Canvas]:
    def drift(variant: int) -> Canvas:
        canvas, rng = Canvas(44, 28), np.random.default_rng(variant)
        head = Canvas.parse(".a. aba .a1 .c. .1.").swapped("ab", petals + heart)
        bud = Canvas.parse("aa c1").swapped("a", petals)
        spots = rng.normal((20, 12), (8, 4.5), (9 + variant * 3, 2)).clip(0, (40, 22))
        for number, (x, y) in enumerate(sorted(spots.tolist(), key=lambda spot: spot[1])):
            canvas.stamp(bud if number % 3 else head, round(x), round(y))
        return canvas

    return drift


def tussock(variant: int) -> Canvas:
    canvas, rng = Canvas(15 + variant * 2, 9), np.random.default_rng(variant)
    middle = canvas.width / 2
    for blade in range(-3 - variant // 2, 4 + variant // 2):
        height = 9 - abs(blade) - rng.integers(0, 3)
        rise = 9 - canvas.y
        stem = np.abs(canvas.x - middle - blade * (1 + rise * 0.16)) < 0.55
        canvas.shade(stem & (rise < height), "2589T", rise * 0.6 + blade % 2)
    return canvas.grounded(middle - 2, 2, 1, "1")


def reeds(variant: int) -> Canvas:
    canvas = Canvas(17, 15).stamp(tussock(0).swapped("2589T", "bcdde"), 1, 5)
    for stalk in range(2 + variant % 2):
        canvas.stamp(Canvas.parse(_CATTAIL), 3 + stalk * 4, (stalk * 3 + variant) % 4)
    return canvas.upright()


def puddle(variant: int) -> Canvas:
    canvas = Canvas(22 + variant * 5, 12 + variant)
    x, y = canvas.width / 2, canvas.height / 2
    pool = canvas.oval(x - 2, y - 1, x - 4, y - 3) | canvas.oval(x + 3, y + 1, x - 6, y - 3)
    canvas.fill(
        np.roll(pool, -1, axis=0) | np.roll(pool, 2, axis=1) | np.roll(pool, -2, axis=1), "0"
    )
    canvas.shade(pool, "S/", np.roll(pool, 2, axis=0))
    canvas.box(int(x) - 2, int(y), 4, 1, "|")
    canvas.box(int(x) + 1, int(y) + 2, 2, 1, "?")
    return canvas


def slab(variant: int) -> Canvas:
    """Chalk that shows through the turf."""
    canvas = Canvas(22, 11)
    for x, y, size in ((7, 4, 3.5 + variant * 0.7), (16, 7, 2.6), (11, 8, 1.6))[: 2 + variant % 2]:
        top = canvas.oval(x, y, size, size * 0.5)
        canvas.fill(np.roll(top, 1, axis=0), "2")
        canvas.shade(top, "RUU", (x - canvas.x) * 0.3 + (y - canvas.y) + 1.4)
    return canvas


_PAINTERS: dict[str, Callable[[int], Canvas]] = {
    "poppies": _flowers("C", "A"),
    "daisies": _flowers("V", "r"),
    "cornflowers": _flowers("H", "G"),
    **{
        painter.__name__: painter
        for painter in (
            bush,
            blossom,
            gorse,
            heather,
            fern,
            toadstools,
            tussock,
            reeds,
            puddle,
            slab,
        )
    },
}


@cache
def plant(kind: str, variant: int) -> Canvas:
    return _PAINTERS[kind](variant)
