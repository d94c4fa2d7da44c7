"""Paints a side's castle, gatehouses and wall. They face right; the enemy's are flipped."""

from functools import lru_cache

from games.citadel_rush.art.palette import CREAM, DARK_GOLD, EMBER, GOLD, INK, Shades
from games.kit.color import WHITE, darken, fade, lighten, mix, rgb
from games.kit.draw2d.paint import Canvas, Image, Shape, box, circle, ellipse, line, polygon, star

CASTLE_WIDTH = 160
GATEHOUSE_WIDTH, GATEHOUSE_HEIGHT = 84, 92
WALL_WIDTH, WALL_PITCH = 58, 24
KEEP_TOP = 70
FLAG_FRAMES = 6
_OUTLINE = 2.5
_CAP, _CAP_SHADE = rgb("#f4f1e4"), rgb("#c2cbe0")


@lru_cache(4)
def castle(shades: Shades, height: float, density: float) -> Image:
    canvas, ground = Canvas(CASTLE_WIDTH, height, density), height - 10
    canvas.fill(ellipse(80, ground, 79, 9), fade(INK, 0.4))
    _block(
        canvas, shades._replace(main=mix(shades.main, shades.dark, 0.3)), 40, KEEP_TOP, 80, ground
    )
    _battlements(canvas, shades, 38, KEEP_TOP, 84, merlons=4)
    _doorway(canvas, shades, 80, ground, 34, 46)
    crest = (KEEP_TOP + ground - 46) / 2
    canvas.fill(circle(80, crest, 12.5), INK).fill(circle(80, crest, 10.5), GOLD, DARK_GOLD)
    canvas.fill(star(80, crest + 0.4, 7.5, 3.4), CREAM)
    for left in (9, 113):
        _turret(canvas, shades, left, ground + 2)
    return canvas.image()


@lru_cache(4)
def gatehouse(shades: Shades, density: float) -> Image:
    canvas, ground = Canvas(GATEHOUSE_WIDTH, GATEHOUSE_HEIGHT, density), GATEHOUSE_HEIGHT - 9
    canvas.fill(ellipse(42, ground, 42, 8), fade(INK, 0.4))
    _block(canvas, shades, 9, 24, 66, ground)
    _battlements(canvas, shades, 5, 24, 74, merlons=4)
    _doorway(canvas, shades, 42, ground, 30, 42)
    for x in (16, 68):
        canvas.fill(circle(x, 52, 5), fade(GOLD, 0.5), blur=4).fill(box(x - 1.5, 54, 3, 8), INK)
        canvas.fill(ellipse(x, 51, 2.8, 4.2), CREAM, GOLD)
    return canvas.image()


@lru_cache(4)
def wall(shades: Shades, density: float) -> Image:
    """One length of rampart, seen from above, that repeats downward."""
    canvas, stone = Canvas(WALL_WIDTH, WALL_PITCH, density), mix(shades.dark, rgb("#55627f"), 0.45)
    canvas.fill(box(40, -5, 17, 40), fade(INK, 0.28))
    canvas.fill(box(0, -5, 48, 40), INK).fill(box(2.5, -5, 43, 40), darken(stone, 0.15))
    for left, top in (12, 1), (24, 7), (12, 13), (24, 19), (24, -5):
        canvas.fill(box(left + 0.5, top, 11, 10.5, 2), stone)
    for x in (2.5, 36.5):
        canvas.fill(box(x, -5, 9, 40), shades.dark).fill(box(x, 14, 9, 6), darken(shades.dark, 0.4))
        canvas.fill(box(x, 2, 9, 13, 1), mix(shades.light, shades.main, 0.4), shades.main)
    return canvas.image()


@lru_cache(4)
def ruin(shades: Shades, density: float) -> Image:
    canvas = Canvas(CASTLE_WIDTH, 90, density).fill(ellipse(80, 80, 79, 9), fade(INK, 0.45))
    stumps = (
        [(42, 80), (42, 46), (58, 54), (70, 40), (88, 58), (104, 48), (118, 56), (118, 80)],
        [(10, 82), (10, 22), (20, 30), (28, 16), (36, 38), (46, 42), (46, 82)],
        [(114, 82), (114, 44), (126, 50), (134, 36), (150, 52), (150, 82)],
    )
    for stump in map(polygon, stumps):
        canvas.fill(stump.grown(_OUTLINE), INK).fill(stump, shades.dark, darken(shades.dark, 0.5))
    for i, x in enumerate(range(22, 140, 17)):
        stone = box(x, 70 - i * 5 % 9, 17, 12, 2).turned(i * 0.9, (x + 8, 74))
        canvas.fill(stone.grown(2), INK).fill(stone, shades.main if i % 3 else _CAP_SHADE)
    return canvas.image()


@lru_cache(4 * FLAG_FRAMES)
def flag(shades: Shades, frame: int, density: float) -> Image:
    """A pennant on its pole, with a ripple that runs along it from frame to frame."""
    ripple = (0, 1.8, 1.8, 0, -1.8, -1.8)
    spine = [(5 + 5.5 * i, 15 + ripple[(i - frame) % FLAG_FRAMES] * i / 3) for i in range(6)]
    upper = [(x, y - 8 + 1.5 * i) for i, (x, y) in enumerate(spine)]
    lower = [(x, y + 8 - 1.5 * i) for i, (x, y) in enumerate(spine)]
    cloth, pole = polygon(upper + lower[::-1]), line([(5, 5), (5, 46)], 2.5) | circle(5, 5, 3)
    canvas = Canvas(38, 46, density).fill((cloth | pole).grown(1.8), INK)
    return canvas.fill(cloth, lighten(shades.light, 0.4), shades.main).fill(pole, GOLD).image()


@lru_cache(4)
def bastion(shades: Shades, density: float) -> Image:
    """What the wall ends in."""
    canvas = Canvas(62, 40, density).fill(box(2, 6, 60, 34, 8), fade(INK, 0.3))
    _block(canvas, shades, 5, 18, 52, 35)
    _battlements(canvas, shades, 3, 21, 56, merlons=3)
    return canvas.image()


@lru_cache(2)
def crack(density: float) -> Image:
    """A split in the masonry, wide at the top, that forks and dies away."""
    split = polygon(
        [(8, 1), (15, 1), (11, 9), (16, 16), (10, 25), (12, 35), (8, 25), (12, 16), (7, 10)]
    )
    split |= polygon([(14, 14), (19, 19), (22, 27), (18, 21), (13, 18)])
    canvas = Canvas(24, 38, density).fill(split.moved(1, 1), fade(WHITE, 0.4))
    return canvas.fill(split, fade(INK, 0.9)).image()


@lru_cache(2)
def glow(density: float) -> Image:
    """Torchlight on the road before a gate."""
    light = fade(rgb("#ffc866"), 0.2)
    return Canvas(190, 110, density).fill(ellipse(95, 55, 62, 27), light, blur=27).image()


@lru_cache(2)
def flame(density: float) -> Image:
    canvas = Canvas(30, 40, density)
    outer = polygon([(16, 1), (25, 24), (5, 26), (6, 12), (11, 17)]) | circle(15, 28, 10.5)
    canvas.fill(outer, EMBER, rgb("#e5381f"))
    return canvas.fill(polygon([(15, 16), (20, 30), (10, 30)]) | circle(15, 32, 5.5), GOLD).image()


def _block(
    canvas: Canvas, shades: Shades, left: float, top: float, width: float, ground: float
) -> None:
    """Masonry, lit from the left."""
    face = box(left, top, width, ground - top, 2)
    canvas.fill(face.grown(_OUTLINE), INK)
    canvas.fill(face, shades.main, mix(shades.main, shades.dark, 0.7))
    for row, y in enumerate(range(int(top) + 12, int(ground) - 12, 13)):
        brick = box(left + 3 + (row * 23 + left) % (width - 18), y, 12, 6, 1.5)
        canvas.fill(brick, fade(shades.light, 0.4) if row % 2 else fade(shades.dark, 0.55))
    canvas.fill(box(left, top, 4, ground - top), fade(shades.light, 0.45))
    canvas.fill(box(left + width - 9, top, 9, ground - top), fade(INK, 0.22))
    canvas.fill(box(left, top, width, 9), fade(INK, 0.28))
    canvas.fill(box(left, ground - 7, width, 7), darken(shades.dark, 0.2))


def _battlements(
    canvas: Canvas, shades: Shades, left: float, y: float, width: float, merlons: int
) -> None:
    crown, step = box(left, y - 18, width, 21, 2), width / (merlons * 3 - 1)
    for gap in range(1, merlons):
        crown -= box(left + step * (gap * 3 - 1), y - 30, step, 21)
    canvas.fill(crown.grown(_OUTLINE), INK).fill(crown, lighten(shades.light, 0.35), shades.light)


def _turret(canvas: Canvas, shades: Shades, left: float, ground: float) -> None:
    middle, eaves = left + 19, 46
    _block(canvas, shades, left, eaves, 38, ground)
    for y in range(eaves + 20, int(ground) - 34, 44):
        canvas.fill(_arch(middle - 1, y + 18, 13, 20), INK)
        canvas.fill(_arch(middle - 1, y + 16, 8, 15.5), CREAM, DARK_GOLD)
    cap = polygon([(middle, 5), (middle + 23, eaves), (middle - 23, eaves)]).grown(1)
    canvas.fill(cap.grown(_OUTLINE), INK).fill(cap, _CAP)
    canvas.fill(
        polygon([(middle, 4), (middle + 24, eaves + 1), (middle + 5, eaves + 1)]), _CAP_SHADE
    )


def _doorway(
    canvas: Canvas, shades: Shades, x: float, ground: float, width: float, height: float
) -> None:
    canvas.fill(
        _arch(x, ground, width + 9, height + 4.5), lighten(shades.light, 0.35), shades.light
    )
    opening = _arch(x, ground + 1, width, height + 1)
    canvas.fill(opening, INK, darken(shades.dark, 0.6))
    bars = box(x - width / 2, ground - height * 0.68, width, 2)
    for bar in (-1, 0, 1):
        bars |= box(x + bar * width / 4 - 1, ground - height, 2, height * 0.45, 1)
    canvas.fill(opening & bars, fade(_CAP_SHADE, 0.45))


def _arch(x: float, foot: float, width: float, height: float) -> Shape:
    left, top = x - width / 2, foot - height
    return box(left, top, width, height + width, width / 2) & box(left, top, width, height)
