"""Paints what repeats across the battlefield: the hills, the road and what grows beside it."""

from functools import lru_cache

from games.citadel_rush.art.palette import CREAM, DUSK, INK, NIGHT
from games.core.sim.rng import Rng
from games.kit.color import WHITE, Color, fade, mix, rgb
from games.kit.draw2d.paint import Canvas, Image, box, circle, ellipse, line, polygon

HILLS_WIDTH, HILLS_HEIGHT = 440, 70
ROAD_WIDTH = 260
_LEAF, _DARK_LEAF = rgb("#7fe0b8"), rgb("#0b3a44")


@lru_cache(2)
def hills(density: float) -> Image:
    """Mountains behind a forest. Its two ends match."""
    canvas, rng = Canvas(HILLS_WIDTH, HILLS_HEIGHT, density), Rng.seeded(4)
    far, near = mix(DUSK, NIGHT, 0.3), mix(DUSK, NIGHT, 0.66)
    for x, top in (0, 26), (440, 26), (170, 20), (350, 30), (85, 6), (265, 12):
        reach = (HILLS_HEIGHT - top) * 1.45
        canvas.fill(polygon([(x, top), (x + reach, 71), (x - reach, 71)]), far)
        lit = [(x, top), (x - 5, top + 16), (x + 3, top + 26), (x - 14, 71), (x - reach, 71)]
        canvas.fill(polygon(lit), mix(DUSK, WHITE, 0.14), far)
    for x in range(0, HILLS_WIDTH + 1, 11):
        tall = rng.uniform(12, 27) if x % HILLS_WIDTH else 18
        canvas.fill(polygon([(x, 70 - tall), (x + 9, 72), (x - 9, 72)]), near)
    return canvas.image()


@lru_cache(4)
def road(turf: tuple[Color, Color], height: float, density: float) -> Image:
    """Worn cobbles between grassy verges. Its two ends match."""
    canvas, rng, middle = Canvas(ROAD_WIDTH, height, density), Rng.seeded(7), height / 2 + 1
    canvas.fill(box(-9, -1, ROAD_WIDTH + 18, height + 3), *turf)
    rows = int(height * 0.78 / 15)
    top = middle - rows * 7.5
    canvas.fill(box(-9, top - 3, ROAD_WIDTH + 18, rows * 15 + 6), fade(CREAM, 0.09))
    for y in top - 5, top + rows * 15 + 3:
        canvas.fill(box(-9, y, ROAD_WIDTH + 18, 2), fade(_DARK_LEAF, 0.28))
    for row in range(rows):
        for x in range(row % 2 * 13, ROAD_WIDTH - 25, 26):
            shade: Color = rng.choice([fade(WHITE, 0.07), fade(WHITE, 0.04), fade(INK, 0.07)])
            if rng.chance(0.72):
                canvas.fill(box(x + 1.5, top + row * 15 + 1.5, 23, 12, 4), shade)
    for x in range(10, ROAD_WIDTH - 10, 22):
        for low, high in (8, top - 2), (height - 3, top + rows * 15 + 10):
            _verge(canvas, rng, x + rng.uniform(-4, 4), rng.uniform(low, high))
    return canvas.image()


def _verge(canvas: Canvas, rng: Rng, x: float, y: float) -> None:
    roll = rng.random()
    if roll < 0.45:
        tuft = line([(x - 4, y - 4), (x - 1, y), (x, y - 6), (x + 1, y), (x + 4, y - 4)], 1.5)
        canvas.fill(tuft, fade(_LEAF, 0.3) if roll < 0.25 else fade(_DARK_LEAF, 0.4))
    elif roll < 0.55:
        canvas.fill(ellipse(x, y, 5, 2.5), fade(INK, 0.2))
        canvas.fill(ellipse(x, y - 1.5, 4, 2.8), fade(WHITE, 0.2))
    elif roll < 0.65:
        canvas.fill(circle(x, y - 3, 1.5) | circle(x + 5, y - 1, 1.2), fade(CREAM, 0.45))


@lru_cache(2)
def pine(density: float) -> Image:
    canvas = Canvas(36, 52, density).fill(ellipse(18, 47, 15, 4), fade(INK, 0.3))
    canvas.fill(box(16, 38, 5, 10, 1), rgb("#27303f"))
    for tip, reach in (18, 16), (10, 13), (2, 9.5):
        foot = tip + 9 + reach
        canvas.fill(polygon([(18, tip), (18 + reach, foot), (18 - reach, foot)]), rgb("#0e4a4e"))
        canvas.fill(polygon([(18, tip), (17, foot), (18 - reach, foot)]), rgb("#2a8a76"))
    return canvas.image()


@lru_cache(2)
def moon(density: float) -> Image:
    canvas = Canvas(64, 64, density).fill(circle(32, 32, 18), fade(CREAM, 0.14), blur=13)
    return canvas.fill(circle(32, 32, 13) - circle(39, 27, 11.5), CREAM).image()


def chevron(density: float) -> Image:
    return Canvas(16, 26, density).fill(line([(4, 4), (12, 13), (4, 22)], 5), WHITE).image()


def firefly(density: float) -> Image:
    canvas = Canvas(16, 16, density).fill(circle(8, 8, 4), rgb("#d9ff8a", 0.4), blur=4)
    return canvas.fill(circle(8, 8, 1.6), rgb("#f6ffc4", 0.9)).image()
