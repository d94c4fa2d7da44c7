"""Trees, rocks, crops and ore, at each size down to the marker that a spent one leaves."""

from collections.abc import Sequence

import numpy as np

from games.frontier_crown.art.canvas import Canvas
from games.frontier_crown.rules.tuning import Resource
from games.kit.rects import Point

SIZE = (44, 56)
FOOT = (22, 47)
"""The pixel that stands on the deposit's place."""
VARIANTS = 3

_TRUNK = """
    ..fffff..
    ..fgggf..
    ..ghggf..
    ..hihgf..
    ..hihgf..
    ..highg..
    ..hihgf..
    ..hhigf..
    .hihhggf.
    hhgfhgfgf
"""
_STUMP = """
    ...zzzzz...
    ..zRRyRRz..
    ..zRyRyRz..
    ..YzzzzzX..
    ..ZYZYYXX..
    .ZZYZYYXXX.
    ZZYX.YX.XXX
"""
# Clumps of leaves from back to front: x, y and radius, about the middle of the crown.
_CROWNS = (
    ((0, 7, 9), (-10, 5, 7), (10, 5, 7), (7, -4, 8), (-8, -3, 8), (-1, -9, 8), (-2, 1, 7)),
    (
        (0, 7, 9),
        (9, 5, 7),
        (-9, 6, 6),
        (-7, -3, 7),
        (8, -3, 6),
        (2, -11, 7),
        (-3, -8, 6),
        (1, 0, 7),
    ),
)
_LEAF = Canvas.parse("11.... 1...00 ...11. 00.1.. .11... .1..00")


def _blank(shadow: float) -> Canvas:
    canvas = Canvas(*SIZE)
    canvas.fill(canvas.oval(FOOT[0] + 1, FOOT[1], shadow, shadow * 0.36), "_")
    return canvas


def _leafy_crown(variant: int, size: float) -> Canvas:
    crown = Canvas(42, 40)
    leaves = np.tile(_LEAF.pixels, (7, 7))[:40, :42]
    texture = (leaves == _LEAF.ink("1")) * 0.55 - (leaves == _LEAF.ink("0")) * 0.45
    for x, y, radius in _CROWNS[variant]:
        x_at, y_at, radius_at = 21 + x * size, 39 - (16 - y) * size, radius * size
        across, down = (crown.x - x_at) / radius_at, (crown.y - y_at) / radius_at
        scallops = 1 + 0.07 * np.sin(np.arctan2(down, across) * 8 + x)
        light = 2.55 - 0.6 * across - 1.3 * down - y * 0.07 - x * 0.025 + texture
        crown.shade(np.hypot(across, down) < scallops, "abcde", light)
    return crown


def _pine_crown(size: float) -> Canvas:
    crown = Canvas(42, 40)
    for tier, (base, half) in enumerate(((0, 14), (8, 12), (16, 9), (23, 6))):
        bottom, height = 38 - base * size, (17 - tier) * size
        down = (crown.y - bottom + height) / height
        across = (crown.x - 21) / (half * size)
        fringe = 1.08 - 0.2 * across**2 - 0.11 * (np.abs(crown.x - 21) % 4 > 2)
        inside = (np.abs(across) < down * 1.05) & (down < fringe)
        under = np.roll(inside, 2, axis=0) & crown.solid
        crown.fill(under, "a")
        light = 2.2 - 1.5 * across + 0.5 * (np.abs(crown.x - 21) % 4 < 2) * down + tier * 0.15
        crown.shade(inside, "bbcde", np.minimum(light, 3.5 + (down > 0.8)))
    return crown


def _tree(left: int, variant: int, lean: int) -> Canvas:
    size = 0.48 + 0.13 * left
    canvas = _blank(15 * size).stamp(Canvas.parse(_TRUNK).outlined(), FOOT[0] - 5, FOOT[1] - 10)
    crown = _pine_crown(size) if variant == 2 else _leafy_crown(variant, size)
    return canvas.stamp(crown.leaning(lean, above=round(39 - 17 * size)).outlined("a"), 0, 1)


Facets = Sequence[tuple[int, Sequence[Point]]]
# Each facet has a shade and its corners, about the middle of the base.
_BOULDER: Facets = (
    (
        2,
        (
            (-14, -1),
            (-12, -11),
            (-9, -12),
            (-6, -21),
            (5, -22),
            (8, -14),
            (12, -12),
            (14, -1),
            (6, 2),
            (-7, 2),
        ),
    ),
    (1, ((5, -22), (8, -14), (12, -12), (14, -1), (6, 2), (2, 2), (4, -8), (2, -15))),
    (0, ((14, -1), (6, 2), (2, 2), (8, -3), (12, -8))),
    (1, ((-14, -1), (-7, -4), (-6, -10), (-4, -3), (2, 2), (-7, 2))),
    (3, ((-9, -12), (-6, -21), (5, -22), (2, -15), (-4, -14), (-6, -9), (-13, -7), (-12, -11))),
    (2, ((8, -14), (12, -12), (7, -9), (5, -12))),
    (4, ((-6, -21), (4, -22), (1, -18), (-7, -17))),
)
_CRYSTAL: Facets = (
    (2, ((-4, 1), (-5, -13), (0, -20), (5, -13), (4, 1))),
    (1, ((1, 1), (1, -12), (5, -13), (4, 1))),
    (3, ((-5, -13), (0, -20), (1, -12), (-2, -11), (-3, -2), (-4, -2))),
    (4, ((-4, -13), (0, -19), (-1, -13))),
    (0, ((-4, 1), (1, -1), (4, -3), (4, 1))),
)


def _add_block(
    canvas: Canvas, facets: Facets, ramp: str, x: float, y: float, size: float, tilt: float = 0
) -> None:
    block = Canvas(*SIZE)
    for shade, corners in facets:
        placed = [(FOOT[0] + x + (a - b * tilt) * size, FOOT[1] + y + b * size) for a, b in corners]
        block.fill(block.polygon(placed), ramp[shade])
    canvas.stamp(block.outlined("f" if "r" in ramp else "X" if "Y" in ramp else "u"), -1, -1)


def _rock(left: int, variant: int) -> Canvas:
    size, side = 0.4 + 0.15 * left, (1, -1, 1)[variant]
    canvas = _blank(6 + 12 * size)
    if variant == 2:
        _add_block(canvas, _BOULDER, "klmno", -8 * size, -3, size * 0.7, tilt=-0.15)
    _add_block(canvas, _BOULDER, "klmno", 0, 0, size, tilt=(0, 0.18, 0.1)[variant])
    _add_block(canvas, _BOULDER, "klmno", side * 11 * size, 3, size * 0.45)
    _add_block(canvas, _BOULDER, "klmno", -side * 12 * size, 3, 0.22)
    if left < 4:
        canvas.stamp(Canvas.parse("k.. .k. .kk k.k"), FOOT[0] - 2, FOOT[1] - round(9 * size))
    return canvas


def _ore(left: int, variant: int) -> Canvas:
    size, side = 0.45 + 0.22 * left, (1, -1, 1)[variant]
    canvas = _blank(6 + 10 * size)
    _add_block(canvas, _BOULDER, "uvwxm", -6 * size, 1, size * 0.6)
    _add_block(canvas, _BOULDER, "uvwxm", 7 * size, 1, size * 0.5)
    _add_block(canvas, _CRYSTAL, "pqrst", 0, -3, size, tilt=0.08 * side)
    _add_block(canvas, _CRYSTAL, "pqrst", -5 * side * size, 0, size * 0.72, tilt=-0.35 * side)
    _add_block(canvas, _CRYSTAL, "pqrst", 5 * side * size, 1, size * 0.55, tilt=0.4 * side)
    _add_block(canvas, _BOULDER, "uvwxm", side * 11 * size, 4, 0.3)
    _add_block(canvas, _BOULDER, "pqrst", -side * 12 * size, 4, 0.2)
    return canvas


_EAR = ".s. .sr srq .sq srq .rq .q."


def _crops(left: int, variant: int, lean: int) -> Canvas:
    """Three rows, reaped from the front. What is cut leaves stubble."""
    canvas = Canvas(*SIZE)
    bed = (np.abs(canvas.x - FOOT[0]) / 17) ** 4 + (np.abs(canvas.y - FOOT[1] + 2) / 8.5) ** 4
    crumbs = np.random.default_rng(variant).random((SIZE[1], SIZE[0]))
    furrow = ((canvas.y + 1) % 4 < 1) & (crumbs > 0.15)
    canvas.shade(bed + crumbs * 0.4 < 1.15, "XYZ" if left else "Zyz", 1 + (crumbs > 0.85) - furrow)
    ear = Canvas.parse(_EAR)
    for row in range(3):
        base = FOOT[1] - 6 + row * 4
        standing = Canvas(*SIZE)
        for stalk in range(6 - row % 2):
            x = FOOT[0] - 13 + stalk * 5 + row % 2 * 2
            if left or (stalk + row) % 3:
                canvas.stamp(Canvas.parse("R.. Q.Q"), x - 1, base - 1 - stalk % 2)
            if row < left:
                height = 14 + (stalk * 5 + row * 2 + variant) % 4
                standing.box(x, base - height + 6, 1, height - 5, "q")
                standing.stamp(
                    Canvas.parse("r.. .q. ..r" if stalk % 2 else "..r .q. r.."), x - 1, base - 5
                )
                standing.stamp(ear, x - 1 + lean, base - height)
        canvas.stamp(standing.outlined("p" if row == left - 1 else "g"), -1, -1)
    return canvas


def _spent(resource: Resource) -> Canvas:
    canvas = Canvas(*SIZE)
    canvas.fill(canvas.oval(*FOOT, 11, 4.5), "-")
    if resource is Resource.WOOD:
        return canvas.stamp(Canvas.parse(_STUMP).outlined("X"), FOOT[0] - 6, FOOT[1] - 6)
    if resource is Resource.GOLD:
        canvas.fill(canvas.oval(*FOOT, 8, 3.6), "Z")
        canvas.fill(canvas.oval(*FOOT, 6, 2.4), "X")
    pebble = Canvas.parse(
        ".nm.. mmmml lmllk .kkk." if resource is Resource.STONE else ".zz. zzZY .YY."
    )
    for x, y in ((-8, -3), (4, -4), (0, 1)):
        canvas.stamp(pebble, FOOT[0] + x, FOOT[1] + y)
    return canvas.stamp(Canvas.parse("ml"), FOOT[0] - 2, FOOT[1] - 3)


def deposit(resource: Resource, left: int, variant: int, lean: int) -> Canvas:
    if resource is Resource.FOOD:
        canvas = _crops(left, variant, lean)
    elif not left:
        canvas = _spent(resource)
    elif resource is Resource.WOOD:
        canvas = _tree(left, variant, lean)
    else:
        canvas = _rock(left, variant) if resource is Resource.STONE else _ore(left, variant)
    return canvas.anchored(*FOOT)
